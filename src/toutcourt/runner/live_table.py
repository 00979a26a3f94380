"""One live table. Whatever happens to it waits in one queue: decide, commit, apply, tell."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from random import Random

from msgspec import Struct

from toutcourt.director import Alarm
from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.runner.alarms import AlarmClock
from toutcourt.runner.answering import Answerer, Chore, Request
from toutcourt.runner.audience import Client, Listener, Visit, show_watchers, welcome
from toutcourt.runner.drafts import Drafts, carrying
from toutcourt.runner.errands import Errand
from toutcourt.runner.lag import Handicaps
from toutcourt.runner.needs import Journal, Workers
from toutcourt.runner.pulse import Pulse
from toutcourt.runner.replica import Closed, Diverged, Replica
from toutcourt.table import checkpoints, clock, closing, log
from toutcourt.table.identity import Caller
from toutcourt.table.messages import Message
from toutcourt.table.table import Table

MAX_UNANSWERED = 100  # requests of one client
RETRY_SECONDS = 1
_TRIES = 3  # at an alarm, before the game is paused
_BUG_RETRY_SECONDS = 30

logger = logging.getLogger(__name__)


class Shared(Struct, frozen=True):
    """What the live tables of one process share."""

    journal: Journal
    alive: Errand[set[str]]
    pulse: Pulse
    bots: Workers
    loader: Executor
    rng: Random
    on_answered: Callable[[float], None]  # told how long each request took


class LiveTable:
    def __init__(self, table: Table, last_row: bytes, shared: Shared) -> None:
        self._replica = Replica(table, last_row, shared.journal, shared.alive, shared.loader)
        self.table = table
        self.clients = self._replica.clients
        self.handicaps = Handicaps(table)
        self.used_at = time.monotonic()
        self.closed = False
        self._shared = shared
        self._queue: deque[Request | Chore] = deque()
        self._sleeper: asyncio.Future[None] | None = None  # while the worker has nothing to do
        self._clock = AlarmClock(shared.bots, self._ask_for_the_pulse)
        self._drafts = Drafts(
            self._replica, shared.rng, partial(self._enqueue_once, on_the_pulse=True)
        )
        self._answer = Answerer(
            self._replica, self._drafts, self._queue, shared.rng, shared.on_answered
        ).answer
        self._visited = False  # a table that was only looked at does not play on
        self._resting = False  # after a failure, until the retry
        self._failures = 0  # of alarms, in a row
        self._worker = asyncio.create_task(self._work())
        self._enqueue(self._replica.make_sure)  # for what was written before the store held it

    @property
    def other_nodes(self) -> frozenset[str]:
        return self._replica.other_nodes

    @property
    def cannot_save(self) -> bool:
        return self._replica.missed_writes

    def join(self, device: str, listener: Listener, visit: Visit) -> Client:
        client = Client(self, Caller(device, self._replica.node, visit.place), listener, visit)
        self._replica.add(client)
        self._visited = True
        if reason := closing.why_closed(self.table):
            self.close(reason)
        self._enqueue(self._welcome)
        return client

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self.used_at = time.monotonic()
            self.handicaps.run_in_turn(client, partial(self._enqueue, self._see_off))
            self.handicaps.set_lag(client, 0)
            show_watchers(self.table, self.clients)

    def submit(self, client: Client, message: Message) -> None:
        if client.unanswered >= MAX_UNANSWERED:
            client.tell(outgoing.Error.of(Refused("server_busy"), message.key))
        elif not self.closed:
            client.unanswered += 1
            self.handicaps.run_in_turn(client, partial(self._receive, client, message))

    def _receive(self, client: Client, message: Message) -> None:
        self._enqueue(Request(client, message, time.perf_counter()), on_the_pulse=True)

    def refresh(self) -> None:
        """Another node has written to this table."""
        self._enqueue_once(self._replica.refresh)

    def check_presence(self) -> None:
        """Another node has died."""
        self._enqueue_once(self._replica.settle_presence)

    def check_clock(self) -> None:
        self._clock.check()
        self._enqueue_once(self._correct_clock)

    async def settled(self) -> None:
        """Wait for everything that is queued now."""
        done: asyncio.Future[None] = asyncio.Future()

        async def finish() -> None:
            done.set_result(None)

        if self._queue or not self._sleeper:
            self._enqueue(finish)
            await asyncio.wait([done, self._worker], return_when=asyncio.FIRST_COMPLETED)

    async def stop(self) -> None:
        """Answer what is queued, then leave the game paused for those who were connected here."""
        self._visited = False
        self._enqueue(self._sign_off)
        await self.settled()

    def close(self, reason: Refused | None = None) -> None:
        self.closed = True
        self._queue.clear()
        self._wake()
        self._clock.stop()
        self._drafts.stop()
        clients = tuple(self.clients)
        self.clients.clear()
        if reason:
            for client in clients:
                client.tell(outgoing.Error.of(reason, final=True))

    # The queue

    def _enqueue(self, item: Request | Chore, *, on_the_pulse: bool = False) -> None:
        if self.closed:
            return
        self._queue.append(item)
        if not on_the_pulse:
            self._wake()
        elif self._sleeper:
            self._ask_for_the_pulse()

    def _enqueue_once(self, chore: Chore, *, on_the_pulse: bool = False) -> None:
        if chore not in self._queue:
            self._enqueue(chore, on_the_pulse=on_the_pulse)

    def _ask_for_the_pulse(self) -> None:
        self._shared.pulse.play_next(self.table.code, self._on_pulse)

    def _on_pulse(self) -> None:
        """An alarm goes behind the moves of its pulse, which may have arrived before its time."""
        if self._clock.is_due:
            self._enqueue_once(self._ring)
        self._wake()

    def _wake(self) -> None:
        if sleeper := self._sleeper:
            self._sleeper = None
            if not sleeper.cancelled():
                sleeper.set_result(None)

    async def _work(self) -> None:
        try:
            while not self.closed:
                if self._queue:
                    await self._handle(self._queue.popleft())
                else:
                    self._sleeper = asyncio.Future()
                    await self._sleeper
        except Closed:
            self.close(closing.why_closed(self.table))
        except Diverged:
            self.close(Refused("table_reloading"))
        except Exception:
            logger.exception("Table %s failed", self.table.code)
            self.close(Refused("table_damaged"))

    async def _handle(self, item: Request | Chore) -> None:
        if clock.correction(self.table, time.time()):
            await self._attempt(self._correct_clock)
        await (self._answer(item) if isinstance(item, Request) else self._attempt(item))
        if not (self._resting or self.closed) and checkpoints.due(self.table):
            await self._attempt(self._replica.store_checkpoint)
        if self._replica.missed_writes:
            self._retry_in(RETRY_SECONDS)
        if self._drafts and not self._resting:
            self._drafts.plan()
        worn_out = self.table.budget.is_spent
        runs = self._visited and not (self._resting or self.closed or worn_out)
        self._clock.set(clock.next_alarm(self.table) if runs else None, self.handicaps.slowest)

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
        await self._replica.recover()

    # Chores

    async def _welcome(self) -> None:
        if newcomers := [client for client in self.clients if not client.welcomed]:
            await self._attempt(self._replica.make_sure)
            await self._attempt(self._drafts.store)
            await self._replica.prepare()
            welcome(self.table, newcomers)
            show_watchers(self.table, self.clients)

    async def _see_off(self) -> None:
        await self._drafts.store()
        await self._replica.settle_presence()

    async def _correct_clock(self) -> None:
        if self._visited and (entry := clock.correction(self.table, time.time())):
            await self._replica.commit(entry)

    async def _sign_off(self) -> None:
        with suppress(Refused):  # then whoever opens the table next finds this node dead
            await self._drafts.store()
            await self._replica.interrupt()
        self.close(Refused("server_stopping"))

    async def _ring(self) -> None:
        alarm = self._clock.alarm
        if alarm is None or not self._clock.is_due:
            return
        try:
            result = self._clock.result()
            with self._drafts.applied() as drafts:
                entry = clock.ring(self.table, alarm, time.time(), self._shared.rng, result)
        except Exception as error:
            drafts, entry = [], self._give_up_on(alarm, error)
        finally:
            self._clock.set(None)
        self._failures = 0
        if await self._replica.commit(carrying(drafts, entry)) and drafts:
            self._drafts.clear()

    def _give_up_on(self, alarm: Alarm, error: Exception) -> log.Entry:
        """Try again after a worker's death. Otherwise pause, so that the players see why."""
        code = self.table.code
        self._failures += 1
        if not (isinstance(error, Refused) and error.code == "server_busy"):
            logger.error("Table %s could not ring its %s alarm", code, alarm.kind, exc_info=error)
            if not self.table.running or self.table.pause:
                raise Refused("server_error") from error
        elif self._failures < _TRIES:
            raise error
        else:
            logger.error("Table %s is paused: its bot's process died %d times", code, _TRIES)
        return log.Entry(time.time(), [log.Paused("failed")])
