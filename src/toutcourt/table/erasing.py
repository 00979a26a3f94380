"""Erasing all that the players left at a table.

The entry that does it needs nothing before it, so the store can blank every earlier row. The log
keeps its length, and other nodes read the entry like any other.
"""

from toutcourt.errors import Refused
from toutcourt.record import as_json
from toutcourt.table import closing, log
from toutcourt.table.identity import Caller
from toutcourt.table.table import Table

BLANK = log.encode_entry(log.Entry(0, []))


def erase(table: Table, caller: Caller) -> log.Changes:
    """The settings stay, and so do the owner's personal links."""
    owner = caller.device
    if owner != table.owner:
        raise Refused("owner_only")
    if refusal := closing.why_closed(table):
        raise refusal
    if not table.has_had_players:
        return []
    games = sorted(table.settings, key=lambda game: game == table.game)
    return [
        log.Erased(games=table.number + (table.match is not None)),
        *(log.Configured(game, as_json(table.settings[game]), table.house) for game in games),
        log.Arrived(owner, caller.node),
        log.HostChanged(owner),
        *(log.LinkSet(secret, owner) for secret, device in table.links.items() if device == owner),
    ]


def erases(entry: log.Entry) -> bool:
    return log.Erased in map(type, entry.changes)
