"""Rough chances for the games that take too long to solve, under any terms.

In place of a round's throws, each character is won on a toss of its own and then costs one die.
Favours, prices and the target are the real ones, so the values rank sheets well enough for `policy`
to play the current round exactly on top of them.
"""

from functools import lru_cache

import numpy as np

from toutcourt.versailles.solo import sheets
from toutcourt.versailles.solo.sheets import LEVELS, SCORES, Chances, Terms
from toutcourt.versailles.solo.solution import Solution
from toutcourt.versailles.state import FACES

# A least-squares fit of the estimates to the table for target 10.
_TOSS = 0.153 + 0.141 * np.arange(1, LEVELS)[:, None]  # the chance of winning it, by dice left
_RESCUED = 0.9  # the share of lost tosses that a Reroll, spent beforehand, would win


class Estimate(Solution):
    """It has a value for every sheet, so it never has anything to solve."""

    def layer(self, left: int) -> Chances:
        if left not in self._layers:
            self._layers[left] = _a_round_earlier(self.terms, self.layer(left - 1))
        return self._layers[left]


estimate_for = lru_cache(maxsize=8)(Estimate)


def _a_round_earlier(terms: Terms, next_round: Chances) -> Chances:
    by_dice_left = np.tile(next_round, (LEVELS, 1))
    chances, a_die_fewer = by_dice_left[1:], by_dice_left[:-1]
    holders = np.flatnonzero(SCORES["rerolls"])
    for face in reversed(FACES):
        won = chances.copy()  # a die need not be spent
        for choice in sheets.choices(terms, face)[1:]:
            np.maximum(won, a_die_fewer.take(choice, axis=1), out=won)
        chances += _TOSS * (won - chances)
        rerolled = (chances + _RESCUED * (won - chances))[:, holders - 1]
        chances[:, holders] = np.maximum(chances[:, holders], rerolled)
    return by_dice_left[SCORES["influence"], np.arange(sheets.COUNT)]
