"""Versailles at a table: who throws, the bots' pace and the turn clock."""

from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.director import Action, Alarm, Cue, Director, Job, News, Stage, Step
from toutcourt.errors import Refused
from toutcourt.versailles import bots, dice, events, rules
from toutcourt.versailles.events import Faces, Options, Take
from toutcourt.versailles.play import CourtPlay, advance, opening
from toutcourt.versailles.settings import PRESETS, Settings
from toutcourt.versailles.state import State
from toutcourt.versailles.view import CourtView, court_view

CourtStage = Stage[Settings]

# The bot that moves for somebody whose turn clock has run out.
_DEPUTY = "medium"
_BEATS_AN_AUDIENCE = 0.8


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
    presets = PRESETS

    def options(self, stage: CourtStage) -> Options:
        return Options(*(getattr(stage.settings, key) for key in Options.__struct_fields__))

    def is_timed(self, stage: CourtStage) -> bool:
        return bool(stage.settings.turn_seconds) and stage.mode != "referee"

    def open(self, state: State, now: float) -> CourtPlay:
        return opening(state, now)

    def turn(self, play: CourtPlay) -> int:
        return len(play.events)

    def request(
        self, play: CourtPlay, stage: CourtStage, action: CourtAction, cue: Cue
    ) -> list[Step]:
        match action:
            case Throw():
                return [_throw(play.state, stage, action, cue)]
            case Reroll(own, white):
                move = events.Reroll(cue.seat, own, white)
                real_dice = stage.mode == "referee"
                return [move] if real_dice else _with_its_throw(play.state, move, cue.rng)
            case Place(face):
                return [events.Place(cue.seat, face)]
            case BuyLand():
                return [events.BuyLand(cue.seat)]
            case Favour(take, target, amount):
                return [events.Favour(cue.seat, take, target, amount)]

    def alarm(self, play: CourtPlay, stage: CourtStage) -> Alarm | None:
        state, beat = play.state, stage.settings.bot_seconds
        if state.phase == "over":
            return None
        if state.phase == "roll_off":
            return None if stage.mode == "referee" else Alarm(play.since + beat, "throw")
        level = stage.players[state.turn].bot
        if not level and not self.is_timed(stage):
            return None
        shown_at = play.since + beat * _BEATS_AN_AUDIENCE * play.audiences
        at = shown_at + (beat if level else stage.settings.turn_seconds)
        if state.phase == "throw":
            return Alarm(at, "throw", state.turn)
        seed = int(play.since * 1000) + len(play.events)
        return Alarm(at, "move", state.turn, Job(bots.decide, (level or _DEPUTY, state, seed)))

    def ring(
        self, play: CourtPlay, stage: CourtStage, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        if alarm.kind == "throw":
            return [dice.throw(play.state, rng)]
        return _with_its_throw(play.state, result, rng)

    def advance(self, play: CourtPlay, step: Any, now: float) -> tuple[CourtPlay, News]:
        return advance(play, step, now)

    def restart(self, play: CourtPlay, now: float) -> CourtPlay:
        return replace(play, since=now, audiences=0)

    def view(self, play: CourtPlay, stage: CourtStage) -> CourtView:
        alarm = self.alarm(play, stage) if self.is_timed(stage) else None
        on_a_person = alarm and alarm.seat is not None and not stage.players[alarm.seat].bot
        return court_view(play, alarm.at if alarm and on_a_person else None)


def _throw(state: State, stage: CourtStage, action: Throw, cue: Cue) -> Step:
    if state.phase not in ("roll_off", "throw"):
        raise Refused("game_over" if state.phase == "over" else "not_due")
    if stage.mode == "referee":
        if not cue.is_host:
            raise Refused("host_only")
        roll_off = state.phase == "roll_off"
        return (
            events.RolledOff(action.faces) if roll_off else events.Rolled(action.own, action.white)
        )
    if action != Throw():
        raise Refused("table_rolls")
    if state.phase == "throw" and cue.seat != state.turn:
        raise Refused("not_your_turn")
    return dice.throw(state, cue.rng)


def _with_its_throw(state: State, move: events.Move, rng: Random) -> list[Step]:
    """Dice that are picked up are thrown at once."""
    if not isinstance(move, events.Reroll):
        return [move]
    picked_up, _ = rules.apply(state, move)
    return [move, dice.throw(picked_up, rng)]


DIRECTOR = CourtDirector()
