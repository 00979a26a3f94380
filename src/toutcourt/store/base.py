"""What both databases do. A store keeps rows of bytes and knows nothing of games.

Every method blocks, and raises `Refused` if the database fails. Use it from one thread at a time.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from toutcourt.errors import Refused

PAGE = 200


class Row(NamedTuple):
    code: str
    seq: int
    at: float
    body: bytes


class Head(NamedTuple):
    """How long a table's log is, and when it last grew."""

    code: str
    length: int
    at: float


OnChange = Callable[[str | None], None]
"""Told a table's code when another node has written to it, or None if any may have changed."""

# It hops from code to code along the key, so a page costs the same however long the logs are.
_HEADS = """
    WITH RECURSIVE codes (code) AS (
        SELECT min(code) FROM entries WHERE code > ?
        UNION ALL
        SELECT (SELECT min(code) FROM entries WHERE code > codes.code)
        FROM codes WHERE code IS NOT NULL
    )
    SELECT entries.code, seq + 1, at FROM (SELECT code FROM codes LIMIT ?) AS page
    JOIN entries ON entries.code = page.code
        AND seq = (SELECT max(seq) FROM entries WHERE code = page.code)
    ORDER BY entries.code
"""


class Store(ABC):
    """One process's connection: a *node*, which others see as alive from `watch` to its end."""

    name: str  # for people: it holds no password
    commits_are_dear = False  # so dear that a few rows should wait for more
    _columns = "seq, at, body"

    def __init__(self) -> None:
        self.is_new = False  # opening it made its file
        self.node = secrets.token_hex(6)

    @abstractmethod
    def _query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, written with `?` placeholders, and commit it."""

    @abstractmethod
    def append(self, rows: Sequence[Row]) -> list[bool]:
        """Store a row for each of some tables, in one sync. False if it is not its log's next."""

    @abstractmethod
    def extend(self, rows: Sequence[Row]) -> bool:
        """Store whole logs, all or nothing. False if one of their tables exists."""

    @abstractmethod
    def erase(self, row: Row, start: int, blank: bytes) -> bool:
        """Append a row, and in the same step overwrite the earlier ones from `start` on."""

    @abstractmethod
    def alive(self, nodes: Collection[str]) -> set[str]:
        """Those of these nodes that are still running."""

    @abstractmethod
    def watch(self, on_change: OnChange) -> None:
        """Report other nodes' writes to the tables that this one holds, from any thread."""

    @abstractmethod
    def hold(self, codes: Collection[str]) -> None:
        """Each write to these tables is either found by the next read, or reported to `watch`."""

    @abstractmethod
    def release(self, codes: Sequence[str]) -> None:
        """Stop holding these tables."""

    @abstractmethod
    def poll(self) -> None:
        """Check the connection, and mend it. A watcher calls this several times a second."""

    @abstractmethod
    def size(self) -> int:
        """The bytes that the tables take up."""

    @abstractmethod
    def close(self) -> None: ...

    def read(self, code: str, start: int = 0, limit: int = PAGE) -> list[Row]:
        rows = self._rows(code, "AND seq >= ? ORDER BY seq LIMIT ?", start, limit)
        if rows and rows[-1].seq != start + len(rows) - 1:
            raise Refused("table_damaged")
        # Its place gives a row its number, if damage has changed the stored one.
        return [row if row.seq == n else row._replace(seq=n) for n, row in enumerate(rows, start)]

    def last(self, code: str) -> Row | None:
        return next(iter(self._rows(code, "ORDER BY seq DESC LIMIT 1")), None)

    def _rows(self, code: str, which: str, *values: object) -> list[Row]:
        sql = f"SELECT {self._columns} FROM entries WHERE code = ? {which}"
        return [Row(code, *found) for found in self._query(sql, code, *values)]

    def lengths(self, codes: Sequence[str]) -> dict[str, int]:
        """The lengths of at most `PAGE` logs; 0 for a table that does not exist."""
        if not codes:
            return {}
        sql = f"""
            SELECT column1, (SELECT coalesce(max(seq) + 1, 0) FROM entries WHERE code = column1)
            FROM (VALUES {", ".join(["(?)"] * len(codes))}) AS asked
        """
        return dict(self._query(sql, *codes))

    def heads(self, after: str = "") -> list[Head]:
        """A page of tables, in the order of their codes."""
        return [Head(*found) for found in self._query(_HEADS, after, PAGE)]

    def codes_after(self, after: str, limit: int) -> list[str]:
        """The codes of the rows that follow this table's, one for each row."""
        sql = "SELECT code FROM entries WHERE code > ? ORDER BY code LIMIT ?"
        return [code for (code,) in self._query(sql, after, limit)]

    def delete(self, head: Head) -> None:
        """Forget a table, unless it has been played at since."""
        sql = """
            DELETE FROM entries WHERE code = ?
            AND NOT EXISTS (SELECT 1 FROM entries WHERE code = ? AND seq = ?)
        """
        self._query(sql, head.code, head.code, head.length)


def due_migrations(name: str, version: int, migrations: Sequence[str]) -> Sequence[str]:
    """A store's version is the number of migrations that it has had."""
    if version > len(migrations):
        raise Refused("store_too_new", store=name, found=version, known=len(migrations))
    return migrations[version:]
