"""Versailles' computer players, and everybody's chances. NumPy is imported only when needed."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from toutcourt import strength
from toutcourt.errors import Refused
from toutcourt.strength import Level, Scale
from toutcourt.versailles import rules, solo
from toutcourt.versailles.bots.planner import Planner
from toutcourt.versailles.bots.simple import EasyBot, GreedyChild, RandomBot
from toutcourt.versailles.events import Move, Options
from toutcourt.versailles.state import State

__all__ = ["LEVELS", "SCALE", "Bot", "chances", "decide", "make_bot", "move_values", "warm_up"]

SCALE = Scale({"random": 1, "easy": 35, "medium": 98, "master": 100}, first=40, doubt=50, luck=42)
LEVELS = tuple(SCALE.named)
# The ways of thinking, by the strength of a bot that always thinks so.
_HABITS = {1: "child", 35: "easy", 90: "planner", 98: "medium", 100: "master"}
_PLAIN: dict[str, "Bot"] = {
    "random": RandomBot(),
    "child": GreedyChild(),
    "easy": EasyBot(),
    "planner": Planner(),
}
PLAYOUTS = 96  # `master`'s for a move


class Bot(Protocol):
    def choose(self, state: State, rng: Random) -> Move:
        """A legal move for `state.turn`, whose decision is due. All chance comes from `rng`."""


@dataclass(frozen=True)
class _Master:
    searcher: Bot

    def choose(self, state: State, rng: Random) -> Move:
        if state.solo:
            return solo.best_move(state, exact=solo.can_answer(state))
        return self.searcher.choose(state, rng)


@dataclass(frozen=True)
class _Lapsing:
    """Somebody who knows better, but falls back on an older habit when attention slips."""

    habit: Bot
    better: Bot
    attention: float

    def choose(self, state: State, rng: Random) -> Move:
        return (self.better if rng.random() < self.attention else self.habit).choose(state, rng)


def make_bot(level: Level, playouts: int | None = None) -> Bot:
    """A bot for many moves: `master` is warmed up first. `playouts` replaces its usual budget."""
    if (SCALE.of(level) or 0) > SCALE.named["medium"]:
        warm_up()
    return _bot(level, playouts)


def decide(level: Level, state: State, seed: int, playouts: int | None = None) -> Move:
    """One move, the same for the same seed. It never waits for the compiler."""
    bot = _bot(level, playouts)
    _check_decision_due(state)
    return bot.choose(state, Random(seed))


def warm_up() -> None:
    """Load the network, and compile the search if Numba is there. Moves stay the same."""
    from toutcourt.versailles.bots import loops

    loops.compile_loops()
    chances(rules.start(Options(), 2))


def chances(state: State) -> tuple[float, ...]:
    """The network's chance for each seat, in any phase. The rest is the chance of no winner."""
    from toutcourt.versailles.bots import thinking

    return thinking.chances(state)


def move_values(state: State, seed: int, playouts: int | None = None) -> dict[Move, float]:
    """The mover's chance of winning after each legal move.

    With no playouts the best value is that of `chances`; the default is `master`'s budget.
    """
    from toutcourt.versailles.bots import thinking

    _check_decision_due(state)
    return thinking.move_values(state, seed, _budget(playouts))


def _bot(level: Level, playouts: int | None) -> Bot:
    points = strength.number(level)
    if points is None and level not in LEVELS:
        known = strength.choices(LEVELS, SCALE)
        raise Refused("unknown_level", found=str(level)[:40], known=known)
    if points is None or points in _HABITS:
        return _thinking_like(_HABITS[points] if points else str(level), playouts)
    index, attention = strength.between(tuple(_HABITS), points)
    habit, better = (_thinking_like(name, playouts) for name in [*_HABITS.values()][index:][:2])
    return _Lapsing(habit, better, attention)


def _thinking_like(name: str, playouts: int | None) -> Bot:
    if name in _PLAIN:
        return _PLAIN[name]
    from toutcourt.versailles.bots.thinking import NetworkBot

    return NetworkBot() if name == "medium" else _Master(NetworkBot(_budget(playouts)))


def _budget(playouts: int | None) -> int:
    if playouts is None:
        return PLAYOUTS
    if playouts < 0:
        raise Refused("negative_playouts", found=playouts)
    return playouts


def _check_decision_due(state: State) -> None:
    if not rules.pending(state).seats:
        raise Refused("game_over" if state.ending else "no_decision_due")
