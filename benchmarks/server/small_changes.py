"""What a small change to the server saves, on a machine whose speed wanders by far more.

Two servers take the same moves in turns of half a second, so each slow spell falls on both.
"""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.server.load import LoadTable, MakeTable, loading
from tests.serving import Server

_TABLES = 250
_MOVES_A_SECOND = 500


async def measure(servers: Sequence[Server], make: MakeTable, turns: int) -> list[float]:
    """Each server's µs of CPU a move."""
    async with AsyncExitStack() as stack:
        loads = [
            await stack.enter_async_context(loading(each.process.pid, each.url, make, _TABLES))
            for each in servers
        ]
        before = [*map(_cpu_us, servers)]
        for _ in range(turns):
            for load in loads:
                await asyncio.gather(*map(_move, load.tables))
        spent = (_cpu_us(each) - start for each, start in zip(servers, before, strict=True))
        return [each / turns / _TABLES for each in spent]


async def _move(table: LoadTable) -> None:
    await asyncio.sleep(table.number / _MOVES_A_SECOND)
    await table.move()


def _cpu_us(server: Server) -> float:
    """From Linux's scheduler, which counts nanoseconds where psutil gives ticks."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1000
