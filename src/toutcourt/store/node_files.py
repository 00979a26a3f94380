"""Which processes are using a SQLite store.

Each holds the lock on an empty file named after it. The system drops a lock the moment its process
dies and keeps it while the machine sleeps, so no heartbeat is needed. The locks are taken through
SQLite, which knows how on every system.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

# A file that is younger may belong to a process that is about to lock it.
_SETTLED_SECONDS = 60


class NodeFiles:
    def __init__(self, folder: Path, node: str) -> None:
        self._folder = folder
        self._node = node
        self._lock: sqlite3.Connection | None = None

    def hold(self) -> None:
        self._folder.mkdir(exist_ok=True)
        for file in self._folder.iterdir():
            with suppress(OSError):
                settled = time.time() - file.stat().st_mtime > _SETTLED_SECONDS
                if settled and not self.is_held(file.name):
                    file.unlink()
        file = self._folder / self._node
        self._lock = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        self._lock.execute("PRAGMA journal_mode = OFF")
        self._lock.execute("BEGIN EXCLUSIVE")

    def is_held(self, node: str) -> bool:
        if not node.isalnum():
            return False
        address = f"{(self._folder / node).as_uri()}?mode=ro"
        try:
            with closing(sqlite3.connect(address, timeout=0, uri=True)) as probe:
                probe.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        return False

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                (self._folder / self._node).unlink()
