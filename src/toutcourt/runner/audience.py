"""The devices that are connected to one table in this process, and what each of them is told."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Protocol

from msgspec import UNSET, Struct
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.runner import outgoing, patches
from toutcourt.table import views
from toutcourt.table.identity import Caller, Place, handle, reading_key
from toutcourt.table.messages import Message
from toutcourt.table.table import Table, Update

if TYPE_CHECKING:
    from toutcourt.runner.live_table import LiveTable

Listener = Callable[[outgoing.Outgoing], None]

logger = logging.getLogger(__name__)


class Meter(Protocol):
    """Counts the bytes that a connection's requests make a table store and send."""

    def check(self, table: Table, device: str, message: Message) -> None:
        """Raises `Refused` if too many have been."""

    def charge(self, size: int) -> None: ...


class Visit(Struct, frozen=True):
    """How a device is connected."""

    place: Place = "elsewhere"
    tv: bool = False
    wants_watchers: bool = False
    meter: Meter | None = None
    wants_patches: bool = False


class Views(Struct, frozen=True):
    """The document that a patch changes."""

    room: views.RoomView
    play: views.PlayView | None


_Patch = tuple[Views, outgoing.Patched]  # the views that it leads to, and its message
_Patches = dict[tuple[int, int, int], _Patch]


class Client:
    """One connection of a device. Its listener hears a `Welcome` first, and must not block."""

    __slots__ = (
        *("caller", "handle", "listener", "live", "private"),
        *("unanswered", "version", "views", "visit", "watchers", "welcomed"),
    )

    def __init__(self, live: "LiveTable", caller: Caller, listener: Listener, visit: Visit) -> None:
        self.live = live
        self.caller = caller
        self.handle = handle(caller.device)
        self.listener = listener
        self.visit = visit
        self.welcomed = False
        self.unanswered = 0
        self.private: outgoing.BySeat = {}  # as it last knew it
        self.watchers: tuple[outgoing.Watcher, ...] = ()  # as it was last told
        self.views: Views | None = None  # as it has them, if it wants patches
        self.version = 0  # of those

    def submit(self, message: Message) -> None:
        """Queue a request. Its answer goes to the listener."""
        self.live.submit(self, message)

    def leave(self) -> None:
        self.live.leave(self)

    def tell(self, message: outgoing.Outgoing) -> None:
        try:
            self.listener(message)
        except Exception:
            logger.exception("A listener failed")


def welcome(table: Table, newcomers: Sequence[Client]) -> None:
    room, play = views.room(table), views.play(table)
    for client in newcomers:
        device, at_server = client.caller.device, client.caller.place == "server"
        private, key = _private(table, client), reading_key(device, table.code)
        client.welcomed, client.private = True, private
        if client.visit.wants_patches:
            client.views, client.version = Views(room, play), table.version
        if not _is_sent_away(table, client):
            now, version = time.time(), table.version
            client.tell(
                outgoing.Welcome(client.handle, now, version, room, play, private, at_server, key)
            )


def _is_sent_away(table: Table, client: Client) -> bool:
    if sent_away := client.handle in table.sent_away:
        client.tell(outgoing.Error.of(Refused("sent_away"), final=True))
    return sent_away


def show_watchers(table: Table, clients: Sequence[Client]) -> None:
    """Tell the host who is connected here without a seat."""
    asking = [client for client in clients if client.visit.wants_watchers and client.welcomed]
    if not asking:
        return
    members = {table.owner, table.host, *table.devices()}
    found = {
        client.handle: client.visit.tv for client in clients if client.caller.device not in members
    }
    watchers = tuple(outgoing.Watcher(*each) for each in found.items())
    for client in asking:
        shown = watchers if client.caller.device == table.host else ()
        if shown != client.watchers:
            client.watchers = shown
            client.tell(outgoing.Watchers(shown))


def broadcast(table: Table, clients: Sequence[Client], update: Update, key: str) -> None:
    """Tell these what an entry changed. `key` is that of the request that caused it, if any."""
    told = [client for client in clients if client.welcomed]  # a listener may make its client leave
    if not told or not update.is_public:
        return
    message = outgoing.Update(
        time.time(),
        table.version,
        update.news,
        views.room(table) if update.room else UNSET,
        views.play(table) if update.play else UNSET,
        key or UNSET,
    )
    patched = []
    for client in told:
        if not (update.room and _is_sent_away(table, client)):
            if client.views:
                patched.append(client)
            else:
                client.tell(message)
    _tell_as_patches(patched, message)


def _tell_as_patches(clients: Sequence[Client], whole: outgoing.Update) -> None:
    """Those who hold the very same views share one patch. That is nearly always everybody."""
    made: _Patches = {}
    asker, askers, old = whole.ack and whole.ack.partition(":")[0], [], None
    for client in clients:
        if client.views is not old:
            old = client.views
            views, message = _patch_for(client, whole, made)
        client.views, client.version = views, whole.version
        if client.handle == asker:
            askers.append((client, message))
        else:
            client.tell(message)
    for client, message in askers:  # last, so that the others' message is encoded only once
        client.tell(replace(message, ack=whole.ack))


def _patch_for(client: Client, whole: outgoing.Update, made: _Patches) -> _Patch:
    old, version = client.views, client.version
    assert old
    room = old.room if whole.room is UNSET else whole.room
    play = old.play if whole.play is UNSET else whole.play
    # A view that stays is no part of the patch, so it does not matter whose copy it is.
    held = (version, room is old.room or id(old.room), play is old.play or id(old.play))
    new = Views(room, play)
    if held not in made:
        base = UNSET if version == whole.version - 1 else version
        patch = patches.between(old, new)
        made[held] = new, outgoing.Patched(whole.version, whole.news, patch, base)
    shared, message = made[held]
    return shared if shared.room is room and shared.play is play else new, message


def show_private(
    table: Table, clients: Sequence[Client], update: Update, typists: Collection[Client]
) -> None:
    """Send each private view that has changed, except to those who have just typed the change."""
    if update.seats is not None:
        if not (update.seats or table.leader):
            return
        devices = views.viewers(table, update.seats) | {table.leader if update.play else None}
        clients = [client for client in clients if client.caller.device in devices]
    for client in tuple(clients):
        private = _private(table, client)
        if private != client.private and client.welcomed:
            is_news = any(private.values()) or any(client.private.values())
            client.private = private
            if is_news and client not in typists:
                client.tell(outgoing.Private(private))


def _private(table: Table, client: Client) -> outgoing.BySeat:
    """A projector may be a second window of the leader's own browser."""
    is_projector = client.visit.tv and client.caller.device == table.leader
    return {} if is_projector else views.private(table, client.caller.device)
