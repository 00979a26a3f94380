"""Train the Versailles value network by self-play: `python -m tools.train`."""

import math
import time
from collections import deque
from pathlib import Path
from typing import Any

import click
import numpy as np

from tools.train import learning, selfplay
from toutcourt.versailles.bots import loops, network
from toutcourt.versailles.bots.network import Weights

# Games by number of seats. Generations take these in turn, because larger batches run faster.
SCHEDULE = ({2: 256, 4: 208, 3: 64, 6: 24}, {2: 256, 4: 208, 5: 40, 1: 64})
CHALLENGE = ({2: 384, 4: 256},)
REMEMBERED = 6  # batches of games for each number of seats
PASSES, BATCH = 4, 512
# TD(λ)'s λ: high at first, to carry results back to the opening; then low, for steadier targets.
FIRST_TRACE, LAST_TRACE = 0.93, 0.72
FINAL_RATE = 0.02  # of the first


@click.command(context_settings={"show_default": True})
@click.option("--generations", type=click.IntRange(1), default=220)
@click.option("--rate", type=click.FloatRange(0, 1), default=0.002, help="First learning rate.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option(
    "--resume",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Start from these weights, not from nothing.",
)
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Learn to beat these weights at two and four seats, to see how much they leave to gain.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=network.WEIGHTS_FILE,
    help="Written at the end; OUTPUT.partial holds the latest generation until then.",
)
def main(
    generations: int,
    rate: float,
    seed: int,
    resume: Path | None,
    against: Path | None,
    output: Path,
) -> None:
    """Let the network play itself and learn from the games."""
    loops.compile_loops()
    rng = np.random.default_rng(seed)
    weights = learning.widened(network.load(resume), rng) if resume else learning.untrained(rng)
    rival, schedule = (network.load(against), CHALLENGE) if against else (None, SCHEDULE)
    optimiser = learning.Adam(weights)
    memory = {seats: deque[selfplay.Lessons](maxlen=REMEMBERED) for seats in range(1, 7)}
    partial = output.with_name(f"{output.name}.partial")
    _save(weights, partial)
    for generation in range(generations):
        cooling = 0.5 + 0.5 * math.cos(math.pi * generation / generations)
        trace = LAST_TRACE + (0 if resume else (FIRST_TRACE - LAST_TRACE) * cooling**4)
        batches = []
        for seats, games in schedule[generation % len(schedule)].items():
            memory[seats].append(selfplay.play(weights, seats, games, trace, rng, rival))
            lessons = selfplay.Lessons.join(list(memory[seats]))
            steps = PASSES * len(memory[seats][-1].positions) // BATCH
            drawn = rng.integers(len(lessons.positions), size=(steps, BATCH))
            batches += [lessons.pick(columns) for columns in drawn]

        errors: dict[int, list[float]] = {}
        for index in rng.permutation(len(batches)):
            slopes, error = learning.gradients(weights, batches[index])
            optimiser.step(slopes, rate * max(cooling, FINAL_RATE))
            errors.setdefault(batches[index].positions.seats, []).append(error)
        _save(weights, partial)
        by_seats = ", ".join(f"{n}: {np.mean(errors[n]) ** 0.5:.4f}" for n in sorted(errors))
        click.echo(f"{generation + 1}  {time.process_time():.0f} s  error by seats {by_seats}")
    partial.replace(output)


def _save(weights: Weights, path: Path) -> None:
    halves: dict[str, Any] = {name: array.astype(np.float16) for name, array in weights.items()}
    with path.open("wb") as file:
        np.savez(file, **halves)


if __name__ == "__main__":
    main()
