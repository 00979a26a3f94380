"""Who is who at a table. A code alone lets a stranger sit, but not touch what others hold.

The *owner* opened the table, or was handed it. The *host* is the owner, or somebody who stands in
while the owner is away. Those who sat at a game that a trusted host started are *trusted*, as the
owner is. Everybody else is a *guest*.

At a *led* table the owner is the *leader*, who needs no seat, and for whom nobody stands in.
"""

from collections.abc import Iterator

from toutcourt.table.table import Table


def regulars(table: Table) -> list[str]:
    """Those whose table it is: the trusted, and whoever started the present game."""
    return list(dict.fromkeys(_regulars(table)))


def _regulars(table: Table) -> Iterator[str]:
    starters = table.match.starters if table.match else 0
    if table.owner:
        yield table.owner
    for index, seat in enumerate(table.seats):
        if seat.device and (index < starters or seat.colour in table.trusted):
            yield seat.device
        yield from (each.device for each in seat.members if each.id in table.trusted_members)


def regular_is_present(table: Table) -> bool:
    return table.owner in table.nodes or any(each in table.nodes for each in _regulars(table))


def deputies(table: Table) -> list[str]:
    """Those present who may stand in for the host. Before a first game, anybody seated may."""
    if table.leader:
        return []
    has_played = table.match or table.number > table.past.first
    able = regulars(table) if has_played else table.devices()
    people = {device for seat in table.seats if not seat.program for device in seat.devices}
    return [each for each in able if each in table.nodes and each in people and each != table.host]
