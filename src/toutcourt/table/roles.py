"""Who is who at a table. A code alone lets a stranger sit, but not touch what others hold.

The *owner* opened the table, or was handed it. The *host* is the owner, or somebody who stands in
while the owner is away. Those who sat at a game that a trusted host started are *trusted*, as the
owner is. Everybody else is a *guest*.
"""

from toutcourt.table.table import Table


def is_trusted(table: Table, device: str | None) -> bool:
    return device is not None and (
        device == table.owner
        or any(seat.device == device and seat.colour in table.trusted for seat in table.seats)
    )


def regulars(table: Table) -> list[str]:
    """Those whose table it is: the trusted, and whoever started the present game."""
    starters = table.match.starters if table.match else 0
    seated = (
        seat.device
        for index, seat in enumerate(table.seats)
        if index < starters or seat.colour in table.trusted
    )
    return [device for device in dict.fromkeys([table.owner, *seated]) if device]


def regular_is_present(table: Table) -> bool:
    return any(device in table.nodes for device in regulars(table))


def deputies(table: Table) -> list[str]:
    """Those present who may stand in for the host. Before a first game, anybody seated may."""
    able = regulars(table) if table.match or table.results else table.devices()
    people = {seat.device for seat in table.seats if not seat.program}
    return [each for each in able if each in table.nodes and each in people and each != table.host]
