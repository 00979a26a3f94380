"""A Solo decision as a short text, which names a puzzle in a file, a link or a device's journal.

`10-5-3-421100-000021000000-126-3-0` is the target, the rounds, the round, the six scores, the own
and white dice on each character, the own and the white dice showing, and who is giving audience.
Devices keep these texts, so their meaning must not change.
"""

import re
from collections.abc import Iterable

from msgspec.structs import astuple

from toutcourt.errors import Refused
from toutcourt.versailles import rounds
from toutcourt.versailles.events import Faces, Options
from toutcourt.versailles.state import Hand, Sheet, State

_SHAPE = re.compile(
    r"([89]|1[012])-([1-6])-([1-6])-([4-6][0-6]{5})-([0-6]{12})-([1-6]{0,6})-([1-6]{0,2})-([0-6])"
)


def write(state: State) -> str:
    """Empty unless a Solo decision is due, under rules that the shipped tables cover."""
    options, usual = state.options, Options()
    if not state.solo or state.phase not in ("place", "favour"):
        return ""
    if (options.land_price, options.king_may_give_one) != (
        usual.land_price,
        usual.king_may_give_one,
    ):
        return ""
    board = [count for counts in state.board for count in counts]
    runs = map(digits, (astuple(state.sheets[0]), board, state.own, state.white))
    parts = options.solo_target, options.rounds, state.round, *runs, state.character
    text = "-".join(map(str, parts))
    return text if _SHAPE.fullmatch(text) else ""


def read(text: str) -> State:
    if not (found := _SHAPE.fullmatch(text)):
        raise Refused("not_a_puzzle")
    target, last, current, character = map(int, found.group(1, 2, 3, 8))
    scores, counts, own, white = map(_numbers, found.group(4, 5, 6, 7))
    state = State(
        Options(rounds=last, target=target),
        (Sheet(*scores),),
        (Hand(len(own), len(white)),),
        tuple(zip(counts[::2], counts[1::2], strict=True)),
        "favour" if character else "place",
        current,
        own=tuple(sorted(own)),
        white=tuple(sorted(white)),
        character=character,
    )
    if current > last or not _dice_add_up(state):
        raise Refused("not_a_puzzle")
    return state


def digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def _numbers(text: str) -> Faces:
    return tuple(map(int, text))


def _dice_add_up(state: State) -> bool:
    dealt, held = rounds.hand_for(state, state.sheets[0]), state.hands[0]
    own, white = map(sum, zip(*state.board, strict=True))
    if state.phase == "place":
        return held != Hand() and Hand(own + held.own, white + held.white) == dealt
    # The Queen Mother may have given a die since the deal.
    complete = held == Hand() and white == dealt.white and dealt.own - own in (0, 1)
    return complete and rounds.audience(state, state.character).result == "won"
