"""Several servers under one load, in turns, so that a machine's slow minutes fall on them all."""

import asyncio
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.server.load import MakeTable, Measure, loading
from benchmarks.server.peers import processes, relay
from benchmarks.server.peers.boardgame import BoardgameTable
from benchmarks.server.peers.colyseus import ColyseusTable
from toutcourt.web import process

_REST_SECONDS = 3  # Colyseus pings all its sockets at once, this often
_CPU_TARGETS = {"versailles": 1.0, "mot": 1.3}  # as a share of Colyseus's, with its defaults
_MEMORY_TARGET = 0.7  # as a share of boardgame.io's
_UPDATE_BYTES = 300


@dataclass
class Rival:
    serving: Callable[[], AbstractContextManager[tuple[int, str]]]  # gives a process id and a URL
    make: MakeTable


@dataclass
class Run:
    moving: Measure  # moves and heartbeats
    typing: Measure | None  # and keystrokes
    resting_us: float

    @property
    def keystroke_us(self) -> float | None:
        if not (typing := self.typing):
            return None
        return (typing.cpu_us - self.moving.cpu_us) * typing.moves / typing.keystrokes


Runs = Mapping[str, Sequence[Run]]

_COLUMNS: dict[str, Callable[[Run], float | None]] = {
    "CPU µs a move": lambda run: run.moving.cpu_us,
    "At rest": lambda run: run.resting_us,
    "KB a table": lambda run: run.moving.memory_kb,
    "Median update, bytes": lambda run: run.moving.update_bytes,
    "Bytes a move": lambda run: run.moving.move_bytes,
    "p50 ms": lambda run: run.moving.p50_ms,
    "p99 ms": lambda run: run.moving.p99_ms,
}


def peers(folder: Path) -> dict[str, Rival]:
    """The Node packages are installed in `folder` when one of them is first needed."""

    def node(script: str, *arguments: str) -> AbstractContextManager[tuple[int, str]]:
        processes.install(folder)
        return processes.serving(*processes.node_command(folder, script), *arguments)

    return {
        "colyseus": Rival(partial(node, "colyseus.mjs"), ColyseusTable),
        "colyseus-eager": Rival(partial(node, "colyseus.mjs", "eager"), ColyseusTable),
        "boardgame.io": Rival(partial(node, "boardgame.cjs"), BoardgameTable),
        "relay": Rival(_relay, relay.RelayTable),
    }


@contextmanager
def _relay() -> Iterator[tuple[int, str]]:
    with (
        TemporaryDirectory(prefix="toutcourt-benchmark-") as folder,
        processes.serving(sys.executable, "-m", relay.__name__, f"{folder}/relay.db") as where,
    ):
        yield where


def run_in_turns(rivals: Mapping[str, Rival], rounds: int, tables: int, seconds: float) -> Runs:
    runs: dict[str, list[Run]] = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, rival in rivals.items():
            with (
                rival.serving() as (pid, url),
                asyncio.Runner(loop_factory=process.new_loop) as loop,
            ):
                runs[name].append(loop.run(_run(pid, url, rival.make, tables, seconds)))
            click.echo(f"{name}: {runs[name][-1].moving}")
    return runs


async def _run(pid: int, url: str, make: MakeTable, tables: int, seconds: float) -> Run:
    async with loading(pid, url, make, tables) as load:
        moving = await load.play(seconds, typing=False)
        resting_us = await load.rest(_REST_SECONDS)
        typing = await load.play(seconds, typing=True) if load.tables[0].types else None
        return Run(moving, typing, resting_us)


def ratios(runs: Runs, name: str, peer: str, figure: Callable[[Run], float]) -> list[float]:
    """One for each round."""
    return [figure(a) / figure(b) for a, b in zip(runs[name], runs[peer], strict=True)]


def cpu(run: Run) -> float:
    return run.moving.cpu_us


def memory(run: Run) -> float:
    return run.moving.memory_kb


def targets(runs: Runs, patches: bool) -> Iterator[tuple[str, float, float]]:
    """The name, median and target of each figure that these runs can be judged by."""
    for game in filter(runs.__contains__, _CPU_TARGETS):
        if "colyseus" in runs:
            share = median(ratios(runs, game, "colyseus", cpu))
            yield f"{game}: CPU over Colyseus's", share, _CPU_TARGETS[game]
        if "boardgame.io" in runs:
            share = median(ratios(runs, game, "boardgame.io", memory))
            yield f"{game}: memory over boardgame.io's", share, _MEMORY_TARGET
        if patches:
            size = median(run.moving.update_bytes for run in runs[game])
            yield f"{game}: bytes in the median update", size, _UPDATE_BYTES


def report(runs: Runs, ours: Sequence[str]) -> Iterator[str]:
    """Markdown tables of medians, with their ranges."""
    yield from _head("Server", *_COLUMNS)
    for name, each in runs.items():
        yield _row(name, *(_spread([*map(figure, each)]) for figure in _COLUMNS.values()))
    others = [name for name in runs if name not in ours]
    yield from _head("Our CPU a move, as a share of", *others)
    for name in ours:
        yield _row(name, *(_spread(ratios(runs, name, peer, cpu), 2) for peer in others))
        moving = (ratios(runs, name, peer, lambda r: cpu(r) - r.resting_us) for peer in others)
        yield _row(f"{name}, less each one's rest", *(_spread(each, 2) for each in moving))
    for name in ours:
        if typed := [run.typing for run in runs[name] if run.typing]:
            yield (
                f"\n{name}, with {_spread([m.keystrokes / m.moves for m in typed], 1)} keystrokes "
                f"a move: {_spread([run.keystroke_us for run in runs[name]])} µs a keystroke, "
                f"{_spread([m.cpu_us for m in typed])} µs a move in all, "
                f"p99 {_spread([m.p99_ms for m in typed])} ms"
            )


def _head(*titles: str) -> tuple[str, ...]:
    return "", _row(*titles), "|---" * len(titles) + "|"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _spread(figures: Sequence[float | None], places: int = 0) -> str:
    known = [figure for figure in figures if figure is not None]
    middle, least, most = (f"{pick(known):,.{places}f}" for pick in (median, min, max))
    return middle if least == most else f"{middle} ({least}–{most})"
