"""What each character offers, at what price, and what keeps a courtier from taking it."""

from typing import Literal

from msgspec import Struct

from toutcourt.versailles.events import Options, Score
from toutcourt.versailles.state import (
    GRAND_MAITRE,
    KING,
    MAX_SCORE,
    MONSIEUR,
    MONTESPAN,
    QUEEN,
    QUEEN_MOTHER,
    Sheet,
)

Gift = tuple[Score, int]
Obstacle = Literal["at_maximum", "cannot_pay", "no_sale"]

# Montespan's other favour, the disgrace, raises no score and is left to the rules.
GIFTS: dict[int, tuple[Gift, ...]] = {
    QUEEN: (("lands", 1), ("rerolls", 1)),
    MONSIEUR: (("fortune", 2), ("lands", 1)),
    MONTESPAN: (("fortune", 1),),
    GRAND_MAITRE: (("titles", 1), ("charges", 1)),
    QUEEN_MOTHER: (("influence", 1), ("rerolls", 1)),
    KING: (("titles", 2), ("charges", 2)),
}
KINGS_SMALLER_GIFTS: tuple[Gift, ...] = (("titles", 1), ("charges", 1))


class Offer(Struct, frozen=True):
    """A gift as it stands for one courtier."""

    take: Score
    amount: int
    reaches: int
    price: int  # in Fortune
    obstacle: Obstacle | None
    smaller: bool = False  # the King's +1


def offer(sheet: Sheet, take: Score, amount: int, smaller: bool = False) -> Offer:
    held: int = getattr(sheet, take)
    reaches = min(MAX_SCORE, held + amount)
    price = 0
    if take == "titles":
        price = max(0, reaches - sheet.lands)
    elif take == "charges":
        price = max(0, reaches - sheet.titles)
    return Offer(take, amount, reaches, price, _obstacle(sheet, held, price), smaller)


def offers(sheet: Sheet, face: int, options: Options) -> list[Offer]:
    """Every gift of this character, those out of reach too."""
    found = [offer(sheet, take, amount) for take, amount in GIFTS[face]]
    if face == KING and options.king_may_give_one:
        found += [offer(sheet, take, amount, True) for take, amount in KINGS_SMALLER_GIFTS]
    return found


def land_sale(sheet: Sheet, options: Options) -> Offer:
    price = options.land_price
    obstacle = _obstacle(sheet, sheet.lands, price) if price else "no_sale"
    return Offer("lands", 1, min(MAX_SCORE, sheet.lands + 1), price, obstacle)


def _obstacle(sheet: Sheet, held: int, price: int) -> Obstacle | None:
    if held == MAX_SCORE:
        return "at_maximum"
    return "cannot_pay" if price > sheet.fortune else None
