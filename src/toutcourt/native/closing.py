"""Closing and deleting a table, on every node that shares its store."""

import asyncio
import time
from contextlib import suppress

from toutcourt.errors import Refused
from toutcourt.native.journal import POLL_SECONDS
from toutcourt.runner import Runner
from toutcourt.store import Head, Row
from toutcourt.table import checkpoints, closing


async def close_table(runner: Runner, code: str, *, deleting: bool = False) -> None:
    while True:
        table = await runner.peek(code)
        entry = closing.closing_entry(table, time.time(), deleting=deleting)
        row = Row(code, table.length, entry.at, checkpoints.encode(table, entry)[1])
        stored = await runner.journal.append(row)
        # Even if a move got in first: the players here must not be able to win every such race.
        _send_away(runner, code, deleting=deleting)
        if stored:
            return


async def delete_table(runner: Runner, code: str) -> None:
    journal, store = runner.journal, runner.journal.store
    if not (await journal.call(store.lengths, [code]))[code]:
        raise Refused("no_such_table")
    with suppress(Refused):  # a damaged table, or a full disk, is all the more reason to delete
        await close_table(runner, code, deleting=True)
        # Time for other nodes to read why. A slower one tells its players that there is no table.
        await asyncio.sleep(3 * POLL_SECONDS)
    while length := (await journal.call(store.lengths, [code]))[code]:
        await journal.call(store.delete, Head(code, length, 0))
    _send_away(runner, code, deleting=True)


def _send_away(runner: Runner, code: str, *, deleting: bool) -> None:
    if live := runner.live_tables.get(code):
        live.close(closing.closing_refusal(deleting=deleting))
