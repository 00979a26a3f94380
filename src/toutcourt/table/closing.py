"""A table that the server's owner has closed, for good.

The mark is an entry in its log, so every node hears of it and a backup keeps it. The entry is known
by its key. No device can use that key, because a device's keys are stored behind its handle.
"""

from toutcourt.errors import Refused
from toutcourt.table import log
from toutcourt.table.table import Table

_CLOSED, _DELETED = "closed", "deleted"


def closing_entry(table: Table, now: float, *, deleting: bool = False) -> log.Entry:
    locked = log.Adjusted(table.game, house={"locked": True})
    return log.Entry(now, [locked], _DELETED if deleting else _CLOSED)


def closing_refusal(*, deleting: bool) -> Refused:
    return Refused("table_deleted") if deleting else Refused("table_closed")


def why_closed(table: Table) -> Refused | None:
    deleting = table.has_applied(_DELETED)
    return closing_refusal(deleting=deleting) if deleting or table.has_applied(_CLOSED) else None
