"""Checkpoints, which let a table be opened without reading its past games.

One is written after each game has started or been put away, and each later entry names its row. It
is only a short cut: a table that is replayed from its first row comes out the same.

Its snapshot can be older than its row, if others wrote in between or the log is from before there
were checkpoints. Opening then replays those rows too.
"""

from collections.abc import Callable

from msgspec import Raw
from msgspec.structs import replace

from toutcourt.table import erasing, log, snapshot
from toutcourt.table.table import Table

# So many rows are worth a checkpoint, even with no game behind them.
LONG = 1000


def due(table: Table) -> log.Entry | None:
    """The shelf or the checkpoint to store now, if any. Neither counts as a change in time."""
    if (taken := _due_snapshot(table)) is None:
        return None
    past, until = table.past, table.unshelved_length
    change = past.due_shelf() or log.Checkpoint(Raw(taken), until, [*past.latest], past.shelf)
    return log.Entry(table.changed_at, [change], by_guest=not table.is_trusted(table.host))


def _due_snapshot(table: Table) -> bytes | None:
    is_long = table.length - table.checkpoint >= LONG or table.budget.is_spent
    if table.match is None and is_long:
        return snapshot.take(table)
    has_a_past = table.number > 0 or table.blank_rows > 0
    return table.snapshot if has_a_past or is_long else None


def encode(table: Table, entry: log.Entry) -> tuple[log.Entry, bytes]:
    """An entry as it must be stored in this table's next row, and that row's body."""
    if checkpoint_in(entry):
        entry = replace(entry, checkpoint=table.length)
    elif table.checkpoint and not erasing.erases(entry):
        entry = replace(entry, checkpoint=table.checkpoint)
    return entry, log.encode_entry(entry)


def checkpoint_in(entry: log.Entry) -> log.Checkpoint | None:
    first = entry.changes[0] if entry.changes else None
    return first if isinstance(first, log.Checkpoint) else None


def opens(code: str, length: int, body_at: Callable[[int], bytes]) -> bool:
    """Whether `runner/reading.py` would open this log from its latest checkpoint."""
    table = Table(code)
    try:
        start = log.decode_entry(body_at(length - 1)).checkpoint
        checkpoint = checkpoint_in(log.decode_entry(body_at(start)))
        if checkpoint is None:
            return False
        snapshot.restore(table, checkpoint.snapshot)
        for seq in range(table.length, checkpoint.until):
            table.apply(log.decode_entry(body_at(seq)))
        table.length = start
        for seq in range(start, length):
            table.apply(log.decode_entry(body_at(seq)))
    except Exception:  # damage can break anything that reads it
        return False
    return True
