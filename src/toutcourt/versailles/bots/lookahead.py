"""One turn ahead, exactly: every throw, and the choice that the network would make after it."""

from dataclasses import dataclass

import numpy as np

from toutcourt.versailles.bots import loops, network, successors, throws
from toutcourt.versailles.bots.network import Weights
from toutcourt.versailles.bots.positions import INFLUENCE, TURN, Array, Positions


@dataclass(frozen=True)
class Turn:
    """All that can follow some positions. One parent's children are next to each other."""

    children: Positions
    parent: Array
    mover: Array  # who decides, by parent
    chances: Array  # the network's, by seat and child
    likelihood: Array  # of each child, given its parent

    def expected(self) -> Array:
        """By seat and parent, the chance of winning as it looks one turn later."""
        return np.array([np.bincount(self.parent, seat * self.likelihood) for seat in self.chances])


def look_ahead(weights: Weights, positions: Positions) -> Turn:
    """None of the games may be over."""
    throwing = positions.throwing
    throwers, choosers = np.flatnonzero(throwing), np.flatnonzero(~throwing)
    mover = positions.data[TURN].astype(np.intp)
    parts, parents = [], []
    if len(throwers):
        children, parent = successors.after_throws(positions.pick(throwers))
        parts.append(children)
        parents.append(throwers[parent])
    if len(choosers):
        children, parent, mover[choosers] = successors.after_favours(positions.pick(choosers))
        parts.append(children)
        parents.append(choosers[parent])
    children, parent = Positions.join(parts), np.concatenate(parents)
    chances = network.evaluate(weights, children)
    at_court = positions.sheets[INFLUENCE, mover, np.arange(len(mover))] > 0
    values = worth(chances, mover[parent], at_court[parent])

    likelihood = np.zeros(len(parent))
    starts = np.flatnonzero(np.diff(parent, prepend=-1))
    if len(throwers):
        _weigh_throws(positions.pick(throwers), values, starts[: len(throwers)], likelihood)
    if len(choosers):
        starts = starts[len(throwers) :]
        best_first = np.lexsort((-values[starts[0] :], parent[starts[0] :]))
        likelihood[starts[0] + best_first[starts - starts[0]]] = 1
    return Turn(children, parent, mover, chances, likelihood)


def worth(chances: Array, mover: Array, at_court: Array | bool) -> Array:
    """What each column of chances is worth to its mover: the chance of winning.

    A player who is out, and throws for Vengeance, pulls down whoever is ahead.
    """
    return np.where(at_court, chances[mover, np.arange(len(mover))], -(chances**2).sum(axis=0))


def _weigh_throws(positions: Positions, values: Array, starts: Array, likelihood: Array) -> None:
    hands = np.ravel_multi_index(successors.hands(positions), throws.HANDS)
    for hand in np.unique(hands):
        own, white, may_reroll = map(int, np.unravel_index(hand, throws.HANDS))
        choices = np.arange(throws.placement_count(own, white) + may_reroll)
        children = starts[hands == hand, None] + choices
        ways = loops.count_best(values[children], *throws.whole_hand(own, white), bool(may_reroll))
        likelihood[children] = ways / 6 ** (own + white)
