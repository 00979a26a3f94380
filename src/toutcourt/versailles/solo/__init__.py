"""Solo Versailles, solved exactly.

The tables for targets 8 to 12 (up to six rounds, so Blitz too) are shipped. Anything else is
solved when first asked for, which can take minutes: see `can_answer`. With `exact=False` the rounds
after the current one are estimated, which takes a second or two at worst. NumPy loads on first use.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from toutcourt.errors import Refused
from toutcourt.versailles.events import Move, Options
from toutcourt.versailles.state import State

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["best_move", "can_answer", "move_values", "odds", "win_chance"]

TIE = 1e-12
"""Chances closer than this differ only by rounding."""


def odds(
    options: Options,
    progress: Callable[[float], None] | None = None,
    *,
    executor: "Executor | None" = None,
) -> float:
    """The chance of winning a new game. While solving, `progress` is told the fraction done.

    It works in the caller's thread, unless it is given a pool of threads as `executor`.
    """
    from toutcourt.versailles.solo import policy

    return policy.opening_chance(options, progress, executor)


def can_answer(state: State) -> bool:
    """Whether this is a Solo position on which the others answer within a second, from cold."""
    if not state.solo:
        return False
    from toutcourt.versailles.solo import policy

    return policy.can_answer(state)


def win_chance(state: State, *, exact: bool = True) -> float:
    """The chance of winning with perfect play, in any phase."""
    from toutcourt.versailles.solo import policy

    return policy.win_chance(_solo(state), exact)


def move_values(state: State, *, exact: bool = True) -> dict[Move, float]:
    """The chance after each legal move, in the order of `rules.legal`. Empty if none is due."""
    from toutcourt.versailles.solo import policy

    return policy.move_values(_solo(state), exact)


def best_move(state: State, *, exact: bool = True) -> Move:
    """The best of `move_values`. Among equals it places rather than rerolls, and accepts a gift."""
    values = move_values(state, exact=exact)
    if not values:
        raise Refused("game_over" if state.ending else "not_due")
    best = max(values.values())
    return next(move for move, chance in values.items() if chance > best - TIE)


def _solo(state: State) -> State:
    if not state.solo:
        raise Refused("not_solo")
    return state
