"""Try it from this folder: toutcourt simulate versailles --bots ladder_bot:LadderBot,easy"""

from random import Random

from toutcourt import rules_of
from toutcourt.versailles.events import Favour, Place
from toutcourt.versailles.state import State

WORTH = {1: 2, 2: 3, 3: 1, 4: 3, 5: 2, 6: 5}  # of each character
WISHES = ["charges", "titles", "influence", "lands", "fortune", "rerolls", "disgrace", "nothing"]


class LadderBot:
    """Goes where it would lead, spends few dice, and climbs from Lands to Charges."""

    def choose(self, state: State, rng: Random) -> Favour | Place:
        moves = rules_of("versailles").legal(state, state.turn)
        if state.phase == "favour":
            favours = [move for move in moves if isinstance(move, Favour)]
            return min(favours, key=lambda move: WISHES.index(move.take))
        places = [move for move in moves if isinstance(move, Place)]
        return max(places, key=lambda move: self.worth(state, move.face))

    def worth(self, state: State, face: int) -> int:
        own, counts = state.own.count(face), list(state.board[face - 1])
        counts[-1] += state.white.count(face)
        mine = counts.pop(state.turn) + own
        return WORTH[face] * (own > 0 and mine > max(counts)) - own
