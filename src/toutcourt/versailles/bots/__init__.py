"""Versailles' computer players, and everybody's chances. NumPy is imported only when needed."""

from random import Random
from typing import Protocol

from toutcourt.errors import Refused
from toutcourt.versailles.bots.simple import EasyBot, RandomBot
from toutcourt.versailles.events import Move
from toutcourt.versailles.state import State

LEVELS = ("random", "easy", "medium", "master")


class Bot(Protocol):
    def choose(self, state: State, rng: Random) -> Move:
        """A legal move for `state.turn`, whose decision is due. All chance comes from `rng`."""


def make_bot(level: str, playouts: int | None = None) -> Bot:
    if level not in LEVELS:
        raise Refused("unknown_level", found=level[:40], known=", ".join(LEVELS))
    return RandomBot() if level == "random" else EasyBot()


def decide(level: str, state: State, seed: int) -> Move:
    return make_bot(level).choose(state, Random(seed))


def warm_up() -> None:
    """Load what `master` thinks with."""
