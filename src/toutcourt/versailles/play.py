"""A game of Versailles at a table: the position, and what the table remembers beside it."""

from toutcourt.director import News, Play
from toutcourt.versailles import rules
from toutcourt.versailles.events import Audience, Favour, Rolled, RolledOff, VersaillesEvent
from toutcourt.versailles.state import FACES, State

_SCENES: dict[type, int] = {RolledOff: 2, Favour: 1}


class CourtPlay(Play, frozen=True):
    state: State
    rolled: tuple[tuple[int, ...], ...]  # rolled[seat][face - 1], to show that dice are fair
    scenes: int = 0  # how many the last event gave the screens to show, one after the other


def opening(state: State, now: float) -> CourtPlay:
    return CourtPlay(state, (), now, ((0,) * len(FACES),) * len(state.sheets))


def advance(play: CourtPlay, event: VersaillesEvent, now: float) -> tuple[CourtPlay, News]:
    state, facts = rules.apply(play.state, event)
    if isinstance(event, Favour) and event.take == "nothing":
        facts = [rules.no_favour(play.state), *facts]
    rolled = play.rolled
    if isinstance(event, Rolled):
        seat, faces = play.state.turn, event.own + event.white
        tally = tuple(rolled[seat][face - 1] + faces.count(face) for face in FACES)
        rolled = (*rolled[:seat], tally, *rolled[seat + 1 :])
    scenes = _SCENES.get(type(event), 0) + sum(isinstance(fact, Audience) for fact in facts)
    return CourtPlay(state, (*play.events, event), now, rolled, scenes), [event, *facts]
