"""A table's stored log. Users keep these for ever: add fields with defaults, and remove none."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from toutcourt.director import Mode

Seconds = Annotated[float, Meta(ge=0.01, le=3600)]
PauseReason = Literal["asked", "silence", "away", "interrupted", "asleep"]


class House(Struct, frozen=True, forbid_unknown_fields=True):
    """The table's own settings, whatever the game."""

    mode: Mode = "phones"
    locked: bool = False
    host_seconds: Seconds = 8  # an absent host keeps the role this long
    away_seconds: Seconds = 15  # a timed game goes on this long with nobody there
    undo_seconds: Seconds = 20
    claim_seconds: Seconds = 120
    pass_seconds: Seconds = 900


class Seat(Struct, frozen=True, omit_defaults=True):
    """With a device and a bot, the bot is standing in."""

    name: str
    colour: int
    device: str | None = None
    bot: str | None = None
    profile: dict[str, Any] = {}
    wins: int = 0


class Change(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Configured(Change, frozen=True, tag="configured"):
    game: str
    settings: dict[str, Any]
    house: House


class HostChanged(Change, frozen=True, tag="host"):
    device: str | None


class SeatSet(Change, frozen=True, tag="seat"):
    """One past the last seat adds one."""

    index: int
    seat: Seat


class SeatRemoved(Change, frozen=True, tag="seat_removed"):
    index: int


class Arrived(Change, frozen=True, tag="arrived"):
    device: str
    node: str


class Left(Change, frozen=True, tag="left"):
    device: str
    node: str


class Started(Change, frozen=True, tag="started"):
    options: dict[str, Any]
    seats: int


class Closed(Change, frozen=True, tag="closed"):
    """The game is put away, and its winner's tally goes up."""


class Played(Change, frozen=True, tag="played"):
    steps: tuple[Any, ...]
    by: int | None = None  # None: a bot or the clock
    sealed: bool = False  # the table threw dice, so nothing before can be undone


class Paused(Change, frozen=True, tag="paused"):
    reason: PauseReason
    by: int | None = None
    awaited: tuple[str, ...] = ()


class Resumed(Change, frozen=True, tag="resumed"):
    pass


class UndoAgreed(Change, frozen=True, tag="undo_agreed"):
    """The first to agree is the one who asks."""

    device: str


class UndoSettled(Change, frozen=True, tag="undo_settled"):
    undone: bool


class Claimed(Change, frozen=True, tag="claimed"):
    device: str
    colour: int  # unlike a seat's number, it does not shift when somebody leaves the lobby


class ClaimClosed(Change, frozen=True, tag="claim_closed"):
    device: str


class PassSet(Change, frozen=True, tag="pass"):
    device: str
    digest: str | None


class Reacted(Change, frozen=True, tag="reacted"):
    seat: int
    reaction: str


AnyChange = (
    Configured
    | HostChanged
    | SeatSet
    | SeatRemoved
    | Arrived
    | Left
    | Started
    | Closed
    | Played
    | Paused
    | Resumed
    | UndoAgreed
    | UndoSettled
    | Claimed
    | ClaimClosed
    | PassSet
    | Reacted
)
Changes = list[AnyChange]


class Entry(Struct, frozen=True, omit_defaults=True):
    """One row of the log: changes that happen together or not at all."""

    at: float  # seconds since the epoch
    changes: Changes
    key: str = ""  # of the request that caused it; see `Table.key_for`


encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
