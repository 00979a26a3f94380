"""Names that a table hands out, to players and to teams, in its own language."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from toutcourt import i18n
from toutcourt.table import log
from toutcourt.table.identity import clean_name
from toutcourt.table.table import Table


def taken(table: Table) -> list[str]:
    members = [member.name for seat in table.seats for member in seat.members]
    return [*(seat.name for seat in table.seats), *members]


def _listed(language: str, key: str) -> list[str]:
    return i18n.translate(language if language in i18n.LANGUAGES else "en", key).split(", ")


def _unused(pool: list[str], used: Iterable[str]) -> Iterator[str]:
    """When the pool runs out, its names come again with numbers."""
    used = set(used)
    free = [name for name in pool if name not in used]
    while True:
        for name in free or pool:
            used.add(unused := clean_name(name, used))
            yield unused


def _for_players(table: Table, language: str, rng: Random) -> Iterator[str]:
    pool = _listed(language, "names.players")
    rng.shuffle(pool)
    return _unused(pool, taken(table))


def for_player(table: Table, rng: Random) -> str:
    return next(_for_players(table, table.house.language, rng))


def for_teams(table: Table, count: int) -> list[str]:
    """Teams that exist keep their names. New ones are singular, as sentences take a name to be."""
    kept = [seat.name for seat in table.seats if seat.team][:count]
    fresh = _unused(_listed(table.house.language, "names.teams"), taken(table))
    return [*kept, *(next(fresh) for _ in range(count - len(kept)))]


def hand_out(table: Table, language: str, rng: Random) -> log.Changes:
    """A new name for everybody who typed their own."""
    fresh = _for_players(table, language, rng)
    changes: log.Changes = []
    for index, seat in enumerate(table.seats):
        if seat.members:
            members = tuple(replace(member, name=next(fresh)) for member in seat.members)
            changes.append(log.SeatSet(index, replace(seat, members=members)))
        elif seat.device not in (None, table.leader) and not seat.program:
            changes.append(log.SeatSet(index, replace(seat, name=next(fresh))))
    return changes
