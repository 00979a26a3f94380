"""The word game at a table: from players' actions and the clock to rules events."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from toutcourt.director import Alarm, Cue, Director, News, Stage, Step
from toutcourt.errors import Refused
from toutcourt.mot import actions, bots, buzzers, disputes, events, rolling, rules, timing
from toutcourt.mot.letters import fold
from toutcourt.mot.play import (
    Buzzed,
    Drafted,
    GaveUp,
    MotPlay,
    MotStep,
    Planned,
    Ruled,
    Yielded,
    advance,
    restart,
)
from toutcourt.mot.rules import State
from toutcourt.mot.settings import PACE, PRESETS, Profile, Settings
from toutcourt.mot.view import MotView, mot_view
from toutcourt.text import printable

MotStage = Stage[Settings]


class MotDirector(Director[Settings, MotPlay]):
    rules = rules.RULES
    settings = Settings
    profile = Profile
    actions = actions.MotAction
    steps = MotStep
    throws = (events.Rolled,)
    secrets = (Drafted, Planned)
    levels = bots.LEVELS
    presets = PRESETS
    pace = PACE
    slips = (Buzzed, GaveUp)
    joins_late = True

    def options(self, stage: MotStage) -> events.Options:
        settings, roles = stage.settings, [player.profile.role for player in stage.players]
        return events.Options(
            language=settings.language,
            target=settings.target,
            easier=tuple(seat for seat, role in enumerate(roles) if role == "easier"),
            harder=tuple(seat for seat, role in enumerate(roles) if role == "harder"),
            doubles=settings.doubles,
            bluff_guard=settings.bluff_guard,
        )

    def profiles(self, state: State) -> Mapping[int, Mapping[str, Any]]:
        return {seat: {"role": role} for seat, role in enumerate(state.roles)}

    def preparation(self, settings: Settings) -> Callable[[], object]:
        return settings.dictionary

    def is_timed(self, stage: MotStage) -> bool:
        return True

    def open(self, state: State, now: float) -> MotPlay:
        return MotPlay(state, (), now)

    def turn(self, play: MotPlay) -> int:
        return play.state.rolls

    def request(self, play: MotPlay, stage: MotStage, action: Any, cue: Cue) -> list[Step]:
        return _request(play, stage, action, cue)

    def alarm(self, play: MotPlay, stage: MotStage) -> Alarm | None:
        return timing.next_alarm(play, stage)

    def ring(
        self, play: MotPlay, stage: MotStage, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        match alarm.kind, alarm.seat:
            case "roll", _:
                return rolling.roll(play, stage, rng)
            case "announce", int(seat):
                return _bot_announces(play, stage, seat, alarm.at)
            case "impossible", int(seat):
                return [events.Impossible(seat)]
            case "reveal", int(seat):
                return _reveal(play, stage, seat, play.drafts.get(seat, ""))
            case "judge", _:
                return [_judge(play, stage, play.state.word or "")]
            case "yield", _:
                return [Yielded()]
            case "vote", _:
                return [Ruled(accepted=False)]
        return [events.Expired()]

    def advance(self, play: MotPlay, step: MotStep, now: float) -> tuple[MotPlay, News]:
        return advance(play, step, now)

    def restart(self, play: MotPlay, now: float) -> MotPlay:
        return restart(play, now)

    def resume(self, play: MotPlay, stage: MotStage, stopped_at: float, now: float) -> MotPlay:
        return timing.resume(play, stage, stopped_at, now)

    def is_counting(self, play: MotPlay) -> bool:
        return play.state.phase in ("countdown", "reveal") or bool(play.floor or play.voting)

    def view(self, play: MotPlay, stage: MotStage) -> MotView:
        return mot_view(play, stage)

    def private(self, play: MotPlay, seat: int) -> Mapping[str, Any]:
        return {"draft": play.drafts.get(seat, "")}


def _request(play: MotPlay, stage: MotStage, action: actions.MotAction, cue: Cue) -> list[Step]:
    seat = cue.seat
    match action:
        case actions.Roll():
            return rolling.request_roll(play, stage, action, cue)
        case actions.Draft(text):
            return _draft(play, seat, text)
        case actions.Announce(letters, text):
            buzzers.check_floor(play, stage, seat)
            return [*_draft(play, seat, text), events.Announce(seat, letters)]
        case actions.Impossible():
            return _impossible(play, stage, cue)
        case actions.Buzz():
            return buzzers.buzz(play, stage, cue)
        case actions.Hold():
            return buzzers.hold(play, cue)
        case actions.Yield():
            return buzzers.give_way(play, cue)
        case actions.Reveal(word):
            return _reveal(play, stage, seat, word)
        case actions.GiveUp():
            return _give_up(play, stage, cue)
        case actions.Appeal():
            return disputes.appeal(play, stage, cue)
        case actions.Vote(yes):
            return disputes.vote(play, stage, cue, yes)
        case actions.ShowOfHands(accepted):
            return disputes.show_of_hands(play, stage, cue, accepted)
        case actions.Concede():
            return disputes.concede(play, stage, cue)


def _draft(play: MotPlay, seat: int, text: str | None) -> list[Step]:
    """A keystroke that comes too late is dropped quietly: there is nothing to tell its player."""
    is_open = play.state.phase in ("search", "countdown", "reveal")
    if text is None or not is_open or text == play.drafts.get(seat, ""):
        return []
    return [Drafted(seat, text)]


def _impossible(play: MotPlay, stage: MotStage, cue: Cue) -> list[Step]:
    buzzers.check_floor(play, stage, cue.seat)
    if cue.now < timing.impossible_at(play, stage) and rules.may_call_impossible(play.state):
        raise Refused("impossible_too_soon", seconds=f"{stage.settings.impossible_seconds:g}")
    return [events.Impossible(cue.seat)]


def _give_up(play: MotPlay, stage: MotStage, cue: Cue) -> list[Step]:
    """Around one screen, the host gives up for everybody."""
    if play.state.phase != "search":
        raise Refused("not_due")
    for_all = stage.mode != "phones" and cue.is_host
    if cue.seat not in play.state.playing and not for_all:
        raise Refused("not_in_tie_break")
    seats = disputes.voters(play, stage) if for_all else [cue.seat]
    return [GaveUp(seat) for seat in seats if seat not in play.gave_up]


def _reveal(play: MotPlay, stage: MotStage, seat: int, typed: str) -> list[Step]:
    reveal = events.Reveal(seat, printable(typed).strip())
    state, _ = rules.apply(play.state, reveal)
    return [reveal, _judge(play, stage, reveal.word)] if state.phase == "verdict" else [reveal]


def _judge(play: MotPlay, stage: MotStage, word: str) -> events.Judged:
    ruling = play.rulings.get(fold(word))
    return events.Judged(
        stage.settings.dictionary().judge(word).accepted if ruling is None else ruling
    )


def _bot_announces(play: MotPlay, stage: MotStage, seat: int, now: float) -> list[Step]:
    ideas = timing.usable_ideas(play, seat)
    had = [idea for idea in ideas if timing.thought_of_at(play, stage, idea) <= now]
    idea = had[-1] if had else ideas[0]
    return [Drafted(seat, idea.word), events.Announce(seat, idea.letters)]


DIRECTOR = MotDirector()
