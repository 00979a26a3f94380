"""Versailles at a table: who throws, the bots' pace, the turn clock and the guided round."""

from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.director import Action, Actor, Alarm, Director, Job, News, Step, TableInfo
from toutcourt.errors import Refused
from toutcourt.versailles import bots, dice, events, lesson, rules
from toutcourt.versailles.events import Faces, Options, Take
from toutcourt.versailles.play import CourtPlay, advance, opening
from toutcourt.versailles.rounds import RANKING
from toutcourt.versailles.settings import PRESETS, Settings
from toutcourt.versailles.state import Sheet, State
from toutcourt.versailles.view import CourtView, court_view

CourtInfo = TableInfo[Settings]

# The bot that moves for somebody whose turn clock has run out.
_DEPUTY = "medium"
_BEATS_A_SCENE = 0.8
_LEAST_LEAD, _KNOCK_OUT_LEAD = 0.3, 2.0


class Throw(Action, frozen=True, tag="throw"):
    """A referee gives the real dice: `faces` for the roll-off, else `own` and `white`."""

    own: Faces = ()
    white: Faces = ()
    faces: Faces = ()


class Reroll(Action, frozen=True, tag="reroll"):
    own: Faces = ()
    white: Faces = ()


class Place(Action, frozen=True, tag="place"):
    face: int


class BuyLand(Action, frozen=True, tag="buy_land"):
    pass


class Favour(Action, frozen=True, tag="favour"):
    take: Take
    target: int | None = None
    amount: int | None = None


CourtAction = Throw | Reroll | Place | BuyLand | Favour


class CourtDirector(Director[Settings, CourtPlay]):
    rules = rules.RULES
    settings = Settings
    actions = CourtAction
    steps = events.VersaillesEvent
    throws = (events.RolledOff, events.Rolled)
    levels = bots.LEVELS
    scale = bots.SCALE
    presets = PRESETS
    pace = frozenset({"hints", "turn_seconds", "bot_seconds"})

    def options(self, info: CourtInfo) -> Options:
        if _is_lesson(info):
            return lesson.OPTIONS
        return Options(*(getattr(info.settings, key) for key in Options.__struct_fields__))

    def is_timed(self, info: CourtInfo) -> bool:
        return bool(info.settings.turn_seconds) and info.mode != "referee"

    def is_fair(self, info: CourtInfo) -> bool:
        return not (info.settings.hints or info.settings.lesson)

    def lead(self, state: State, seat: int, rival: int) -> float:
        """The weights are those that best tell a stronger bot from a weaker one."""
        if state.ending is None or not state.ending.winners:
            return 0
        mine, theirs = state.sheets[seat], state.sheets[rival]
        side = (_rank(mine) > _rank(theirs)) - (_rank(mine) < _rank(theirs))
        if not (mine.influence and theirs.influence):
            return side * _KNOCK_OUT_LEAD
        means = mine.influence + mine.lands - theirs.influence - theirs.lands
        ahead = 0.55 * (mine.charges - theirs.charges) + 0.3 * means
        return side * max(_LEAST_LEAD, _LEAST_LEAD + side * ahead)

    def open(self, state: State, now: float) -> CourtPlay:
        return opening(state, now)

    def turn(self, play: CourtPlay) -> int:
        return len(play.events)

    def awaited(self, play: CourtPlay) -> tuple[int, ...]:
        return () if play.state.phase in ("roll_off", "over") else (play.state.turn,)

    def request(
        self, play: CourtPlay, info: CourtInfo, action: CourtAction, actor: Actor
    ) -> list[Step]:
        seat = _acting_seat(play.state, info, actor)
        match action:
            case Throw():
                return [_throw(play, info, action, seat, actor.rng)]
            case Reroll(own, white):
                move = events.Reroll(seat, own, white)
                real_dice = info.mode == "referee"
                return [move] if real_dice else _with_its_throw(play.state, move, actor.rng)
            case Place(face):
                return [events.Place(seat, face)]
            case BuyLand():
                return [events.BuyLand(seat)]
            case Favour(take, target, amount):
                return [events.Favour(seat, take, target, amount)]

    def alarm(self, play: CourtPlay, info: CourtInfo) -> Alarm | None:
        state, beat = play.state, info.settings.bot_seconds
        if state.phase == "over":
            return None
        shown_at = play.since + beat * _BEATS_A_SCENE * play.scenes
        if state.phase == "roll_off":
            return None if info.mode == "referee" else Alarm(shown_at + beat, "throw")
        level = info.players[state.turn].bot
        if not level and not self.is_timed(info):
            return None
        at = shown_at + (beat if level else info.settings.turn_seconds)
        if state.phase == "throw" or _line(play, info):
            return Alarm(at, "throw" if state.phase == "throw" else "move", state.turn)
        seed = int(play.since * 1000) + len(play.events)
        return Alarm(at, "move", state.turn, Job(bots.decide, (level or _DEPUTY, state, seed)))

    def ring(
        self, play: CourtPlay, info: CourtInfo, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        if line := _line(play, info):
            return [line.event]
        if alarm.kind == "throw":
            return [dice.throw(play.state, rng)]
        return _with_its_throw(play.state, result, rng)

    def advance(self, play: CourtPlay, step: Any, now: float) -> tuple[CourtPlay, News]:
        return advance(play, step, now)

    def restart(self, play: CourtPlay, now: float) -> CourtPlay:
        return replace(play, since=now, scenes=0)

    def view(self, play: CourtPlay, info: CourtInfo) -> CourtView:
        alarm = self.alarm(play, info) if self.is_timed(info) else None
        on_a_person = alarm and alarm.seat is not None and not info.players[alarm.seat].bot
        return court_view(play, alarm.at if alarm and on_a_person else None, _line(play, info))


def _rank(sheet: Sheet) -> list[int]:
    return [getattr(sheet, score) for score in RANKING] if sheet.influence else []


def _is_lesson(info: CourtInfo) -> bool:
    return info.settings.lesson and len(info.players) == len(lesson.SEATS)


def _line(play: CourtPlay, info: CourtInfo) -> lesson.Line | None:
    guided = _is_lesson(info) and play.state.options == lesson.OPTIONS
    return lesson.next_line(play.events) if guided else None


def _acting_seat(state: State, info: CourtInfo, actor: Actor) -> int:
    """A referee enters the moves of everybody at the real table."""
    referee = info.mode == "referee" and actor.is_host
    return state.turn if referee and not info.players[state.turn].bot else actor.seat


def _throw(play: CourtPlay, info: CourtInfo, action: Throw, seat: int, rng: Random) -> Step:
    state = play.state
    if state.phase not in ("roll_off", "throw"):
        raise Refused("game_over" if state.phase == "over" else "not_due")
    if state.phase == "throw" and seat != state.turn:
        raise Refused("not_your_turn")
    if info.mode == "referee":
        if state.phase == "roll_off":
            return events.RolledOff(action.faces)
        return events.Rolled(action.own, action.white)
    if action != Throw():
        raise Refused("table_rolls")
    line = _line(play, info)
    return line.event if line else dice.throw(state, rng)


def _with_its_throw(state: State, move: events.Move, rng: Random) -> list[Step]:
    """Dice that are picked up are thrown at once."""
    if not isinstance(move, events.Reroll):
        return [move]
    picked_up, _ = rules.apply(state, move)
    return [move, dice.throw(picked_up, rng)]


DIRECTOR = CourtDirector()
