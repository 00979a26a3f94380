"""A position in Versailles, and who leads on a character."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toutcourt.versailles.events import Ended, Faces, Options

FACES = range(1, 7)
QUEEN, MONSIEUR, MONTESPAN, GRAND_MAITRE, QUEEN_MOTHER, KING = FACES
MAX_SCORE = 6

Phase = Literal["roll_off", "throw", "place", "favour", "over"]


class Sheet(Struct, frozen=True):
    """A courtier's six scores. At Influence 0 they are out."""

    influence: int
    fortune: int = 0
    lands: int = 0
    titles: int = 0
    charges: int = 0
    rerolls: int = 0


class Hand(Struct, frozen=True):
    """The dice that a seat has yet to place, those now showing included."""

    own: int = 0
    white: int = 0


class State(Struct, frozen=True):
    options: Options
    sheets: tuple[Sheet, ...]
    hands: tuple[Hand, ...]
    board: tuple[tuple[int, ...], ...]  # board[face - 1][seat]; the last column is white
    phase: Phase
    round: int = 1
    first: int = 0
    turn: int = 0  # who throws, places or chooses a favour
    own: Faces = ()  # showing, in order; between a reroll and its throw, the dice kept
    white: Faces = ()
    character: int = 0  # whose favour is being chosen
    ending: Ended | None = None

    @property
    def solo(self) -> bool:
        return len(self.sheets) == 1

    @property
    def at_court(self) -> list[int]:
        return [seat for seat, sheet in enumerate(self.sheets) if sheet.influence]

    @property
    def to_throw(self) -> Hand:
        hand = self.hands[self.turn]
        return Hand(hand.own - len(self.own), hand.white - len(self.white))


def leader(counts: Sequence[int]) -> int | None:
    """The colour with the largest count once equal counts have cancelled, if any is left."""
    standing = [count for count in counts if count and counts.count(count) == 1]
    return counts.index(max(standing)) if standing else None


def cancelled(counts: Sequence[int]) -> tuple[int, ...]:
    return tuple(colour for colour, count in enumerate(counts) if count and counts.count(count) > 1)
