"""Rebuilding a table from its log, without holding up the others."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from weakref import WeakKeyDictionary

from toutcourt.errors import Refused
from toutcourt.runner.needs import Journal
from toutcourt.store.base import PAGE, Row
from toutcourt.table import log
from toutcourt.table.table import Table, Update

_SLICE_SECONDS = 0.002
_SHORT_PAGE = 10
# Long logs are replayed a slice at a time, in turn.
_LOCKS: WeakKeyDictionary[Journal, asyncio.Lock] = WeakKeyDictionary()

logger = logging.getLogger(__name__)


async def rows_from(journal: Journal, code: str, start: int) -> AsyncIterator[Row]:
    while True:
        try:
            page = await journal.call(journal.store.read, code, start)
        except Refused as refusal:
            if refusal.code == "table_damaged":
                cause = refusal.__cause__ or "an entry is missing"
                logger.error("Table %s is damaged at or after entry %d: %s", code, start, cause)
            raise
        pause_at = 0.0
        for row in page:
            if len(page) > _SHORT_PAGE and time.perf_counter() > pause_at:
                async with _LOCKS.setdefault(journal, asyncio.Lock()):
                    await asyncio.sleep(0)
                pause_at = time.perf_counter() + _SLICE_SECONDS
            yield row
        if len(page) < PAGE:
            return
        start += PAGE


def apply_row(table: Table, row: Row) -> tuple[log.Entry, Update]:
    try:
        entry = log.decode_entry(row.body)
        return entry, table.apply(entry, len(row.body))
    except Exception as error:
        logger.error("Table %s is damaged at entry %d: %r", table.code, row.seq, error)
        raise Refused("table_damaged") from error


async def read_table(journal: Journal, code: str) -> tuple[Table, bytes]:
    """The table, and the last row of its log."""
    table, last = Table(code), b""
    async for row in rows_from(journal, code, 0):
        apply_row(table, row)
        last = row.body
    if not table.length:
        raise Refused("no_such_table")
    return table, last
