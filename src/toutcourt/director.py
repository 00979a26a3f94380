"""What every game's director provides: it turns players' actions and time into rules events.

A director is as pure as the rules. It answers with *steps* (rules events, and notes of its own
such as a draft or a vote), which the table stores and then folds with `advance`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.game import Event, Fact, Rules
from toutcourt.strength import Scale

Mode = Literal["phones", "shared", "referee"]

LEADER = -1
"""In place of a seat, for a host's commands and for what only a table's leader sees."""

SettingsT = TypeVar("SettingsT", bound=Struct)
PlayT = TypeVar("PlayT", bound="Play")


class Action(Struct, frozen=True, tag_field="type"):
    """What a player asks of the game."""


class Note(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """A step that the table stores but that is no part of the game record."""


Step = Event | Note
News = Sequence[Event | Fact]


class Play(Struct, frozen=True):
    """A game in progress. Directors add to it and narrow `state`."""

    state: Any
    events: tuple[Event, ...]
    since: float  # when the current wait began


class Member(Struct, frozen=True):
    """One of a team's players."""

    id: int  # from 1, and never used again at this table
    name: str
    present: bool = True
    away_since: float = 0  # if not present


class Player(Struct, frozen=True):
    name: str
    bot: str | None = None  # the level of the bot that plays this seat
    present: bool = True
    profile: Any = None  # the director's own `profile` type
    team: bool = False  # with no members, the host plays for it
    members: tuple[Member, ...] = ()
    left: bool = False  # for good
    away_since: float = 0  # if not present


class TableInfo(Struct, Generic[SettingsT], frozen=True):
    """The table as a director sees it. Latecomers are in `players` before the rules seat them."""

    settings: SettingsT
    players: tuple[Player, ...]
    mode: Mode = "phones"
    led: bool = False  # its host leads without playing
    may_vote: bool = True  # otherwise the leader alone settles disputes
    recalled: str = ""  # of the games put away; see `Director.recall`


class Actor(Struct, frozen=True):
    """Who acts, and when. The table has checked that the seat is theirs."""

    seat: int
    now: float
    rng: Random
    is_host: bool = False
    member: int | None = None  # who acts for a team, unless the host does
    is_leader: bool = False  # a leader may act for any seat


class Job(Struct, frozen=True):
    """Slow work, fit to be sent to another process."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __call__(self) -> Any:
        return self.function(*self.arguments)


class Alarm(Struct, frozen=True):
    """What happens next if nobody acts. It is derived from the state, so it is never stale."""

    at: float
    kind: str
    seat: int | None = None
    job: Job | None = None  # its result is handed to `ring`


ABSENT_SECONDS = 10
"""What a phone that is asleep or reloading is given, before the others go on without its answer."""

REST = "rest"
"""The kind of alarm with which a director asks the table to pause."""


class NoProfile(Struct, frozen=True):
    pass


def all_of(steps: Iterable[Any], kinds: tuple[type, ...]) -> bool:
    """Each move asks this several times, and a loop is cheaper than a generator."""
    for step in steps:  # noqa: SIM110
        if not isinstance(step, kinds):
            return False
    return True


def any_of(steps: Iterable[Any], kinds: tuple[type, ...]) -> bool:
    for step in steps:  # noqa: SIM110
        if isinstance(step, kinds):
            return True
    return False


class Director(ABC, Generic[SettingsT, PlayT]):
    rules: Rules[Any, Any]
    settings: type[SettingsT]
    profile: type[Struct] = NoProfile  # what can be set for one seat
    actions: Any  # the union of the game's actions
    steps: Any  # the union of its events and notes
    throws: tuple[type[Event], ...]  # the events that dice decide
    secrets: tuple[type[Step], ...] = ()  # the steps that nobody else may learn of
    # Public steps that a crowd can be shown a moment later, several at once. Like a secret, one
    # may change the private view of its own seat only.
    quiet: tuple[type[Step], ...] = ()
    levels: tuple[str, ...]  # of its bots, weakest first
    scale: Scale | None = None  # if its bots also take a strength
    presets: Mapping[str, Mapping[str, Any]]
    pace: frozenset[str] = frozenset()  # the settings that are no rule, and may change in a game
    standing: frozenset[str] = frozenset()  # the settings whose present value holds in replays
    remembered: frozenset[str] = frozenset()  # those that each game keeps, beside its record
    unranked: Mapping[str, Any] = {}  # the settings with which `names_winners` is false
    slips: tuple[type[Note], ...] = ()  # the notes that undo takes back one by one, like events
    # The types of the actions that are sent at each keystroke. Each must lead only to secret steps,
    # and replace the same seat's last one, so that a table can hold it back instead of storing it.
    typing: tuple[str, ...] = ()
    joins_late = False

    @abstractmethod
    def options(self, info: TableInfo[SettingsT]) -> Struct:
        """The rules' options for a game that starts now."""

    def most_seats(self, settings: SettingsT) -> int:
        return self.rules.seats[-1]

    def has_private_record(self, options: Any) -> bool:
        """Whether a record holds what the other players were not shown."""
        return False

    def recall(self, recalled: str, events: Iterable[Event], settings: SettingsT) -> str:
        """What later games must know, once this one is put away. It is stored: keep it short."""
        return recalled

    def needs_stand_in(self, info: TableInfo[SettingsT]) -> bool:
        """Whether a bot must play on for somebody who leaves."""
        return True

    def names_winners(self, settings: SettingsT) -> bool:
        """If not, the table lists the game with no winner, and adds to nobody's tally."""
        return True

    def is_race(self, info: TableInfo[SettingsT]) -> bool:
        """In a game that is declared a race, whether speed counts with these settings."""
        return True

    def profiles(self, state: Any) -> Mapping[int, Mapping[str, Any]]:
        """The seats' profiles that a game opened from a record implies."""
        return {}

    def needs_browser(self, settings: SettingsT) -> bool:
        """Whether a terminal, or a bot that plays over the wire, must be turned away."""
        return False

    def shown(self, settings: SettingsT) -> SettingsT:
        """The settings as every device sees them, without what players must not read ahead."""
        return settings

    def preparation(self, settings: SettingsT) -> Callable[[], object] | None:
        """Slow loading that a live table runs on a thread, so that later calls find it done."""
        return None

    @abstractmethod
    def is_timed(self, info: TableInfo[SettingsT]) -> bool:
        """Whether a player can lose anything by being away."""

    def is_fair(self, info: TableInfo[SettingsT]) -> bool:
        """Whether a result shows a player's strength: no help, and no handicap for a bot."""
        return True

    def lead(self, state: Any, seat: int, rival: int) -> float:
        """How far ahead a seat finished, or behind if negative. Between equals it averages ±1."""
        outcome = self.rules.outcome(state)
        return (seat in outcome.winners) - (rival in outcome.winners) if outcome else 0

    @abstractmethod
    def open(self, state: Any, now: float) -> PlayT: ...

    @abstractmethod
    def turn(self, play: PlayT) -> int:
        """The roll or decision now open. An action that names another is stale."""

    def awaited(self, play: PlayT) -> Sequence[int]:
        """The seats that the game is waiting for."""
        return self.rules.pending(play.state).seats

    @abstractmethod
    def request(
        self, play: PlayT, info: TableInfo[SettingsT], action: Any, actor: Actor
    ) -> list[Step]:
        """The steps that this action leads to. May raise `Refused`, and so may `advance`."""

    def command(
        self, play: PlayT, info: TableInfo[SettingsT], action: Any, actor: Actor
    ) -> list[Step]:
        """Like `request`, for an action that the host takes with no seat."""
        raise Refused("no_such_seat", seat=LEADER)

    @abstractmethod
    def alarm(self, play: PlayT, info: TableInfo[SettingsT]) -> Alarm | None: ...

    @abstractmethod
    def ring(
        self, play: PlayT, info: TableInfo[SettingsT], alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        """The steps that follow when the alarm's time has come."""

    @abstractmethod
    def advance(self, play: PlayT, step: Any, now: float) -> tuple[PlayT, News]:
        """Fold one step. It needs no dice, dictionary or bot, so a stored log always replays."""

    @abstractmethod
    def restart(self, play: PlayT, now: float) -> PlayT:
        """Start the running wait again in full."""

    def resume(
        self, play: PlayT, info: TableInfo[SettingsT], stopped_at: float, now: float
    ) -> PlayT:
        """Go on from where a player stopped the clock, so that stopping it gains no time."""
        return replace(play, since=min(play.since + now - stopped_at, now))

    def typing_counts_at(self, play: PlayT, info: TableInfo[SettingsT]) -> float | None:
        """When the clock will take what has been typed so far, unless somebody acts first."""
        return None

    def typed_since(self, play: PlayT, before: PlayT, info: TableInfo[SettingsT]) -> list[Step]:
        """The secret steps that put back what is in the players' fields, after an undo."""
        return []

    def is_counting(self, play: PlayT) -> bool:
        """Whether points hang on the running wait, so that a new pace must not start it again."""
        return False

    @abstractmethod
    def view(self, play: PlayT, info: TableInfo[SettingsT]) -> Struct:
        """What everybody may see. It is kept to make the next patch, so never change it later."""

    def private(self, play: PlayT, seat: int) -> Mapping[str, Any]:
        """What only this seat may see."""
        return {}

    def member_view(self, play: PlayT, seat: int, member: int | None) -> Mapping[str, Any]:
        """What only this member of a team may see, or the host of a team that has none."""
        return self.private(play, seat)

    def leader_view(self, play: PlayT, info: TableInfo[SettingsT]) -> Mapping[str, Any]:
        """What only a led table's leader may see. It is not looked at after a secret step."""
        return {}

    def changes_private(self, before: PlayT, after: PlayT, info: TableInfo[SettingsT]) -> bool:
        """False if no private view can differ between these, which saves drawing them all again."""
        return self._has_private_views

    @cached_property
    def _has_private_views(self) -> bool:
        views = ("private", "member_view", "leader_view")
        return any(getattr(type(self), name) is not getattr(Director, name) for name in views)
