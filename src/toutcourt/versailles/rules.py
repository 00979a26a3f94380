"""The rules of La cour à Versailles: which events are legal, and what each one does."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import TypeVar

from msgspec.structs import asdict, replace

from toutcourt.game import Fact, Illegal, Outcome, Pending, Rules, check_seat_count
from toutcourt.versailles import rounds
from toutcourt.versailles.events import (
    BuyLand,
    Ended,
    Faces,
    Favour,
    FirstPlayer,
    Move,
    NoFavour,
    Options,
    Place,
    Placed,
    Reroll,
    Rolled,
    RolledOff,
    ScoreChanged,
    VersaillesEvent,
    WentOut,
)
from toutcourt.versailles.favours import Offer, land_sale, offers
from toutcourt.versailles.state import FACES, MONTESPAN, Hand, Sheet, State, leader

SEATS = range(1, 7)
STARTING_SHEETS = {
    "standard": Sheet(influence=2),
    "easy": Sheet(influence=4),
    "difficult": Sheet(influence=1, lands=1, titles=1),
}
_ON_A_DIE = frozenset(FACES)

T = TypeVar("T")


def start(options: Options, seats: int) -> State:
    check_seat_count(seats, SEATS)
    sheet = STARTING_SHEETS["easy" if seats == 1 else options.setup]
    state = State(
        options, (sheet,) * seats, (Hand(),) * seats, rounds.empty_board(seats), "roll_off"
    )
    return rounds.start_round(state, 1, 0, []) if state.solo else state


def pending(state: State) -> Pending:
    return Pending(state.phase, (state.turn,) if state.phase in ("place", "favour") else ())


def outcome(state: State) -> Outcome | None:
    return Outcome(state.ending.winners) if state.ending else None


def legal(state: State, seat: int) -> list[Move]:
    """Every move of this seat, a reroll's faces being in order."""
    if seat != state.turn or state.phase not in ("place", "favour"):
        return []
    if state.phase == "favour":
        return _favour_moves(state)
    moves: list[Move] = [Place(seat, face) for face in sorted({*state.own, *state.white})]
    if may_reroll(state):
        picks = [(own, white) for own in _subsets(state.own) for white in _subsets(state.white)]
        moves += [Reroll(seat, own, white) for own, white in picks if own or white]
    return moves


def may_reroll(state: State) -> bool:
    sheet = state.sheets[state.turn]
    return bool(sheet.rerolls and sheet.influence)


def disgrace_targets(state: State) -> list[int]:
    if state.character != MONTESPAN:
        return []
    return [seat for seat in state.at_court if seat != state.turn]


def no_favour(state: State) -> NoFavour:
    """What taking nothing means for the winner who is choosing: a refusal, or no choice at all."""
    seat, face = state.turn, state.character
    gifts = offers(state.sheets[seat], face, state.options)
    if disgrace_targets(state) or not all(gift.obstacle for gift in gifts):
        return NoFavour(seat, face, "declined")
    if prices := [gift.price for gift in gifts if gift.obstacle == "cannot_pay"]:
        return NoFavour(seat, face, "cannot_pay", min(prices))
    return NoFavour(seat, face, "at_maximum")


def _favour_moves(state: State) -> list[Move]:
    seat, sheet = state.turn, state.sheets[state.turn]
    moves: list[Move] = [
        Favour(seat, offer.take, amount=1 if offer.smaller else None)
        for offer in offers(sheet, state.character, state.options)
        if not offer.obstacle
    ]
    moves += [Favour(seat, "disgrace", target) for target in disgrace_targets(state)]
    if not land_sale(sheet, state.options).obstacle:
        moves.append(BuyLand(seat))
    moves.append(Favour(seat, "nothing"))
    return moves


@cache
def _subsets(faces: Faces) -> list[Faces]:
    return sorted({pick for size in range(len(faces) + 1) for pick in combinations(faces, size)})


def apply(state: State, event: VersaillesEvent) -> tuple[State, Sequence[Fact]]:
    facts: list[Fact] = []
    match event:
        case Rolled() if state.phase == "throw":
            return _throw(state, event), facts
        case Place() if state.phase == "place":
            return _place(state, event, facts), facts
        case Favour() if state.phase == "favour":
            return _take_favour(state, event, facts), facts
        case Reroll() if state.phase == "place":
            return _reroll(state, event, facts), facts
        case BuyLand() if state.phase == "favour":
            return _buy_land(state, event, facts), facts
        case RolledOff() if state.phase == "roll_off":
            return _roll_off(state, event, facts), facts
    raise Illegal("game_over" if state.phase == "over" else "not_due")


def _check_turn(state: State, move: Move) -> None:
    if move.seat != state.turn:
        raise Illegal("not_your_turn")


def _check_faces(faces: Faces) -> None:
    if not _ON_A_DIE.issuperset(faces):
        raise Illegal("bad_face")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _roll_off(state: State, event: RolledOff, facts: list[Fact]) -> State:
    if len(event.faces) != len(state.sheets):
        raise Illegal("one_die_each", count=len(state.sheets))
    _check_faces(event.faces)
    first = leader(event.faces)
    facts.append(FirstPlayer(first))
    return state if first is None else rounds.start_round(state, 1, first, facts)


def _throw(state: State, event: Rolled) -> State:
    due = state.to_throw
    if len(event.own) != due.own or len(event.white) != due.white:
        raise Illegal("wrong_dice", own=due.own, white=due.white)
    _check_faces(event.own + event.white)
    own, white = tuple(sorted(state.own + event.own)), tuple(sorted(state.white + event.white))
    return replace(state, phase="place", own=own, white=white)


def _reroll(state: State, move: Reroll, facts: list[Fact]) -> State:
    _check_turn(state, move)
    if not may_reroll(state):
        raise Illegal("no_reroll")
    if not move.own and not move.white:
        raise Illegal("empty_reroll")
    own, white = _without(state.own, move.own), _without(state.white, move.white)
    left = state.sheets[move.seat].rerolls
    spent = ScoreChanged(move.seat, "rerolls", left, left - 1, "reroll")
    return replace(_change(state, spent, facts), phase="throw", own=own, white=white)


def _without(showing: Faces, picked: Faces) -> Faces:
    kept = list(showing)
    for face in picked:
        if face not in kept:
            raise Illegal("face_not_showing", face=face)
        kept.remove(face)
    return tuple(kept)


def board_after(state: State, face: int) -> tuple[tuple[int, ...], ...]:
    """The board once the dice that show this face are placed."""
    counts = list(state.board[face - 1])
    counts[state.turn] += state.own.count(face)
    counts[-1] += state.white.count(face)
    return _with(state.board, face - 1, tuple(counts))


def _place(state: State, move: Place, facts: list[Fact]) -> State:
    _check_turn(state, move)
    seat, face = move.seat, move.face
    own, white = state.own.count(face), state.white.count(face)
    if not own and not white:
        raise Illegal("face_not_showing", face=face)
    facts.append(Placed(seat, face, own, white))
    placed = replace(
        state,
        board=board_after(state, face),
        hands=_with(state.hands, seat, Hand(len(state.own) - own, len(state.white) - white)),
        own=(),
        white=(),
    )
    return rounds.pass_dice(placed, seat + 1, facts)


def _change(state: State, change: ScoreChanged, facts: list[Fact]) -> State:
    facts.append(change)
    sheet = replace(state.sheets[change.seat], **{change.score: change.after})
    return replace(state, sheets=_with(state.sheets, change.seat, sheet))


def _accept(state: State, offer: Offer, face: int | None, facts: list[Fact]) -> State:
    """Pay for a character's gift, or for a Land on sale if `face` is None, and receive it."""
    seat, sheet = state.turn, state.sheets[state.turn]
    if offer.obstacle:
        raise Illegal(offer.obstacle, price=offer.price, fortune=sheet.fortune)
    if offer.price:
        paid = ScoreChanged(
            seat, "fortune", sheet.fortune, sheet.fortune - offer.price, "price", face
        )
        state = _change(state, paid, facts)
    held = getattr(sheet, offer.take)
    gain = ScoreChanged(
        seat, offer.take, held, offer.reaches, "favour" if face else "purchase", face
    )
    return _change(state, gain, facts)


def _buy_land(state: State, move: BuyLand, facts: list[Fact]) -> State:
    _check_turn(state, move)
    return _accept(state, land_sale(state.sheets[move.seat], state.options), None, facts)


def _take_favour(state: State, move: Favour, facts: list[Fact]) -> State:
    _check_turn(state, move)
    if move.take == "disgrace":
        state = _disgrace(state, move.target, facts)
        if len(state.at_court) == 1:
            return rounds.end(state, Ended((move.seat,), "last_at_court"), facts)
    elif move.take != "nothing":
        state = _accept(state, _chosen_offer(state, move), state.character, facts)
    return rounds.next_audience(state, facts)


def _chosen_offer(state: State, move: Favour) -> Offer:
    for offer in offers(state.sheets[move.seat], state.character, state.options):
        if offer.take == move.take and move.amount in (None, offer.amount):
            return offer
    raise Illegal("not_offered")


def _disgrace(state: State, target: int | None, facts: list[Fact]) -> State:
    targets = disgrace_targets(state)
    if not targets:
        raise Illegal("not_offered")
    if target is None or target not in targets:
        raise Illegal("bad_target")
    influence = state.sheets[target].influence
    loss = ScoreChanged(target, "influence", influence, influence - 1, "disgrace", MONTESPAN)
    state = _change(state, loss, facts)
    if loss.after == 0:
        facts.append(WentOut(target))
    return state


RULES: Rules[Options, State] = Rules(
    name="versailles",
    seats=SEATS,
    options=Options,
    events=VersaillesEvent,
    start=start,
    pending=pending,
    legal=legal,
    apply=apply,
    outcome=outcome,
    scores=lambda state: [asdict(sheet) for sheet in state.sheets],
)
