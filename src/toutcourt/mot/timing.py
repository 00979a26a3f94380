"""The word game's clock: countdowns, grace, silence, and when each bot speaks."""

from collections.abc import Iterator

from msgspec.structs import replace

from toutcourt.director import ABSENT_SECONDS, REST, Alarm, TableInfo
from toutcourt.mot import buzzers, disputes, lesson, rules
from toutcourt.mot.bots import Idea
from toutcourt.mot.letters import fold
from toutcourt.mot.play import MotPlay
from toutcourt.mot.settings import Settings

SILENCES_BEFORE_PAUSE = 2
FIRST_ROLL_SECONDS = 3
# A bot takes this long to hear another's number, and to show its word.
REACTION_SECONDS = 0.8


def deadline(play: MotPlay, info: TableInfo[Settings]) -> Alarm | None:
    """The end of the wait that everybody sees. Around one screen, people take their time."""
    state, settings, since = play.state, info.settings, play.since
    on_phones = info.mode == "phones"
    if lesson.waits(play, info):
        return None
    if play.voting:
        return Alarm(since + settings.vote_seconds, "vote") if on_phones else None
    match state.phase, state.claim:
        case "roll", _ if on_phones or not disputes.voters(play, info):
            wait = settings.result_seconds
            return Alarm(since + (wait if state.rolls else min(wait, FIRST_ROLL_SECONDS)), "roll")
        case "search", _:
            return Alarm(since + settings.silence_seconds, "expire")
        case "countdown", rules.Claim(_, letters):
            counts = letters or rules.IMPOSSIBLE_COUNT
            return Alarm(since + counts * settings.count_seconds, "expire")
        case "reveal", rules.Claim(seat, _) if info.players[seat].bot:
            return Alarm(since + REACTION_SECONDS * settings.bot_pace, "reveal", seat)
        case "reveal", rules.Claim(seat, _) if on_phones:
            grace = settings.grace_seconds + info.players[seat].profile.extra_seconds
            return Alarm(since + grace, "reveal", seat)
        case "verdict", _:  # only a game opened from a record rests here
            return Alarm(since, "judge")
    return None


def next_alarm(play: MotPlay, info: TableInfo[Settings]) -> Alarm | None:
    if play.floor:
        return buzzers.lapse(play, info)
    phase = play.state.phase
    if play.silences >= SILENCES_BEFORE_PAUSE and phase == "roll" and disputes.voters(play, info):
        return Alarm(play.since, REST)
    first = deadline(play, info)
    for alarm in _bot_alarms(play, info):
        if first is None or alarm.at < first.at:
            first = alarm
    if play.gave_up and phase == "search" and (at := _all_give_up_at(play, info)) is not None:
        # Whatever was going to happen happens then.
        return Alarm(min(first.at, at), first.kind, first.seat) if first else Alarm(at, "expire")
    return first


def _all_give_up_at(play: MotPlay, info: TableInfo[Settings]) -> float | None:
    """None while somebody is there, and still searching."""
    searching = [
        info.players[seat]
        for seat in disputes.voters(play, info)
        if seat in play.state.playing and seat not in play.gave_up
    ]
    if any(player.present for player in searching):
        return None
    return max([*play.gave_up.values(), *(each.away_since + ABSENT_SECONDS for each in searching)])


def resume(play: MotPlay, info: TableInfo[Settings], stopped_at: float, now: float) -> MotPlay:
    """Every running time moves on by the length of the stop.

    At least one count is then left, but only once a wait, or pausing would stretch it for ever.
    """
    gap = now - max(stopped_at, play.since)  # a new pace may have restarted the wait meanwhile
    floor = play.floor and replace(play.floor, since=play.floor.since + gap)
    moved = replace(
        play,
        since=play.since + gap,
        rolled_at=play.rolled_at + gap,
        gave_up=dict.fromkeys(play.gave_up, now),
        floor=floor,
        silences=0,
    )

    end = buzzers.lapse(moved, info) if floor else deadline(moved, info)
    lacking = now + info.settings.count_seconds - end.at if end else 0
    if lacking <= 0 or play.topped_up_after == len(play.events):
        return moved
    added = min(lacking, now - (floor or moved).since)
    # The wait behind a buzz stands still, so it moves with the buzz.
    floor = floor and replace(floor, since=floor.since + added)
    return replace(moved, since=moved.since + added, floor=floor, topped_up_after=len(play.events))


def impossible_at(play: MotPlay, info: TableInfo[Settings]) -> float:
    """A referee enters the dice, and then the call, some time after both happened."""
    return play.rolled_at + (0 if info.mode == "referee" else info.settings.impossible_seconds)


def usable_ideas(play: MotPlay, seat: int) -> list[Idea]:
    """A bot's words that would beat the countdown, leaving out those that the table refused."""
    allowed = rules.numbers(play.state, seat)
    return [
        idea
        for idea in play.plans[seat].ideas
        if idea.letters in allowed and play.rulings.get(fold(idea.word), True)
    ]


def thought_of_at(play: MotPlay, info: TableInfo[Settings], idea: Idea) -> float:
    return play.rolled_at + idea.at * info.settings.bot_pace


def _bot_alarms(play: MotPlay, info: TableInfo[Settings]) -> Iterator[Alarm]:
    settings = info.settings
    earliest = play.since + REACTION_SECONDS * settings.bot_pace
    for seat, plan in play.plans.items():
        if not info.players[seat].bot:
            continue
        if ideas := usable_ideas(play, seat):
            yield Alarm(max(earliest, thought_of_at(play, info, ideas[0])), "announce", seat)
        if plan.impossible_at is not None and rules.may_call_impossible(play.state):
            wait = max(plan.impossible_at * settings.bot_pace, settings.impossible_seconds)
            yield Alarm(play.rolled_at + wait, "impossible", seat)
