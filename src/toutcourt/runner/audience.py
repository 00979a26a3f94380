"""The devices that are connected to one table in this process, and what each of them is told."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import UNSET

from toutcourt.runner import outgoing
from toutcourt.table import views
from toutcourt.table.identity import Caller, handle
from toutcourt.table.messages import Message
from toutcourt.table.table import Table, Update

if TYPE_CHECKING:
    from toutcourt.runner.room import Room

Listener = Callable[[outgoing.Outgoing], None]

logger = logging.getLogger(__name__)


class Client:
    """One connection of a device. Its listener hears a `Welcome` first, and must not block."""

    __slots__ = ("caller", "listener", "room", "seats", "unanswered", "welcomed")

    def __init__(self, room: "Room", caller: Caller, listener: Listener) -> None:
        self.room = room
        self.caller = caller
        self.listener = listener
        self.welcomed = False
        self.unanswered = 0
        self.seats: frozenset[int] = frozenset()  # those whose private view it has had

    def submit(self, message: Message) -> None:
        """Queue a request. Its answer goes to the listener."""
        self.room.submit(self, message)

    def leave(self) -> None:
        self.room.leave(self)

    def tell(self, message: outgoing.Outgoing) -> None:
        try:
            self.listener(message)
        except Exception:
            logger.exception("A listener failed")


def welcome(table: Table, newcomers: Sequence[Client]) -> None:
    room, play = views.room(table), views.play(table)
    for client in newcomers:
        device = client.caller.device
        private = views.private(table, device)
        client.welcomed, client.seats = True, frozenset(private)
        client.tell(
            outgoing.Welcome(handle(device), time.time(), table.version, room, play, private)
        )


def broadcast(table: Table, clients: Sequence[Client], update: Update, key: str) -> None:
    """Tell what an entry changed. `key` is that of the request that caused it, if any."""
    if not clients or not update.is_public:
        return
    message = outgoing.Update(
        time.time(),
        table.version,
        update.news,
        views.room(table) if update.room else UNSET,
        views.play(table) if update.play else UNSET,
        key or UNSET,
    )
    for client in tuple(clients):  # a listener may make its client leave
        if client.welcomed:
            client.tell(message)
            if update.room:
                _show_new_seats(table, client)


def _show_new_seats(table: Table, client: Client) -> None:
    private = views.private(table, client.caller.device)
    if any(view for seat, view in private.items() if seat not in client.seats):
        client.tell(outgoing.Private(private))
    client.seats = frozenset(private)
