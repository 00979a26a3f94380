"""How fast Versailles can be played out at random, compiled. Needs the `fast` extra."""

import os
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct

from toutcourt import extras
from toutcourt.errors import Refused
from toutcourt.versailles.state import State

__all__ = ["Playouts", "play_out"]

_GAMES_A_TASK = 10_000  # short enough to share evenly and to stop at Ctrl+C


class Playouts(Struct, frozen=True):
    wins: tuple[int, ...]  # by seat
    no_winner: int
    decisions: int


def play_out(state: State, games: int, seed: int = 0, threads: int | None = None) -> Playouts:
    """Finish the game many times with `random` in every seat. Threads do not change the result."""
    if games < 0:
        raise Refused("negative_playouts", found=games)
    extras.require("fast")
    import numpy as np

    from benchmarks.versailles.kernel import engine, packing

    start, no_trace = packing.pack(state), np.zeros((0, engine.LINE), np.int64)

    def play(first: int) -> engine.Numbers:
        last = min(games, first + _GAMES_A_TASK)
        return engine.play(start, np.uint64(seed % 2**64), first, last, no_trace)

    with ThreadPoolExecutor(os.cpu_count() if threads is None else threads) as pool:
        tasks = pool.map(play, range(0, games, _GAMES_A_TASK))
        *wins, no_winner, decisions = sum(tasks, np.zeros(len(state.sheets) + 2, int)).tolist()
    return Playouts(tuple(wins), no_winner, decisions)
