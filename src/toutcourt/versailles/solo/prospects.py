"""What lies behind a move's chance: the favours that it leads to, and what a sheet can become."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from toutcourt.versailles import rules
from toutcourt.versailles.events import Place, Reroll
from toutcourt.versailles.solo import placing, sheets, throws
from toutcourt.versailles.solo.boards import boards
from toutcourt.versailles.solo.sheets import Chances, Indices, Terms
from toutcourt.versailles.solo.solution import solution_for
from toutcourt.versailles.state import FACES, GRAND_MAITRE, KING, Hand, Sheet, State

# A bonus this small changes no decision, so it adds its own size times the odds of earning it.
_BONUS = 1e-8


class Prospects(NamedTuple):
    """For the rest of this round, with perfect play."""

    favours: dict[int, float]  # by character, the odds of winning their favour
    without: dict[int, float]  # by character, the chance of winning the game if they gave nothing
    rerolls: float  # how many are left when the dice are down, on average


def after(state: State, move: Place | Reroll) -> Prospects:
    sheet = state.sheets[0]
    left = state.options.rounds - state.round + 1
    chances, graph = _played_out(Terms.of(state.options), left, sheet), boards(sheet.influence)
    if isinstance(move, Place):
        own, white = (sum(face != move.face for face in dice) for dice in (state.own, state.white))
        leads = [own - white for own, white in rules.board_after(state, move.face)]
        found = chances[-1, graph.number(Hand(own, white), leads)]
    else:
        hand, kept = state.hands[0], rules.apply(state, move)[0]
        group = graph.by_hand[hand]
        place = graph.number(hand, [own - white for own, white in state.board]) - group.first
        *_, rows = placing.kept_chances(chances[:-1], group, place, place + 1)
        found = rows[throws.turn(hand).row(kept.own, kept.white), 0]
    plain, *others = found.tolist()
    rerolls, *odds = (round((chance - plain) / _BONUS, 4) for chance in others[len(FACES) :])
    by_face = (dict(zip(FACES, some, strict=True)) for some in (odds, others[: len(FACES)]))
    return Prospects(next(by_face), next(by_face), rerolls)


@lru_cache(maxsize=2)
def _played_out(terms: Terms, left: int, sheet: Sheet) -> Chances:
    """`[rerolls, board, table]`: as it is, without each favour, then with each bonus."""
    solution, top = solution_for(terms), _one(sheet)
    solution.chances(left - 1, sheets.after_round(terms, top))
    paid = solution.tables(left, top)[0, : sheet.rerolls + 1]
    kept, masks = np.indices(paid.shape)
    bits = [1 << face - 1 for face in FACES]
    without = [paid[kept, masks & ~bit] for bit in bits]
    earned = np.stack([kept, *(masks & bit > 0 for bit in bits)])
    bonuses = paid + _BONUS * earned.astype(float)
    return placing.board_chances(sheet.influence, np.stack([paid, *without, *bonuses], axis=-1))


def favours_needed(terms: Terms, sheet: Sheet) -> int:
    """The fewest favours that bring this sheet to the target, which must be 12 or less."""
    reached, won, needed = _one(sheet), terms.final_chances(), 0
    while not won[reached].any():
        reached = sheets.distinct(*(sheets.choices(terms, face)[:, reached] for face in FACES))
        needed += 1
    return needed


def ceiling(terms: Terms, sheet: Sheet) -> int:
    """The most Titles and Charges that this sheet's Lands and Fortune can carry."""
    reached, size = _one(sheet), 0
    while len(reached) > size:
        reached, size = sheets.after_favours(terms, reached, [GRAND_MAITRE, KING]), len(reached)
    return int((sheets.SCORES["titles"] + sheets.SCORES["charges"])[reached].max())


def _one(sheet: Sheet) -> Indices:
    return np.array([sheets.number(sheet)])
