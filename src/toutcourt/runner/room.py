"""One live table. Whatever happens to it waits in one queue: decide, commit, apply, tell."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from random import Random

from msgspec import UNSET, Struct

from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.runner.alarms import AlarmClock
from toutcourt.runner.journal import Journal
from toutcourt.runner.reading import apply_row, rows_from
from toutcourt.runner.workers import Workers
from toutcourt.store import Row
from toutcourt.table import clock, log, presence, requests, views
from toutcourt.table.identity import Caller, handle
from toutcourt.table.messages import Act, Message
from toutcourt.table.table import Table, Update

MAX_UNANSWERED = 100  # requests of one client
RETRY_SECONDS = 1
_BUG_RETRY_SECONDS = 30

Listener = Callable[[outgoing.Outgoing], None]
Chore = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


class Services(Struct, frozen=True):
    """What the rooms of one process share."""

    journal: Journal
    bots: Workers
    rng: Random
    on_answered: Callable[[float], None]  # told how long each request took


class Client:
    """One connection of a device. Its listener hears a `Welcome` first, and must not block."""

    __slots__ = ("caller", "listener", "room", "seats", "unanswered", "welcomed")

    def __init__(self, room: "Room", caller: Caller, listener: Listener) -> None:
        self.room = room
        self.caller = caller
        self.listener = listener
        self.welcomed = False
        self.unanswered = 0
        self.seats: frozenset[int] = frozenset()  # those whose private view it has had

    def submit(self, message: Message) -> None:
        """Queue a request. Its answer goes to the listener."""
        self.room.submit(self, message)

    def leave(self) -> None:
        self.room.leave(self)

    def tell(self, message: outgoing.Outgoing) -> None:
        try:
            self.listener(message)
        except Exception:
            logger.exception("A listener failed")


class _Request(Struct, frozen=True):
    client: Client
    message: Message
    received_at: float


class _Lost(Exception):
    """The table in memory can no longer be trusted to match its log."""


class Room:
    def __init__(self, table: Table, last_row: bytes, services: Services) -> None:
        self.table = table
        self.clients: list[Client] = []
        self.used_at = time.monotonic()
        self.closed = False
        self.other_nodes: frozenset[str] = frozenset()  # on which somebody is connected to it
        self._last_row = last_row
        self._services = services
        self._node = services.journal.store.node
        self._queue: deque[_Request | Chore] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._clock = AlarmClock(services.bots, self._on_due)
        self._visited = False  # a table that was only looked at does not play on
        self._resting = False  # after a failure, until the retry
        self._missed_writes = False

    def join(self, device: str, listener: Listener) -> Client:
        client = Client(self, Caller(device, self._node), listener)
        self.clients.append(client)
        self._visited = True
        self._enqueue(self._welcome)
        return client

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self.used_at = time.monotonic()
            self._enqueue(self._settle_presence)

    def submit(self, client: Client, message: Message) -> None:
        if client.unanswered >= MAX_UNANSWERED:
            client.tell(outgoing.Error.of(Refused("server_busy"), message.key))
        elif not self.closed:
            client.unanswered += 1
            self._enqueue(_Request(client, message, time.perf_counter()))

    def refresh(self) -> None:
        """Another node has written to this table, or has died."""
        if self._refresh not in self._queue:
            self._enqueue(self._refresh)

    def check_clock(self) -> None:
        self._clock.check()

    async def settled(self) -> None:
        """Wait for everything that is queued now."""
        done = asyncio.Event()

        async def finish() -> None:
            done.set()

        if worker := self._worker:
            self._enqueue(finish)
            waiting = asyncio.create_task(done.wait())
            await asyncio.wait([waiting, worker], return_when=asyncio.FIRST_COMPLETED)
            waiting.cancel()

    async def stop(self) -> None:
        """Answer what is queued, then leave the game paused for those who were connected here."""
        self._visited = False
        self._enqueue(self._sign_off)
        await self.settled()

    def close(self, reason: Refused | None = None) -> None:
        self.closed = True
        self._queue.clear()
        self._clock.stop()
        clients, self.clients = self.clients, []
        if reason:
            for client in clients:
                client.tell(outgoing.Error.of(reason, final=True))

    # The queue

    def _enqueue(self, item: _Request | Chore) -> None:
        if not self.closed:
            self._queue.append(item)
            self._worker = self._worker or asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._queue:
                item = self._queue.popleft()
                await (self._answer(item) if isinstance(item, _Request) else self._attempt(item))
                worn_out = self.table.length >= requests.MAX_ENTRIES
                runs = self._visited and not (self._resting or self.closed or worn_out)
                self._clock.set(clock.next_alarm(self.table) if runs else None)
        except _Lost:
            self.close(Refused("table_reloading"))
        except Exception:
            logger.exception("Table %s failed", self.table.code)
            self.close(Refused("table_damaged"))
        finally:
            self._worker = None

    async def _attempt(self, chore: Chore) -> None:
        try:
            await chore()
        except Refused as refusal:
            self._retry_in(_BUG_RETRY_SECONDS if refusal.code == "server_error" else RETRY_SECONDS)

    def _retry_in(self, seconds: float) -> None:
        if not self._resting:
            self._resting = True
            asyncio.get_running_loop().call_later(seconds, self._enqueue, self._retry)

    async def _retry(self) -> None:
        self._resting = False
        await self._catch_up()
        # Words may have been refused while the clock ran, so the wait starts again in full.
        if self._missed_writes and self.table.director.is_timed(self.table.stage):
            await self._interrupt()
        self._missed_writes = False
        await self._settle_presence()

    # Requests

    async def _answer(self, request: _Request) -> None:
        batch = [request]
        try:
            entry = await self._store(batch)
        except Refused as refusal:
            for refused in batch:
                refused.client.tell(outgoing.Error.of(refusal, refused.message.key))
        else:
            if request.message.key and (entry is None or self._is_secret(entry)):
                request.client.tell(outgoing.Ack(request.message.key))
        for answered in batch:
            answered.client.unanswered -= 1
            self._services.on_answered(time.perf_counter() - answered.received_at)

    async def _store(self, batch: list[_Request]) -> log.Entry | None:
        """Decide on the batch's first request, and again whenever another node has got in first."""
        while True:
            length = self.table.length
            try:
                entry = self._decide(batch[0])
            except Refused:
                if self.other_nodes:
                    await self._catch_up()
                if self.table.length == length:
                    raise
                continue
            if entry is None or await self._commit(self._with_queued_secrets(entry, batch)):
                return entry
            self._queue.extendleft(reversed(batch[1:]))
            del batch[1:]
            await self._catch_up()

    def _decide(self, request: _Request) -> log.Entry | None:
        caller, rng = request.client.caller, self._services.rng
        try:
            return requests.decide(self.table, caller, request.message, time.time(), rng)
        except Refused:
            raise
        except Exception as error:
            logger.exception("Table %s could not answer a request", self.table.code)
            raise Refused("server_error") from error

    def _with_queued_secrets(self, entry: log.Entry, batch: list[_Request]) -> log.Entry:
        """Waiting keystrokes share an entry, or a full table would outrun the disk."""
        while self._queue and self._is_secret(entry):
            following = self._queue[0]
            if not isinstance(following, _Request) or not isinstance(following.message, Act):
                break
            if following.message.key:
                break
            try:
                more = self._decide(following)
            except Refused:
                break
            if more is None or not self._is_secret(more):
                break
            self._queue.popleft()
            batch.append(following)
            entry = log.Entry(entry.at, [*entry.changes, *more.changes], entry.key)
        return entry

    def _is_secret(self, entry: log.Entry) -> bool:
        secrets = self.table.director.secrets
        return bool(secrets) and all(
            isinstance(change, log.Played) and all(isinstance(s, secrets) for s in change.steps)
            for change in entry.changes
        )

    # The log

    async def _commit(self, entry: log.Entry) -> bool:
        """False if another node wrote first."""
        row = Row(self.table.code, self.table.length, entry.at, log.encode_entry(entry))
        try:
            stored = await self._services.journal.append(row)
        except Refused:
            self._missed_writes = True
            self._retry_in(RETRY_SECONDS)  # it may have been stored just as the connection broke
            raise
        if stored:
            self._last_row = row.body
            self._broadcast(entry, self.table.apply(entry))
        return stored

    async def _catch_up(self) -> None:
        """Apply what other nodes wrote. The row before shows that this is still the same log."""
        rows = rows_from(self._services.journal, self.table.code, self.table.length - 1)
        known = await anext(rows, None)
        if known is None or known.body != self._last_row:
            raise _Lost
        async for row in rows:
            try:
                entry, update = apply_row(self.table, row)
            except Refused as refusal:
                raise _Lost from refusal
            self._last_row = row.body
            self._broadcast(entry, update)

    def _broadcast(self, entry: log.Entry, update: Update) -> None:
        table = self.table
        if update.room:
            self._note_other_nodes()
        if not self.clients or not (update.room or update.play or update.news):
            return
        message = outgoing.Update(
            time.time(),
            table.version,
            update.news,
            views.room(table) if update.room else UNSET,
            views.play(table) if update.play else UNSET,
            entry.key or UNSET,
        )
        for client in tuple(self.clients):
            if client.welcomed:
                client.tell(message)
                if update.room:
                    self._show_new_seats(client)

    def _show_new_seats(self, client: Client) -> None:
        private = views.private(self.table, client.caller.device)
        if any(view for seat, view in private.items() if seat not in client.seats):
            client.tell(outgoing.Private(private))
        client.seats = frozenset(private)

    # Chores

    async def _welcome(self) -> None:
        if all(client.welcomed for client in self.clients):
            return
        newcomers = [client for client in self.clients if not client.welcomed]
        await self._attempt(self._refresh)
        table = self.table
        room, play = views.room(table), views.play(table)
        for client in newcomers:
            device = client.caller.device
            private = views.private(table, device)
            client.welcomed, client.seats = True, frozenset(private)
            client.tell(
                outgoing.Welcome(handle(device), time.time(), table.version, room, play, private)
            )

    async def _refresh(self) -> None:
        await self._catch_up()
        await self._settle_presence()

    async def _settle_presence(self) -> None:
        """Make the log agree with who is really connected, here and on other nodes."""
        journal = self._services.journal
        others = self._note_other_nodes()
        dead = others - await journal.call(journal.store.alive, others) if others else others
        while entry := next(filter(None, self._presence_entries(dead)), None):
            if not await self._commit(entry):
                await self._catch_up()

    def _note_other_nodes(self) -> frozenset[str]:
        self.other_nodes = frozenset(presence.nodes(self.table) - {self._node})
        return self.other_nodes

    def _presence_entries(self, dead: frozenset[str]) -> Iterator[log.Entry | None]:
        table, now = self.table, time.time()
        here = {client.caller for client in self.clients}
        yield from (presence.node_lost(table, node, now) for node in dead)
        yield from (presence.connected(table, caller, now) for caller in here)
        believed = (Caller(device, self._node) for device in table.nodes)
        yield from (presence.disconnected(table, c, now) for c in believed if c not in here)

    async def _interrupt(self) -> None:
        while entry := presence.node_lost(self.table, self._node, time.time()):
            if not await self._commit(entry):
                await self._catch_up()

    async def _sign_off(self) -> None:
        with suppress(Refused):  # then whoever opens the table next finds this node dead
            await self._interrupt()
        self.close(Refused("server_stopping"))

    def _on_due(self) -> None:
        if self._ring not in self._queue:
            self._enqueue(self._ring)

    async def _ring(self) -> None:
        alarm = self._clock.alarm
        if alarm is None or not self._clock.is_due:
            return
        try:
            result = self._clock.result()
            entry = clock.ring(self.table, alarm, time.time(), self._services.rng, result)
        except Exception as error:
            logger.exception("Table %s could not ring its %s alarm", self.table.code, alarm.kind)
            worker_died = isinstance(error, Refused) and error.code == "server_busy"
            raise Refused("server_busy" if worker_died else "server_error") from error
        finally:
            self._clock.set(None)
        if not await self._commit(entry):
            await self._catch_up()
