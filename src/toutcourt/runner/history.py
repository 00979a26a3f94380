"""A table's games, read from its log when somebody asks for them."""

from collections.abc import AsyncIterator

from toutcourt.errors import Refused
from toutcourt.record import Record
from toutcourt.runner.needs import Journal
from toutcourt.runner.reading import entry_at, report_damage, reporting_damage, rows_from
from toutcourt.table import erasing, log
from toutcourt.table.past import Recorder
from toutcourt.table.table import Table


async def games(journal: Journal, table: Table) -> AsyncIterator[log.Listed]:
    """Latest first, starting with the present one."""
    row, found = table.past.shelf, [*table.past.latest]
    if table.match:
        found.append(table.listed())
    while True:
        for game in reversed(found):
            yield game
        entry = await entry_at(journal, table.code, row) if row else None
        shelf = entry.changes[0] if entry and entry.changes else None
        if not isinstance(shelf, log.Shelved):  # there is no more, or it was erased meanwhile
            return
        if shelf.before >= row:
            raise Refused("table_damaged")
        row, found = shelf.before, shelf.games


async def find(journal: Journal, table: Table, number: int | None) -> log.Listed:
    """By default, the latest."""
    if number is None or table.past.first <= number <= table.number:
        async for game in games(journal, table):
            if number in (None, game.number):
                return game
            if number is not None and game.number < number:
                break
    raise Refused("no_such_game")


async def record(journal: Journal, table: Table, game: log.Listed) -> Record:
    if game.rows is None:
        return table.record()
    recorder = Recorder(game)
    async for row in rows_from(journal, table.code, *game.rows):
        if row.body == erasing.BLANK:  # it was erased meanwhile
            raise Refused("no_such_game")
        with reporting_damage(table.code, row.seq):
            recorder.add(log.decode_entry(row.body))
    if found := recorder.record():
        return found
    if await journal.call(journal.store.last, table.code) is None:  # it was deleted meanwhile
        raise Refused("no_such_game")
    raise report_damage(table.code, game.rows[0], EOFError("the game's rows end early"))
