"""Drive tables of four sockets at a steady pace, and measure the server from outside."""

import asyncio
import gc
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import aiohttp
import psutil

SEATS = 4
MOVE_SECONDS = 2
WARM_UP_SECONDS = 4
_OPENED_TOGETHER = 20
_PATIENCE = 30


class LoadTable(ABC):
    """A move is done when all four sockets have read a message that holds its marker."""

    def __init__(self, session: aiohttp.ClientSession, url: str, number: int) -> None:
        self.session = session
        self.url = url
        self.number = number
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._readers: list[asyncio.Task[None]] = []
        self._marker = ""
        self._unheard: set[int] = set()
        self._done: asyncio.Future[float] | None = None

    @abstractmethod
    async def set_up(self) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Make the next move, and return what `exchange` does."""

    @abstractmethod
    async def read(self, seat: int, text: str) -> None: ...

    def listen(self) -> None:
        self._readers = [asyncio.create_task(self._listen(seat)) for seat in range(SEATS)]

    async def _listen(self, seat: int) -> None:
        async for message in self.sockets[seat]:
            await self.read(seat, message.data)
            if seat in self._unheard and self._marker in message.data:
                self._unheard.remove(seat)
                if not self._unheard and self._done:
                    self._done.set_result(time.perf_counter())

    async def exchange(self, seat: int, text: str, marker: str) -> float:
        """Seconds from sending until the last of the four has heard."""
        self._marker, self._unheard = marker, set(range(SEATS))
        self._done = asyncio.get_running_loop().create_future()
        sent_at = time.perf_counter()
        await self.sockets[seat].send_str(text)
        async with asyncio.timeout(_PATIENCE):
            return await self._done - sent_at

    def stop(self) -> None:
        for reader in self._readers:
            reader.cancel()


MakeTable = Callable[[aiohttp.ClientSession, str, int], LoadTable]


@dataclass
class Measure:
    moves: int
    cpu_us: float  # a move
    memory_kb: float  # a table
    p50_ms: float
    p99_ms: float
    worst_ms: float

    def __str__(self) -> str:
        return (
            f"{self.moves} moves, {self.cpu_us:.0f} µs a move, {self.memory_kb:.0f} KB a table, "
            f"p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms, worst {self.worst_ms:.0f} ms"
        )


async def measure(pid: int, url: str, make: MakeTable, count: int, seconds: float) -> Measure:
    """Memory is what the process grew by, from one table that has been played at to `count`."""
    server = psutil.Process(pid)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables = [make(session, url, number) for number in range(count)]
        await _set_up(tables[:1])
        for _ in range(12):  # so that what is loaded once, such as a dictionary, is loaded
            await tables[0].move()
        empty = server.memory_info().rss
        await _set_up(tables[1:])
        gc.disable()  # or the client's own pauses would be charged to the server
        start, delays = time.monotonic(), list[float]()
        end = start + WARM_UP_SECONDS + seconds
        playing = asyncio.gather(
            *(_play(t, start + MOVE_SECONDS * t.number / count, end, delays) for t in tables)
        )
        await asyncio.sleep(WARM_UP_SECONDS)
        delays.clear()
        cpu = _cpu_seconds(server)
        await playing
        cpu, grown = _cpu_seconds(server) - cpu, server.memory_info().rss - empty
        gc.enable()
        for table in tables:
            table.stop()
    delays.sort()
    p50, p99, worst = (1000 * delays[int(q * (len(delays) - 1))] for q in (0.5, 0.99, 1))
    return Measure(len(delays), 1e6 * cpu / len(delays), grown / 1000 / count, p50, p99, worst)


async def _set_up(tables: Sequence[LoadTable]) -> None:
    for start in range(0, len(tables), _OPENED_TOGETHER):
        await asyncio.gather(*(t.set_up() for t in tables[start : start + _OPENED_TOGETHER]))


async def _play(table: LoadTable, due: float, end: float, delays: list[float]) -> None:
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        behind = max(time.monotonic() - due - MOVE_SECONDS / 2, 0)  # held up by the move before
        delay = await table.move()
        delays.append(delay + behind)
        due += MOVE_SECONDS


def _cpu_seconds(server: psutil.Process) -> float:
    """Every thread, in user and kernel mode, and any worker process."""
    times = [process.cpu_times() for process in (server, *server.children(recursive=True))]
    return sum(each.user + each.system for each in times)
