"""The boards that one Solo round can go through.

A board is a hand and six leads of own dice over white ones. A lead that the hand can no longer
overturn is clamped, which leaves under 5,000 boards.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from toutcourt.versailles.solo.sheets import Indices
from toutcourt.versailles.state import FACES, Hand

WHITE_DICE = 2
_CODE = 16 ** np.arange(len(FACES))  # a lead takes fewer than 16 values


@dataclass(frozen=True)
class HandBoards:
    """The boards that share a hand. They are numbered from `first`, in the order of `codes`."""

    hand: Hand
    first: int
    codes: Indices
    after: Indices  # [placement, board]: the number of the board that follows


@dataclass(frozen=True)
class Boards:
    by_hand: dict[Hand, HandBoards]  # smaller hands first; the last one starts the round
    won: Indices  # the mask of characters won on each board of the empty hand
    count: int

    def number(self, hand: Hand, leads: list[int]) -> int:
        group = self.by_hand[hand]
        (found,) = np.nonzero(group.codes == _encode(hand, np.array(leads)))
        if not len(found):
            raise ValueError(f"No round leads to {leads} with {hand} left.")
        return group.first + int(found[0])


def placements(hand: Hand) -> list[tuple[int, int, int]]:
    """Each (face, own dice, white dice) that this hand might place."""
    every = product(FACES, range(hand.own + 1), range(hand.white + 1))
    return [(face, own, white) for face, own, white in every if own or white]


@cache
def boards(influence: int) -> Boards:
    hands = [Hand(*dice) for dice in product(range(influence + 1), range(WHITE_DICE + 1))]
    found: dict[Hand, list[Indices]] = {hand: [] for hand in hands}
    found[hands[-1]].append(_encode(hands[-1], np.zeros((1, len(FACES)), np.intp)))
    codes, children = {}, {}
    for hand in reversed(hands):
        codes[hand] = np.unique(np.concatenate(found[hand]))
        children[hand] = [_place(hand, codes[hand], *move) for move in placements(hand)]
        for left, reached in children[hand]:
            found[left].append(reached)

    by_hand: dict[Hand, HandBoards] = {}
    count = 0
    for hand in hands:
        after = [by_hand[left].first + codes[left].searchsorted(to) for left, to in children[hand]]
        by_hand[hand] = HandBoards(hand, count, codes[hand], np.array(after, np.intp))
        count += len(codes[hand])
    won = (_decode(Hand(), codes[Hand()]) > 0) @ (1 << np.arange(len(FACES)))
    return Boards(by_hand, won, count)


def _place(hand: Hand, codes: Indices, face: int, own: int, white: int) -> tuple[Hand, Indices]:
    leads = _decode(hand, codes)
    leads[:, face - 1] += own - white
    left = Hand(hand.own - own, hand.white - white)
    return left, _encode(left, leads)


def _encode(hand: Hand, leads: NDArray[np.intp]) -> Indices:
    codes: Indices = (np.clip(leads, -hand.own, hand.white + 1) + hand.own) @ _CODE
    return codes


def _decode(hand: Hand, codes: Indices) -> Indices:
    return codes[:, None] // _CODE % 16 - hand.own
