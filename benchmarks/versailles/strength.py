"""How often each Versailles bot wins: `python -m benchmarks.versailles.strength`.

One bot meets copies of one opponent under the default rules, and takes every seat in turn. A game
that nobody wins is a loss. Games are seeded and budgets count playouts, so the figures repeat.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the processes already fill the cores

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

import click
import numpy as np

from benchmarks.versailles.luck import luck
from benchmarks.versailles.outside import OutsideBot
from toutcourt import extras
from toutcourt.versailles import bots, dice, rules
from toutcourt.versailles.events import Options

RIVAL = "rival"  # the file given to --outside, or else `medium`


@dataclass(frozen=True)
class Match:
    level: str
    opponent: str
    seats: int
    games: int
    playouts: int | None = None
    subtract_luck: bool = True

    def __str__(self) -> str:
        budget = f"-{self.playouts}" if self.playouts else ""
        return f"{self.level}{budget} v {self.seats - 1} {self.opponent}"


MATCHES = (
    Match("easy", "random", 2, 20_000, subtract_luck=False),
    Match("medium", "easy", 2, 2000, subtract_luck=False),
    Match("medium", RIVAL, 2, 2000),
    Match("medium", RIVAL, 4, 2000),
    Match("master", RIVAL, 2, 600, bots.PLAYOUTS),
    Match("master", RIVAL, 4, 520, bots.PLAYOUTS),
    Match("master", RIVAL, 2, 600, bots.COMPILED_PLAYOUTS),
    Match("master", RIVAL, 4, 520, bots.COMPILED_PLAYOUTS),
)


@cache
def _bot(name: str, playouts: int | None, outside: Path | None) -> bots.Bot:
    bots.warm_up()
    if name == RIVAL:
        return OutsideBot(outside) if outside else bots.make_bot("medium")
    return bots.make_bot(name, playouts)


def play(match: Match, outside: Path | None, seed: int, game: int) -> tuple[float, float, float]:
    """Whether the bot won, its luck, and the processor time that the game took."""
    players = [_bot(match.opponent, None, outside)] * match.seats
    seat = game % match.seats
    players[seat] = _bot(match.level, match.playouts, outside)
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
@click.option(
    "--outside",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Python file to run as the rival, in place of medium; see outside.py.",
)
@click.option("--only", default="", help="Play the matches whose name holds this text.")
@click.option("--scale", type=click.FloatRange(0.01), default=1.0, help="Times the usual games.")
@click.option("--seed", type=int, default=0)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count())
def main(outside: Path | None, only: str, scale: float, seed: int, jobs: int) -> None:
    """Print each match's win rate, as counted and with the dice's luck subtracted."""
    click.echo(
        f"Budgets: {bots.PLAYOUTS} playouts on the default install, {bots.COMPILED_PLAYOUTS} with"
        f" Numba, which is {'' if extras.installed('fast') else 'not '}installed."
        " For one budget, both make the same moves."
    )
    click.echo(f"The rival is {outside.name if outside else 'medium'}.")
    click.echo(f"{'Match':26}{'Games':>7}{'Won, %':>13}{'Less luck, %':>15}{'CPU s':>8}")
    with ProcessPoolExecutor(jobs) as pool:
        for match in (match for match in MATCHES if only in str(match)):
            games = match.seats * max(1, round(scale * match.games / match.seats))
            results = pool.map(partial(play, match, outside, seed), range(games), chunksize=10)
            won, lucky, seconds = np.array(list(results)).T
            steadied = percent(won - lucky) if match.subtract_luck else ""
            click.echo(f"{match!s:26}{games:7}{percent(won):>13}{steadied:>15}{seconds.sum():8.0f}")


if __name__ == "__main__":
    main()
