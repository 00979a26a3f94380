"""How often each Versailles bot wins: `python -m benchmarks.versailles.strength`.

One bot meets copies of one opponent under the default rules, and takes every seat in turn. A game
that nobody wins is a loss. Games are seeded and budgets count playouts, so the figures repeat.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the processes already fill the cores

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random

import click
import numpy as np

from benchmarks.versailles.luck import luck
from benchmarks.versailles.outside import OutsideBot
from toutcourt.versailles import bots, dice, rules
from toutcourt.versailles.bots import network
from toutcourt.versailles.bots.thinking import NetworkBot
from toutcourt.versailles.events import Options

RIVAL = "rival"  # the file given to --outside, or else `medium`
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class Files:
    """What replaces the shipped players."""

    outside: Path | None = None
    network: Path | None = None
    other_network: Path | None = None


@dataclass(frozen=True)
class Match:
    level: str
    opponent: str
    seats: int
    games: int
    playouts: int | None = None
    subtract_luck: bool = True

    def __str__(self) -> str:
        return f"{self.level} v {self.seats - 1} {self.opponent}"


MATCHES = (
    Match("easy", "random", 2, 20_000, subtract_luck=False),
    Match("medium", "easy", 2, 2000, subtract_luck=False),
    Match("medium", RIVAL, 2, 2000),
    Match("medium", RIVAL, 4, 2000),
    Match("master", RIVAL, 2, 1400),
    Match("master", RIVAL, 4, 3000),
    *(Match("master", RIVAL, seats, 300) for seats in (3, 5, 6)),
    Match("medium", "medium", 2, 2000),
    Match("medium", "medium", 4, 2000),
    Match("master", "master", 2, 600),
)


@cache
def _bot(name: str, playouts: int | None, outside: Path | None, weights: Path | None) -> bots.Bot:
    bots.warm_up()
    if name == RIVAL:
        return OutsideBot(outside) if outside else bots.make_bot("medium")
    if weights and name in ("medium", "master"):
        budget = (playouts or bots.PLAYOUTS) if name == "master" else 0
        return NetworkBot(budget, network.load(weights))
    return bots.make_bot(name, playouts)


def play(match: Match, files: Files, seed: int, game: int) -> tuple[float, float, float]:
    """Whether the bot won, its luck, and the processor time that the game took."""
    players = [_bot(match.opponent, None, files.outside, files.other_network)] * match.seats
    seat = game % match.seats
    players[seat] = _bot(match.level, match.playouts, None, files.network)
    throws, thoughts = Random(f"dice {seed} {game}"), Random(f"bots {seed} {game}")
    states, started = [rules.start(Options(), match.seats)], time.process_time()
    while not (state := states[-1]).ending:
        due = rules.pending(state).seats
        event = players[state.turn].choose(state, thoughts) if due else dice.throw(state, throws)
        states.append(rules.apply(state, event)[0])
    lucky = luck(states)[seat] if match.subtract_luck else 0
    return seat in state.ending.winners, lucky, time.process_time() - started


def percent(samples: np.ndarray) -> str:
    """The mean and its 95% interval."""
    return f"{100 * samples.mean():.1f} ±{196 * samples.std(ddof=1) / len(samples) ** 0.5:.1f}"


@click.command(context_settings={"show_default": True})
@click.option("--outside", type=_FILE, help="A Python file to play the rival; see outside.py.")
@click.option("--network", "ours", type=_FILE, help="Other weights for the bot that is measured.")
@click.option("--other-network", type=_FILE, help="Other weights for a medium or master opponent.")
@click.option("--playouts", type=click.IntRange(1), help="Another budget for the master measured.")
@click.option("--only", default="", help="Play the matches whose name holds this text.")
@click.option("--scale", type=click.FloatRange(0.01), default=1.0, help="Times the usual games.")
@click.option("--seed", type=int, default=0)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count())
def main(
    outside: Path | None,
    ours: Path | None,
    other_network: Path | None,
    playouts: int | None,
    only: str,
    scale: float,
    seed: int,
    jobs: int,
) -> None:
    """Print each match's win rate, as counted and with the dice's luck subtracted."""
    files = Files(outside, ours, other_network)
    click.echo(f"The rival is {outside.name if outside else 'medium'}.")
    click.echo(f"{'Match':26}{'Games':>7}{'Won, %':>13}{'Less luck, %':>15}{'CPU s':>8}")
    with ProcessPoolExecutor(jobs) as pool:
        for match in (match for match in MATCHES if only in str(match)):
            games = match.seats * max(1, round(scale * match.games / match.seats))
            game = partial(play, replace(match, playouts=playouts), files, seed)
            results = pool.map(game, range(games), chunksize=10)
            won, lucky, seconds = np.array(list(results)).T
            steadied = percent(won - lucky) if match.subtract_luck else ""
            click.echo(f"{match!s:26}{games:7}{percent(won):>13}{steadied:>15}{seconds.sum():8.0f}")


if __name__ == "__main__":
    main()
