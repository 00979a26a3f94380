"""A table as one device knows it: the views that it was last sent."""

import time
from collections import deque
from dataclasses import dataclass, field

from msgspec import UNSET

from toutcourt.runner import outgoing
from toutcourt.table.table import has_undo
from toutcourt.table.views import PlayView, RoomView

_CLOCK_READINGS = 8


@dataclass
class Mirror:
    room: RoomView = field(init=False)  # from the welcome on
    play: PlayView | None = None
    private: outgoing.BySeat = field(default_factory=dict)
    device: str = ""  # its handle
    version: int = -1
    _leads: deque[float] = field(default_factory=lambda: deque(maxlen=_CLOCK_READINGS))

    @property
    def running(self) -> bool:
        return self.play is not None and self.play.outcome is None

    @property
    def turn(self) -> str:
        return self.play.turn if self.play else ""

    @property
    def seats(self) -> list[int]:
        """Those that this device holds."""
        return [
            index
            for index, seat in enumerate(self.room.seats)
            if self.device in (seat.device, *(member.device for member in seat.members))
        ]

    def now(self) -> float:
        """The server's time. Every reading of it arrives late, so the highest is the truest."""
        return time.time() + max(self._leads, default=0)

    def hear(self, message: outgoing.Outgoing) -> None:
        if isinstance(message, outgoing.Welcome):
            self._leads.clear()
            self.device, self.private = message.device, message.private
        if isinstance(message, outgoing.Private):
            self.private = message.private
        if isinstance(message, outgoing.Welcome | outgoing.Update):
            self._leads.append(message.now - time.time())
            self.version, turn = message.version, self.turn
            self.room = self.room if message.room is UNSET else message.room
            self.play = self.play if message.play is UNSET else message.play
            # A new turn's private view comes later. After an undo it may be the same, and not come.
            if (
                isinstance(message, outgoing.Update)
                and self.turn != turn
                and not has_undo(message.news)
            ):
                self.private = {}
