"""Backing up and restoring. A backup is a SQLite store, whatever kind it was taken from."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.store import refuse_if_empty
from toutcourt.store.base import Row, Store
from toutcourt.store.inspection import Inspection
from toutcourt.store.sqlite import APPLICATION_ID, SqliteStore

_ROWS_A_COMMIT = 5000


class Copied(Struct):
    tables: int = 0
    present: int = 0  # in the target already, and left as they were
    damaged: int = 0


def back_up(store: Store, target: Path, inspection: Inspection | None = None) -> Copied:
    """The file appears whole or not at all, and never replaces another."""
    if os.path.lexists(target):
        raise Refused("backup_exists", path=str(target))
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder) / target.name
            copied = _fill(draft, store, inspection or Inspection())
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.rename(target)
    except OSError as error:
        raise Refused("backup_unwritable", path=str(target), reason=error.strerror or "") from error
    return copied


def _fill(draft: Path, store: Store, inspection: Inspection) -> Copied:
    if not isinstance(store, SqliteStore):
        with closing(SqliteStore(draft)) as backup:
            copied = copy_tables(store, backup, inspection)
            backup.seal()
        return copied
    draft.touch(mode=0o600)
    store.snapshot(draft)
    with closing(SqliteStore(draft)) as backup:
        tables = sum(bool(inspection.sound_log(backup, code)) for code in inspection.codes(backup))
        backup.seal()
    return Copied(tables=tables, damaged=len(inspection.damaged))


@contextmanager
def open_backup(path: Path) -> Iterator[Store]:
    """It opens a temporary copy: even to read a file, SQLite writes to it and beside it."""
    with tempfile.TemporaryDirectory(prefix="toutcourt-") as folder:
        copy = Path(folder) / "backup.db"
        try:
            _check_header(path)
            shutil.copyfile(path, copy)
            # The store of a server that was killed has its latest moves there.
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path.resolve()}-wal", f"{copy}-wal")
        except OSError as error:
            raise Refused("store_unusable", store=str(path), reason=error.strerror or "") from error
        try:
            backup = SqliteStore(copy, create=False)
        except Refused as refusal:
            refusal.details["store"] = str(path)
            raise
        with closing(backup):
            yield backup


def _check_header(path: Path) -> None:
    """See https://www.sqlite.org/fileformat.html#the_database_header."""
    refuse_if_empty(path)
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0"):
        raise Refused("not_a_backup", path=str(path))
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    size = path.stat().st_size
    if size < max(100, page_size * pages) and not Path(f"{path}-wal").exists():
        raise Refused("backup_cut", path=str(path))
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise Refused("store_foreign", store=str(path))


def copy_tables(source: Store, target: Store, inspection: Inspection | None = None) -> Copied:
    """Add the tables that the target lacks. Logs only grow, so each is whole as of some instant."""
    inspection = inspection or Inspection()
    copied = Copied()
    rows: list[Row] = []
    for code in inspection.codes(source):
        if target.lengths([code])[code]:
            copied.present += 1
        elif log := inspection.sound_log(source, code):
            copied.tables += 1
            rows += log
        if len(rows) >= _ROWS_A_COMMIT:
            _commit(target, rows)
            rows = []
    _commit(target, rows)
    copied.damaged = len(inspection.damaged)
    return copied


def restore(backup: Store, store: Store, inspection: Inspection) -> Copied:
    """A new file is sealed like a backup, since it too may be put in a crashed store's place."""
    copied = copy_tables(backup, store, inspection)
    if isinstance(store, SqliteStore):
        with suppress(Refused):  # a server is using it
            store.seal()
    return copied


def _commit(target: Store, rows: list[Row]) -> None:
    if rows and not target.extend(rows):
        raise Refused("restore_collided")
