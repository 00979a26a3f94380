"""Rebuilding a table from its log, without holding up the others."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from toutcourt.errors import Refused
from toutcourt.runner.needs import Journal
from toutcourt.store.base import PAGE, Row
from toutcourt.table import checkpoints, log, snapshot
from toutcourt.table.table import Table, Update

_SLICE_SECONDS = 0.002
_SHORT_PAGE = 10
# Long logs are replayed a slice at a time, in turn.
_LOCKS: WeakKeyDictionary[Journal, asyncio.Lock] = WeakKeyDictionary()

logger = logging.getLogger(__name__)


async def rows_from(
    journal: Journal, code: str, start: int, stop: int | None = None
) -> AsyncIterator[Row]:
    while stop is None or start < stop:
        limit = PAGE if stop is None else min(PAGE, stop - start)
        try:
            page = await journal.call(journal.store.read, code, start, limit)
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


@contextmanager
def reporting_damage(code: str, seq: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise report_damage(code, seq, error) from error


def report_damage(code: str, seq: int, error: Exception) -> Refused:
    logger.error("Table %s is damaged at entry %d: %r", code, seq, error)
    return Refused("table_damaged")


def apply_row(table: Table, row: Row) -> tuple[log.Entry, Update]:
    try:
        entry = log.decode_entry(row.body)
        return entry, table.apply(entry, len(row.body))
    except Exception as error:  # entering a context for each row would add a tenth to a replay
        raise report_damage(table.code, row.seq, error) from error


async def entry_at(journal: Journal, code: str, seq: int) -> log.Entry | None:
    found = [row async for row in rows_from(journal, code, seq, seq + 1)]
    with reporting_damage(code, seq):
        return log.decode_entry(found[0].body) if found else None


async def read_table(journal: Journal, code: str) -> tuple[Table, bytes]:
    """The table, and the last row of its log. It starts from the latest checkpoint."""
    if (last := await journal.call(journal.store.last, code)) is None:
        raise Refused("no_such_table")
    found = await _read_from_checkpoint(journal, last) or await _read_from(journal, code, 0)
    if found and found[0].length > last.seq:
        return found
    if await journal.call(journal.store.last, code) is None:  # it was deleted meanwhile
        raise Refused("no_such_table")
    raise report_damage(code, found[0].length if found else 0, EOFError("the read ended early"))


async def _read_from_checkpoint(journal: Journal, last: Row) -> tuple[Table, bytes] | None:
    """None if there is none that works. It is only a short cut, so that must not cost the table."""
    code = last.code
    with reporting_damage(code, last.seq):
        start = min(max(log.decode_entry(last.body).checkpoint, 0), last.seq)
    try:
        return await _read_from(journal, code, start) if start else None
    except Refused as refusal:
        if refusal.code != "table_damaged":
            raise
    logger.warning("Table %s does not open from entry %d, so it is replayed whole", code, start)
    return None


async def _read_from(journal: Journal, code: str, start: int) -> tuple[Table, bytes] | None:
    """None if that row has just been erased or deleted."""
    table, last = Table(code), b""
    async for row in rows_from(journal, code, start):
        if start and not last and not await _restore(journal, table, row):
            return None
        apply_row(table, row)
        last = row.body
    return (table, last) if last else None


async def _restore(journal: Journal, table: Table, row: Row) -> bool:
    """Bring a new table to where it stood just before this row, if that is a checkpoint."""
    with reporting_damage(table.code, row.seq):
        checkpoint = checkpoints.checkpoint_in(log.decode_entry(row.body))
        if checkpoint is None:
            return False
        snapshot.restore(table, checkpoint.snapshot)
    async for earlier in rows_from(journal, table.code, table.length, checkpoint.until):
        apply_row(table, earlier)
    table.length = row.seq
    return True
