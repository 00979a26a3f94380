"""What a game must provide to be simulated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from toutcourt import catalog
from toutcourt.director import Action
from toutcourt.engines import rules_of
from toutcourt.errors import Refused
from toutcourt.simulate.players import Entrant


class Finish(NamedTuple):
    state: Any
    first: int  # the seat that played first
    ending: str
    throws: int


class Sight(NamedTuple):
    """What a bot at a table is shown: the same as any player."""

    seat: int
    turn: str
    view: Any  # the director's
    settings: Any
    now: float  # by the table's clock


class Intent(NamedTuple):
    at: float  # by the table's clock
    action: Action


Pilot = Callable[[Sight], Intent | None]
"""What a bot will do next if nothing changes. It is asked again after every change."""


@dataclass(frozen=True)
class Arena:
    settle: Callable[[Mapping[str, object], int], dict[str, Any]]
    """Check the options for this many seats, and fill in the defaults."""
    play: Callable[[Sequence[Entrant], Mapping[str, Any], Random, int], Finish]
    """Play a game, given its entrants by seat, settled options, its generator and its number."""
    variants: Callable[[int], Mapping[str, Mapping[str, object]]]
    """For this many seats, each variant's name and the options that it sets."""
    headline: tuple[str, ...]
    """The scores whose sum a report plots."""
    colours: str = ""
    """CSS declarations for the report's `--ground`, `--deep` and `--ink`."""
    pilot: Callable[[Entrant, int], Pilot] | None = None
    """Make an entrant fit to play the game of this number from a player's seat at a table."""


def arena_of(game: str) -> Arena:
    if rules_of(game).name not in catalog.having("arena"):
        raise Refused("no_arena", game=game)
    arena: Arena = catalog.part(game, "arena")
    return arena
