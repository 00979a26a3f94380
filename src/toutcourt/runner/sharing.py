"""Several players' moves in one entry of the log."""

from collections.abc import Callable
from typing import Self

from msgspec.structs import replace

from toutcourt.director import all_of
from toutcourt.errors import Refused
from toutcourt.table import log
from toutcourt.table.table import Table


def _moves(entry: log.Entry) -> list[log.Played]:
    """Empty if the entry holds anything but moves."""
    moves = [change for change in entry.changes if isinstance(change, log.Played)]
    return moves if len(moves) == len(entry.changes) else []


def is_secret(table: Table, entry: log.Entry) -> bool:
    for change in entry.changes:
        if not (isinstance(change, log.Played) and all_of(change.steps, table.director.secrets)):
            return False
    return bool(entry.changes)


class SharedEntry:
    """Inside `with`, the game runs ahead of the log, so await nothing there.

    Each move is decided as if those before it were applied. All but the last are secret or quiet.
    """

    def __init__(self, table: Table, first: log.Entry) -> None:
        self.entry = first
        self._parts: list[log.Entry | None] = [first]  # by request
        self._table = table
        self._match = table.match
        self._before = table.match and table.match.play
        self._unapplied: log.Entry | None = first

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._match and self._before:
            self._match.play = self._before

    def add(self, decide: Callable[[], log.Entry | None]) -> bool:
        """False if this request must wait for an entry of its own."""
        if not self._run_ahead():
            return False
        try:
            more = decide()
        except Refused:
            return False
        if more is None:
            self._parts.append(None)
            return True
        entry, keys = self.entry, (more.key,) if more.key else ()
        if more.key and more.key in (entry.key, *entry.more_keys):
            return False
        # A roll's last answer joins the answers before it. A race's announcement goes alone.
        follows = self._is_minor(more) or (_moves(more) and not is_secret(self._table, entry))
        if not follows or more.by_guest != entry.by_guest:
            return False
        changes = [*entry.changes, *more.changes]
        self.entry = replace(entry, changes=changes, more_keys=(*entry.more_keys, *keys))
        self._unapplied = more
        self._parts.append(more)
        return True

    @property
    def has_news(self) -> bool:
        """Whether it may change the private views of those who took no part in it."""
        return not self._is_minor(self.entry) and not is_secret(self._table, self.entry)

    def keystrokes(self) -> list[bool]:
        """For each request, whether its sender knows all that this entry changes for them."""
        has_news = self.has_news
        return [not has_news and (not part or is_secret(self._table, part)) for part in self._parts]

    def _run_ahead(self) -> bool:
        if (last := self._unapplied) and self._match and self._is_minor(last):
            for move in _moves(last):
                self._match.play, _ = self._match.after(move.steps, self.entry.at)
            self._unapplied = None
        return self._unapplied is None

    def _is_minor(self, entry: log.Entry) -> bool:
        match, moves = self._match, _moves(entry)
        return match is not None and bool(moves) and all(map(match.is_minor, moves))
