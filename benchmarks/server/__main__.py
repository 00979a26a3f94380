"""The server under load, on loopback: `python -m benchmarks.server --help`.

Each command exits with 1 if it misses its target.
"""

import asyncio
import os
import subprocess
import tempfile
import time
from collections.abc import Coroutine, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

import click

from benchmarks.server import archive, comparison, failover, fleet, load, scaling, small_changes
from benchmarks.server.comparison import Rival
from benchmarks.server.games import CourtTable, WordTable
from tests import killing
from tests.serving import Server
from toutcourt.web import process

T = TypeVar("T")

GAMES = {"versailles": CourtTable, "mot": WordTable}
_PEERS = list(comparison.peers(Path()))
# All the load comes from one address.
_ONE_ADDRESS = ("connections_per_address", "sockets_per_address", "address_messages_per_minute")
_LIFTED = (*_ONE_ADDRESS, "requests_per_minute", "tables_per_minute")
_FLAGS = ("--limit", ",".join(f"{name}=100000000" for name in _LIFTED))

tables_option = click.option("--tables", type=click.IntRange(2, 3000), default=1000)
game_option = click.option("--game", type=click.Choice(list(GAMES)), default="versailles")
keep_option = click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep what is installed or built in this folder, for the next run.",
)


@contextmanager
def scratch(keep: Path | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="toutcourt-benchmark-") as folder:
        yield (keep or Path(folder)).resolve()


def _run(work: Coroutine[None, None, T]) -> T:
    with asyncio.Runner(loop_factory=process.new_loop) as runner:
        return runner.run(work)


def drive(pid: int, url: str, make: load.MakeTable, tables: int, seconds: float) -> load.Measure:
    return _run(load.measure(pid, url, make, tables, seconds))


def ours(
    label: str,
    game: str,
    tables: int,
    seconds: float,
    db: Path | str | None = None,
    env: Mapping[str, str] | None = None,
) -> load.Measure:
    with scratch() as folder, Server(folder, *_FLAGS, db=db, env=env) as server:
        found = drive(server.process.pid, server.url, GAMES[game], tables, seconds)
        commit = server.metric("toutcourt_commit_seconds_total")
        commit /= server.metric("toutcourt_commits_total")
    click.echo(f"{label}: {found}; {1000 * commit:.1f} ms a commit")
    return found


def judge(*figures: tuple[str, float, float]) -> None:
    for name, value, target in figures:
        click.echo(f"{name}: {value:.2f} ({'within' if value <= target else 'OVER'} {target:g})")
    raise SystemExit(any(value > target for _, value, target in figures))


@click.group(help=__doc__, context_settings={"show_default": True})
def main() -> None:
    process.possible_connections(15_000)


@main.command()
@tables_option
@keep_option
@click.option("--game", "games", type=click.Choice(list(GAMES)), multiple=True, default=list(GAMES))
@click.option("--peer", "peers", type=click.Choice(_PEERS), multiple=True, default=_PEERS)
@click.option("--seconds", type=click.FloatRange(6, 600), default=9, help="Best a multiple of 3.")
@click.option("--rounds", type=click.IntRange(1, 9), default=3)
@click.option("--patches/--whole-views", default=True, help="What our clients ask for.")
@click.option(
    "--pings",
    type=click.Choice(["after_silence", "always"]),
    default="after_silence",
    help="As our browser client does, or every 5 s as version 1.0 did.",
)
def compare(
    tables: int,
    keep: Path | None,
    games: tuple[str, ...],
    peers: tuple[str, ...],
    seconds: float,
    rounds: int,
    patches: bool,
    pings: load.Pings,
) -> None:
    """CPU, memory, bytes and delays, beside Colyseus, boardgame.io and a bare relay."""
    with scratch(keep) as folder:
        rivals = {
            game: Rival(_serving, partial(GAMES[game], patches=patches, pings=pings))
            for game in games
        }
        rivals |= {name: each for name, each in comparison.peers(folder).items() if name in peers}
        runs = comparison.run_in_turns(rivals, rounds, tables, seconds)
    click.echo("\n".join([*comparison.report(runs, games), ""]))
    judge(*comparison.targets(runs, patches))


@main.command()
@game_option
@click.argument("source", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--turns", type=click.IntRange(1, 600), default=60)
def change(game: str, source: Path, turns: int) -> None:
    """The CPU of a changed copy of the `src` folder, beside this one's. It needs Linux."""
    if not (source / "toutcourt").is_dir():
        raise click.UsageError(f"{source} has no toutcourt folder.")
    with (
        scratch() as folder,
        Server(folder / "plain", *_FLAGS) as plain,
        Server(folder / "changed", *_FLAGS, env={"PYTHONPATH": str(source.resolve())}) as changed,
    ):
        make = partial(GAMES[game], pings="never")
        before, after = _run(small_changes.measure([plain, changed], make, turns))
    click.echo(f"{before:.0f} µs a move, and {after:.0f} when changed: {after / before:.3f}")


@contextmanager
def _serving() -> Iterator[tuple[int, str]]:
    with scratch() as folder, Server(folder, *_FLAGS) as server:
        yield server.process.pid, server.url


@main.command()
@tables_option
@game_option
@click.option("--seconds", type=click.FloatRange(2, 600), default=60)
def latency(tables: int, game: str, seconds: float) -> None:
    """From move to broadcast, then again on a slowed disk (which needs Linux and a C compiler)."""
    with scratch() as folder:
        library, source = folder / "slow_sync.so", Path(__file__).with_name("slow_sync.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        plain = ours("This disk", game, tables, seconds)
        slow = ours("5 ms a sync", game, tables, seconds, env={"LD_PRELOAD": str(library)})
    judge(("p99 ms", plain.p99_ms, 50), ("p99 ms, slow disk", slow.p99_ms, 50))


@main.command()
@click.option("--few", type=click.IntRange(20, 300), default=200, help="Then ten times as many.")
@click.option("--seconds", type=click.FloatRange(2, 600), default=20)
def crowd(few: int, seconds: float) -> None:
    """A move's cost as live tables grow tenfold."""
    small, large = (ours(f"{n} tables", "versailles", n, seconds) for n in (few, 10 * few))
    judge(("CPU ratio", large.cpu_us / small.cpu_us, 1.25))


@main.command()
@tables_option
@keep_option
@click.option("--few", type=click.IntRange(1, 100_000), default=10_000, help="Then ten times that.")
@click.option("--seconds", type=click.FloatRange(2, 600), default=20)
def stored(tables: int, keep: Path | None, few: int, seconds: float) -> None:
    """A move's cost as stored games grow tenfold. The larger store takes gigabytes."""
    with scratch(keep) as folder:
        paths = {games: folder / f"{games}-games.db" for games in (few, 10 * few)}
        for games, path in paths.items():
            if not path.exists():
                archive.build(path, games, time.time())
                with path.open("r+b") as file:
                    os.fsync(file.fileno())
                click.echo(f"Built {games} games of {path.stat().st_size / games / 1000:.0f} KB")
        small, large = (
            ours(f"{games} games", "versailles", tables, seconds, path)
            for games, path in paths.items()
        )
    judge(("CPU ratio", large.cpu_us / small.cpu_us, 1.25))


@main.command()
@click.option("--times", type=click.IntRange(1, 2000), default=200)
def kills(times: int) -> None:
    """SIGKILL at random moments under load, then an audit of every message."""
    with scratch() as folder, Server(folder, *killing.FLAGS) as server:
        tally = asyncio.run(killing.kill_repeatedly(server, times, tables=16, rng=Random()))
    click.echo(f"{times} kills: {tally}")
    judge(("Lost", tally.lost, 0), ("Applied twice", tally.doubled, 0))


@main.command()
@tables_option
@click.option("--seconds", type=click.FloatRange(2, 600), default=10)
@click.option("--rounds", type=click.IntRange(1, 9), default=3)
def servers(tables: int, seconds: float, rounds: int) -> None:
    """The same load on one server and on four, with PostgreSQL's CPU. It needs nginx."""

    def cost(label: str, count: int, routing: fleet.Routing) -> scaling.Cost:
        with fleet.running(count, routing, *_FLAGS) as running:
            found = _run(scaling.measure(running, tables, seconds))
        click.echo(f"{label}: {found}")
        return found

    pairs = [(cost("One", 1, "table"), cost("Four, by table", 4, "table")) for _ in range(rounds)]
    spread = cost("Four, in turn", 4, "turns").total_us / median(one.total_us for one, _ in pairs)
    click.echo(f"CPU ratio, with a table's devices on several servers: {spread:.2f}")
    # A machine that falls behind makes large commits, which would flatter the ratio.
    delay = median(max(one.p50_ms, four.p50_ms) for one, four in pairs)
    ratio = median(four.total_us / one.total_us for one, four in pairs)
    judge(("CPU ratio", ratio, 1.25), ("Median delay, ms", delay, 50))


@main.command("failover")
@click.option("--tables", type=click.IntRange(4, 2000), default=500)
def kill_one(tables: int) -> None:
    """Kill a server that has all the tables, then one that has half of every table's devices."""
    layouts: dict[str, fleet.Routing] = {"Whole tables": "first", "Half of each table": "turns"}
    figures: list[tuple[str, float, float]] = []
    for label, routing in layouts.items():
        with fleet.running(2, routing, "--limit", f"tables_per_minute={tables}") as running:
            found = _run(failover.measure(running, tables))
        click.echo(f"{label}: {found}")
        figures += [(f"{label}, seconds for 99%", found.within(0.99), 5)]
        figures += [(f"{label}, refused", found.refused.total(), 0)]
        figures += [(f"{label}, lost", found.lost, 0), (f"{label}, doubled", found.doubled, 0)]
    judge(*figures)


if __name__ == "__main__":
    main()
