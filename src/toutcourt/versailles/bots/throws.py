"""Every way in which a hand can fall, and the placements that each one allows."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeVar

import numpy as np

from toutcourt.versailles.bots.positions import Array
from toutcourt.versailles.events import Faces
from toutcourt.versailles.state import FACES

Count = TypeVar("Count", int, Array)
HANDS = (7, 5, 2)  # how many numbers of own dice, of white dice, and whether a reroll is held


def placement_count(own: Count, white: Count) -> Count:
    """Placements are numbered by face, then own dice, then white dice. A reroll comes after."""
    count: Count = len(FACES) * ((own + 1) * (white + 1) - 1)
    return count


def numbered_placement(number: Array, own: Array, white: Array) -> tuple[Array, Array, Array]:
    """The character (from 0), own dice and white dice of a hand's numbered placements."""
    character, dice = np.divmod(number, (own + 1) * (white + 1) - 1)
    placed_own, placed_white = np.divmod(dice + 1, white + 1)
    return character, placed_own, placed_white


@cache
def whole_hand(own: int, white: int) -> tuple[Array, Array]:
    return outcomes(own, white, (), ())


def outcomes(own: int, white: int, kept_own: Faces, kept_white: Faces) -> tuple[Array, Array]:
    """For each distinct throw of the dice not kept: six placements, and its number of ways.

    A face that does not show repeats another face's placement.
    """
    owns, own_ways = _falls(own - len(kept_own))
    whites, white_ways = _falls(white - len(kept_white))
    dice = (owns + _tally(kept_own))[:, None] * (white + 1) + (whites + _tally(kept_white))
    dice = dice.reshape(-1, len(FACES))
    numbers = np.arange(len(FACES)) * ((own + 1) * (white + 1) - 1) + dice - 1
    numbers[dice == 0] = -1
    numbers = np.where(dice > 0, numbers, numbers.max(axis=1, keepdims=True))
    return numbers.astype(np.uint8), np.outer(own_ways, white_ways).ravel()


@cache
def _falls(dice: int) -> tuple[Array, Array]:
    falls = list(combinations_with_replacement(FACES, dice))
    ways = [factorial(dice) / prod(map(factorial, Counter(fall).values())) for fall in falls]
    return np.array([_tally(fall) for fall in falls]), np.array(ways)


def _tally(faces: Faces) -> list[int]:
    return [faces.count(face) for face in FACES]
