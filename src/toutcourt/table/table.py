"""A table's state. It changes only by `apply`, and only once the entry is stored."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toutcourt import engines
from toutcourt.director import LEADER, Director, TableInfo
from toutcourt.errors import Refused
from toutcourt.game import Event, Fact
from toutcourt.record import Record, as_json
from toutcourt.table import fairness, log, snapshot
from toutcourt.table.budget import Budget
from toutcourt.table.identity import handle
from toutcourt.table.keys import Keys
from toutcourt.table.match import Match
from toutcourt.table.past import Past
from toutcourt.table.people import People


class Notice(Fact, frozen=True, tag="notice", omit_defaults=True):
    """Something that happened at the table rather than in the game."""

    what: str
    seat: int | None = None
    detail: str | None = None
    steps: tuple[Any, ...] = ()


def has_undo(news: Iterable[object]) -> bool:
    return any(isinstance(item, Notice) and item.what == "undone" for item in news)


class Update(Struct):
    """Which views an entry changed, and what to tell."""

    room: bool = False
    play: bool = False
    news: list[Event | Fact] = []
    is_urgent: bool = False  # otherwise a crowd may be told a moment later
    seats: set[int] | None = None  # the only ones whose private views may have changed

    @property
    def is_public(self) -> bool:
        return bool(self.room or self.play or self.news)


class UndoPoll(Struct, frozen=True):
    since: float
    agreed: tuple[str, ...]  # devices; the first one asked
    present: frozenset[str]  # the devices that were there, or had only just gone, when it began


_COMINGS_AND_GOINGS = (log.Arrived, log.Left, log.SeatSet)
NEW_GAMES = (log.Started, log.Closed, log.Erased)


class Table(People):
    def __init__(self, code: str) -> None:
        self.code = code
        self.length = 0  # of the log
        self.unshelved_length = 0  # without the shelves at its end
        self.changed_at = 0.0
        self.budget = Budget()
        self._start_afresh(games=0)

    def _start_afresh(self, games: int) -> None:
        People.__init__(self)
        self.blank_rows = self.length  # at the start of the log
        self.version = self.length  # then only public entries count, or it would betray keystrokes
        self.game = ""
        self.house = log.TableSettings()
        self.settings: dict[str, Struct] = {}  # kept for each game that was set up here
        self.match: Match | None = None
        self.past = Past(first=games, count=games)
        self.recalled: dict[str, str] = {}  # by each game's director, of the games put away
        self.checkpoint = 0  # the row of the latest
        self.snapshot: bytes | None = None  # until a checkpoint holds it
        self.keys = Keys()
        self.pause: log.Paused | None = None
        self.undo_poll: UndoPoll | None = None
        self._stopped_at = 0.0  # when a pause or a poll stopped the game's clock
        self._lineup: fairness.Lineup | None = None  # None once the game has been unfair
        self._started_row = 0
        self._played_with: Any = None  # the settings, without what is set up after the game's end
        self._info: TableInfo[Any] | None = None

    @property
    def director(self) -> Director[Any, Any]:
        return self.match.director if self.match else engines.director_of(self.game)

    @property
    def running(self) -> bool:
        return self.match is not None and self.match.outcome is None

    @property
    def leader(self) -> str | None:
        return self.owner if self.house.led else None

    @property
    def number(self) -> int:
        """Of the present game or the next, from 0."""
        return self.past.count

    @property
    def most_seats(self) -> int:
        return self.director.most_seats(self.settings[self.game])

    @property
    def info(self) -> TableInfo[Any]:
        if self._info is None:
            self._info = self.info_for(self.game, self.settings[self.game], self.house)
        return self._info

    @property
    def turn(self) -> str:
        """What an action must name. A rematch and an undo both make older actions stale."""
        if self.match is None:
            return ""
        return f"{self.number}.{self.match.undos}.{self.director.turn(self.match.play)}"

    def info_for(self, game: str, settings: Struct, house: log.TableSettings) -> TableInfo[Any]:
        profile = engines.director_of(game).profile
        players = tuple(self._player(seat, profile) for seat in self.seats)
        may_vote = house.players_vote or not house.led
        recalled = self.recalled.get(game, "")
        return TableInfo(settings, players, house.mode, house.led, may_vote, recalled)

    def record(self) -> Record:
        """Of the present game. `runner/history.py` reads the others."""
        if self.match is None:
            raise Refused("no_such_game")
        return self.match.record([seat.name for seat in self.seats])

    @property
    def is_unranked(self) -> bool:
        return bool(self.match) and not self.director.names_winners(self.settings[self.game])

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the present game, if it is over and they may be named."""
        outcome = self.match.outcome if self.match else None
        return outcome.winners if outcome and not self.is_unranked else ()

    def listed(self, rows: tuple[int, int] | None = None) -> log.Listed:
        """The present game."""
        assert self.match
        settings, usual = self._played_with, self.director.settings()
        return log.Listed(
            number=self.number,
            game=self.game,
            names=tuple(seat.name for seat in self.seats[: self.match.size]),
            over=self.match.outcome is not None,
            winners=self.winners,
            rows=rows,
            bouts=fairness.bouts(self.match, self._lineup),
            member_names=tuple(self.member_names.items()),
            started_at=self.match.started_at,
            unranked=self.is_unranked,
            members=tuple(
                (index, each.id) for index, seat in enumerate(self.seats) for each in seat.members
            ),
            settings={
                key: as_json(getattr(settings, key))
                for key in sorted(self.director.remembered)
                if getattr(settings, key) != getattr(usual, key)
            },
        )

    @staticmethod
    def key_for(device: str, key: str) -> str:
        """A request's key as it is stored: one device cannot use up another's."""
        return f"{handle(device)}:{key}" if key else ""

    def has_applied(self, key: str) -> bool:
        return key in self.keys

    def apply(self, entry: log.Entry, size: int = 0) -> Update:
        """`size` is the entry's in the store."""
        update = Update(seats=set())
        for change in entry.changes:
            if isinstance(change, log.Played):
                self._play(change, entry.at, update)
            elif isinstance(change, log.Reacted):
                update.news.append(Notice("reaction", change.seat, change.reaction))
            elif isinstance(change, log.Erased):
                self._start_afresh(change.games)
                update.news.append(Notice("erased"))
            elif isinstance(change, log.Checkpoint):
                self._check_point(change)
            elif isinstance(change, log.Shelved):  # opening may skip it, so it changes nothing else
                self.past.shelve(change, self.length)
                self.length += 1
                return update
            else:
                self._change_clock(change, entry.at, update)
                self._change_game(change, entry.at, update)
                self._change_people(change, entry.at)
                self._change_access(change, entry.at)
                self._info = self._holdings = update.seats = None
                self._watch_fairness()
                update.room = update.play = True
                update.is_urgent |= not isinstance(change, _COMINGS_AND_GOINGS)
        update.is_urgent |= bool(update.news)
        self.length += 1
        self.unshelved_length = self.length
        self.budget.spend(entry, size)
        self.version += update.is_public
        self.changed_at = entry.at
        for key in filter(None, (entry.key, *entry.more_keys)):
            self.keys.add(key)
        if update.room:
            self._note_a_new_game(entry.changes)
        return update

    def _note_a_new_game(self, changes: log.Changes) -> None:
        """Only as a game starts or is put away does a table fit in a snapshot."""
        if any(isinstance(change, NEW_GAMES) for change in changes):
            self._forget_the_departed()
            started = changes[-1] if isinstance(changes[-1], log.Started) else None
            self.snapshot = snapshot.take(self, started) if started or not self.match else None

    def _check_point(self, checkpoint: log.Checkpoint) -> None:
        self.checkpoint, self.snapshot = self.length, None
        self.past.latest, self.past.shelf = [*checkpoint.games], checkpoint.shelf
        self.budget.renew()

    def _watch_fairness(self) -> None:
        if self._lineup and self.running and self._lineup != self._present_lineup():
            self._lineup = None

    def _present_lineup(self) -> fairness.Lineup | None:
        return fairness.lineup(self.director, self.seats, self.info)

    def _play(self, played: log.Played, now: float, update: Update) -> None:
        match = self.match
        assert match
        before, outcome, size = match.play, match.outcome, match.size
        news = match.fold(played, now)
        minor_by = played.by if not news and match.is_minor(played) else None
        changes_private = match.director.changes_private(before, match.play, self.info)
        if changes_private and update.seats is not None:
            update.seats = None if minor_by is None else update.seats | {minor_by}
        if news is not None:
            update.play = True
            update.news += news
            update.is_urgent |= minor_by is None
            # The room's view shows the game's end, and the latecomers who have joined.
            update.room |= match.outcome != outcome or match.size != size

    def _change_game(self, change: log.AnyChange, now: float, update: Update) -> None:
        match change:
            case log.Configured(game, settings, house):
                if self._configure(game, settings, house):
                    self._go_on(now)
            case log.Adjusted(game, settings, house):
                new_house = msgspec.convert(as_json(self.house) | house, log.TableSettings)
                if self._configure(game, as_json(self.settings[game]) | settings, new_house):
                    assert self.match
                    self._go_on(now, carries_on=self.director.is_counting(self.match.play))
            case log.Started():
                self._start(change, now)
                update.news.append(Notice("started"))
            case log.Closed():
                self._close()
            case log.SeatSet() | log.SeatRemoved() if self.match:
                self.match.reseated_at = now

    def _change_clock(self, change: log.AnyChange, now: float, update: Update) -> None:
        if not self.pause and not self.undo_poll:
            self._stopped_at = now
        match change:
            case log.Paused():
                self.pause = change
            case log.Resumed(carries_on) if self.match:
                self.pause = None
                self.match.just_opened = False
                self._go_on(now, carries_on)
                self.undo_poll = self.undo_poll and replace(self.undo_poll, since=now)
            case log.UndoAgreed(device):
                poll = self.undo_poll or UndoPoll(now, (), self.lately_present(now))
                self.undo_poll = replace(poll, agreed=(*poll.agreed, device))
            case log.UndoSettled(undone, carries_on) if self.match:
                self.undo_poll = None
                self.match.undo_refused = not undone
                if undone:
                    point = self.match.undo()
                    mover = None if point.mover == LEADER else point.mover
                    update.news.append(Notice("undone", mover, steps=point.steps))
                else:
                    update.news.append(Notice("undo_refused"))
                self._go_on(now, carries_on)
            case log.ClockSetBack():
                self.budget.set_back(self.changed_at - now)
                self.left_at = dict.fromkeys(self.left_at, now)
                self.claims = {device: (claim[0], now) for device, claim in self.claims.items()}
                self.passes = {
                    device: (secret, since + now - self.changed_at)
                    for device, (secret, since) in self.passes.items()
                }
                self.undo_poll = self.undo_poll and replace(self.undo_poll, since=now)
                self._go_on(now)

    def _go_on(self, now: float, carries_on: bool = False) -> None:
        if match := self.match:
            director, play = match.director, match.play
            if carries_on:
                match.play = director.resume(play, self.info, self._stopped_at, now)
            else:
                match.play = director.restart(play, now)
        self._stopped_at = now

    def begin(self, started: log.Started, now: float, row: int) -> None:
        """Set a game going. Restoring a snapshot does this too."""
        self.match = Match(self.director, started, now)
        self._started_row, self._stopped_at, self._info = row, now, None
        self._played_with = self.settings[self.game]
        self._lineup = None if started.from_record else self._present_lineup()

    def _start(self, started: log.Started, now: float) -> None:
        self.begin(started, now, self.length)
        if self.is_trusted(self.host) or self.host == self.owner:
            self.trusted = {seat.colour for seat in self.seats}
            self.trusted_members = {member.id for seat in self.seats for member in seat.members}

    def _configure(self, game: str, written: dict[str, Any], house: log.TableSettings) -> bool:
        """Whether this changes the pace of a game that has begun."""
        settings = msgspec.convert(written, engines.director_of(game).settings)
        changed = (settings, house.mode) != (self.settings.get(game), self.house.mode)
        self.game, self.house, self.settings[game], self._info = game, house, settings, None
        if self.match and (self.running or self.match.just_opened):
            self._played_with = settings
        return changed and self.match is not None

    def _close(self) -> None:
        assert self.match
        for index in self.winners:
            self.seats[index] = replace(self.seats[index], wins=self.seats[index].wins + 1)
        self.past.add(self.listed((self._started_row, self.length + 1)))
        recalled, events = self.recalled.get(self.game, ""), self.match.play.events
        self.recalled[self.game] = self.director.recall(recalled, events, self._played_with)
        self.match = self._lineup = self._played_with = self.pause = self.undo_poll = None
