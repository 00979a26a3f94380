"""A table between two games, as JSON. Checkpoints store it: add fields with defaults, remove none.

A game's own state is never in it, so a director is free to change that from version to version.
"""

from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from toutcourt import engines
from toutcourt.table import log
from toutcourt.table.budget import Budget
from toutcourt.table.keys import Keys
from toutcourt.table.past import Past

if TYPE_CHECKING:
    from toutcourt.table.table import Table


class _Plain(Struct):
    """The table's attributes that are stored just as they are."""

    length: int
    version: int
    blank_rows: int
    changed_at: float
    budget: Budget
    game: str
    house: log.TableSettings
    owner: str | None
    host: str | None
    seats: list[log.Seat]
    trusted: set[int]
    trusted_members: set[int]
    member_names: dict[int, str]
    next_member: int
    sent_away: list[str]
    nodes: dict[str, set[str]]
    left_at: dict[str, float]
    claims: dict[str, tuple[int, float]]
    passes: dict[str, tuple[str, float]]
    links: dict[str, str]
    has_had_players: bool
    recalled: dict[str, str]


class _Snapshot(Struct):
    plain: _Plain
    settings: dict[str, Any]
    keys: bytes
    first: int
    number: int
    started: log.Started | None  # the game that has just begun, if any


_DECODER = msgspec.json.Decoder(_Snapshot)


def take(table: "Table", started: log.Started | None = None) -> bytes:
    """Of a table with no game, or whose latest change was this start."""
    plain = _Plain(*(getattr(table, name) for name in _Plain.__struct_fields__))
    numbers, keys = (table.past.first, table.number), table.keys.digests
    snapshot = _Snapshot(plain, table.settings, keys, *numbers, started)
    return msgspec.json.encode(snapshot)


def restore(table: "Table", written: msgspec.Raw) -> None:
    """Into a table that is new. The checkpoint itself lists the past games."""
    snapshot = _DECODER.decode(written)
    for name in _Plain.__struct_fields__:
        setattr(table, name, getattr(snapshot.plain, name))
    for game, settings in snapshot.settings.items():
        table.settings[game] = msgspec.convert(settings, engines.director_of(game).settings)
    table.keys = Keys(snapshot.keys)
    table.past = Past(snapshot.first, snapshot.number)
    if snapshot.started:
        table.begin(snapshot.started, table.changed_at, row=table.length - 1)
