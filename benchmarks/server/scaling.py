"""What the same load costs one server and several, with their database."""

import asyncio
import time
from contextlib import closing
from dataclasses import dataclass

import aiohttp

from benchmarks.server import load
from benchmarks.server.fleet import Fleet
from benchmarks.server.games import CourtTable
from toutcourt.store import open_store

# A server collects all its garbage up to 10 s after it has grown. That is no part of a move's cost.
_SETTLING_SECONDS = 10


@dataclass
class Cost:
    servers_us: float  # a move, with the heartbeats that came with it
    database_us: float
    rows: float  # a commit
    copies: float  # of a table, in the servers' memory
    p50_ms: float
    p99_ms: float
    sent_bytes: float  # for a move, to one socket
    stored_bytes: float  # a row, with its index

    @property
    def total_us(self) -> float:
        return self.servers_us + self.database_us

    def __str__(self) -> str:
        return (
            f"{self.total_us:.0f} µs a move ({self.servers_us:.0f} in the servers, "
            f"{self.database_us:.0f} in the database), {self.rows:.1f} rows a commit, "
            f"{self.copies:.1f} copies of a table, "
            f"p50 {self.p50_ms:.0f} ms, p99 {self.p99_ms:.0f} ms, "
            f"{self.sent_bytes:.0f} bytes sent a socket, {self.stored_bytes:.0f} stored a row"
        )


def _young_table(session: aiohttp.ClientSession, url: str, number: int) -> CourtTable:
    """A long head start would take most of the benchmark's time."""
    table = CourtTable(session, url, number)
    table.head_start %= 8
    return table


async def measure(fleet: Fleet, tables: int, seconds: float) -> Cost:
    async with load.loading(fleet.servers[0].process.pid, fleet.url, _young_table, tables) as busy:
        await busy.play(_SETTLING_SECONDS, typing=False)
        playing = asyncio.create_task(busy.play(seconds, typing=False))
        await asyncio.sleep(load.WARM_UP_SECONDS - 0.5)
        commits, rows = await _commits_and_rows(fleet)
        await asyncio.sleep(0.5)
        start, before = time.monotonic(), fleet.cpu_seconds()
        await asyncio.sleep(seconds - 0.5)
        share, after = (time.monotonic() - start) / seconds, fleet.cpu_seconds()
        found = await playing
        all_commits, all_rows = await _commits_and_rows(fleet)
        copies = await asyncio.to_thread(fleet.metric, "toutcourt_tables") / tables
    ours, theirs = (
        1e6 * (b - a) / (share * found.moves) for a, b in zip(before, after, strict=True)
    )
    batch = (all_rows - rows) / (all_commits - commits)
    with closing(open_store(fleet.db)) as store:
        stored = store.size() / all_rows
    return Cost(ours, theirs, batch, copies, found.p50_ms, found.p99_ms, found.move_bytes, stored)


async def _commits_and_rows(fleet: Fleet) -> list[float]:
    names = ("toutcourt_commits_total", "toutcourt_entries_total")
    return await asyncio.to_thread(lambda: [fleet.metric(name) for name in names])
