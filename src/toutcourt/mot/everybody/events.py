"""The events that Everybody answers adds to the race's `rolled` and `joined`, and its facts."""

from msgspec import Struct

from toutcourt.game import Event, Fact
from toutcourt.mot.events import Joined, Rolled


class Answer(Struct, frozen=True, omit_defaults=True):
    seat: int
    word: str
    accepted: bool
    member: int | None = None  # of a team, by the number that the table gave them
    reason: str | None = None  # why it was refused


class Answered(Event, frozen=True, tag="answered"):
    """Every word of a roll at once, so that a record never holds one that is still secret."""

    answers: tuple[Answer, ...]


class Allowed(Event, frozen=True, tag="allowed"):
    """The leader accepts a word that the dictionary has just refused."""

    word: str


class Ended(Event, frozen=True, tag="ended"):
    """It follows the last roll, whose words can be allowed until then, or it cuts a game short."""


OwnEvent = Answered | Allowed | Ended
EverybodyEvent = Rolled | Joined | OwnEvent


class Scored(Fact, frozen=True, tag="scored"):
    """A roll's words are out. It names none of them, since some are not for every screen."""

    right: int  # how many seats scored
    shortest: int | None
    again: bool  # after a word was allowed
