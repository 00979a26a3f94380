"""Starting a roll: who may throw, latecomers, the dice, and what the bots make of them."""

from collections.abc import Sequence
from random import Random

from toutcourt.director import Actor, Step, TableInfo
from toutcourt.errors import Refused
from toutcourt.mot import actions, bots, disputes, lesson, rules, week
from toutcourt.mot.events import Joined, Rolled
from toutcourt.mot.letters import FACES, VOWEL_FACES
from toutcourt.mot.play import MotPlay, Planned
from toutcourt.mot.rules import State
from toutcourt.mot.settings import Settings


def is_due(play: MotPlay) -> bool:
    return play.state.phase == "roll" and not play.voting


def throwers(play: MotPlay, info: TableInfo[Settings]) -> list[int]:
    """Who may throw now. Nobody may rush past a refused word that its claimant could appeal."""
    if not is_due(play):
        return []
    people = disputes.voters(play, info)
    first = play.grid[-1].seat if disputes.can_appeal(play) else play.state.roller
    if info.mode == "phones" and first is not None and first in people:
        return [first] if info.players[first].present else people
    return people


def with_latecomers(state: State, info: TableInfo[Settings]) -> tuple[State, list[Step]]:
    steps: list[Step] = []
    if state.phase == "roll" and not state.finalists:
        for player in info.players[len(state.scores) :]:
            role = player.profile.role
            joined = Joined(player.name, None if role == "normal" else role)
            state, _ = rules.apply(state, joined)
            steps.append(joined)
    return state, steps


def draw(
    info: TableInfo[Settings], earlier: Sequence[Rolled], with_vowel: bool, rng: Random
) -> Rolled:
    settings = info.settings
    if for_the_list := week.draw(settings, earlier, with_vowel, rng, info.recalled):
        return for_the_list
    consonants = "".join(rng.choices(FACES[settings.dice], k=3))
    return Rolled(consonants, rng.choice(VOWEL_FACES) if with_vowel else None)


def request_roll(
    play: MotPlay, info: TableInfo[Settings], action: actions.Roll, actor: Actor
) -> list[Step]:
    allowed = throwers(play, info)
    if actor.seat not in allowed:
        raise Refused("not_your_turn" if allowed else "not_due")
    if info.mode != "referee":
        if action != actions.Roll():
            raise Refused("table_rolls")
        return roll(play, info, actor.rng)
    if not actor.is_host:
        raise Refused("host_only")
    vowel = action.vowel and action.vowel.upper()
    return roll(play, info, actor.rng, Rolled((action.consonants or "").upper(), vowel))


def roll(
    play: MotPlay, info: TableInfo[Settings], rng: Random, given: Rolled | None = None
) -> list[Step]:
    state, steps = with_latecomers(play.state, info)
    exercise = lesson.exercise(play, info)
    if exercise and not given:
        given = Rolled(exercise.dice, rng.choice(VOWEL_FACES) if state.uses_vowel else None)
    earlier = [e for e in play.events if isinstance(e, Rolled)] if info.settings.week else []
    rolled = given or draw(info, earlier, state.uses_vowel, rng)
    state, _ = rules.apply(state, rolled)
    steps.append(rolled)
    for seat in state.playing:
        level = info.players[seat].bot
        if level and exercise:
            steps.append(Planned(seat, exercise.plan(info.settings.language)))
        elif level:
            plan = bots.think(level, info.settings.dictionary(), state.need(seat), rng)
            steps.append(Planned(seat, plan))
    return steps
