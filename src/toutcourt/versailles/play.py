"""A game of Versailles at a table: the position, and what the table remembers beside it."""

from msgspec.structs import replace

from toutcourt.director import News, Play
from toutcourt.versailles import rules
from toutcourt.versailles.events import Audience, Rolled, VersaillesEvent
from toutcourt.versailles.state import FACES, State


class CourtPlay(Play, frozen=True):
    state: State
    rolled: tuple[tuple[int, ...], ...]  # rolled[seat][face - 1], to show that dice are fair
    audiences: int = 0  # how many the last event held, since screens take time to show them


def opening(state: State, now: float) -> CourtPlay:
    return CourtPlay(state, (), now, ((0,) * len(FACES),) * len(state.sheets))


def advance(play: CourtPlay, event: VersaillesEvent, now: float) -> tuple[CourtPlay, News]:
    state, facts = rules.apply(play.state, event)
    rolled = play.rolled
    if isinstance(event, Rolled):
        seat, faces = play.state.turn, event.own + event.white
        tally = tuple(rolled[seat][face - 1] + faces.count(face) for face in FACES)
        rolled = (*rolled[:seat], tally, *rolled[seat + 1 :])
    audiences = sum(isinstance(fact, Audience) for fact in facts)
    events = (*play.events, event)
    after = replace(play, state=state, events=events, since=now, rolled=rolled, audiences=audiences)
    return after, [event, *facts]
