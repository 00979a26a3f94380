"""Everybody answers at a table: the position, plus the secret words, the clock and the show."""

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.director import News, Note, Play
from toutcourt.mot.events import Joined, Rolled
from toutcourt.mot.everybody import rules
from toutcourt.mot.everybody.events import Answer, Answered, Ended, EverybodyEvent, OwnEvent
from toutcourt.mot.everybody.rules import EverybodyState

Writer = tuple[int, int | None]  # a seat, and the member if it is a team


class Wrote(Note, frozen=True, tag="wrote"):
    """A secret word. It is judged when it is handed in, so that the reveal has little to do."""

    seat: int
    member: int | None
    text: str
    judged: Answer | None = None


class Handed(Note, frozen=True, tag="handed"):
    seat: int
    member: int | None
    done: bool = True


class Called(Note, frozen=True, tag="called"):
    """The leader ends the roll, after a last moment in which phones send what was typed."""

    seconds: float


class Extended(Note, frozen=True, tag="extended"):
    seconds: float


class Opened(Note, frozen=True, tag="opened"):
    """The public half of `Answered`, whose words even an undo must not repeat."""


class Asked(Note, frozen=True, tag="asked"):
    """At a table with no leader, a player shows a refused word for the host to accept."""

    word: str


class Ranked(Note, frozen=True, tag="ranked"):
    """The screens go from the words to the scores."""


OwnStep = OwnEvent | Wrote | Handed | Called | Extended | Opened | Asked | Ranked


class Clock(Struct, frozen=True):
    """What changes the usual length of a roll, in seconds from its start."""

    extra: float = 0
    called: float | None = None
    last_answer: float = 0


class EverybodyPlay(Play, frozen=True):
    state: EverybodyState
    written: dict[Writer, Wrote] = {}
    handed: frozenset[Writer] = frozenset()
    clock: Clock = Clock()
    revealed_at: float = 0
    asked: tuple[str, ...] = ()
    ranking: bool = False  # the scores have taken the words' place
    silences: int = 0  # rolls in a row on which nobody stirred


def advance(
    play: EverybodyPlay, step: OwnStep | Rolled | Joined, now: float
) -> tuple[EverybodyPlay, News]:
    elapsed = now - play.since
    match step:
        case Wrote(seat, member):
            return replace(play, written=play.written | {(seat, member): step}), ()
        case Handed(seat, member, done):
            handed = play.handed | {(seat, member)} if done else play.handed - {(seat, member)}
            clock = replace(play.clock, last_answer=elapsed)
            return replace(play, handed=handed, clock=clock, silences=0), ()
        case Called(seconds):
            return replace(play, clock=replace(play.clock, called=elapsed + seconds)), ()
        case Extended(seconds):
            return replace(play, clock=Clock(play.clock.extra + seconds, None, elapsed)), ()
        case Opened():
            return play, ()
        case Asked(word):
            return replace(play, asked=(*play.asked, word), since=now), ()
        case Ranked():
            return replace(play, ranking=True, since=now), ()
    return _apply(play, step, now)


def _apply(play: EverybodyPlay, event: EverybodyEvent, now: float) -> tuple[EverybodyPlay, News]:
    state, facts = rules.apply(play.state, event)
    events = (*play.events, event)
    match event:
        case Rolled():
            return EverybodyPlay(state, events, now, silences=play.silences), [event]
        case Joined() | Ended():
            return replace(play, state=state, events=events), [event]
        case Answered():
            stirred = play.handed or any(not each.judged for each in play.written.values())
            play = replace(play, revealed_at=now, silences=0 if stirred else play.silences + 1)
    # These events hold words, so screens are told only what followed from them.
    return replace(play, state=state, events=events, since=now), facts
