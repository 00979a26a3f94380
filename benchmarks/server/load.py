"""Drive tables of four sockets at a steady pace, and measure the server from outside."""

import asyncio
import gc
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from statistics import median
from typing import Any, Literal

import aiohttp
import psutil

SEATS = 4
MOVE_SECONDS = 2
HEARTBEAT_SECONDS = 5
CLOCK_SECONDS = 60
WARM_UP_SECONDS = 2
_OPENED_TOGETHER = 50
_HURRIED_TOGETHER = 300
_PATIENCE = 30

# Our browser client pings after silence. Version 1.0's always did, and the peers' servers ping.
Pings = Literal["never", "after_silence", "always"]


@dataclass
class Tally:
    """What some tables have done."""

    delays: list[float] = field(default_factory=list)  # of each move
    sizes: list[int] = field(default_factory=list)  # of each update, at one socket of each table
    keystrokes: int = 0


class LoadTable(ABC):
    """A move is done when all four sockets have read a message that holds its marker."""

    types = False
    pings: Pings = "never"
    head_start = 10  # moves that are made before any is timed, which also warms up a compiler

    def __init__(self, session: aiohttp.ClientSession, url: str, number: int) -> None:
        self.session = session
        self.url = url
        self.number = number
        self.tally = Tally()
        self.hurried = False
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._readers: list[asyncio.Task[None]] = []
        self._heard_at = [0.0] * SEATS
        self._marker: str | bytes = ""
        self._unheard: set[int] = set()
        self._done: asyncio.Future[float] | None = None

    @abstractmethod
    async def set_up(self) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Make the next move, and return what `exchange` does."""

    @abstractmethod
    async def read(self, seat: int, data: Any) -> None:
        """Any message, as text or bytes. Give the updates to `weigh`."""

    async def beat(self, seat: int, share: float) -> None:
        """Ping for ever. `share`, from 0 to 1, spreads the devices' pings over time."""
        always = self.pings == "always"
        gap = HEARTBEAT_SECONDS if always else CLOCK_SECONDS
        latest = time.monotonic() + share * gap
        while self.pings != "never":
            due = latest if always else min(latest, self._heard_at[seat] + HEARTBEAT_SECONDS)
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait + 0.001)
            else:
                self._heard_at[seat], latest = time.monotonic(), due + gap
                await self.sockets[seat].send_str(heartbeat())

    async def type(self) -> None:  # noqa: B027
        """Whatever the players type before the next move."""

    def weigh(self, seat: int, update: str | bytes) -> None:
        if seat == 0:
            self.tally.sizes.append(len(update.encode() if isinstance(update, str) else update))

    def listen(self) -> None:
        self._readers = [asyncio.create_task(self._listen(seat)) for seat in range(SEATS)]

    async def _listen(self, seat: int) -> None:
        async for message in self.sockets[seat]:
            if message.type is aiohttp.WSMsgType.PING:
                # Its data times the link. In a hurry that would look slow, and be made up for.
                await self.sockets[seat].pong(b"" if self.hurried else message.data)
                continue
            self._heard_at[seat] = time.monotonic()
            await self.read(seat, message.data)
            if seat in self._unheard and self._marker in message.data:
                self._unheard.remove(seat)
                if not self._unheard and self._done:
                    self._done.set_result(time.perf_counter())

    async def exchange(self, seat: int, data: str | bytes, marker: str | bytes) -> float:
        """Seconds from sending until the last of the four has heard."""
        self._marker, self._unheard = marker, set(range(SEATS))
        self._done = asyncio.get_running_loop().create_future()
        socket, sent_at = self.sockets[seat], time.perf_counter()
        await (socket.send_str(data) if isinstance(data, str) else socket.send_bytes(data))
        try:
            async with asyncio.timeout(_PATIENCE):
                return await self._done - sent_at
        except TimeoutError:
            for reader in filter(asyncio.Task.done, self._readers):
                reader.result()  # its failure is the cause
            raise

    def stop(self) -> None:
        for reader in self._readers:
            reader.cancel()


MakeTable = Callable[[aiohttp.ClientSession, str, int], LoadTable]


@dataclass
class Measure:
    moves: int
    cpu_us: float  # a move, with the heartbeats and any typing that came with it
    memory_kb: float  # a table
    p50_ms: float
    p99_ms: float
    worst_ms: float
    update_bytes: float  # the median
    move_bytes: float  # the mean of all that a socket is sent for a move
    keystrokes: int

    def __str__(self) -> str:
        return (
            f"{self.moves} moves, {self.cpu_us:.0f} µs a move, {self.memory_kb:.0f} KB a table, "
            f"{self.update_bytes:.0f} bytes an update, "
            f"p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms, worst {self.worst_ms:.0f} ms"
        )


class Load:
    """Tables in the middle of their games. Each is given its own moment for a move or a beat."""

    def __init__(self, server: psutil.Process, tables: Sequence[LoadTable], empty: int) -> None:
        self.tables = tables
        self._server = server
        self._empty = empty  # the server's memory with one table

    async def play(self, seconds: float, *, typing: bool) -> Measure:
        end = time.monotonic() + WARM_UP_SECONDS + seconds
        playing = asyncio.gather(
            *(_play(table, due, end, typing) for table, due in self._spread(MOVE_SECONDS))
        )
        await asyncio.sleep(WARM_UP_SECONDS)
        tally, cpu = self._new_tally(), _cpu_seconds(self._server)
        await asyncio.sleep(end - time.monotonic())
        cpu, grown = _cpu_seconds(self._server) - cpu, self._server.memory_info().rss - self._empty
        moves, keystrokes, sizes = len(tally.delays), tally.keystrokes, [*tally.sizes]
        await playing  # a move that is still waiting may be the slowest
        delays = sorted(tally.delays)
        p50, p99, worst = (1000 * delays[int(q * (len(delays) - 1))] for q in (0.5, 0.99, 1))
        return Measure(
            *(moves, 1e6 * cpu / moves, grown / 1000 / len(self.tables), p50, p99, worst),
            update_bytes=median(sizes),
            move_bytes=sum(sizes) / moves,
            keystrokes=keystrokes,
        )

    async def rest(self, seconds: float) -> float:
        """The µs of CPU that a table takes with nobody moving, in the time of one move."""
        await asyncio.sleep(1)  # for the last countdowns
        start, cpu = time.monotonic(), _cpu_seconds(self._server)
        await asyncio.sleep(seconds)
        share = (_cpu_seconds(self._server) - cpu) / (time.monotonic() - start)
        return 1e6 * share * MOVE_SECONDS / len(self.tables)

    async def beat(self) -> None:
        devices = [(table, seat) for seat in range(SEATS) for table in self.tables]
        await asyncio.gather(
            *(table.beat(seat, n / len(devices)) for n, (table, seat) in enumerate(devices))
        )

    def _spread(self, period: float) -> Iterable[tuple[LoadTable, float]]:
        now = time.monotonic()
        return ((table, now + period * table.number / len(self.tables)) for table in self.tables)

    def _new_tally(self) -> Tally:
        tally = Tally()
        for table in self.tables:
            table.tally = tally
        return tally


@asynccontextmanager
async def loading(pid: int, url: str, make: MakeTable, count: int) -> AsyncIterator[Load]:
    """Memory is what the process grows by, from one table that has been played at to `count`."""
    server = psutil.Process(pid)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables = [make(session, url, number) for number in range(count)]
        await tables[0].set_up()
        for _ in range(12):  # so that what is loaded once, such as a dictionary, is loaded
            await tables[0].move()
        load = Load(server, tables, server.memory_info().rss)
        gc.disable()  # or the client's own pauses would be charged to the server
        try:
            await _bring_to_their_stages(tables)
            async with asyncio.TaskGroup() as group:
                beating = group.create_task(load.beat())
                yield load
                beating.cancel()
        finally:
            gc.enable()
            for table in tables:
                table.stop()


async def measure(pid: int, url: str, make: MakeTable, count: int, seconds: float) -> Measure:
    """All that real clients do, together."""
    async with loading(pid, url, make, count) as load:
        return await load.play(seconds, typing=True)


def heartbeat() -> str:
    """As the browser writes it."""
    return f'{{"type":"ping","t":{time.time_ns() // 1_000_000}}}'


async def _bring_to_their_stages(tables: Sequence[LoadTable]) -> None:
    for table in tables:
        table.hurried = True
    await _each((table.set_up() for table in tables[1:]), _OPENED_TOGETHER)
    for left in range(max(table.head_start for table in tables), 0, -1):
        await _each((t.move() for t in tables if t.head_start >= left), _HURRIED_TOGETHER)
    for table in tables:
        table.hurried = False


async def _each(jobs: Iterable[Awaitable[object]], together: int) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(together)))


async def _play(table: LoadTable, due: float, end: float, typing: bool) -> None:
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        behind = max(time.monotonic() - due - MOVE_SECONDS / 2, 0)  # held up by the move before
        delay = await table.move()
        table.tally.delays.append(delay + behind)
        if typing:
            await table.type()
        due += MOVE_SECONDS


def _cpu_seconds(server: psutil.Process) -> float:
    """Every thread, in user and kernel mode, and any worker process."""
    times = [process.cpu_times() for process in (server, *server.children(recursive=True))]
    return sum(each.user + each.system for each in times)
