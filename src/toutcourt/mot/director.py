"""The word game at a table: from players' actions and the clock to rules events."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from typing import Any

from toutcourt.director import Actor, Alarm, Director, News, Note, Step, TableInfo
from toutcourt.errors import Refused
from toutcourt.game import Event
from toutcourt.mot import actions, bots, buzzers, disputes, events, rolling, rules, timing, week
from toutcourt.mot.letters import fold
from toutcourt.mot.play import (
    Buzzed,
    Drafted,
    GaveUp,
    MotPlay,
    MotStep,
    Planned,
    Ruled,
    Spoke,
    Yielded,
    advance,
    restart,
)
from toutcourt.mot.rules import State
from toutcourt.mot.settings import PACE, PRESETS, Profile, Settings
from toutcourt.mot.veil import to_check
from toutcourt.mot.view import MotView, mot_view
from toutcourt.text import printable

MotInfo = TableInfo[Settings]

_USUAL_LEAD = 0.47  # between equals, as a share of the target


class MotDirector(Director[Settings, MotPlay]):
    rules = rules.RULES
    settings = Settings
    profile = Profile
    actions = actions.MotAction
    steps = MotStep
    throws = (events.Rolled,)
    secrets: tuple[type[Step], ...] = (Drafted, Spoke, Planned)
    levels = bots.LEVELS
    scale = bots.SCALE
    presets = PRESETS
    pace = PACE
    standing = frozenset({"hide_ranking", "banned", "added"})
    remembered = frozenset({"week", "vocabulary", "proper_nouns"})
    unranked = {"hide_ranking": True}
    slips: tuple[type[Note], ...] = (Buzzed, GaveUp)
    typing = ("draft",)
    joins_late = True

    def options(self, info: MotInfo) -> events.Options:
        settings, roles = info.settings, [player.profile.role for player in info.players]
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
        return partial(week.prepare, settings)

    def shown(self, settings: Settings) -> Settings:
        return settings.without_the_week()

    def recall(self, recalled: str, events: Iterable[Event], settings: Settings) -> str:
        return week.recall(recalled, events) if settings.week else recalled

    def is_timed(self, info: MotInfo) -> bool:
        return True

    def is_fair(self, info: MotInfo) -> bool:
        same_need = len({player.profile.role for player in info.players}) == 1
        return (
            same_need
            and info.settings.bot_pace == 1
            and not (info.settings.lesson or info.settings.week)
        )

    def lead(self, state: State, seat: int, rival: int) -> float:
        return (state.scores[seat] - state.scores[rival]) / (_USUAL_LEAD * state.options.target)

    def open(self, state: State, now: float) -> MotPlay:
        return MotPlay(state, (), now)

    def turn(self, play: MotPlay) -> int:
        return play.state.rolls

    def request(self, play: MotPlay, info: MotInfo, action: Any, actor: Actor) -> list[Step]:
        _check_rights(play, info, action, actor)
        return _request(play, info, action, actor)

    def command(self, play: MotPlay, info: MotInfo, action: Any, actor: Actor) -> list[Step]:
        """A leader throws without waiting, and accepts a refused word without a vote."""
        if not actor.is_leader:
            raise Refused("leader_only")
        if action == actions.Roll() and info.mode != "referee" and rolling.is_due(play):
            return rolling.roll(play, info, actor.rng)
        if isinstance(action, actions.ShowOfHands) and disputes.can_appeal(play):
            return [Ruled(action.accepted)]
        raise Refused("not_due")

    def alarm(self, play: MotPlay, info: MotInfo) -> Alarm | None:
        return timing.next_alarm(play, info)

    def ring(
        self, play: MotPlay, info: MotInfo, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        match alarm.kind, alarm.seat:
            case "roll", _:
                return rolling.roll(play, info, rng)
            case "announce", int(seat):
                return _bot_announces(play, info, seat, alarm.at)
            case "impossible", int(seat):
                return [events.Impossible(seat)]
            case "reveal", int(seat):
                return _reveal(play, info, seat, play.draft(seat, play.speaker))
            case "judge", _:
                return [_judge(play, info, play.state.word or "")]
            case "yield", _:
                return [Yielded()]
            case "vote", _:
                return [Ruled(accepted=False)]
        return [events.Expired()]

    def advance(self, play: MotPlay, step: MotStep, now: float) -> tuple[MotPlay, News]:
        return advance(play, step, now)

    def restart(self, play: MotPlay, now: float) -> MotPlay:
        return restart(play, now)

    def resume(self, play: MotPlay, info: MotInfo, stopped_at: float, now: float) -> MotPlay:
        return timing.resume(play, info, stopped_at, now)

    def typing_counts_at(self, play: MotPlay, info: MotInfo) -> float | None:
        claim, end = play.state.claim, timing.deadline(play, info)
        if not (claim and claim.letters and end) or info.players[claim.seat].bot:
            return None
        if play.state.phase == "countdown":
            return end.at + info.settings.grace_seconds
        return end.at if play.state.phase == "reveal" else None

    def typed_since(self, play: MotPlay, before: MotPlay, info: MotInfo) -> list[Step]:
        """A word that came with a number, as a bot's does, is taken back with that number."""
        if play.state.rolls != before.state.rolls:
            return []
        undone = play.events[len(before.events) :]
        spoke = {event.seat for event in undone if isinstance(event, events.Announce)}
        return [
            Drafted(seat, text, member)
            for seat, player in enumerate(info.players)
            for member in (None, *(each.id for each in player.members))
            if seat not in spoke or member not in (None, play.speaker)
            if (text := play.draft(seat, member)) != before.draft(seat, member)
        ]

    def is_counting(self, play: MotPlay) -> bool:
        return play.state.phase in ("countdown", "reveal") or bool(play.floor or play.voting)

    def view(self, play: MotPlay, info: MotInfo) -> MotView:
        return mot_view(play, info)

    def private(self, play: MotPlay, seat: int) -> Mapping[str, Any]:
        return {"draft": play.draft(seat, None)}

    def member_view(self, play: MotPlay, seat: int, member: int | None) -> Mapping[str, Any]:
        claim = play.state.claim
        is_anothers = bool(claim and claim.seat == seat and play.speaker not in (None, member))
        return {"draft": play.draft(seat, member), "team_mate_speaks": is_anothers}

    def changes_private(self, before: MotPlay, after: MotPlay, info: MotInfo) -> bool:
        typed = (before.drafts, before.members_drafts) != (after.drafts, after.members_drafts)
        return typed or info.led or (before.speaker, after.speaker) != (None, None)

    def leader_view(self, play: MotPlay, info: MotInfo) -> Mapping[str, Any]:
        word = to_check(play, info) if disputes.can_appeal(play) else None
        return {"to_check": word} if word else {}


def _check_rights(play: MotPlay, info: MotInfo, action: actions.MotAction, actor: Actor) -> None:
    if isinstance(action, actions.Appeal | actions.Vote) and not (info.may_vote or actor.is_leader):
        raise Refused("leader_only")
    is_team_mate = actor.member is not None and play.speaker not in (None, actor.member)
    if isinstance(action, actions.Reveal) and is_team_mate:
        raise Refused("not_your_turn")


def _request(play: MotPlay, info: MotInfo, action: actions.MotAction, actor: Actor) -> list[Step]:
    seat = actor.seat
    match action:
        case actions.Roll():
            return rolling.request_roll(play, info, action, actor)
        case actions.Draft(text):
            return _draft(play, actor, text)
        case actions.Announce(letters, text):
            buzzers.check_floor(play, info, seat)
            return [*_draft(play, actor, text), events.Announce(seat, letters), *_spoke(actor)]
        case actions.Impossible():
            return _impossible(play, info, actor)
        case actions.Buzz():
            return buzzers.buzz(play, info, actor)
        case actions.Hold():
            return buzzers.hold(play, actor)
        case actions.Yield():
            return buzzers.give_way(play, actor)
        case actions.Reveal(word):
            return _reveal(play, info, seat, word)
        case actions.GiveUp():
            return _give_up(play, info, actor)
        case actions.Appeal():
            return disputes.appeal(play, info, actor)
        case actions.Vote(yes):
            return disputes.vote(play, info, actor, yes)
        case actions.ShowOfHands(accepted):
            return disputes.show_of_hands(play, info, actor, accepted)
        case actions.Concede():
            return disputes.concede(play, info, actor)


def _draft(play: MotPlay, actor: Actor, text: str | None) -> list[Step]:
    """A keystroke that comes too late is dropped quietly: there is nothing to tell its player."""
    is_open = play.state.phase in ("search", "countdown", "reveal")
    if text is None or not is_open or text == play.draft(actor.seat, actor.member):
        return []
    return [Drafted(actor.seat, text, actor.member)]


def _impossible(play: MotPlay, info: MotInfo, actor: Actor) -> list[Step]:
    buzzers.check_floor(play, info, actor.seat)
    if actor.now < timing.impossible_at(play, info) and rules.may_call_impossible(play.state):
        raise Refused("impossible_too_soon", seconds=f"{info.settings.impossible_seconds:g}")
    return [events.Impossible(actor.seat), *_spoke(actor)]


def _spoke(actor: Actor) -> list[Step]:
    return [] if actor.member is None else [Spoke(actor.member)]


def _give_up(play: MotPlay, info: MotInfo, actor: Actor) -> list[Step]:
    """Around one screen, the host gives up for everybody."""
    if play.state.phase != "search":
        raise Refused("not_due")
    for_all = info.mode != "phones" and actor.is_host
    if actor.seat not in play.state.playing and not for_all:
        raise Refused("not_in_tie_break")
    seats = disputes.voters(play, info) if for_all else [actor.seat]
    return [GaveUp(seat) for seat in seats if seat not in play.gave_up]


def _reveal(play: MotPlay, info: MotInfo, seat: int, typed: str) -> list[Step]:
    reveal = events.Reveal(seat, printable(typed).strip())
    state, _ = rules.apply(play.state, reveal)
    return [reveal, _judge(play, info, reveal.word)] if state.phase == "verdict" else [reveal]


def _judge(play: MotPlay, info: MotInfo, word: str) -> events.Judged:
    ruling = play.rulings.get(fold(word))
    return events.Judged(
        info.settings.dictionary().judge(word).accepted if ruling is None else ruling
    )


def _bot_announces(play: MotPlay, info: MotInfo, seat: int, now: float) -> list[Step]:
    ideas = timing.usable_ideas(play, seat)
    had = [idea for idea in ideas if timing.thought_of_at(play, info, idea) <= now]
    idea = had[-1] if had else ideas[0]
    return [Drafted(seat, idea.word), events.Announce(seat, idea.letters)]


DIRECTOR = MotDirector()
