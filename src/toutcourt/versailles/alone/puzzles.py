"""Solo positions to solve: the shipped ones, and any other that the solver knows exactly."""

from pathlib import Path

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.versailles import position, review, solo
from toutcourt.versailles.alone import grading
from toutcourt.versailles.alone.reasons import Remark, remarks
from toutcourt.versailles.events import Move
from toutcourt.versailles.review import RatedMove
from toutcourt.versailles.state import State

FILE = Path(__file__).with_name("puzzles.txt")  # a grade and a position on each line

GAP = 0.03  # in a shipped puzzle, the best move's least lead over the next
NEAR_ENOUGH = 0.005  # a player's own position may have several good moves


class Explained(Struct, frozen=True):
    move: Move
    chance: float
    remarks: list[Remark]


class Answer(Struct, frozen=True):
    solved: bool
    found_best: bool  # a move that is nearly as good solves it too
    best: Explained
    other: Explained  # the move that was played, unless that is the best: then the next
    moves: list[RatedMove]  # the first few, best first


def shipped() -> list[list[str]]:
    """Their positions, by grade, from the easiest."""
    rows = [line.split() for line in FILE.read_text(encoding="ascii").splitlines()]
    return [[text for found, text in rows if int(found) == grade] for grade in grading.GRADES]


def open_puzzle(text: str) -> State:
    """It refuses what would take minutes to solve, and what leaves no choice."""
    state = position.read(text)
    if not solo.can_answer(state) or len(solo.move_values(state)) < 2:
        raise Refused("not_a_puzzle")
    return state


def answer(text: str, played: Move | None) -> Answer:
    """With no move, the player has asked for the solution."""
    state = open_puzzle(text)
    ranked = review.ranked(solo.move_values(state))
    best, other = ranked[:2]
    move = played and review.as_listed(state, played)
    other = next((one for one in ranked[1:] if one.move == move), other)
    return Answer(
        move == best.move or (move is not None and best.chance - other.chance < NEAR_ENOUGH),
        move == best.move,
        Explained(best.move, best.chance, remarks(state, best.move, other.move)),
        Explained(other.move, other.chance, remarks(state, other.move, best.move)),
        ranked[: review.MOVES_SHOWN],
    )
