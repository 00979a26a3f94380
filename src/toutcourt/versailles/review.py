"""Advice during a game and its review afterwards: exact in solved Solo games, else estimated."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.game import Event
from toutcourt.record import Record, walk
from toutcourt.versailles import bots, position, rules, solo
from toutcourt.versailles.events import Faces, Move
from toutcourt.versailles.solo import TIE
from toutcourt.versailles.state import State

MAX_EVENTS = 2000  # twelve rounds at six seats take fewer, unless the roll-off never ends
MOVES_SHOWN = 5
COSTLIEST = 3

_SECOND_LOOKS = 4  # for each seat: the decisions that the search checks before blaming them
_WORTH_SHOWING = 0.001  # a tenth of a point, the least that a review prints
_NOISE = 0.01  # an estimated cost below this is no evidence of a mistake


class RatedMove(Struct, frozen=True):
    move: Move
    chance: float


class Advice(Struct, frozen=True):
    exact: bool
    chances: tuple[float, ...]  # by seat; they add up to less than 1 if everybody may lose
    seat: int | None  # whose decision is due
    moves: tuple[RatedMove, ...] = ()  # best first


class Point(Struct, frozen=True):
    """Everybody's chances at the start or after an event."""

    round: int
    cause: Literal["start", "dice", "decision"]
    seat: int | None
    chances: tuple[float, ...]


class Mistake(Struct, frozen=True):
    event: int
    round: int
    own: Faces
    white: Faces
    character: int  # whose favour was being chosen, or 0
    played: Move
    better: Move
    played_chance: float
    better_chance: float
    cost: float
    puzzle: str = ""  # the position, if it can be played again as a puzzle


class SeatReview(Struct, frozen=True):
    """start + luck + mistakes + rivals = end."""

    name: str
    start: float
    luck: float
    mistakes: float  # what this seat's decisions cost, as a negative number
    rivals: float  # what the others' decisions gave or took
    end: float
    costliest: tuple[Mistake, ...]


class Review(Struct, frozen=True):
    exact: bool
    over: bool
    winners: tuple[int, ...]
    points: tuple[Point, ...]  # point 0 is the start, and point i + 1 follows event i
    seats: tuple[SeatReview, ...]


def outlook(state: State) -> Advice:
    """Everybody's chances, without the cost of rating the moves."""
    exact = solo.can_answer(state)
    due = rules.pending(state).seats
    return Advice(exact, _chances(state, exact), due[0] if due else None)


def advise(state: State) -> Advice:
    """Everybody's chances and the best moves. A position always gets the same advice."""
    seen = outlook(state)
    if seen.seat is None:
        return seen
    best = ranked(_values(state, seen.exact, search=True))[:MOVES_SHOWN]
    return Advice(seen.exact, seen.chances, seen.seat, tuple(best))


def review(record: Record) -> Review:
    """Everybody's chances through a Versailles game, and what luck and each decision did."""
    if len(record.events) > MAX_EVENTS:
        raise Refused("too_long_to_review", limit=MAX_EVENTS)
    steps = list(walk(rules.RULES, record))
    states = [state for _, state, _ in steps]
    exact = solo.can_answer(states[0])
    points = [Point(1, "start", None, _chances(states[0], exact))]
    mistakes: list[list[Mistake]] = [[] for _ in record.seats]
    for index, (event, after, _) in enumerate(steps[1:]):
        before = states[index]
        points.append(_point(before, event, _chances(after, exact)))
        if isinstance(event, Move) and (mistake := _judge(index, before, event, exact)):
            mistakes[event.seat].append(mistake)
    if not exact:
        mistakes = [_look_again(found, states) for found in mistakes]
    seats = [
        _seat_review(seat, name, points, mistakes[seat]) for seat, name in enumerate(record.seats)
    ]
    ending = states[-1].ending
    return Review(exact, bool(ending), ending.winners if ending else (), (*points,), (*seats,))


def _chances(state: State, exact: bool) -> tuple[float, ...]:
    if state.ending:
        return tuple(float(seat in state.ending.winners) for seat in range(len(state.sheets)))
    return (solo.win_chance(state, exact=exact),) if state.solo else bots.chances(state)


def _values(state: State, exact: bool, search: bool) -> dict[Move, float]:
    if state.solo:
        return solo.move_values(state, exact=exact)
    return bots.move_values(state, 0, playouts=None if search else 0)


def ranked(values: dict[Move, float]) -> list[RatedMove]:
    """Best first. Moves that only rounding tells apart stay in the rules' order, plainest first."""
    best = max(values.values())
    rated = [RatedMove(move, float(chance)) for move, chance in values.items()]
    return sorted(rated, key=lambda one: -min(one.chance, best - TIE))


def _point(before: State, event: Event | None, chances: tuple[float, ...]) -> Point:
    if isinstance(event, Move):
        return Point(before.round, "decision", event.seat, chances)
    thrower = before.turn if before.phase == "throw" else None
    return Point(before.round, "dice", thrower, chances)


def _judge(
    index: int, state: State, played: Move, exact: bool, search: bool = False
) -> Mistake | None:
    if len(rules.legal(state, state.turn)) == 1:
        return None
    values = _values(state, exact, search)
    best, chance = ranked(values)[0], float(values[as_listed(state, played)])
    cost = best.chance - chance
    if cost < (TIE if exact else _NOISE):
        return None
    shown = state.round, state.own, state.white, state.character
    puzzle = position.write(state)
    return Mistake(index, *shown, played, best.move, chance, best.chance, cost, puzzle)


def as_listed(state: State, played: Move) -> Move:
    """A record may spell a move its own way: faces in any order, or an amount written out."""
    legal = rules.legal(state, state.turn)
    if played in legal:
        return played
    after = rules.apply(state, played)[0]
    return next(move for move in legal if rules.apply(state, move)[0] == after)


def _look_again(mistakes: list[Mistake], states: Sequence[State]) -> list[Mistake]:
    """Let the search, which gives the hints, confirm or clear a seat's worst decisions."""
    worst_first = sorted(mistakes, key=lambda mistake: -mistake.cost)
    checked = (
        _judge(mistake.event, states[mistake.event], mistake.played, exact=False, search=True)
        for mistake in worst_first[:_SECOND_LOOKS]
    )
    return [*filter(None, checked), *worst_first[_SECOND_LOOKS:]]


def _seat_review(seat: int, name: str, points: list[Point], mistakes: list[Mistake]) -> SeatReview:
    start, end = points[0].chances[seat], points[-1].chances[seat]
    lost = sum(mistake.cost for mistake in mistakes)
    rivals = sum(
        after.chances[seat] - before.chances[seat]
        for before, after in pairwise(points)
        if after.cause == "decision" and after.seat != seat
    )
    # In an exact review the rest is the dice alone; otherwise it holds the estimate's error too.
    luck = end - start + lost - rivals
    shown = [mistake for mistake in mistakes if mistake.cost >= _WORTH_SHOWING]
    costliest = sorted(shown, key=lambda mistake: -mistake.cost)[:COSTLIEST]
    return SeatReview(name, start, luck, 0.0 - lost, float(rivals), end, tuple(costliest))
