"""The word game at a table: the position, plus drafts, bots' plans, votes and the score grid."""

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.director import News, Note, Play
from toutcourt.game import Fact
from toutcourt.mot import rules
from toutcourt.mot.bots import Plan
from toutcourt.mot.events import Announce, Ending, Joined, Judged, MotEvent, Rolled, RollEnded
from toutcourt.mot.letters import fold
from toutcourt.mot.rules import State


class Drafted(Note, frozen=True, tag="drafted"):
    seat: int
    text: str
    member: int | None = None  # of a team, each of whom types a word of their own


class Spoke(Note, frozen=True, tag="spoke"):
    """Which member made a team's announcement. The word to be shown is theirs."""

    member: int


class Planned(Note, frozen=True, tag="planned"):
    """What a bot will think of on this roll, fixed when the dice land and before anybody types."""

    seat: int
    plan: Plan


class GaveUp(Note, frozen=True, tag="gave_up"):
    seat: int


class Buzzed(Note, frozen=True, tag="buzzed"):
    seat: int
    by_referee: bool = False


class Held(Note, frozen=True, tag="held"):
    """The running buzz lasts longer."""


class Yielded(Note, frozen=True, tag="yielded"):
    """A buzz ended with no number, and the clock goes on from where it stopped."""


class Appealed(Note, frozen=True, tag="appealed"):
    seat: int


class Voted(Note, frozen=True, tag="voted"):
    """In older logs, the first one opens the vote."""

    seat: int
    yes: bool


class Ruled(Note, frozen=True, tag="ruled"):
    """The table's verdict on the last word, which replaces the dictionary's in the record."""

    accepted: bool
    withdrawn: bool = False  # by its player, which binds no later roll


_Secret = Drafted | Spoke | Planned
MotStep = MotEvent | _Secret | GaveUp | Buzzed | Held | Yielded | Appealed | Voted | Ruled


class TableRuled(Fact, frozen=True, tag="table_ruled"):
    accepted: bool
    overruled: bool


class Line(Struct, frozen=True):
    """One roll in the score grid."""

    consonants: str
    vowel: str | None
    roller: int
    ending: Ending
    seat: int | None
    letters: int | None
    word: str | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


class Floor(Struct, frozen=True):
    """Who has buzzed, and when the clock stopped for them."""

    seat: int
    since: float
    by_referee: bool = False
    held: bool = False


class MotPlay(Play, frozen=True):
    state: State
    rolled_at: float = 0
    drafts: dict[int, str] = {}
    members_drafts: dict[int, str] = {}
    speaker: int | None = None  # the member whose countdown it is
    plans: dict[int, Plan] = {}
    gave_up: dict[int, float] = {}  # seat: when
    floor: Floor | None = None
    buzzed: tuple[int, ...] = ()  # who has, since the last event
    topped_up_after: int = -1  # how many events there were when a stop last added to a wait
    silences: int = 0  # rolls in a row on which nobody stirred
    grid: tuple[Line, ...] = ()
    rulings: dict[str, bool] = {}  # the table's, by folded word
    withdrawn: bool = False  # this roll's word
    voting: bool = False
    votes: dict[int, bool] = {}
    before_verdict: "MotPlay | None" = None  # while the last verdict can be overruled

    def draft(self, seat: int, member: int | None) -> str:
        return self.drafts.get(seat, "") if member is None else self.members_drafts.get(member, "")


def advance(play: MotPlay, step: MotStep, now: float) -> tuple[MotPlay, News]:
    if not isinstance(step, Note):
        return _apply(play, step, now)
    match step:
        case Drafted(_, text, int(member)):
            return replace(play, members_drafts=play.members_drafts | {member: text}), ()
        case Spoke(member):
            return replace(play, speaker=member), ()
        case Drafted(seat, text):
            return replace(play, drafts=play.drafts | {seat: text}), ()
        case Planned(seat, plan):
            return replace(play, plans=play.plans | {seat: plan}), ()
        case GaveUp(seat):
            return replace(play, gave_up=play.gave_up | {seat: now}), ()
        case Buzzed(seat, by_referee):
            floor = Floor(seat, now, by_referee)
            return replace(play, floor=floor, buzzed=(*play.buzzed, seat)), ()
        case Held():
            return replace(play, floor=play.floor and replace(play.floor, held=True)), ()
        case Yielded():
            stopped = now - play.floor.since if play.floor else 0
            return replace(play, floor=None, since=play.since + stopped), ()
        case Appealed():
            return replace(play, voting=True, since=now), ()
        case Voted(seat, yes):
            since = play.since if play.voting else now
            return replace(play, voting=True, votes=play.votes | {seat: yes}, since=since), ()
        case Ruled(withdrawn=True):
            after, news = _rule(play, False, now)
            return replace(after, rulings=play.rulings, withdrawn=True), news
        case Ruled(accepted):
            return _rule(play, accepted, now)


def _apply(play: MotPlay, event: MotEvent, now: float) -> tuple[MotPlay, News]:
    state, facts = rules.apply(play.state, event)
    disputable = isinstance(event, Judged) and fold(state.word or "") not in play.rulings
    after = replace(
        play,
        state=state,
        events=(*play.events, event),
        since=play.since if isinstance(event, Joined) else now,
        floor=None,
        buzzed=(),
        speaker=None if isinstance(event, (Rolled, Announce)) else play.speaker,
        before_verdict=play if disputable else None,
    )
    if isinstance(event, Rolled):
        after = replace(
            after,
            rolled_at=now,
            drafts={},
            members_drafts={},
            plans={},
            gave_up={},
            withdrawn=False,
        )
    for fact in facts:
        if isinstance(fact, RollEnded):
            unattended = fact.ending == "silence" and not play.gave_up
            grid = (*play.grid, _line(state, play.state.roller, fact))
            after = replace(after, grid=grid, silences=play.silences + 1 if unattended else 0)
    return after, [event, *facts]


def _line(state: State, roller: int, ended: RollEnded) -> Line:
    return Line(
        consonants=state.consonants,
        vowel=state.vowel,
        roller=roller,
        ending=ended.ending,
        seat=ended.seat,
        letters=state.claim.letters if state.claim else None,
        word=state.word,
        points=ended.points,
        totals=state.scores,
    )


def _rule(play: MotPlay, accepted: bool, now: float) -> tuple[MotPlay, News]:
    assert play.before_verdict
    rulings = play.rulings | {fold(play.state.word or ""): accepted}
    if accepted == (play.grid[-1].ending == "accepted"):
        closed = replace(play, voting=False, votes={}, before_verdict=None)
        return replace(closed, rulings=rulings, since=now), [TableRuled(accepted, overruled=False)]
    after, news = _apply(replace(play.before_verdict, rulings=rulings), Judged(accepted), now)
    return after, [TableRuled(accepted, overruled=True), *news]


def restart(play: MotPlay, now: float) -> MotPlay:
    """The bots keep the thinking that they had done when the wait began.

    A name that a referee tapped keeps the floor, so that no bot speaks while a number is mended.
    """
    floor = replace(play.floor, since=now) if play.floor and play.floor.by_referee else None
    rolled_at = play.rolled_at + now - play.since
    gave_up = dict.fromkeys(play.gave_up, now)
    return replace(
        play, since=now, rolled_at=rolled_at, gave_up=gave_up, silences=0, floor=floor, buzzed=()
    )
