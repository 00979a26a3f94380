"""Play perfect Solo through the real engine: wins against the odds, and the time of a hint."""

import time
from random import Random

import click

from toutcourt.cli.progress import progress_bar
from toutcourt.simulate import Rate
from toutcourt.versailles import dice, rules, solo
from toutcourt.versailles.events import Options

GAMES = {"Target 10": Options(), "Target 12": Options(target=12), "Blitz": Options(rounds=4)}


def play(options: Options, rng: Random, hints: list[float]) -> bool:
    state = rules.start(options, 1)
    while not state.ending:
        if state.phase == "throw":
            state = rules.apply(state, dice.throw(state, rng))[0]
            continue
        started = time.process_time()
        move = solo.best_move(state)
        hints.append(time.process_time() - started)
        state = rules.apply(state, move)[0]
    return bool(state.ending.winners)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=1000)
@click.option("--seed", type=int, default=0)
def main(games: int, seed: int) -> None:
    for name, options in GAMES.items():
        rng, wins = Random(seed), 0
        hints: list[float] = []
        with progress_bar(name) as progress:
            for number in range(games):
                wins += play(options, rng, hints)
                progress((number + 1) / games)
        (low, high), odds = Rate(wins, games).interval, solo.odds(options)
        click.echo(
            f"{name}: won {wins / games:.1%} ({low:.1%} to {high:.1%}), odds {odds:.2%} "
            f"{'inside' if low <= odds <= high else 'OUTSIDE'}; a hint takes "
            f"{1000 * sum(hints) / len(hints):.1f} ms of CPU, {1000 * max(hints):.0f} at most"
        )


if __name__ == "__main__":
    main()
