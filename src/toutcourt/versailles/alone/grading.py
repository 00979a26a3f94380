"""How hard a puzzle is: how seldom a model of a casual player would find its move.

That player sees each move's chance only roughly, and is drawn to the move that pays at once. So a
puzzle is harder when rivals to its move are many or close, and when the greedy move is wrong.
"""

from math import exp

from toutcourt.versailles import rules
from toutcourt.versailles.events import BuyLand, Favour, Move, Place, Reroll
from toutcourt.versailles.state import State

GRADES = range(1, 6)

_BLUR = 0.08  # a move that is worse by this much chance is picked e times less often
_LURE = 0.08  # the greedy move looks better than it is by this much
_FOUND = (0.8, 0.62, 0.45, 0.32)  # the least share of tries that find the move, in grades 1 to 4


def grade(state: State, values: dict[Move, float]) -> int:
    greedy = greedy_move(state)
    appeal = {move: exp((values[move] + _LURE * (move == greedy)) / _BLUR) for move in values}
    best = max(values, key=values.__getitem__)
    rerolls = [appeal.pop(move) for move in values if isinstance(move, Reroll)]
    # Whether to reroll is one choice, and which dice is a second.
    whether = max(rerolls, default=0)
    found = appeal.get(best, whether) / (sum(appeal.values()) + whether)
    if isinstance(best, Reroll):
        found *= whether / sum(rerolls)
    return 1 + sum(found < least for least in _FOUND)


def greedy_move(state: State) -> Move:
    """Take the lead on the highest character, or the gift that adds most Titles and Charges."""

    def gain(move: Move) -> tuple[int, ...]:
        if isinstance(move, Place):
            own, white = rules.board_after(state, move.face)[move.face - 1]
            led_own, led_white = state.board[move.face - 1]
            return (own > white) - (led_own > led_white), move.face
        if isinstance(move, Favour):
            sheet = rules.apply(state, move)[0].sheets[0]
            return sheet.titles + sheet.charges, move.take != "nothing", sheet.fortune
        return (-2,)

    return max(rules.legal(state, 0), key=gain)


def kind(state: State, values: dict[Move, float]) -> str:
    """What the best move is about."""
    best = max(values, key=values.__getitem__)
    if isinstance(best, Place):
        return "keep" if rules.may_reroll(state) else "place"
    return {Reroll: "reroll", BuyLand: "buy", Favour: "favour"}[type(best)]
