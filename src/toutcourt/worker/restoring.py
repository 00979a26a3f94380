"""Merging a saved table into this browser's. Nothing that is here is changed or lost."""

import hashlib

import msgspec

from toutcourt.errors import Refused
from toutcourt.runner.reading import apply_row, rows_from
from toutcourt.runner.runner import Runner
from toutcourt.store.base import Row
from toutcourt.table import checkpoints
from toutcourt.table.identity import CODE_DIGITS, clean_code
from toutcourt.table.table import Table


async def restore(runner: Runner, saved: str) -> str:
    """Given `[code, [[at, entry], ...]]`, returns the code that the table has here."""
    code, entries = _checked(saved)
    journal = runner.journal
    while True:
        rows = [Row(code, seq, at, body.encode()) for seq, (at, body) in enumerate(entries)]
        here = [row.body async for row in rows_from(journal, code, 0)]
        if any(body != row.body for body, row in zip(here, rows, strict=False)):
            code = _another_code(code, entries[0][1])
        elif len(here) >= len(rows):
            return code
        else:
            _check_opens(rows)
            if await journal.call(journal.store.extend, rows[len(here) :]):
                if live := runner.live_tables.get(code):
                    live.refresh()
                return code


def _check_opens(rows: list[Row]) -> None:
    table = Table(rows[0].code)
    try:
        for row in rows:
            apply_row(table, row)
    except Refused:
        if not checkpoints.opens(table.code, len(rows), lambda seq: rows[seq].body):
            raise


def _checked(saved: str) -> tuple[str, list[tuple[float, str]]]:
    try:
        code, entries = msgspec.json.decode(saved, type=tuple[str, list[tuple[float, str]]])
        if entries:
            return clean_code(code), entries
    except (msgspec.DecodeError, Refused):
        pass
    raise Refused("table_damaged")


def _another_code(taken: str, first_entry: str) -> str:
    """For a game that went two ways. It is not random, so that restoring twice adds nothing."""
    number = int(hashlib.sha256(f"{taken} {first_entry}".encode()).hexdigest(), 16)
    return f"{number % 10**CODE_DIGITS:0{CODE_DIGITS}}"
