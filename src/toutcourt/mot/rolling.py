"""Starting a roll: who may throw, latecomers, the dice, and what the bots make of them."""

from random import Random

from toutcourt.director import Cue, Stage, Step
from toutcourt.errors import Refused
from toutcourt.mot import actions, bots, disputes, lesson, rules
from toutcourt.mot.events import Joined, Rolled
from toutcourt.mot.letters import FACES, VOWEL_FACES
from toutcourt.mot.play import MotPlay, Planned
from toutcourt.mot.rules import State
from toutcourt.mot.settings import Settings


def throwers(play: MotPlay, stage: Stage[Settings]) -> list[int]:
    """Who may throw now. Nobody may rush past a refused word that its claimant could appeal."""
    if play.state.phase != "roll" or play.voting:
        return []
    people = disputes.voters(play, stage)
    first = play.grid[-1].seat if disputes.can_appeal(play) else play.state.roller
    if stage.mode == "phones" and first is not None and first in people:
        return [first] if stage.players[first].present else people
    return people


def with_latecomers(state: State, stage: Stage[Settings]) -> tuple[State, list[Step]]:
    steps: list[Step] = []
    if state.phase == "roll" and not state.finalists:
        for player in stage.players[len(state.scores) :]:
            role = player.profile.role
            joined = Joined(player.name, None if role == "normal" else role)
            state, _ = rules.apply(state, joined)
            steps.append(joined)
    return state, steps


def request_roll(
    play: MotPlay, stage: Stage[Settings], action: actions.Roll, cue: Cue
) -> list[Step]:
    allowed = throwers(play, stage)
    if cue.seat not in allowed:
        raise Refused("not_your_turn" if allowed else "not_due")
    if stage.mode != "referee":
        if action != actions.Roll():
            raise Refused("table_rolls")
        return roll(play, stage, cue.rng)
    if not cue.is_host:
        raise Refused("host_only")
    vowel = action.vowel and action.vowel.upper()
    return roll(play, stage, cue.rng, Rolled((action.consonants or "").upper(), vowel))


def roll(
    play: MotPlay, stage: Stage[Settings], rng: Random, given: Rolled | None = None
) -> list[Step]:
    state, steps = with_latecomers(play.state, stage)
    exercise = lesson.exercise(play, stage)
    rolled = given or Rolled(
        exercise.dice if exercise else "".join(rng.choices(FACES[stage.settings.dice], k=3)),
        rng.choice(VOWEL_FACES) if state.uses_vowel else None,
    )
    state, _ = rules.apply(state, rolled)
    steps.append(rolled)
    for seat in state.playing:
        level = stage.players[seat].bot
        if level and exercise:
            steps.append(Planned(seat, exercise.plan(stage.settings.language)))
        elif level:
            plan = bots.think(level, stage.settings.dictionary(), state.need(seat), rng)
            steps.append(Planned(seat, plan))
    return steps
