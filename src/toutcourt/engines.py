"""A game's rules and director, by its name."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from toutcourt.catalog import GAMES, part
from toutcourt.director import Director
from toutcourt.errors import Refused
from toutcourt.game import Rules
from toutcourt.record import Record, walk


class Result(Struct, frozen=True):
    """Where a record's game stands after its last event."""

    over: bool
    winners: tuple[int, ...]
    names: tuple[str, ...]
    seats: tuple[Mapping[str, int], ...]


def rules_of(game: str) -> Rules[Any, Any]:
    rules: Rules[Any, Any] = part(_known(game), "rules")
    return rules


def director_of(game: str) -> Director[Any, Any]:
    director: Director[Any, Any] = part(_known(game), "director")
    return director


def _known(game: str) -> str:
    if game not in GAMES:
        raise Refused("unknown_game", found=game[:40], known=", ".join(GAMES))
    return game


def replay(record: Record) -> Result:
    """Check every event of a record against its game's rules."""
    rules = rules_of(record.game)
    names = list(record.seats)
    for event, state, _ in walk(rules, record):
        if (name := rules.joined_name(event)) is not None:
            names.append(name)
        last = state
    outcome = rules.outcome(last)
    winners = outcome.winners if outcome else ()
    return Result(outcome is not None, winners, tuple(names), tuple(rules.scores(last)))
