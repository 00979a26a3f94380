"""A table as the people at this keyboard see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from toutcourt.director import Action
from toutcourt.i18n import translate
from toutcourt.table.messages import Act
from toutcourt.table.table import Table
from toutcourt.text import printable


@dataclass
class Scene:
    table: Table
    game: str
    language: str
    flags: Mapping[str, bool] = field(default_factory=dict)  # each game's `LookFlag`s
    _view: tuple[int, Any] = (-1, None)

    @property
    def view(self) -> Any:
        """The director's view, which a screen asks for many times between two changes."""
        table = self.table
        if self._view[0] != table.version and table.match:
            self._view = table.version, table.director.view(table.match.play, table.info)
        return self._view[1]

    @property
    def people(self) -> list[int]:
        """The seats that are played from this keyboard."""
        seated = self.table.seats[: self.table.match.size if self.table.match else 0]
        return [index for index, seat in enumerate(seated) if not seat.bot]

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def say(self, key: str, /, **values: object) -> str:
        return printable(translate(self.language, key, **values))

    def paragraphs(self, key: str) -> list[str]:
        return translate(self.language, key).split("\n")

    def act(self, seat: int, action: Action) -> Act:
        return Act(seat, self.table.turn, to_builtins(action))


def spaced(code: str) -> str:
    """A table's code as the browser shows it."""
    return f"{code[:4]} {code[4:]}"
