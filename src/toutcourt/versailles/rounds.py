"""What happens between decisions: dealing a round, the audiences, and the end of the game."""

from typing import Literal

from msgspec.structs import replace

from toutcourt.game import Fact
from toutcourt.versailles.events import Audience, Ended, RoundStarted
from toutcourt.versailles.state import FACES, KING, Hand, Sheet, State, cancelled, leader

FULL_HAND = 4
RANKING: tuple[Literal["charges", "titles", "fortune"], ...] = ("charges", "titles", "fortune")


def empty_board(seats: int) -> tuple[tuple[int, ...], ...]:
    return ((0,) * (seats + 1),) * len(FACES)


def hand_for(state: State, sheet: Sheet) -> Hand:
    if not sheet.influence:
        return Hand(0, FULL_HAND if state.options.vengeance else 0)
    fewest_white = 0 if state.options.white_dice == "fill" and not state.solo else 2
    return Hand(sheet.influence, max(fewest_white, FULL_HAND - sheet.influence))


def start_round(state: State, number: int, first: int, facts: list[Fact]) -> State:
    facts.append(RoundStarted(number, first))
    hands = tuple(hand_for(state, sheet) for sheet in state.sheets)
    board = empty_board(len(hands))
    dealt = replace(state, round=number, first=first, hands=hands, board=board, character=0)
    return pass_dice(dealt, first, facts)


def pass_dice(state: State, seat: int, facts: list[Fact]) -> State:
    """On to the first seat from this one that holds dice, or to the favours if none does."""
    seats = len(state.hands)
    for step in range(seats):
        turn = (seat + step) % seats
        hand = state.hands[turn]
        if hand.own or hand.white:
            return replace(state, phase="throw", turn=turn)
    return next_audience(state, facts)


def audience(state: State, face: int) -> Audience:
    """How this character's dice stand now."""
    counts = state.board[face - 1]
    colour, struck = leader(counts), cancelled(counts)
    if colour is None:
        return Audience(face, counts, struck, None, "cancelled" if struck else "empty")
    if colour == len(state.sheets):
        return Audience(face, counts, struck, colour, "white")
    return Audience(
        face, counts, struck, colour, "won" if state.sheets[colour].influence else "out"
    )


def next_audience(state: State, facts: list[Fact]) -> State:
    """On to the next character that a courtier has won, or to the end of the round."""
    for face in range(state.character + 1, KING + 1):
        counted = audience(state, face)
        facts.append(counted)
        if counted.result == "won":
            return replace(state, phase="favour", turn=counted.leader, character=face)
    if state.round == state.options.rounds:
        return end(state, _ranking(state), facts)
    first = (state.first + 1) % len(state.sheets) if state.options.rotate_first else state.first
    return start_round(state, state.round + 1, first, facts)


def end(state: State, ending: Ended, facts: list[Fact]) -> State:
    facts.append(ending)
    return replace(state, phase="over", ending=ending)


def _ranking(state: State) -> Ended:
    if state.solo:
        reached = state.sheets[0].titles + state.sheets[0].charges >= state.options.solo_target
        return Ended((0,), "target_reached") if reached else Ended((), "target_missed")
    level = state.at_court
    for score in RANKING:
        best = max(getattr(state.sheets[seat], score) for seat in level)
        level = [seat for seat in level if getattr(state.sheets[seat], score) == best]
        if len(level) == 1:
            return Ended((level[0],), score)
    return Ended((), "tie")
