"""A table as the people at this keyboard see it: through the views that the wire carries."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from toutcourt.director import Action
from toutcourt.i18n import translate
from toutcourt.remote.mirror import Mirror
from toutcourt.table import views
from toutcourt.table.messages import Act
from toutcourt.table.table import Table
from toutcourt.text import printable

OWN_BOT = "own-bot-"
"""How the devices of the bots that a terminal runs begin. No token's digest can."""


class Keystroke(Act, frozen=True, tag="act"):
    """An action that the next one replaces, so that nothing need wait for its answer."""


@dataclass
class Scene:
    table: Table | Mirror  # one that this process runs, or a server's
    game: str
    language: str
    flags: Mapping[str, bool] = field(default_factory=dict)  # each game's `LookFlag`s
    _seen: Mirror = field(default_factory=Mirror)

    @property
    def seen(self) -> Mirror:
        """A screen asks for the views many times between two changes."""
        table, seen = self.table, self._seen
        if isinstance(table, Mirror):
            return table
        if seen.version != table.length:
            seen.version, seen.room, seen.play = table.length, views.room(table), views.play(table)
            by_device = views.private_by_device(table).values()
            seen.private = {seat: view for seats in by_device for seat, view in seats.items()}
        return seen

    @property
    def is_remote(self) -> bool:
        return isinstance(self.table, Mirror)

    @property
    def room(self) -> views.RoomView:
        return self.seen.room

    @property
    def play(self) -> views.PlayView | None:
        return self.seen.play

    @property
    def view(self) -> Any:
        """The director's."""
        return self.play and self.play.view

    @property
    def settings(self) -> Any:
        return self.room.settings

    @property
    def running(self) -> bool:
        return self.seen.running

    @property
    def turn(self) -> str:
        return self.seen.turn

    @property
    def is_host(self) -> bool:
        return self.speaks_for(self.room.host)

    @property
    def people(self) -> list[int]:
        """The seats that are played from this keyboard."""
        return [
            index
            for index, seat in enumerate(self.room.seats)
            if not seat.bot and not seat.waiting
            if self.speaks_for(seat.device) or any(self.speaks_for(m.device) for m in seat.members)
        ]

    @property
    def is_present(self) -> bool:
        """Whether the table counts this keyboard as connected."""
        return not self.is_remote or any(self.room.seats[seat].present for seat in self.seen.seats)

    @property
    def has_own_bots(self) -> bool:
        return any(seat.device and not is_person(seat.device) for seat in self.room.seats)

    def speaks_for(self, device: str | None) -> bool:
        """At a table that this process runs, every person is at this keyboard."""
        return device == self.seen.device if self.is_remote else is_person(device)

    def private(self, seat: int) -> Mapping[str, Any]:
        return self.seen.private.get(seat, {})

    def now(self) -> float:
        """By the table's clock."""
        return self.table.now() if isinstance(self.table, Mirror) else time.time()

    def name(self, seat: int) -> str:
        return self.room.seats[seat].name

    def say(self, key: str, /, **values: object) -> str:
        return printable(translate(self.language, key, **values))

    def paragraphs(self, key: str) -> list[str]:
        return translate(self.language, key).split("\n")

    def act(self, seat: int, action: Action) -> Act:
        return Act(seat, self.turn, to_builtins(action))

    def type(self, seat: int, action: Action) -> Act:
        kind = Keystroke if self.is_remote else Act
        return kind(seat, self.turn, to_builtins(action))


def is_person(device: str | None) -> bool:
    return device is not None and not device.startswith(OWN_BOT)


def spaced(code: str) -> str:
    """A table's code as the browser shows it."""
    return f"{code[:4]} {code[4:]}"
