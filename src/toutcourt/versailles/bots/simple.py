"""The bots that need no arithmetic: `random`, a small child, and `easy`."""

from random import Random

from toutcourt.versailles import rules
from toutcourt.versailles.events import Favour, Move, Place, Reroll
from toutcourt.versailles.state import State, leader

# From the top of the ladder down. A disgrace is not among them.
_WISHES = ("charges", "titles", "lands", "fortune", "influence", "rerolls", "nothing")
# Coins first, and the ladder last.
_CHILDS_WISHES = ("fortune", "rerolls", "lands", "titles", "charges", "influence", "nothing")


class RandomBot:
    """Any legal move, each as likely as the others."""

    def choose(self, state: State, rng: Random) -> Move:
        return rng.choice(rules.legal(state, state.turn))


class GreedyChild:
    """Puts down its biggest heap of dice, white ones and all, and never looks for a tie."""

    def choose(self, state: State, rng: Random) -> Move:
        if state.phase == "favour":
            return _most_wished(state, _CHILDS_WISHES)
        showing = state.own + state.white
        return Place(state.turn, max(showing, key=lambda face: (showing.count(face), face)))


class EasyBot:
    """Plays as a beginner does: for the lead on a character now, with no plan and no malice."""

    def choose(self, state: State, rng: Random) -> Move:
        if state.phase == "favour":
            return _most_wished(state, _WISHES)
        moves = rules.legal(state, state.turn)
        appeal = {move: _appeal(state, move.face) for move in moves if isinstance(move, Place)}
        best = max(appeal.values())
        if best[0] <= 0 and rules.may_reroll(state):
            return Reroll(state.turn, state.own, state.white)
        return rng.choice([move for move in appeal if appeal[move] == best])


def _most_wished(state: State, wishes: tuple[str, ...]) -> Favour:
    moves = rules.legal(state, state.turn)
    gifts = [move for move in moves if isinstance(move, Favour) and move.take in wishes]
    return min(gifts, key=lambda gift: wishes.index(gift.take))


def _appeal(state: State, face: int) -> tuple[int, int, bool]:
    """Taking a lead, then using its own dice, then spoiling a rival's lead."""
    seat, before = state.turn, state.board[face - 1]
    was, now = leader(before), leader(rules.board_after(state, face)[face - 1])
    spoils = was not in (None, seat, len(state.sheets)) and now != was
    return (now == seat) - (was == seat), state.own.count(face), spoils
