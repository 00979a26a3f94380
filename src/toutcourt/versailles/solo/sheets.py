"""Every Solo score sheet as a number, and where a round's favours can take it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from toutcourt.versailles.events import Options
from toutcourt.versailles.favours import GIFTS, KINGS_SMALLER_GIFTS, Gift
from toutcourt.versailles.prices import prices
from toutcourt.versailles.state import FACES, KING, MAX_SCORE, Sheet

Indices = NDArray[np.intp]
Chances = NDArray[np.float64]

LEAST_INFLUENCE = 4
LEVELS = MAX_SCORE + 1
_SHAPE = (LEVELS - LEAST_INFLUENCE, *[LEVELS] * 5)
COUNT = int(np.prod(_SHAPE))

# In the order of `Sheet`. Rerolls come last, so sheets that differ only by them are neighbours.
SCORES: dict[str, NDArray[np.int8]] = dict(
    zip(Sheet.__struct_fields__, np.indices(_SHAPE, np.int8).reshape(len(_SHAPE), -1), strict=True)
)
SCORES["influence"] += LEAST_INFLUENCE
_STRIDES = {score: LEVELS**place for place, score in enumerate(reversed(SCORES))}

# A set of characters is a mask, in which the Queen is bit 0.
CHARACTERS_IN = np.array([mask.bit_count() for mask in range(1 << len(FACES))])


@dataclass(frozen=True)
class Terms:
    """The options that matter to Solo, the number of rounds apart."""

    target: int
    king_may_give_one: bool = True
    land_price: int = 2

    @classmethod
    def of(cls, options: Options) -> "Terms":
        price = options.land_price if options.land_price <= MAX_SCORE else 0
        target = min(options.solo_target, 2 * MAX_SCORE + 1)
        return cls(target, options.king_may_give_one, price)

    def final_chances(self) -> Chances:
        return (SCORES["titles"] + SCORES["charges"] >= self.target).astype(np.float64)


def number(sheet: Sheet) -> int:
    influence, *others = astuple(sheet)
    return int(np.ravel_multi_index((influence - LEAST_INFLUENCE, *others), _SHAPE))


@lru_cache(maxsize=4 * len(FACES))
def choices(terms: Terms, face: int) -> NDArray[np.int32]:
    """`[choice, sheet]`: the sheet after buying some Lands and taking a gift or nothing.

    Choice 0 changes nothing, and so does any gift or purchase that is out of reach.
    """
    gifts = GIFTS[face] + (KINGS_SMALLER_GIFTS if face == KING and terms.king_may_give_one else ())
    same = np.arange(COUNT, dtype=np.int32)
    taken = np.stack([same, *(_after_gift(gift) for gift in gifts)])
    if not terms.land_price:
        return taken
    buy, bought = _after_gift(("lands", 1), terms.land_price), [same]
    for _ in range(MAX_SCORE // terms.land_price):
        bought.append(buy[bought[-1]])
    return np.concatenate([taken.take(sheets, axis=1) for sheets in bought])


def _after_gift(gift: Gift, fee: int = 0) -> NDArray[np.int32]:
    score, amount = gift
    held = SCORES[score].astype(np.int32)
    reaches = np.minimum(MAX_SCORE, held + amount)
    price = fee + prices(list(SCORES).index(score), reaches, SCORES["lands"], SCORES["titles"])
    change = (reaches - held) * _STRIDES[score] - price * _STRIDES["fortune"]
    allowed = (reaches > held) & (price <= SCORES["fortune"])
    return np.asarray(np.arange(COUNT) + change * allowed, np.int32)


def distinct(*sheets: NDArray[np.integer]) -> Indices:
    seen = np.zeros(COUNT, np.bool_)
    for some in sheets:
        seen[some] = True
    return np.flatnonzero(seen)


def with_fewer_rerolls(sheets: Indices) -> Indices:
    """These sheets, and all that they become by spending Rerolls."""
    rerolls = SCORES["rerolls"][sheets]
    return distinct(*(sheets - np.minimum(rerolls, spent) for spent in range(LEVELS)))


def after_favours(terms: Terms, sheets: Indices, faces: list[int]) -> Indices:
    """Every sheet that the favours of these characters can make of these."""
    for face in faces:
        sheets = distinct(choices(terms, face)[:, sheets])
    return sheets


def after_round(terms: Terms, sheets: Indices) -> Indices:
    """Every sheet that a whole round can make of these. Each favour takes at least one die."""
    sheets = with_fewer_rerolls(sheets)
    dice_left = np.full(COUNT, -1, np.int8)
    dice_left[sheets] = SCORES["influence"][sheets]
    for face in FACES:
        able = np.flatnonzero(dice_left > 0)
        reached = choices(terms, face)[:, able]
        np.maximum.at(dice_left, reached.ravel(), np.tile(dice_left[able] - 1, len(reached)))
    return np.flatnonzero(dice_left >= 0)


def payoffs(terms: Terms, sheets: Indices, next_round: Chances) -> Chances:
    """`[sheet, mask]`: the chance of winning once these characters' favours are best used.

    A mask of more characters than the sheet has dice cannot happen, and pays as no character does.
    """
    held = [sheets]
    for face in FACES:
        held.append(after_favours(terms, held[-1], [face]))
    best = next_round[held[-1], None]
    row = np.empty(COUNT, np.intp)
    for face in reversed(FACES):
        row[held[face]] = np.arange(len(held[face]))
        declined, *others = row[choices(terms, face)[:, held[face - 1]]]
        lost, won = best[declined], best[declined]
        for choice in others:
            np.maximum(won, best[choice], out=won)
        best = np.stack([lost, won], axis=-1).reshape(len(lost), -1)
    return np.where(SCORES["influence"][sheets, None] >= CHARACTERS_IN, best, best[:, :1])
