"""The store as one SQLite file, which servers and terminals on one machine can share."""

import errno
import os
import sqlite3
import stat
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any
from weakref import WeakSet

from toutcourt.errors import Refused
from toutcourt.store.base import PAGE, Head, OnChange, Row, Store, due_migrations
from toutcourt.store.inspection import readable_heads, unless_damaged
from toutcourt.store.node_files import NodeFiles

APPLICATION_ID = int.from_bytes(b"TtCt")
BUSY_SECONDS = 3
# A checkpoint holds up commits. A busy table dirties the same page again and again, so rare
# checkpoints are hardly longer than frequent ones.
_WAL_PAGES = 16_000
_CACHE_KB = 8000  # each busy table appends to a page of its own
# Rewriting the file holds up commits too, so it gets a small share of the time and a largest size.
_SCRUBBING_SHARE = 0.05
_REWRITTEN_BYTES = 100_000_000
_SEALED = b"\1\1"  # see https://www.sqlite.org/fileformat.html#file_format_version_numbers

# Add to the end, and never edit: each has run on somebody's file.
MIGRATIONS = (
    """
    CREATE TABLE entries (
        code TEXT NOT NULL, seq INTEGER NOT NULL, at REAL NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID
    """,
)

# A row out of turn gets no `seq`, and is ignored. With SELECT, each row would need a scratch table.
_APPEND = """
    INSERT OR IGNORE INTO entries VALUES (?1, CASE
        WHEN ?2 = 0 OR EXISTS (SELECT 1 FROM entries WHERE code = ?1 AND seq = ?2 - 1) THEN ?2
    END, ?3, ?4)
"""

_connected: WeakSet["SqliteStore"] = WeakSet()


class SqliteStore(Store):
    # In a damaged file, a column can hold a value of any type.
    _columns = "ifnull(seq + 0, -1), ifnull(at + 0.0, 0.0), ifnull(CAST(body AS BLOB), x'')"

    def __init__(self, path: Path, *, create: bool = True) -> None:
        super().__init__()
        self.path = Path(os.path.realpath(path))
        self.name = str(self.path)
        self._wal = self.path.with_name(f"{self.path.name}-wal")
        self._nodes = NodeFiles(self.path.with_name(f"{self.path.name}-nodes"), self.node)
        self._on_change: OnChange | None = None
        self._data_version: int | None = None
        self._has_traces = False  # of rows that were erased
        self._may_scrub_at = 0.0
        try:
            if create:
                with suppress(FileExistsError):  # a file is in the way, as `touch` says better
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                # The logs hold names and the words being typed.
                with suppress(FileExistsError):
                    self.path.touch(mode=0o600, exist_ok=False)
                    self.is_new = True
            self._connect()
        except (sqlite3.Error, OSError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise Refused("store_unusable", store=self.name, reason=reason) from error

    def _connect(self) -> None:
        if stat.S_ISDIR(self.path.stat().st_mode):  # without a file, SQLite would create one
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if self._has_anothers_wal():
            raise Refused("store_stale_wal", store=self.name)
        db = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # on macOS a plain sync stops at the disk's cache
            db.execute("PRAGMA secure_delete = ON")
            db.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
            db.execute(f"PRAGMA wal_autocheckpoint = {_WAL_PAGES}")
            self._migrate(db)
            _use_wal(db)
            db.execute("SELECT 1 FROM entries LIMIT 0")  # the first read makes the WAL file
        except BaseException:
            db.close()
            raise
        self._db, self._files, self._data_version = db, self._files_now(), None
        _connected.add(self)

    def _has_anothers_wal(self) -> bool:
        """A sealed file has no WAL, so it has replaced the file that left this one."""
        # To close a file drops the locks that any connection of this process has on it.
        if any(store.path == self.path for store in tuple(_connected)):
            return False
        with suppress(FileNotFoundError):
            if self._wal.stat().st_size:
                with self.path.open("rb") as file:
                    return file.read(20)[18:] == _SEALED
        return False

    def _files_now(self) -> tuple[int, int] | None:
        try:
            return self.path.stat().st_ino, self._wal.stat().st_ino
        except OSError:
            return None

    def _migrate(self, db: sqlite3.Connection) -> None:
        if not self._due(db):
            return
        with _transaction(db):
            for statement in self._due(db):  # again: another process may have been first
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _due(self, db: sqlite3.Connection) -> Sequence[str]:
        owner, version, objects = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner != APPLICATION_ID and (owner or version or objects):
            raise Refused("store_foreign", store=self.name)
        return due_migrations(self.name, version, MIGRATIONS)

    def _connection(self) -> sqlite3.Connection:
        """SQLite would go on writing to a file that has been deleted, and lose every move."""
        if self._files is None or self._files != self._files_now():
            self._reconnect()
        return self._db

    def _reconnect(self) -> None:
        # This completes a file that was only moved, and leaves no WAL to spoil its replacement.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._disconnect()
        self._files = None
        try:
            if not self.path.stat().st_size:
                raise OSError(f"{self.name} is empty")  # somebody may be copying it back
            self._connect()
            if self._on_change:
                self._nodes.release()
                self._nodes.hold()
        except (sqlite3.Error, OSError, Refused) as error:
            raise Refused("store_unavailable") from error

    def _query(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection().execute(sql, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            raise _refusal(error) from error

    def heads(self, after: str = "") -> list[Head]:
        with unless_damaged():
            heads = super().heads(after)
            if all(isinstance(head.code, str) and isinstance(head.at, float) for head in heads):
                return heads
        return list(islice(readable_heads(self, after), PAGE))

    def append(self, rows: Sequence[Row]) -> list[bool]:
        try:
            with _transaction(self._connection()) as db:
                return [db.execute(_APPEND, row).rowcount == 1 for row in rows]
        except (sqlite3.Error, OSError) as error:
            raise _refusal(error) from error

    def extend(self, rows: Sequence[Row]) -> bool:
        try:
            with _transaction(self._connection()) as db:
                db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
        except sqlite3.IntegrityError:
            return False
        except (sqlite3.Error, OSError) as error:
            raise _refusal(error) from error
        return True

    def erase(self, row: Row, start: int, blank: bytes) -> bool:
        try:
            with _transaction(self._connection()) as db:
                if db.execute(_APPEND, row).rowcount != 1:
                    return False
                sql = "UPDATE entries SET body = ? WHERE code = ? AND seq >= ? AND seq < ?"
                db.execute(sql, (blank, row.code, start, row.seq))
        except (sqlite3.Error, OSError) as error:
            raise _refusal(error) from error
        self._has_traces = True
        self._scrub()
        return True

    def _scrub(self, *, now: bool = False) -> None:
        """Old rows linger in the WAL, and in the unused parts of pages that were once split."""
        started = time.monotonic()
        if not self._has_traces or (started < self._may_scrub_at and not now):
            return
        with suppress(Refused):  # if a reader or a full disk is in the way, `poll` tries again
            if self.size() <= _REWRITTEN_BYTES:
                self._query("VACUUM")
            [(is_busy, _, _)] = self._query("PRAGMA wal_checkpoint(TRUNCATE)")
            self._has_traces = bool(is_busy)
        self._may_scrub_at = started + (time.monotonic() - started) / _SCRUBBING_SHARE

    def alive(self, nodes: Collection[str]) -> set[str]:
        return {node for node in nodes if self._nodes.is_held(node)}

    def watch(self, on_change: OnChange) -> None:
        try:
            self._nodes.hold()
        except (sqlite3.Error, OSError) as error:
            raise Refused("store_unusable", store=self.name, reason=str(error)) from error
        self._on_change = on_change

    def hold(self, codes: Collection[str]) -> None:
        """SQLite says only that its file has changed, so every write is reported."""

    def release(self, codes: Sequence[str]) -> None:
        """See `hold`."""

    def poll(self) -> None:
        self._scrub()
        [(version,)] = self._query("PRAGMA data_version")
        if self._on_change and version != self._data_version:
            self._data_version = version
            self._on_change(None)

    def size(self) -> int:
        [(size,)] = self._query(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(size)

    def snapshot(self, target: Path) -> None:
        """Copy the whole store as it is at one instant. Writers do not wait for it."""
        try:
            with closing(sqlite3.connect(target)) as copy:
                self._connection().backup(copy)
        except (sqlite3.Error, OSError) as error:
            raise _refusal(error) from error

    def seal(self) -> None:
        """Leave a file that is whole without a WAL, and says so until it is next opened."""
        self._query("PRAGMA journal_mode = DELETE")

    def close(self) -> None:
        self._scrub(now=True)
        self._disconnect()
        self._nodes.release()

    def _disconnect(self) -> None:
        self._db.close()
        _connected.discard(self)


@contextmanager
def _transaction(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield db
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def _use_wal(db: sqlite3.Connection) -> None:
    """This one statement does not wait for a rival's lock by itself."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _refusal(error: sqlite3.Error | OSError) -> Refused:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return Refused("disk_full")
    is_damage = kind == sqlite3.SQLITE_CORRUPT or str(error).startswith("Could not decode")
    return Refused("table_damaged" if is_damage else "store_unavailable")
