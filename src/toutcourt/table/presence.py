"""Devices coming and going. A node is one running server or terminal."""

from collections.abc import Iterable

from msgspec.structs import replace

from toutcourt.table import log
from toutcourt.table.identity import Caller
from toutcourt.table.table import Table


def connected(table: Table, caller: Caller, now: float) -> log.Entry | None:
    """A device opened a connection to this node."""
    known = table.is_member(caller.device) or caller.device in table.claims
    if not known or caller.node in table.nodes.get(caller.device, ()):
        return None
    by_guest = not table.is_trusted(caller.device)
    if by_guest and not table.budget.guests_may_spend(now):
        return None
    return log.Entry(now, arrival(table, caller), by_guest=by_guest)


def arrival(table: Table, caller: Caller) -> log.Changes:
    """An owner who comes back is the host again."""
    changes: log.Changes = [log.Arrived(caller.device, caller.node)]
    if caller.device == table.owner != table.host:
        changes.append(log.HostChanged(caller.device))
    return changes


def disconnected(table: Table, caller: Caller, now: float) -> log.Entry | None:
    """A device closed its last connection to this node."""
    if caller.node not in table.nodes.get(caller.device, ()):
        return None
    by_guest = not table.is_trusted(caller.device)
    return log.Entry(now, [log.Left(caller.device, caller.node)], by_guest=by_guest)


def together(entries: Iterable[log.Entry | None]) -> log.Entry | None:
    """Several devices' arrivals or departures as one entry: the first, and those on its budget."""
    found = [entry for entry in entries if entry]
    if not found:
        return None
    alike = (entry for entry in found if entry.by_guest == found[0].by_guest)
    return replace(found[0], changes=[change for entry in alike for change in entry.changes])


def nodes(table: Table) -> set[str]:
    """The nodes on which the table believes that somebody is connected."""
    return set().union(*table.nodes.values())


def node_lost(table: Table, node: str, now: float) -> log.Entry | None:
    """A node stopped. The game waits for its players, then starts its countdown again in full."""
    cut_off = [device for device, where in table.nodes.items() if node in where]
    changes: log.Changes = [log.Left(device, node) for device in cut_off]
    awaited = tuple(device for device in cut_off if _is_awaited(table, device))
    if awaited and table.match and not table.pause and _under_way(table):
        changes.append(log.Paused("interrupted", awaited=awaited))
    return log.Entry(now, changes) if changes else None


def _is_awaited(table: Table, device: str) -> bool:
    plays_for_a_team = device == table.host and any(seat.is_hosts for seat in table.seats)
    return device in table.holdings or device == table.leader or plays_for_a_team


def _under_way(table: Table) -> bool:
    """A game that is over may still be voting on its last word."""
    assert table.match
    return table.running or table.director.alarm(table.match.play, table.info) is not None
