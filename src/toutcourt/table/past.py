"""The games that a table has put away. Only the last few are in memory.

The others are on *shelves*: entries of the log that each list some games, and name the shelf
before. A game's moves stay where they were written, and give its record when that is asked for.
"""

import msgspec
from msgspec import Struct

from toutcourt import engines
from toutcourt.record import Record
from toutcourt.table import log
from toutcourt.table.match import Match

SHELF_GAMES = 10
_SHELF_BYTES = 1000  # a class's game, with its names and its words, can fill a shelf alone


class Past(Struct):
    first: int = 0  # the number of the first game that has not been erased
    count: int = 0  # of all, erased or not
    latest: list[log.Listed] = []  # not yet on a shelf
    shelf: int = 0  # the row of the last shelf, if there is one

    def add(self, game: log.Listed) -> None:
        self.latest.append(game)
        self.count += 1

    def due_shelf(self) -> log.Shelved | None:
        games = self.latest[:SHELF_GAMES]
        is_full = len(games) == SHELF_GAMES or len(msgspec.json.encode(games)) > _SHELF_BYTES
        return log.Shelved(games, self.shelf) if is_full else None

    def shelve(self, shelved: log.Shelved, row: int) -> None:
        del self.latest[: len(shelved.games)]
        self.shelf = row


class Recorder:
    """Give it the entries of a game's rows, in order, and then take the record."""

    def __init__(self, game: log.Listed) -> None:
        self._game = game
        self._match: Match | None = None
        self._is_whole = False

    def add(self, entry: log.Entry) -> None:
        """The first may also end the game before, and the last start the game after."""
        for change in entry.changes:
            match change, None if self._is_whole else self._match:
                case log.Started() as started, _ if self._match is None:
                    self._match = Match(engines.director_of(self._game.game), started, entry.at)
                case log.Played() as played, Match() as match:
                    match.fold(played, entry.at)
                case log.UndoSettled(undone=True), Match() as match:
                    match.undo()
                case log.Closed(), Match():
                    self._is_whole = True

    def record(self) -> Record | None:
        """None if the rows did not hold a whole game."""
        return self._match.record(self._game.names) if self._match and self._is_whole else None
