"""What opening a table costs after many games: `python -m benchmarks.server.lasting`.

The long log is written as version 1.0 wrote it, so its first opening replays it whole. After that
it is opened in turn with a new table that stands at the same point of the same game.
"""

import asyncio
import gc
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Iterable
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from benchmarks.server.archive import finished_game
from benchmarks.server.lesson import finished_lesson
from toutcourt.native import NativeRunner
from toutcourt.runner import history
from toutcourt.store import Row, open_store
from toutcourt.table import checkpoints, log

TARGET = 2
_OLD, _NEW = "00000001", "00000002"
_ROUNDS, _OPENINGS = 9, 20
_TABLES = {"family": finished_game, "class": finished_lesson}


def _one_game(kind: str) -> tuple[list[log.Entry], list[log.Entry]]:
    """A lobby, and its game. The players are not connected."""
    entries = [log.decode_entry(body) for body in _TABLES[kind](Random(0), time.time())]
    entries = [
        replace(entry, changes=[each for each in entry.changes if type(each) is not log.Arrived])
        for entry in entries
    ]
    start = next(n for n, entry in enumerate(entries) if type(entry.changes[-1]) is log.Started)
    return entries[:start], entries[start:]


async def _open(runner: NativeRunner, code: str) -> None:
    """As a server does it, down to the check for later rows."""
    if live := runner.live_tables.pop(code, None):
        live.close()
    await runner.table(code)


async def _cpu_seconds(runner: NativeRunner, code: str, times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        await _open(runner, code)
    return (time.process_time() - started) / times


async def _peak_bytes(runner: NativeRunner, code: str) -> int:
    gc.collect()
    tracemalloc.start()
    await _open(runner, code)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


async def _play(runner: NativeRunner, code: str, entries: Iterable[log.Entry]) -> None:
    for entry in entries:
        table = await runner.table(code)
        _, body = checkpoints.encode(table, entry)
        await runner.journal.append(Row(code, table.length, entry.at, body))
        runner.live_tables[code].refresh()
    await runner.table(code)


async def _compare(runner: NativeRunner, stage: str) -> float:
    rounds = [
        [await _cpu_seconds(runner, code, _OPENINGS) for code in (_OLD, _NEW)]
        for _ in range(_ROUNDS)
    ]
    old, new = (statistics.median(each) for each in zip(*rounds, strict=True))
    held, fresh = [await _peak_bytes(runner, code) for code in (_OLD, _NEW)]
    click.echo(
        f"{stage:<14} CPU {old * 1000:.2f} ms against {new * 1000:.2f}: {old / new:.2f}."
        f" Peak memory {held / 1000:.0f} KB against {fresh / 1000:.0f}: {held / fresh:.2f}."
    )
    return max(old / new, held / fresh)


async def _measure(path: Path, kind: str, games: int) -> float:
    lobby, game = _one_game(kind)
    whole = [*game, log.Entry(game[-1].at, [log.Closed()])]
    store = open_store(path)
    for code, entries in ((_OLD, lobby + whole * games), (_NEW, lobby)):
        store.extend([Row(code, n, e.at, log.encode_entry(e)) for n, e in enumerate(entries)])
    async with NativeRunner(store) as runner:
        first = await _cpu_seconds(runner, _OLD, 1)
        rows = len(lobby) + len(whole) * games
        click.echo(f"{games:,} past games in {rows:,} rows. The first opening: {first:.1f} CPU s.")
        worst = await _compare(runner, "In the lobby:")
        for stage, entries in (("Just started:", game[:1]), ("Game over:", game[1:])):
            for code in (_OLD, _NEW):
                await _play(runner, code, entries)
            worst = max(worst, await _compare(runner, stage))
        table, started = await runner.table(_OLD), time.process_time()
        await history.record(runner.journal, table, await history.find(runner.journal, table, 0))
        click.echo(f"The first game's record: {(time.process_time() - started) * 1000:.0f} CPU ms.")
    return worst


@click.command(help=__doc__)
@click.option("--games", default=1000, type=click.IntRange(1), show_default=True)
@click.option("--table", "kind", default="family", type=click.Choice(_TABLES), show_default=True)
def main(games: int, kind: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        worst = asyncio.run(_measure(Path(folder) / "games.db", kind, games))
    click.echo(f"The worst ratio is {worst:.2f}, and the target at most {TARGET}.")
    raise SystemExit(worst > TARGET)


if __name__ == "__main__":
    main()
