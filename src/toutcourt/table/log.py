"""A table's stored log. Users keep these for ever: add fields with defaults, and remove none."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from toutcourt.director import Mode

Seconds = Annotated[float, Meta(ge=0.01, le=3600)]
PauseReason = Literal["asked", "silence", "away", "interrupted", "asleep", "failed"]


class TableSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The table's own settings, whatever the game."""

    mode: Mode = "phones"
    locked: bool = False
    host_seconds: Seconds = 8  # an absent host keeps the role this long
    away_seconds: Seconds = 15  # a timed game goes on this long with nobody there
    undo_seconds: Seconds = 20
    claim_seconds: Seconds = 120
    pass_seconds: Seconds = 900
    led: bool = False  # the owner leads without playing, and is always the host
    # What the players of a led table may do.
    players_pause: bool = False
    players_undo: bool = False
    players_vote: bool = False
    players_choose: bool = False  # their team
    given_names: bool = False  # nobody types their own
    language: Annotated[str, Meta(max_length=16)] = "en"  # of the names that it hands out


class Member(Struct, frozen=True, omit_defaults=True):
    """`profile` and `wins` wait here until they have a seat of their own again."""

    id: int
    name: str
    device: str
    profile: dict[str, Any] = {}
    wins: int = 0


class Seat(Struct, frozen=True, omit_defaults=True):
    """With a device and a bot, the bot is standing in."""

    name: str
    colour: int
    device: str | None = None
    bot: str | None = None
    profile: dict[str, Any] = {}
    wins: int = 0
    former: str | None = None  # the device that lost this seat without agreeing to
    program: bool = False  # its device is somebody's own bot
    left: bool = False  # its player has gone for good, so it ends with this game
    team: bool = False  # it has no device. With no members, the host plays for it
    members: tuple[Member, ...] = ()

    @property
    def devices(self) -> tuple[str, ...]:
        return (self.device,) if self.device else tuple(each.device for each in self.members)

    @property
    def is_hosts(self) -> bool:
        """Whether this is a team that the host plays for."""
        return self.team and not self.members and not self.left

    def member_on(self, device: str) -> Member | None:
        for member in self.members:
            if member.device == device:
                return member
        return None


class Change(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Configured(Change, frozen=True, tag="configured"):
    game: str
    settings: dict[str, Any]
    house: TableSettings


class Adjusted(Change, frozen=True, tag="adjusted"):
    """Only the keys that differ, for a game that was `Configured` here before."""

    game: str
    settings: dict[str, Any] = {}
    house: dict[str, Any] = {}


class HostChanged(Change, frozen=True, tag="host"):
    device: str | None
    acting: bool = False  # until the owner is back; otherwise this is the new owner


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
    from_record: bool = False


class Closed(Change, frozen=True, tag="closed"):
    """The game is put away, and its winner's tally goes up."""


class Played(Change, frozen=True, tag="played"):
    steps: tuple[Any, ...]
    by: int | None = None  # a seat or `LEADER`. None: a bot or the clock
    sealed: bool = False  # the table threw dice, so nothing before can be undone
    slip: bool = False  # undo stops here, although no event was played


class Paused(Change, frozen=True, tag="paused"):
    reason: PauseReason
    by: int | None = None
    awaited: tuple[str, ...] = ()


class Resumed(Change, frozen=True, tag="resumed"):
    carries_on: bool = False  # from where the wait stopped; otherwise it starts again


class UndoAgreed(Change, frozen=True, tag="undo_agreed"):
    """The first to agree is the one who asks."""

    device: str


class UndoSettled(Change, frozen=True, tag="undo_settled"):
    undone: bool
    carries_on: bool = False


class Claimed(Change, frozen=True, tag="claimed"):
    device: str
    colour: int  # unlike a seat's number, it does not shift when somebody leaves the lobby


class ClaimClosed(Change, frozen=True, tag="claim_closed"):
    device: str


class PassSet(Change, frozen=True, tag="pass"):
    device: str
    digest: str | None


class LinkSet(Change, frozen=True, tag="link"):
    """A personal link: a pass that lasts, and follows the seats from device to device."""

    digest: str
    device: str | None


class SentAway(Change, frozen=True, tag="sent_away"):
    handle: str


class ClockSetBack(Change, frozen=True, tag="clock_set_back"):
    """The times before this entry lie in the future, so every wait starts again."""


class Reacted(Change, frozen=True, tag="reacted"):
    seat: int
    reaction: str


class Erased(Change, frozen=True, tag="erased"):
    """The table starts again from nothing. See erasing.py."""

    games: int  # how many had been started, so that no game's number is used twice


class Listed(Struct, frozen=True, omit_defaults=True):
    """Where one of a table's games stood when it was put away, or stands now."""

    number: int
    game: str
    names: tuple[str, ...]
    over: bool
    winners: tuple[int, ...]
    rows: tuple[int, int] | None = None  # once it is put away: its first, and one past its last
    bouts: tuple[tuple[int, float], ...] = ()  # see fairness.py
    member_names: tuple[tuple[int, str], ...] = ()
    started_at: float | None = None
    unranked: bool = False  # its winners were not named
    members: tuple[tuple[int, int], ...] = ()  # of its teams: a seat, and a member's id
    settings: dict[str, Any] = {}  # those that its director remembers, unless they were the usual

    @property
    def file_suffix(self) -> str:
        """What tells its files from those of the table's other games."""
        return f"-{self.number + 1}" if self.number else ""


class Shelved(Change, frozen=True, tag="shelved"):
    """Games that the table no longer keeps in memory. See past.py."""

    games: list[Listed]
    before: int  # the row of the shelf before, or 0


class Checkpoint(Change, frozen=True, tag="checkpoint"):
    """Where opening a table starts. See checkpoints.py."""

    snapshot: msgspec.Raw
    until: int  # the rows from the snapshot's to this one must be replayed
    games: list[Listed]  # put away, and not on a shelf
    shelf: int


AnyChange = (
    Configured
    | Adjusted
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
    | LinkSet
    | SentAway
    | ClockSetBack
    | Reacted
    | Erased
    | Shelved
    | Checkpoint
)
Changes = list[AnyChange]


class Entry(Struct, frozen=True, omit_defaults=True):
    """One row of the log: changes that happen together or not at all."""

    at: float  # seconds since the epoch
    changes: Changes
    key: str = ""  # of the request that caused it; see `Table.key_for`
    by_guest: bool = False  # it is paid from the guests' budget
    more_keys: tuple[str, ...] = ()  # of other requests that share this entry
    checkpoint: int = 0  # the row of the latest, if there is one


encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
