"""One game at a table, and the positions that undo can go back to."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from toutcourt.director import LEADER, Director, Play, Step, all_of
from toutcourt.game import Event, Fact, Outcome
from toutcourt.record import Record, make_record
from toutcourt.table.log import Played, Started

MAX_UNDOS = 50


class UndoPoint(Struct, frozen=True):
    mover: int
    before: Play
    steps: tuple[Step, ...]  # the decision, as far as everybody may know it


class _Trial(Struct, frozen=True):
    """A move is tried before it is stored, and applied after: the rules need run only once."""

    before: Play
    steps: Sequence[Step]
    now: float
    result: tuple[Play, list[Event | Fact]]


@cache
def _decoder(steps: Any) -> msgspec.json.Decoder[Step]:
    """`msgspec.convert` would work the union out again for each step, at ten times the cost."""
    return msgspec.json.Decoder(steps)


class Match:
    def __init__(self, director: Director[Any, Any], started: Started, now: float) -> None:
        rules = director.rules
        self.director = director
        self.options = msgspec.convert(started.options, rules.options)
        self.starters = started.seats
        self.play: Play = director.open(rules.start(self.options, started.seats), now)
        self.outcome: Outcome | None = None
        self.size = started.seats  # as the rules know it. Seats beyond are waiting to join.
        self.just_opened = started.from_record
        self.reseated_at = now  # when a seat last changed
        self.undo_points: list[UndoPoint] = []
        self.undos = 0
        self.undo_refused = False
        self.started_at = now
        self._tried: _Trial | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self.undo_points) and not self.undo_refused

    def after(self, steps: Sequence[Step], now: float) -> tuple[Play, list[Event | Fact]]:
        """Where these steps would lead. Raises `Refused` if the rules forbid one."""
        play, tried = self.play, self._tried
        if tried and tried.before is play and tried.now == now and tried.steps == steps:
            return tried.result
        news: list[Event | Fact] = []
        for step in steps:
            play, more = self.director.advance(play, step, now)
            news += more
        self._tried = _Trial(self.play, steps, now, (play, news))
        return play, news

    def is_minor(self, played: Played) -> bool:
        """Whether one seat took these steps, and they are all secret or quiet."""
        kinds = (*self.director.secrets, *self.director.quiet)
        by_a_seat = played.by not in (None, LEADER)
        return by_a_seat and all_of(map(self._typed, played.steps), kinds)

    def fold(self, played: Played, now: float) -> list[Event | Fact] | None:
        """What everybody is told, or None if the steps were all secret and led to no news."""
        steps = [*map(self._typed, played.steps)]
        before = self.play
        self.play, news = self.after(steps, now)
        self._tried = None
        if self.play.state is not before.state:
            self._take_stock()
        if self.play.events is not before.events or played.slip:
            self.undo_refused = False
            if played.by is not None and not played.sealed:
                public = tuple(s for s in steps if not isinstance(s, self.director.secrets))
                point = UndoPoint(played.by, before, public)
                self.undo_points = [*self.undo_points[1 - MAX_UNDOS :], point]
        if played.sealed:
            self.undo_points = []
        return None if not news and all_of(steps, self.director.secrets) else news

    def _take_stock(self) -> None:
        rules, state = self.director.rules, self.play.state
        self.outcome = rules.outcome(state)
        if self.director.joins_late:
            self.size = len(rules.scores(state))

    def _typed(self, step: Any) -> Step:
        """A step is plain JSON when it comes back from the store."""
        if type(step) is dict:
            step = _decoder(self.director.steps).decode(msgspec.json.encode(step))
        typed: Step = step
        return typed

    def undo(self) -> UndoPoint:
        point = self.undo_points.pop()
        self.play = point.before
        self._take_stock()
        self.undos += 1
        return point

    def record(self, names: Sequence[str]) -> Record:
        game = self.director.rules.name
        return make_record(game, names[: self.starters], self.options, self.play.events)
