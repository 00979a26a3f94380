"""The scale from 1 to 100 on which a game's bots stand, evenly spaced in odds.

A bot's *level* is a name such as "easy", or a strength. Tables keep a strength as its digits.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

WEAKEST, STRONGEST = 1, 100

Level = str | int


class Scale(NamedTuple):
    named: Mapping[str, int]  # where each named level stands
    first: int  # the opponent of somebody who has no rating yet
    doubt: float  # by how many points that guess may be off, as a standard deviation
    luck: float  # by how many points chance moves one duel, likewise

    def of(self, level: object) -> int | None:
        """The strength of this level, if it is one."""
        return self.named.get(str(level)) or number(level)


def number(level: object) -> int | None:
    """The strength that is given as a number or as its digits, if it is on the scale."""
    found = re.fullmatch("[0-9]{1,3}", str(level))
    return int(found[0]) if found and WEAKEST <= int(found[0]) <= STRONGEST else None


def between(points: Sequence[int], strength: int) -> tuple[int, float]:
    """The last of these rising points before a strength, and how far it is towards the next."""
    index = sum(point < strength for point in points[1:-1])
    low, high = points[index : index + 2]
    return index, (strength - low) / (high - low)


def choices(names: Sequence[str], scale: Scale | None) -> str:
    """For an error message, in any language."""
    return ", ".join([*names, f"{WEAKEST}, 2, 3… {STRONGEST}"] if scale else names)
