"""Throw a die as often as you dare. A 1 loses the turn's points, and holding banks them."""

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.game import Event, Illegal, Outcome, Pending, Rules, check_seat_count

SEATS = range(2, 5)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    target: int = 50


class Rolled(Event, frozen=True, tag="rolled"):
    face: int


class Hold(Event, frozen=True, tag="hold"):
    seat: int


class State(Struct, frozen=True):
    target: int
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0


def start(options: Options, seats: int) -> State:
    check_seat_count(seats, SEATS)
    return State(options.target, (0,) * seats)


def outcome(state: State) -> Outcome | None:
    best = max(state.scores)
    return Outcome((state.scores.index(best),)) if best >= state.target else None


def legal(state: State, seat: int) -> list[Hold]:
    return [Hold(seat)] if seat == state.turn and not outcome(state) else []


def apply(state: State, event: Rolled | Hold) -> tuple[State, tuple[()]]:
    if outcome(state):
        raise Illegal("game_over")
    scores = list(state.scores)
    match event:
        case Hold(seat) if seat != state.turn:
            raise Illegal("not_your_turn")
        case Hold(seat):
            scores[seat] += state.at_stake
        case Rolled(face) if not 1 <= face <= 6:
            raise Illegal("bad_face")
        case Rolled(face) if face > 1:
            return replace(state, at_stake=state.at_stake + face), ()
    return State(state.target, tuple(scores), (state.turn + 1) % len(scores)), ()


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
