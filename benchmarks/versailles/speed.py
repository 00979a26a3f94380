"""Random playouts beside OpenSpiel's, and the bots' time a move.

Run it on an idle machine: `python -m benchmarks.versailles.speed`. It needs the `fast` and
`openspiel` extras, and exits with 1 if a target is missed.
"""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from timeit import timeit

import pyspiel

from benchmarks.versailles import kernel
from toutcourt.versailles import bots, dice, rules
from toutcourt.versailles.events import Options

START = rules.start(Options(), 4)
REPEATS, SECONDS, KERNEL_GAMES = 5, 0.5, 200_000
TABLES = {
    "2 seats": (Options(), 2),
    "4 seats": (Options(), 4),
    "6 seats, Easy": (Options(setup="easy"), 6),
}


def engine_game(rng: Random) -> int:
    state, decisions = START, 0
    while not state.ending:
        moves = rules.legal(state, state.turn)
        state, _ = rules.apply(state, rng.choice(moves) if moves else dice.throw(state, rng))
        decisions += bool(moves)
    return decisions


def openspiel_game(game: pyspiel.Game, rng: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, odds)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def kernel_games(seed: int, threads: int = 1) -> int:
    return kernel.play_out(START, KERNEL_GAMES * threads, seed, threads).decisions


def rate(play: Callable[[], int]) -> float:
    """Decisions a second."""
    started, decisions = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < SECONDS:
        decisions += play()
    return decisions / elapsed


def playout_rates() -> dict[str, float]:
    """Medians of runs taken in turn, so that a slow moment falls on everybody."""
    rng = Random(0)
    with ProcessPoolExecutor(2) as pool:
        players: dict[str, Callable[[], int]] = {
            "kernel, two processes": lambda: sum(pool.map(kernel_games, (0, 1))),
            "kernel, two threads": partial(kernel_games, 0, threads=2),
            "kernel": partial(kernel_games, 0),
            "pig": partial(openspiel_game, pyspiel.load_game("pig"), rng),
            "readable engine": partial(engine_game, rng),
            "backgammon": partial(openspiel_game, pyspiel.load_game("backgammon"), rng),
        }
        for play in players.values():
            play()
        runs = [{name: rate(play) for name, play in players.items()} for _ in range(REPEATS)]
    return {name: median(run[name] for run in runs) for name in players}


def thinking_times(level: str, options: Options, seats: int) -> list[float]:
    """For every fourth move of a game between `medium` bots."""
    rng, state = Random(seats), rules.start(options, seats)
    due = []
    while not state.ending:
        if rules.pending(state).seats:
            due.append(state)
            state, _ = rules.apply(state, bots.decide("medium", state, 0))
        else:
            state, _ = rules.apply(state, dice.throw(state, rng))
    return [timeit(partial(bots.decide, level, one, 0), number=1) for one in due[::4]]


def report_thinking(name: str, level: str) -> bool:
    times = {table: thinking_times(level, *TABLES[table]) for table in TABLES}
    cells = (f"{table}: {1e3 * median(t):.1f} / {1e3 * max(t):.0f}" for table, t in times.items())
    print(f"  {name:34}", "   ".join(cells))
    return all(max(seconds) < 1 for seconds in times.values())


def main() -> int:
    print("Milliseconds a move, median / longest (target: under 1,000)")
    met = [
        report_thinking("master, as at a table", "master"),
        report_thinking("medium", "medium"),
    ]
    bots.warm_up()
    met.append(report_thinking("master, compiled", "master"))

    rates = playout_rates()
    print("Decisions a second")
    for name, decisions in rates.items():
        print(f"  {name:24}{decisions:14,.0f}")
    for ours, theirs, target in (
        ("kernel", "pig", 50),
        ("readable engine", "backgammon", 1),
        ("kernel, two threads", "kernel, two processes", 0.9),
    ):
        met.append((ratio := rates[ours] / rates[theirs]) >= target)
        print(f"{ours} / {theirs}: {ratio:.2f} (target: {target})")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
