"""Pig at a table: two actions, and a bot that holds at 20."""

from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.director import Action, Alarm, Cue, Director, News, Play, Stage, Step
from toutcourt.errors import Refused

from .rules import RULES, Hold, Options, Rolled, State

PigStage = Stage[Options]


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
    levels = ("medium",)
    presets = {"printed": {}}

    def options(self, stage: PigStage) -> Options:
        return stage.settings

    def is_timed(self, stage: PigStage) -> bool:
        return False

    def open(self, state: State, now: float) -> Play:
        return Play(state, (), now)

    def turn(self, play: Play) -> int:
        return len(play.events)

    def request(self, play: Play, stage: PigStage, action: Throw | Bank, cue: Cue) -> list[Step]:
        if cue.seat != play.state.turn:
            raise Refused("not_your_turn")
        return [Hold(cue.seat) if isinstance(action, Bank) else Rolled(cue.rng.randint(1, 6))]

    def alarm(self, play: Play, stage: PigStage) -> Alarm | None:
        bots_turn = stage.players[play.state.turn].bot and not RULES.outcome(play.state)
        return Alarm(play.since + 1, "bot") if bots_turn else None

    def ring(
        self, play: Play, stage: PigStage, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        return [Hold(play.state.turn) if play.state.at_stake >= 20 else Rolled(rng.randint(1, 6))]

    def advance(self, play: Play, step: Rolled | Hold, now: float) -> tuple[Play, News]:
        state, facts = RULES.apply(play.state, step)
        return Play(state, (*play.events, step), now), [step, *facts]

    def restart(self, play: Play, now: float) -> Play:
        return replace(play, since=now)

    def view(self, play: Play, stage: PigStage) -> State:
        state: State = play.state
        return state


DIRECTOR = PigDirector()
