"""Versailles' options and events, as a record holds them, and the facts that follow."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from toutcourt.game import Event, Fact

Faces = tuple[int, ...]
Score = Literal["influence", "fortune", "lands", "titles", "charges", "rerolls"]
Take = Literal[Score, "disgrace", "nothing"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    setup: Literal["standard", "easy", "difficult"] = "standard"
    rounds: Annotated[int, Meta(ge=1, le=12)] = 6
    target: Annotated[int, Meta(ge=1)] | None = None  # Solo only
    vengeance: bool = False
    rotate_first: bool = False
    king_may_give_one: bool = True
    land_price: Annotated[int, Meta(ge=0)] = 2  # 0: no sale
    white_dice: Literal["two", "fill"] = "two"

    @property
    def solo_target(self) -> int:
        return self.target or (12 if self.setup == "difficult" else 10)


class RolledOff(Event, frozen=True, tag="rolled_off"):
    faces: Faces


class Rolled(Event, frozen=True, tag="rolled", omit_defaults=False):
    own: Faces = ()
    white: Faces = ()


class Reroll(Event, frozen=True, tag="reroll", omit_defaults=False):
    seat: int
    own: Faces = ()
    white: Faces = ()


class Place(Event, frozen=True, tag="place"):
    seat: int
    face: int


class BuyLand(Event, frozen=True, tag="buy_land"):
    seat: int


class Favour(Event, frozen=True, tag="favour"):
    seat: int
    take: Take
    target: int | None = None  # the victim of a disgrace
    amount: int | None = None  # 1 for the King's smaller gift


Move = Reroll | Place | BuyLand | Favour
VersaillesEvent = RolledOff | Rolled | Move


class FirstPlayer(Fact, frozen=True, tag="first_player"):
    seat: int | None  # None: every die was matched


class RoundStarted(Fact, frozen=True, tag="round_started"):
    round: int
    first: int


class Placed(Fact, frozen=True, tag="placed"):
    seat: int
    face: int
    own: int
    white: int


class Audience(Fact, frozen=True, tag="audience"):
    """A character's dice are counted. Colours are seat numbers, and white is one past the last."""

    face: int
    counts: tuple[int, ...]
    cancelled: tuple[int, ...]
    leader: int | None
    result: Literal["won", "empty", "cancelled", "white", "out"]


class ScoreChanged(Fact, frozen=True, tag="score_changed"):
    seat: int
    score: Score
    before: int
    after: int
    cause: Literal["favour", "price", "disgrace", "purchase", "reroll"]
    face: int | None = None  # the character who gave the favour


class NoFavour(Fact, frozen=True, tag="no_favour"):
    """A winner took nothing. A table tells it; the rules, for which nothing changes, do not."""

    seat: int
    face: int
    cause: Literal["declined", "cannot_pay", "at_maximum"]
    price: int = 0  # of the cheapest gift, if none could be paid for


class WentOut(Fact, frozen=True, tag="went_out"):
    seat: int


class Ended(Fact, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    reason: Literal[
        "charges", "titles", "fortune", "tie", "last_at_court", "target_reached", "target_missed"
    ]
