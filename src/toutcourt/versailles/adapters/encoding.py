"""Versailles' moves as whole numbers and its positions as vectors, for learning libraries."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from toutcourt.game import Illegal
from toutcourt.record import convert
from toutcourt.versailles import rules
from toutcourt.versailles.events import BuyLand, Faces, Favour, Move, Options, Place, Reroll, Take
from toutcourt.versailles.state import FACES, State

_FAVOURS: tuple[tuple[Take, int | None], ...] = (
    ("lands", None),
    ("rerolls", None),
    ("fortune", None),
    ("influence", None),
    ("titles", None),
    ("charges", None),
    ("titles", 1),
    ("charges", 1),
    ("nothing", None),
)
MOST_DICE = 8

_FIRST_FAVOUR = len(FACES)
_BUY_LAND = _FIRST_FAVOUR + len(_FAVOURS)  # + n: disgrace the courtier n seats on
_NO_REROLL = _BUY_LAND + rules.SEATS[-1] - 1  # + a mask of the dice showing, own ones first
ACTIONS = _NO_REROLL + (1 << MOST_DICE)

HIGHEST_FEATURE = 24  # six players' white dice on one character


def opening(players: int, options: Mapping[str, object]) -> State:
    return rules.start(convert(dict(options), Options, "bad_options"), players)


def action_of(state: State, move: Move) -> int:
    """The number of a move among `rules.legal`."""
    match move:
        case Place():
            return move.face - 1
        case BuyLand():
            return _BUY_LAND
        case Reroll():
            white = _mask(state.white, move.white) << len(state.own)
            return _NO_REROLL + _mask(state.own, move.own) + white
        case Favour(target=None):
            return _FIRST_FAVOUR + _FAVOURS.index((move.take, move.amount))
        case Favour(target=int(target)):
            return _BUY_LAND + (target - move.seat) % len(state.sheets)
    raise TypeError(move)


def _mask(showing: Faces, picked: Faces) -> int:
    """Of equal dice the first are picked, so that a reroll has one number."""
    return sum(((1 << picked.count(face)) - 1) << showing.index(face) for face in set(picked))


def legal_actions(state: State) -> dict[int, Move]:
    return {action_of(state, move): move for move in rules.legal(state, state.turn)}


def move_of(legal: Mapping[int, Move], action: int) -> Move:
    if action not in legal:
        raise Illegal("no_such_action", action=action)
    return legal[action]


def features(state: State, viewer: int) -> NDArray[np.float32]:
    """Plain counts: 16 for each seat, from the viewer's on, then 28 for the table."""
    seats = len(state.sheets)
    counts: list[int] = []
    for step in range(seats):
        seat = (viewer + step) % seats
        counts += [*astuple(state.sheets[seat]), *astuple(state.hands[seat])]
        counts += [on_character[seat] for on_character in state.board]
        counts += [seat == state.turn, seat == state.first]
    counts += [on_character[-1] for on_character in state.board]
    counts += [faces.count(face) for faces in (state.own, state.white) for face in FACES]
    counts += [face == state.character for face in FACES]
    counts += [state.phase == phase for phase in ("throw", "place", "favour")]
    counts.append(state.options.rounds - state.round)
    return np.array(counts, np.float32)


def rewards(state: State) -> list[float]:
    """1 for the winner and 0 for the others, so 0 all round when everybody loses."""
    winners = state.ending.winners if state.ending else ()
    return [float(seat in winners) for seat in range(len(state.sheets))]


def describe(state: State) -> str:
    """The whole position, in a few lines for a log."""
    lines = [
        f"round {state.round}/{state.options.rounds} {state.phase} turn={state.turn} "
        f"first={state.first} character={state.character} own={state.own} white={state.white}",
        f"board {state.board}",
    ]
    lines += [f"{sheet} {hand}" for sheet, hand in zip(state.sheets, state.hands, strict=True)]
    return "\n".join(lines)
