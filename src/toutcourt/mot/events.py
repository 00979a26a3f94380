"""The word game's options and events, as a record holds them, and the facts that follow."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from toutcourt.game import Event, Fact
from toutcourt.mot.letters import Doubles, Role

Language = Literal["fr", "en"]
Target = Annotated[int, Meta(ge=1)]
Rolls = Annotated[int, Meta(ge=1, le=50)]

USUAL_ROLLS = 10


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    language: Language = "fr"
    target: Target = 36
    easier: tuple[int, ...] = ()
    harder: tuple[int, ...] = ()
    doubles: Doubles = "each"
    bluff_guard: bool = False
    # A race's record has neither of these, so that version 1.0 still reads it.
    variant: Literal["everybody"] | UnsetType = UNSET
    rolls: Rolls | UnsetType = UNSET


class Rolled(Event, frozen=True, tag="rolled"):
    consonants: str
    vowel: str | None = None


class Announce(Event, frozen=True, tag="announce"):
    seat: int
    letters: int


class Impossible(Event, frozen=True, tag="impossible"):
    seat: int


class Expired(Event, frozen=True, tag="expired"):
    """The countdown reached STOP, or a silent roll ran out."""


class Reveal(Event, frozen=True, tag="reveal"):
    seat: int
    word: str


class Judged(Event, frozen=True, tag="judged"):
    accepted: bool


class Joined(Event, frozen=True, tag="joined"):
    name: str
    role: Role | None = field(default=None, name="as")


MotEvent = Rolled | Announce | Impossible | Expired | Reveal | Judged | Joined

Ending = Literal[
    "accepted", "refused", "no_word", "wrong_length", "missing_letters", "impossible", "silence"
]


class Interrupted(Fact, frozen=True, tag="interrupted"):
    seat: int
    letters: int | None  # None for IMPOSSIBLE
    by: int


class RollEnded(Fact, frozen=True, tag="roll_ended"):
    ending: Ending
    seat: int | None  # whose countdown reached STOP
    points: tuple[int, ...]  # by seat


class TieBreak(Fact, frozen=True, tag="tie_break"):
    seats: tuple[int, ...]


class Won(Fact, frozen=True, tag="won"):
    seat: int
