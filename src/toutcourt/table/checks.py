"""Who may do what, and when. Each check raises `Refused`, or returns what it found."""

from toutcourt import strength
from toutcourt.errors import Refused
from toutcourt.table import roles
from toutcourt.table.log import Seat
from toutcourt.table.match import Match
from toutcourt.table.table import Table


def host(table: Table, device: str) -> None:
    if device != table.host:
        raise Refused("host_only")


def trusted_host(table: Table, device: str) -> None:
    host(table, device)
    if not roles.is_trusted(table, device):
        raise Refused("owner_only")


def not_among_latecomers(table: Table) -> None:
    """Somebody who only had the code may not play on, or end, a game that its players have left."""
    if not roles.regular_is_present(table):
        raise Refused("starters_only")


def member(table: Table, device: str) -> None:
    if not table.is_member(device):
        raise Refused("not_seated")


def seat(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise Refused("no_such_seat", seat=index)
    return table.seats[index]


def own_seat(table: Table, device: str, index: int) -> Seat:
    found = seat(table, index)
    if found.device != device:
        raise Refused("not_your_seat")
    return found


def own_seat_or_trusted_host(table: Table, device: str, index: int) -> Seat:
    found = seat(table, index)
    if found.device != device and device == table.host:
        trusted_host(table, device)
        return found
    return own_seat(table, device, index)


def seat_to_change(table: Table, device: str, index: int) -> Seat:
    """Any host may change a bot's own seat."""
    found = seat(table, index)
    if found.device is None and device == table.host:
        return found
    return own_seat_or_trusted_host(table, device, index)


def match(table: Table) -> Match:
    if table.match is None:
        raise Refused("not_started")
    return table.match


def level(table: Table, given: str | float) -> str:
    levels, scale = table.director.levels, table.director.scale
    if scale and (points := strength.number(given)):
        return str(points)
    if given not in levels:
        raise Refused("no_such_level", known=strength.choices(levels, scale))
    return str(given)
