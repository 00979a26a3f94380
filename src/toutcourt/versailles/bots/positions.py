"""Many positions in one array, a column each, so that NumPy works on them all at once.

A position stands between two turns: dice are about to be thrown, a favour is about to be chosen
(no hand holds dice, and the characters already seen are cleared), or the game is over.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from toutcourt.versailles.state import FACES, MAX_SCORE, Sheet, State

# NumPy's stubs lose track of mixed arithmetic, so element types are left open.
Array = NDArray[Any]

SCORES = Sheet.__struct_fields__
INFLUENCE, FORTUNE, LANDS, TITLES, CHARGES, REROLLS = range(len(SCORES))
LEFT, FIRST, FILL, VENGEANCE, ROTATE, KING_MAY_GIVE_ONE, LAND_PRICE, TARGET, _SHEETS = range(9)
TURN = -1
OVER = -1  # in place of the rounds left after this one
OUT_OF_REACH = 2 * MAX_SCORE + 1  # any larger price or target means the same


@dataclass(frozen=True)
class Positions:
    """Every property is a view of `data`, with the positions along its last axis."""

    seats: int
    data: Array

    @classmethod
    def of(cls, states: Sequence[State]) -> "Positions":
        """Dice that are showing count as still in hand."""
        columns = np.array([_column(state) for state in states], np.int16)
        return cls(len(states[0].sheets), np.ascontiguousarray(columns.T))

    @classmethod
    def join(cls, parts: Sequence["Positions"]) -> "Positions":
        return cls(parts[0].seats, np.concatenate([part.data for part in parts], axis=1))

    def __len__(self) -> int:
        return int(self.data.shape[1])

    def pick(self, columns: Array) -> "Positions":
        return Positions(self.seats, self.data.take(columns, axis=1))

    @property
    def sheets(self) -> Array:
        """By score, then seat."""
        return self._rows(0, 6 * self.seats).reshape(6, self.seats, len(self))

    @property
    def own(self) -> Array:
        return self._rows(6 * self.seats, self.seats)

    @property
    def white(self) -> Array:
        return self._rows(7 * self.seats, self.seats)

    @property
    def board(self) -> Array:
        """By character, then colour; white is last."""
        colours = self.seats + 1
        return self._rows(8 * self.seats, 6 * colours).reshape(6, colours, len(self))

    @property
    def standing(self) -> Array:
        """All that placing dice leaves alone: the round, the options, every score but Rerolls."""
        return self.data[: _SHEETS + REROLLS * self.seats]

    @property
    def throwing(self) -> Array:
        return np.asarray(self._rows(6 * self.seats, 2 * self.seats).any(axis=0))

    @property
    def rank(self) -> Array:
        """By seat, a number that orders courtiers as the game's end does; -1 for those out."""
        sheets, base = self.sheets, MAX_SCORE + 1
        rank = (sheets[CHARGES] * base + sheets[TITLES]) * base + sheets[FORTUNE]
        return np.where(sheets[INFLUENCE] > 0, rank, -1)

    def results(self) -> Array:
        """By seat, whether it has won if the game ends here."""
        if self.seats == 1:
            return np.asarray(self.sheets[TITLES] + self.sheets[CHARGES] >= self.data[TARGET])
        best = self.rank == self.rank.max(axis=0)
        return np.asarray(best & (best.sum(axis=0) == 1))

    def winning_counts(self) -> tuple[Array, Array]:
        """By character and colour: whether it is cancelled, and the counts with which it leads.

        Bit k of the second is set if that colour would lead with k more dice.
        """
        counts = np.minimum(self.board, 7).astype(np.uint8)
        mine = np.uint8(1) << counts
        # The counts that at least one, two and three colours have, as sets of bits.
        one, two, three = np.zeros((3, len(FACES), 1, len(self)), np.uint8)
        for colour in range(self.seats + 1):
            count = mine[:, colour : colour + 1]
            three |= two & count
            two |= one & count
            one |= count
        taken = (one & ~mine) | (two & mine)
        beaten: Array = taken & ~((two & ~mine) | (three & mine))
        for shift in (1, 2, 4):
            beaten |= beaten >> shift
        return (two & mine) > 1, (~(taken | beaten) & 0xFE) >> counts

    def leads(self) -> Array:
        """By character and seat, whether it gets the favour if the dice stay as they are."""
        leads: Array = (self.winning_counts()[1][:, :-1] & 1) > 0
        leads &= self.sheets[INFLUENCE] > 0
        return leads

    def _rows(self, start: int, count: int) -> Array:
        return self.data[_SHEETS + start : _SHEETS + start + count]


def _column(state: State) -> list[int]:
    options, over = state.options, state.phase == "over"
    column = [
        OVER if over else options.rounds - state.round,
        state.first,
        options.white_dice == "fill" and not state.solo,
        options.vengeance,
        options.rotate_first,
        options.king_may_give_one,
        min(options.land_price, OUT_OF_REACH),
        min(options.solo_target, OUT_OF_REACH) if state.solo else 0,
    ]
    for scores in zip(*map(astuple, state.sheets), strict=True):
        column += scores
    column += [hand.own for hand in state.hands]
    column += [hand.white for hand in state.hands]
    for face, counts in zip(FACES, state.board, strict=True):
        column += [0] * len(counts) if over or face < state.character else counts
    column.append(state.first if over or state.phase == "favour" else state.turn)
    return column
