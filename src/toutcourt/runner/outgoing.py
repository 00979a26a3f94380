"""What a table sends to a device. docs/protocol.md describes each as JSON."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.table.views import PlayView, RoomView

BySeat = dict[int, Mapping[str, Any]]


class Outgoing(Struct, frozen=True, tag_field="type"):
    pass


class Welcome(Outgoing, frozen=True, tag="welcome"):
    device: str
    now: float
    version: int
    room: RoomView
    play: PlayView | None
    private: BySeat
    at_server: bool
    key: str = ""  # see `identity.reading_key`


class Update(Outgoing, frozen=True, tag="update"):
    now: float
    version: int
    news: News
    room: RoomView | UnsetType = UNSET
    play: PlayView | UnsetType | None = UNSET
    ack: str | UnsetType = UNSET


class Patched(Outgoing, frozen=True, tag="update"):
    """An update for a socket that asked for patches."""

    version: int
    news: News
    patch: Mapping[str, Any]
    base: int | UnsetType = UNSET  # the version that it follows, if not the one just before
    ack: str | UnsetType = UNSET


class Ack(Outgoing, frozen=True, tag="ack"):
    key: str


class Private(Outgoing, frozen=True, tag="private"):
    private: BySeat


class Watcher(Struct, frozen=True):
    device: str
    tv: bool


class Watchers(Outgoing, frozen=True, tag="watchers"):
    watchers: tuple[Watcher, ...]


class Error(Outgoing, frozen=True, tag="error"):
    key: str
    code: str
    message: str
    details: Mapping[str, str | int | float]
    final: bool = False  # nothing will follow on this connection

    @classmethod
    def of(cls, refusal: Refused, key: str = "", *, final: bool = False) -> "Error":
        return cls(key, refusal.code, str(refusal), refusal.details, final)
