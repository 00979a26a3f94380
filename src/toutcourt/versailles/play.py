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
        seat = play.state.turn
        tally = [*rolled[seat]]
        for face in event.own + event.white:
            tally[face - 1] += 1
        rolled = (*rolled[:seat], tuple(tally), *rolled[seat + 1 :])
    scenes = _SCENES.get(type(event), 0) + [*map(type, facts)].count(Audience)
    return CourtPlay(state, (*play.events, event), now, rolled, scenes), [event, *facts]
