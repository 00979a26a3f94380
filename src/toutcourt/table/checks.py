"""Who may do what, and when. Each check raises `Refused`, or returns what it found."""

from toutcourt import strength
from toutcourt.errors import Refused
from toutcourt.table import roles
from toutcourt.table.log import Seat
from toutcourt.table.match import Match
from toutcourt.table.people import MOST_PEOPLE
from toutcourt.table.table import Table


def host(table: Table, device: str) -> None:
    if device != table.host:
        raise Refused("host_only")


def trusted_host(table: Table, device: str) -> None:
    host(table, device)
    if not table.is_trusted(device):
        raise Refused("owner_only")


def not_among_latecomers(table: Table) -> None:
    """Somebody who only had the code may not play on, or end, a game that its players have left."""
    if not roles.regular_is_present(table):
        raise Refused("starters_only")


def member(table: Table, device: str) -> None:
    if not table.is_member(device):
        raise Refused("not_seated")


def allowed(table: Table, device: str, to_players: bool = False) -> None:
    """What any player may do at an ordinary table is the leader's, unless they allow it."""
    if table.leader not in (None, device) and not to_players:
        raise Refused("leader_only")


def room_for_one_more(table: Table) -> None:
    people = sum(len(each.members) if each.team else not each.left for each in table.seats)
    if people >= MOST_PEOPLE:
        raise Refused("table_full", most=MOST_PEOPLE)


def seat(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise Refused("no_such_seat", seat=index)
    return table.seats[index]


def own_seat(table: Table, device: str, index: int) -> Seat:
    found = seat(table, index)
    if device not in found.devices:
        raise Refused("not_your_seat")
    return found


def own_seat_or_trusted_host(table: Table, device: str, index: int) -> Seat:
    found = seat(table, index)
    if found.device != device:
        if device != table.host:
            raise Refused("not_your_seat")
        trusted_host(table, device)
    return found


def seat_to_play(table: Table, device: str, index: int) -> Seat:
    """The leader may play for anybody, and the host for a team that has no devices."""
    found = seat(table, index)
    is_lent = device == table.leader or (device == table.host and found.is_hosts)
    return found if is_lent and not found.left else own_seat(table, device, index)


def seat_to_change(table: Table, device: str, index: int) -> Seat:
    """Any host may change a bot's own seat."""
    found = seat(table, index)
    if found.device is None and not found.team and device == table.host:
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
