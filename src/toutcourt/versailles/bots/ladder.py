"""A rough forecast of a courtier's scores once the characters they have won give their favours.

The network is poor at the arithmetic of prices, so this table does it. It is only a feature: the
bots choose their favours by the network's values.
"""

from functools import cache

import numpy as np

from toutcourt.versailles.bots.positions import KING_MAY_GIVE_ONE, LEFT, SCORES, Array, Positions
from toutcourt.versailles.favours import GIFTS, KINGS_SMALLER_GIFTS
from toutcourt.versailles.prices import prices
from toutcourt.versailles.state import GRAND_MAITRE, KING, MAX_SCORE, MONSIEUR, MONTESPAN, QUEEN

CHARACTERS = (QUEEN, MONSIEUR, MONTESPAN, GRAND_MAITRE, KING)
RUNGS = ("charges", "titles", "fortune", "lands")
SHAPE = (MAX_SCORE + 1,) * len(RUNGS)
_WORTH = (1.0, 0.8, 0.27, 0.36)  # of each rung, before the last round


@cache
def forecasts() -> Array:
    """The rank reached, by: not the last round, King may give one, RUNGS, set of CHARACTERS."""
    sheets = np.indices(SHAPE).reshape(len(RUNGS), -1)
    rank = np.arange(sheets.shape[1]) // (MAX_SCORE + 1)
    return np.array(
        [
            [rank[_best_sheets(sheets, worth, may_give_one)] for may_give_one in (False, True)]
            for worth in (rank, np.array(_WORTH) @ sheets)
        ],
        np.int16,
    ).ravel()


def first_forecast(positions: Positions) -> Array:
    """By seat, its place in `forecasts` with no character won. Add a set of them to it."""
    data, base = positions.data, MAX_SCORE + 1
    _, fortune, lands, titles, charges, _ = positions.sheets
    table = (data[LEFT] > 0) * np.int16(2) + data[KING_MAY_GIVE_ONE]
    sheet = (((table * base + charges) * base + titles) * base + fortune) * base + lands
    place: Array = sheet.astype(np.intp) << len(CHARACTERS)
    return place


def _best_sheets(sheets: Array, worth: Array, may_give_one: bool) -> Array:
    """By sheet and set of characters (the Queen is the lowest bit), the best sheet within reach."""
    best = np.arange(len(worth))[:, None]
    for face in reversed(CHARACTERS):
        won = best
        smaller = KINGS_SMALLER_GIFTS if face == KING and may_give_one else ()
        for score, amount in (*GIFTS[face], *smaller):
            if score in RUNGS:
                taken = best[_after(sheets, RUNGS.index(score), amount)]
                won = np.where(worth[taken] > worth[won], taken, won)
        best = np.stack([best, won], axis=-1).reshape(len(worth), -1)
    return best


def _after(sheets: Array, rung: int, amount: int) -> Array:
    """Each sheet's number after a gift; its own if it cannot pay."""
    after = sheets.copy()
    _, titles, fortune, lands = after
    after[rung] = np.minimum(after[rung] + amount, MAX_SCORE)
    fortune -= prices(SCORES.index(RUNGS[rung]), after[rung], lands, titles)
    paid = np.where(fortune >= 0, after, sheets)
    return np.asarray(np.ravel_multi_index(tuple(paid), SHAPE))
