"""Backing up and restoring. A backup is a SQLite store, whatever kind it was taken from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.store.base import PAGE, Head, Row, Store
from toutcourt.store.sqlite import SqliteStore

_ROWS_A_COMMIT = 5000


class Copied(Struct):
    tables: int = 0
    present: int = 0  # in the target already, and left as they were
    damaged: int = 0


def back_up(store: Store, target: Path) -> Copied:
    """The file appears whole or not at all, and never replaces another."""
    if target.exists():
        raise Refused("backup_exists", path=str(target))
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder) / target.name
            copied = _fill(draft, store)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.rename(target)
    except OSError as error:
        raise Refused("backup_unwritable", path=str(target), reason=error.strerror or "") from error
    return copied


def _fill(draft: Path, store: Store) -> Copied:
    if isinstance(store, SqliteStore):
        draft.touch(mode=0o600)
        store.snapshot(draft)
        with closing(SqliteStore(draft)) as backup:
            return Copied(tables=sum(1 for _ in _all_heads(backup)))
    with closing(SqliteStore(draft)) as backup:
        return copy_tables(store, backup)


def copy_tables(source: Store, target: Store) -> Copied:
    """Add the tables that the target lacks. Logs only grow, so each is whole as of some instant."""
    copied, after = Copied(), ""
    while heads := source.heads(after):
        lengths = target.lengths([head.code for head in heads])
        copied.present += sum(map(bool, lengths.values()))
        rows: list[Row] = []
        for head in heads:
            if not lengths[head.code]:
                rows += _whole_log(source, head, copied)
            if rows and (len(rows) >= _ROWS_A_COMMIT or head is heads[-1]):
                if not target.extend(rows):
                    raise Refused("restore_collided")
                rows = []
        after = heads[-1].code
    return copied


def _whole_log(source: Store, head: Head, copied: Copied) -> list[Row]:
    try:
        pages = [source.read(head.code, start) for start in range(0, head.length, PAGE)]
    except Refused as refusal:
        if refusal.code != "table_damaged":
            raise
        copied.damaged += 1
        return []
    if not all(pages):  # it was deleted meanwhile
        return []
    copied.tables += 1
    return [row for page in pages for row in page]


def _all_heads(store: Store) -> Iterator[Head]:
    after = ""
    while heads := store.heads(after):
        yield from heads
        after = heads[-1].code
