"""The tables that are live in this process: opening, finding and putting them away."""

import asyncio
import heapq
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import suppress
from random import Random, SystemRandom
from typing import Self, TypeVar

from msgspec import DecodeError
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.runner.answering import Chore
from toutcourt.runner.audience import Client, Listener, Visit
from toutcourt.runner.errands import Errand
from toutcourt.runner.live_table import LiveTable, Shared
from toutcourt.runner.needs import Journal, Workers
from toutcourt.runner.pulse import Pulse
from toutcourt.runner.reading import read_table
from toutcourt.store.base import PAGE, Head, Row
from toutcourt.table import log
from toutcourt.table.identity import new_code
from toutcourt.table.table import Table

IDLE_SECONDS = 120
ROUND_SECONDS = 0.5
STOP_SECONDS = 5
_STEPS_AN_ENTRY = 50

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Runner:
    """Use it with `async with`, which closes all that it was given at the end."""

    def __init__(
        self,
        journal: Journal,
        *,
        bots: Workers,
        slow_workers: Workers,  # apart, so that no bot waits behind a long analysis
        loader: Executor,  # for what must end up in this process, such as a dictionary
        idle_seconds: float = IDLE_SECONDS,
        rng: Random | None = None,
        on_answered: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        self.live_tables: dict[str, LiveTable] = {}
        self.journal = journal
        self.bots = bots
        self.slow_workers = slow_workers
        self.loader = loader
        self._store = journal.store
        self.pulse = Pulse(journal)
        self._hold = Errand(journal, self._store.hold)
        alive, rng = Errand(journal, self._store.alive), rng or SystemRandom()
        self._shared = Shared(journal, alive, self.pulse, bots, loader, rng, on_answered)
        self._idle_seconds = idle_seconds
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._suspect = asyncio.Event()  # set when any table may have changed elsewhere
        self._tasks: list[asyncio.Task[None]] = []
        self._stopping = False

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()

        def on_change(code: str | None) -> None:
            if code is None or code in self.live_tables:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(self._changed_elsewhere, code)

        try:
            await self.journal.call(self._store.watch, on_change)
        except Refused:
            await self.close()
            raise
        chores = (
            self._make_rounds(),
            self._each_round(self._put_away_idle_tables),
            self._follow(),
            self._each_round(self._look_for_dead_nodes),
        )
        self._tasks = [loop.create_task(chore) for chore in chores]
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Games whose players are still connected here are left paused until they come back."""
        if self._stopping:
            return
        self._stopping = True
        for task in (*self._tasks, *self._loading.values()):
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                await asyncio.gather(*(live.stop() for live in self.live_tables.values()))
        for live in self.live_tables.values():
            live.close(Refused("server_stopping"))
        await self.journal.close()
        self.loader.shutdown(wait=False)
        self.bots.close()
        self.slow_workers.close()

    async def open_table(self, changes: log.Changes) -> str:
        """Store a new table, given `lobby.opening` or `lobby.opening_from`, and return its code."""
        now = time.time()
        bodies = [log.encode_entry(log.Entry(now, part)) for part in _in_parts(changes)]
        while True:
            self._refuse_if_stopping()
            code = new_code()
            rows = [Row(code, seq, now, body) for seq, body in enumerate(bodies)]
            if len(rows) == 1:
                stored = await self.journal.append(rows[0])
            else:
                stored = await self.journal.call(self._store.extend, rows)
            if stored:
                return code

    async def join(
        self, code: str, device: str, listener: Listener, visit: Visit | None = None
    ) -> Client:
        """Connect a device, known by `identity.digest(token)`."""
        while (live := await self._live(code)).closed:
            pass
        return live.join(device, listener, visit or Visit())

    async def table(self, code: str) -> Table:
        """A table as it is now, to read at once and not to change. It stays in memory a while."""
        live = await self._live(code)
        if not live.clients:
            await live.settled()
        return live.table

    async def peek(self, code: str) -> Table:
        """Like `table`, for one that is unlikely to be wanted again."""
        self._refuse_if_stopping()
        if (live := self.live_tables.get(code)) and not live.closed:
            return live.table
        table, _ = await read_table(self.journal, code)
        return table

    async def in_loader(self, function: Callable[..., T], *arguments: object) -> T:
        self._refuse_if_stopping()
        return await asyncio.wrap_future(self.loader.submit(function, *arguments))

    async def recent(self, count: int) -> list[str]:
        """The codes of the tables last played at, latest first. It looks at every table."""
        heads = [head async for head in self._heads()]
        return [head.code for head in heapq.nlargest(count, heads, key=lambda head: head.at)]

    async def forget_older_than(self, seconds: float) -> int:
        """Delete the tables at which nothing has happened for this long, and count them."""
        before, forgotten = time.time() - seconds, 0
        async for head in self._heads():
            if head.at < before and head.code not in self.live_tables:
                try:
                    forgotten += await self._forget(head, before)
                except Refused as refusal:
                    if refusal.code != "table_damaged":
                        raise
                    logger.error("Table %s is too damaged to be deleted", head.code)
        return forgotten

    async def _forget(self, head: Head, before: float) -> bool:
        """A row holds its time twice, and damage to one must not cost a table."""
        last = await self.journal.call(self._store.last, head.code)
        with suppress(DecodeError, UnicodeError):
            if last and log.decode_entry(last.body).at >= before:
                return False
        await self.journal.call(self._store.delete, head)
        return True

    async def _heads(self) -> AsyncIterator[Head]:
        after = ""
        while heads := await self.journal.call(self._store.heads, after):
            for head in heads:
                yield head
            after = heads[-1].code

    def _refuse_if_stopping(self) -> None:
        if self._stopping:
            raise Refused("server_stopping")

    async def _live(self, code: str) -> LiveTable:
        self._refuse_if_stopping()
        live = self.live_tables.get(code)
        if live is None or live.closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        live.used_at = time.monotonic()
        return live

    async def _load(self, code: str) -> LiveTable:
        try:
            found = await read_table(self.journal, code)
            await self._hold.ask([code])
            live = self.live_tables[code] = LiveTable(*found, self._shared)
        finally:
            del self._loading[code]
        return live

    def _changed_elsewhere(self, code: str | None) -> None:
        if code is None:
            self._suspect.set()
        elif live := self.live_tables.get(code):
            live.refresh()

    async def _follow(self) -> None:
        while await self._suspect.wait():
            self._suspect.clear()
            codes = list(self.live_tables)
            try:
                for start in range(0, len(codes), PAGE):
                    page = codes[start : start + PAGE]
                    lengths = await self.journal.call(self._store.lengths, page)
                    for code, length in lengths.items():
                        if (live := self.live_tables.get(code)) and live.table.length != length:
                            live.refresh()
            except Refused:
                await asyncio.sleep(ROUND_SECONDS)
                self._suspect.set()

    async def _make_rounds(self) -> None:
        while True:
            before = time.time()
            await asyncio.sleep(ROUND_SECONDS)
            if abs(time.time() - before) > 4 * ROUND_SECONDS:  # it slept, or its clock was set
                for live in self.live_tables.values():
                    live.check_clock()
            else:
                self.journal.refuse_if_stalled()

    async def _each_round(self, chore: Chore) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            with suppress(Refused):
                await chore()

    async def _put_away_idle_tables(self) -> None:
        limit = time.monotonic() - self._idle_seconds
        idle = [
            code
            for code, live in self.live_tables.items()
            if not live.clients and (live.closed or live.used_at < limit)
            if code not in self._loading  # its new copy must stay held
        ]
        for code in idle:
            self.live_tables.pop(code).close()
        if idle:
            await self.journal.call(self._store.release, idle)

    async def _look_for_dead_nodes(self) -> None:
        shared = [live for live in self.live_tables.values() if live.other_nodes]
        if nodes := set().union(*(live.other_nodes for live in shared)):
            dead = nodes - await self.journal.call(self._store.alive, nodes)
            hit = [live for live in shared if live.other_nodes & dead]
            if hit:
                logger.info("Another server is gone: %d tables wait for its players", len(hit))
            for live in hit:
                live.check_presence()


def _in_parts(changes: log.Changes) -> list[log.Changes]:
    """An entry is applied in one go, so a record's thousands of events are spread over several."""
    parts: list[log.Changes] = [[]]
    for change in changes:
        if isinstance(change, log.Played) and len(change.steps) > _STEPS_AN_ENTRY:
            starts = range(0, len(change.steps), _STEPS_AN_ENTRY)
            parts += (
                [replace(change, steps=change.steps[n : n + _STEPS_AN_ENTRY])] for n in starts
            )
        else:
            parts[-1].append(change)
    return parts
