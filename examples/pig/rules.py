"""Throw a die as often as you dare. A 1 loses the turn's points, and holding banks them."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from toutcourt.game import Event, Fact, Illegal, Outcome, Pending, Rules, check_seat_count

SEATS = range(2, 5)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[int, Meta(ge=10, le=200)] = 50


class Rolled(Event, frozen=True, tag="rolled"):
    face: int


class Hold(Event, frozen=True, tag="hold"):
    seat: int


class Threw(Fact, frozen=True, tag="threw"):
    seat: int
    face: int
    points: int  # at stake, or lost to a 1


class Banked(Fact, frozen=True, tag="banked"):
    seat: int
    points: int


class State(Struct, frozen=True):
    target: int
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    face: int = 0  # of the die on the table, if there is one


def start(options: Options, seats: int) -> State:
    check_seat_count(seats, SEATS)
    return State(options.target, (0,) * seats)


def outcome(state: State) -> Outcome | None:
    best = max(state.scores)
    return Outcome((state.scores.index(best),)) if best >= state.target else None


def legal(state: State, seat: int) -> list[Hold]:
    return [Hold(seat)] if seat == state.turn and not outcome(state) else []


def apply(state: State, event: Rolled | Hold) -> tuple[State, list[Fact]]:
    if outcome(state):
        raise Illegal("game_over")
    seat, points = state.turn, state.at_stake
    passed = replace(state, turn=(seat + 1) % len(state.scores), at_stake=0)
    if isinstance(event, Hold):
        if event.seat != seat:
            raise Illegal("not_your_turn")
        scores = list(state.scores)
        scores[seat] += points
        return replace(passed, scores=tuple(scores), face=0), [Banked(seat, points)]
    if not 1 <= event.face <= 6:
        raise Illegal("bad_face")
    if event.face == 1:
        return replace(passed, face=1), [Threw(seat, 1, points)]
    points += event.face
    return replace(state, at_stake=points, face=event.face), [Threw(seat, event.face, points)]


RULES: Rules[Options, State] = Rules(
    name="pig",
    seats=SEATS,
    options=Options,
    events=Rolled | Hold,
    start=start,
    pending=lambda state: Pending("over") if outcome(state) else Pending("turn", (state.turn,)),
    legal=legal,
    apply=apply,
    outcome=outcome,
    scores=lambda state: [{"score": score} for score in state.scores],
)
