"""What every game's rules provide: a pure function from a log of events to a state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from toutcourt.errors import Refused

OptionsT = TypeVar("OptionsT", bound=Struct)
StateT = TypeVar("StateT")


class Illegal(Refused):
    """An event or an option that the rules forbid."""


class Event(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """An input to the rules: a move, a throw of the dice, the end of a countdown, a verdict."""


class Fact(Struct, frozen=True, tag_field="type"):
    """Something that followed from an event. Facts drive narration and are never stored."""


class Pending(Struct, frozen=True):
    """What the game awaits, and the seats that may move (none if it awaits dice or a verdict)."""

    phase: str
    seats: tuple[int, ...] = ()


class Outcome(Struct, frozen=True):
    """How a game ended. There may be no winner."""

    winners: tuple[int, ...]


@dataclass(frozen=True)
class Rules(Generic[OptionsT, StateT]):
    """A game's rules. States are immutable, and `apply` raises `Illegal` rather than guess."""

    name: str
    seats: range
    options: type[OptionsT]
    events: Any  # the union of the game's event types
    start: Callable[[OptionsT, int], StateT]
    pending: Callable[[StateT], Pending]
    legal: Callable[[StateT, int], Sequence[Event]]
    apply: Callable[[StateT, Any], tuple[StateT, Sequence[Fact]]]
    outcome: Callable[[StateT], Outcome | None]
    scores: Callable[[StateT], Sequence[Mapping[str, int]]]
    joined_name: Callable[[Any], str | None] = lambda event: None
    """The name of the player whom this event seats, in a game that can be joined late."""


def check_seat_count(count: int, allowed: range) -> None:
    if count not in allowed:
        raise Illegal("seat_count", count=count, fewest=allowed[0], most=allowed[-1])
