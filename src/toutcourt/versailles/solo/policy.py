"""Any Solo position: the rounds to come are looked up or estimated, this one is played out."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from toutcourt.versailles import rounds, rules
from toutcourt.versailles.events import Move, Options
from toutcourt.versailles.solo import placing, sheets, throws
from toutcourt.versailles.solo.boards import boards
from toutcourt.versailles.solo.estimate import estimate_for
from toutcourt.versailles.solo.sheets import LEVELS, Chances, Indices, Terms
from toutcourt.versailles.solo.solution import Progress, Solution, shipped, solution_for
from toutcourt.versailles.state import KING, Hand, State

if TYPE_CHECKING:
    from concurrent.futures import Executor

_QUICK_ROUNDS = 2  # a game this short is solved on the spot under any options


@dataclass(frozen=True)
class _Future:
    """What is known of the rounds to come. As a cache's key, it keeps no solution alive."""

    terms: Terms
    exact: bool

    @property
    def solution(self) -> Solution:
        return solution_for(self.terms) if self.exact else estimate_for(self.terms)


def can_answer(state: State) -> bool:
    if state.phase == "over" or state.options.rounds <= _QUICK_ROUNDS:
        return True
    # Not what this process happens to have solved, or a seeded bot's moves would depend on that.
    solution, ends = shipped(Terms.of(state.options)), _round_ends(state)
    return not len(solution.unknown(_rounds_left(state) - 1, ends))


def opening_chance(
    options: Options, progress: Progress | None, executor: "Executor | None"
) -> float:
    solution, opening = solution_for(Terms.of(options)), _sheet(rules.start(options, 1))
    return float(solution.chances(options.rounds, opening, progress, executor)[0])


def win_chance(state: State, exact: bool) -> float:
    if state.ending:
        return float(bool(state.ending.winners))
    future, left = _Future(Terms.of(state.options), exact), _rounds_left(state)
    if state.phase == "favour":
        return float(future.solution.chances(left - 1, _round_ends(state)).max())
    sheet, hand = state.sheets[0], state.hands[0]
    fresh = state.phase == "throw" and hand == state.to_throw
    if fresh and hand == rounds.hand_for(state, sheet):
        return float(future.solution.chances(left, _sheet(state))[0])
    no_rerolls = sheets.number(sheet) - sheet.rerolls
    board = boards(sheet.influence).number(hand, [own - white for own, white in state.board])
    if fresh:
        return float(_round(future, left, no_rerolls, sheet.rerolls)[sheet.rerolls, board, 0])
    kept = _turn(future, left, no_rerolls, sheet.rerolls, hand, board)
    return float(kept[throws.turn(hand).row(state.own, state.white)])


def move_values(state: State, exact: bool) -> dict[Move, float]:
    return {move: win_chance(rules.apply(state, move)[0], exact) for move in rules.legal(state, 0)}


def _rounds_left(state: State) -> int:
    """The one being played included."""
    return state.options.rounds - state.round + 1


def _sheet(state: State) -> Indices:
    return np.array([sheets.number(state.sheets[0])])


def _round_ends(state: State) -> Indices:
    """The sheets with which this round can end."""
    terms = Terms.of(state.options)
    if state.phase != "favour":
        return sheets.after_round(terms, _sheet(state))
    still_to_give = range(state.character, KING + 1)
    won = [face for face in still_to_give if rounds.audience(state, face).result == "won"]
    return sheets.after_favours(terms, _sheet(state), won)


def _round(future: _Future, left: int, no_rerolls: int, rerolls: int) -> Chances:
    """`[rerolls, board, 1]`. One answer serves the whole round, whatever Rerolls get spent."""
    known = future.solution.layer(left)[no_rerolls : no_rerolls + LEVELS]
    most = max(rerolls, int(np.count_nonzero(~np.isnan(known))) - 1)
    return _played_out(future, left, no_rerolls + most)[: rerolls + 1]


@lru_cache(maxsize=128)  # 270 kB each at most
def _played_out(future: _Future, left: int, sheet: int) -> Chances:
    solution, top = future.solution, np.array([sheet])
    solution.chances(left - 1, sheets.after_round(future.terms, top))
    payoffs = solution.tables(left, top)[0, : sheet % LEVELS + 1, :, None]
    return placing.board_chances(int(sheets.SCORES["influence"][sheet]), payoffs)


@lru_cache(maxsize=64)
def _turn(
    future: _Future, left: int, no_rerolls: int, rerolls: int, hand: Hand, board: int
) -> Chances:
    """The chance of each set of dice showing, the rest of the hand being yet to throw."""
    group = boards(int(sheets.SCORES["influence"][no_rerolls])).by_hand[hand]
    place = board - group.first
    *_, kept = placing.kept_chances(
        _round(future, left, no_rerolls, rerolls), group, place, place + 1
    )
    return kept.ravel()
