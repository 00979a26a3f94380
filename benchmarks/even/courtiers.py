"""Fixed players of Versailles. They share none of the bots' thinking."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from toutcourt.versailles import rules
from toutcourt.versailles.events import Favour, Move, Place
from toutcourt.versailles.state import State, leader

_LADDER = ("charges", "titles", "lands", "influence", "fortune", "rerolls")


@dataclass(frozen=True)
class Courtier:
    """Has favourite characters and gifts, and never rerolls."""

    tastes: tuple[float, ...]  # for a lead on each character, from the Queen to the King
    wishes: tuple[str, ...] = _LADDER  # the favours that it takes, best first
    thrift: float = 0.0  # what it costs to part with one of its own dice
    margin: float = 0.0  # what a lead of two or more is worth besides
    spite: float = 0.0  # what a rival's lead costs it, as a share of its own taste
    whims: float = 0.0  # the share of its placements that are made without a thought

    def choose(self, state: State, rng: Random) -> Move:
        moves = rules.legal(state, state.turn)
        if state.phase == "favour":
            order = (*self.wishes, "nothing")
            gifts = [move for move in moves if isinstance(move, Favour) and move.take in order]
            return min(gifts, key=lambda gift: order.index(gift.take))
        placements = [move for move in moves if isinstance(move, Place)]
        if rng.random() < self.whims:
            return rng.choice(placements)
        return max(placements, key=lambda move: self._appeal(state, move.face))

    def _appeal(self, state: State, face: int) -> float:
        before, after = state.board[face - 1], rules.board_after(state, face)[face - 1]
        gain = self._standing(state, after) - self._standing(state, before)
        return self.tastes[face - 1] * gain - self.thrift * state.own.count(face)

    def _standing(self, state: State, counts: tuple[int, ...]) -> float:
        ahead = leader(counts)
        if ahead == state.turn:
            return 1 + self.margin * (max(counts) - sorted(counts)[-2] > 1)
        return -self.spite if ahead in state.at_court else 0


COURTIERS: Mapping[str, Courtier] = {
    "absent-minded": Courtier((1, 1, 1, 1, 1, 1), whims=0.5),
    "greedy": Courtier((1, 3, 2, 2, 0.5, 4), ("charges", "fortune", "titles", "lands"), -0.2),
    "cautious": Courtier((1, 1, 0.5, 1, 1, 1), thrift=0.2, margin=1),
    "climber": Courtier((1.5, 1.5, 0.5, 2, 1, 3), thrift=0.6, spite=0.5),
    "Influence hunter": Courtier(
        (1, 1, 3, 1, 4, 1.5), ("influence", "disgrace", *_LADDER), thrift=0.5, spite=0.3
    ),
}
