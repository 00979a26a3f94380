"""What the network sees of a position, seat by seat.

A feature is a few small numbers taken together, such as (rounds left, Lands). Each combination
owns one row of a table of weights, and these functions give the numbers of the rows in play.
"""

from functools import cache
from math import prod

import numpy as np

from toutcourt.versailles.bots import ladder
from toutcourt.versailles.bots.positions import (
    CHARGES,
    FILL,
    FIRST,
    INFLUENCE,
    KING_MAY_GIVE_ONE,
    LAND_PRICE,
    LANDS,
    LEFT,
    REROLLS,
    ROTATE,
    TARGET,
    TITLES,
    TURN,
    VENGEANCE,
    Array,
    Positions,
)
from toutcourt.versailles.state import GRAND_MAITRE, KING, MAX_SCORE, MONTESPAN, QUEEN_MOTHER

# NumPy converts a Python integer on every use, which costs more than the sum on a few positions.
_SMALL = [np.array(number, np.int16) for number in range(344)]
_CHARACTER = np.arange(6, dtype=np.int16)[:, None, None]
_PRESTIGE = np.array([0, 0, 0, 1, 0, 2], np.int16)[:, None, None]
_PER_CHARGE = (MAX_SCORE + 1) ** 2  # in a courtier's rank
_GREAT_SETS = np.array([0, 8, 16, 24], np.uint8)[:, None, None]  # Grand Maître 8, King 16
_WITHIN_REACH = np.array([1, 3, 7, 15, 15, 15, 15], np.uint8)
_WHITE_THREAT = np.array([0, 1, 2, 3, 3, 4, 4, 4, 5], np.int16)


class Table:
    """Named blocks of rows, each with the sizes of the numbers that index it."""

    def __init__(self, **blocks: tuple[int, ...]) -> None:
        self._sizes = blocks
        self.starts: dict[str, int] = {}
        self.rows = 0
        for name, sizes in blocks.items():
            self.starts[name] = self.rows
            self.rows += prod(sizes)

    def row(self, block: str, row: Array, *numbers: Array) -> Array:
        """Each number must be below its size."""
        for number, size in zip(numbers, self._sizes[block][1:], strict=True):
            row = row * _SMALL[size] + number
        return row + self.starts[block]


SEAT = Table(
    influence=(8, 7, 7),
    fortune=(8, 7),
    lands=(8, 7),
    titles=(8, 7),
    charges=(8, 7),
    charge_ladder=(7, 7, 7),
    title_ladder=(7, 7, 7),
    charge_gap=(6, 9, 3),
    title_gap=(6, 7, 3),
    solo_gap=(8, 14),
    rival_influence=(7, 7, 4),
    court=(8, 7),
    seating=(7, 2, 6),
    dealing=(2, 2, 7),
    prices=(3, 2, 5),
    prize=(6, 3, 9),
    contest=(6, 4, 8),
    hand=(7, 5, 6),
    dice_about=(7, 11, 9),
    rerolls=(6, 5, 3),
    forecast=(4, 7**3),
    forecast_gap=(4, 3, 7, 3),
)
CONTEST = Table(duel=(3, 5, 5, 6, 6, 2, 4), reach=(6, 5, 3, 16), wish=(6 * 3 * 9, 5, 2))


def standing(positions: Positions) -> tuple[Array, Array]:
    """The rows for scores and options, and a row for what each character is worth to the seat."""
    data, seats = positions.data, positions.seats
    influence, fortune, lands, titles, charges, _ = positions.sheets
    left = np.maximum(data[LEFT], _SMALL[0])
    far, near, last = _at_most(left, 7), _at_most(left, 5), _at_most(left, 2)
    at_court, rank = influence > 0, positions.rank
    rivals = _others(seats) & at_court
    weakest = _at_most(np.where(rivals, influence, MAX_SCORE).min(axis=1), 3)
    rows = [
        SEAT.row("influence", far, _SMALL[seats], influence),
        SEAT.row("fortune", far, fortune),
        SEAT.row("lands", far, lands),
        SEAT.row("titles", far, titles),
        SEAT.row("charges", far, charges),
        SEAT.row("charge_ladder", charges, titles, fortune),
        SEAT.row("title_ladder", titles, lands, fortune),
        SEAT.row("court", far, at_court.sum(axis=0, dtype=np.int16)),
        SEAT.row("prices", last, data[KING_MAY_GIVE_ONE], _at_most(data[LAND_PRICE], 4)),
    ]
    if seats == 1:
        rows.append(SEAT.row("solo_gap", far, np.maximum(data[TARGET] - titles - charges, 0)))
    else:
        best = (rivals * positions.sheets[:, None]).max(axis=2)
        tie_break = np.sign(rank % _PER_CHARGE - (rivals * rank).max(axis=1) % _PER_CHARGE) + 1
        land_gap = np.sign(lands - best[LANDS]) + 1
        rows += [
            SEAT.row("charge_gap", near, _within(charges - best[CHARGES] + 4, 8), tie_break),
            SEAT.row("title_gap", near, _within(titles - best[TITLES] + 3, 6), land_gap),
            SEAT.row("rival_influence", influence, best[INFLUENCE], weakest),
            SEAT.row("seating", _SMALL[seats], data[ROTATE], _queue(data[FIRST], seats)),
            SEAT.row("dealing", data[FILL], data[VENGEANCE], influence),
        ]

    # How far the King could raise Charges and Titles, were he won now.
    charge_rise = _within(_at_most(titles + fortune, MAX_SCORE) - charges, 2)
    title_rise = _within(_at_most(lands + fortune, MAX_SCORE) - titles, 2)
    use = (3 * charge_rise + title_rise)[None].repeat(6, axis=0)
    use[MONTESPAN - 1] = 3 * charge_rise + weakest - 1
    use[QUEEN_MOTHER - 1] = influence
    return _stacked(rows, positions), SEAT.row("prize", _CHARACTER, last, use)


def dice(positions: Positions, prizes: Array) -> tuple[Array, Array, Array]:
    """The rows for the dice; each contest's rows; and whether the seat now leads in each."""
    seats, own, white = positions.seats, positions.own, positions.white
    rerolls, left = positions.sheets[REROLLS], _within(positions.data[LEFT], 5)
    cancelled, winning = positions.winning_counts()
    few, some = _at_most(own, 3), _at_most(own, 4)
    # Only the dice that a seat holds can improve its count.
    reach = winning[:, :-1] & _WITHIN_REACH.take(own)
    queue = _queue(positions.data[TURN], seats) * (own + white > 0)
    all_white = white.sum(axis=0, dtype=np.int16)
    rivals_own = own.sum(axis=0, dtype=np.int16) - own
    rows = [
        *SEAT.row("contest", _CHARACTER, few, reach & 7),
        SEAT.row("hand", own, white, queue),
        SEAT.row("dice_about", own, _at_most(rivals_own, 10), _at_most(all_white - white, 8)),
        SEAT.row("rerolls", left, _at_most(rerolls, 4), _at_most(own, 2)),
    ]

    # A seat's duel with each colour: the row is the sum of one side's part and the other's.
    contests, zero = np.empty((seats + 3, 6, seats, len(positions)), np.int16), _SMALL[0]
    board = _at_most(positions.board, 5)
    threats = np.concatenate([_at_most(own, 5), _WHITE_THREAT.take(all_white, mode="clip")[None]])
    mine = CONTEST.row("duel", _PRESTIGE, _at_most(board[:, :-1], 4), some, *[zero] * 4)
    theirs = CONTEST.row("duel", *[zero] * 3, board, threats, cancelled, zero)
    order = np.full((seats + 1, seats, len(positions)), 3, np.int16)
    order[:-1] = np.sign(queue[:, None] - queue) + 1
    np.add(mine, theirs.transpose(1, 0, 2)[:, :, None], out=contests[:-2])
    contests[:-2] += order[:, None]
    contests[-2] = CONTEST.row("reach", _CHARACTER, some, _at_most(white, 2), reach)
    contests[-1] = CONTEST.row("wish", prizes - SEAT.starts["prize"], some, rerolls > 0)
    return _stacked(rows, positions), contests, reach & (positions.sheets[INFLUENCE] > 0)


def forecast(positions: Positions, favours: Array) -> tuple[Array, Array]:
    """Rows for where the seat would stand after this round's favours, and the chance of each.

    The King and the Grand Maître may go either way; the rest go to whoever is likely to win them.
    """
    left, table = _within(positions.data[LEFT], 3), ladder.forecasts()
    queen, monsieur, montespan, grand_maitre, _, king = (favours > 0.5).view(np.uint8)
    start = ladder.first_forecast(positions) + (queen + 2 * monsieur + 4 * montespan)
    mine = table.take(start + _GREAT_SETS)
    theirs = table.take(start + ((8 * grand_maitre + 16 * king) & ~_GREAT_SETS))
    theirs *= positions.sheets[INFLUENCE] > 0
    best = (theirs[:, None] * _others(positions.seats)).max(axis=2)
    lead = mine // _PER_CHARGE - best // _PER_CHARGE
    tie_break = np.sign(mine - best - lead * _PER_CHARGE) + 1
    dice_left = (positions.own + positions.white).sum(axis=0)
    progress = np.add(dice_left > 0, dice_left > 4, dtype=np.int16)
    rows = [
        SEAT.row("forecast", left, mine),
        SEAT.row("forecast_gap", left, progress, _within(lead + 3, 6), tie_break),
    ]
    lesser, greater = favours[GRAND_MAITRE - 1], favours[KING - 1]
    both = lesser * greater
    chances = [1 - lesser - greater + both, lesser - both, greater - both, both]
    return np.concatenate(rows), np.array(chances * len(rows))


def _at_most(numbers: Array, most: int) -> Array:
    return np.minimum(numbers, _SMALL[most])


def _within(numbers: Array, most: int) -> Array:
    return np.maximum(_at_most(numbers, most), _SMALL[0])


@cache
def _others(seats: int) -> Array:
    return ~np.eye(seats, dtype=bool)[:, :, None]


def _queue(start: Array, seats: int) -> Array:
    """By seat, how many turns after `start` it comes."""
    turns = np.arange(seats, dtype=np.int16)[:, None] - start
    queue: Array = turns + (turns < 0) * np.int16(seats)
    return queue


def _stacked(rows: list[Array], positions: Positions) -> Array:
    stack = np.empty((len(rows), positions.seats, len(positions)), np.int16)
    for index, row in enumerate(rows):
        stack[index] = row
    return stack
