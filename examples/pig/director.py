"""Pig at a table: two actions, and bots that take a second over each move."""

from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.director import Action, Actor, Alarm, Director, News, Play, Step, TableInfo
from toutcourt.errors import Refused

from . import bots
from .rules import RULES, Hold, Options, Rolled, State

PigInfo = TableInfo[Options]


class Throw(Action, frozen=True, tag="throw"):
    pass


class Bank(Action, frozen=True, tag="bank"):
    pass


class PigDirector(Director[Options, Play]):
    rules = RULES
    settings = Options
    actions = Throw | Bank
    steps = RULES.events
    throws = (Rolled,)
    levels = tuple(bots.HOLDS_AT)
    presets = {"printed": {}}

    def options(self, info: PigInfo) -> Options:
        return info.settings

    def is_timed(self, info: PigInfo) -> bool:
        return False

    def open(self, state: State, now: float) -> Play:
        return Play(state, (), now)

    def turn(self, play: Play) -> int:
        return len(play.events)

    def request(self, play: Play, info: PigInfo, action: Throw | Bank, actor: Actor) -> list[Step]:
        if actor.seat != play.state.turn:
            raise Refused("not_your_turn")
        return [Hold(actor.seat) if isinstance(action, Bank) else Rolled(actor.rng.randint(1, 6))]

    def alarm(self, play: Play, info: PigInfo) -> Alarm | None:
        bots_turn = info.players[play.state.turn].bot and not RULES.outcome(play.state)
        return Alarm(play.since + 1, "bot") if bots_turn else None

    def ring(self, play: Play, info: PigInfo, alarm: Alarm, rng: Random, result: Any) -> list[Step]:
        return [bots.move(play.state, str(info.players[play.state.turn].bot), rng)]

    def advance(self, play: Play, step: Rolled | Hold, now: float) -> tuple[Play, News]:
        state, facts = RULES.apply(play.state, step)
        return Play(state, (*play.events, step), now), [step, *facts]

    def restart(self, play: Play, now: float) -> Play:
        return replace(play, since=now)

    def view(self, play: Play, info: PigInfo) -> State:
        state: State = play.state
        return state


DIRECTOR = PigDirector()
