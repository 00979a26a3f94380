"""How much the dice gave each seat in a game, to take out of its result.

A throw's luck is the network's value after it, less the exact mean of that value over all throws.
Its mean is zero whoever plays and however wrong the network is, so it removes noise and no bias.
"""

from collections.abc import Sequence

import numpy as np

from toutcourt.versailles import rounds, rules
from toutcourt.versailles.bots import loops, network, search, successors, throws
from toutcourt.versailles.bots.positions import Array, Positions
from toutcourt.versailles.state import State


def luck(states: Sequence[State]) -> Array:
    """By seat, over a whole game's states."""
    weights = network.shipped()
    due = [index for index, state in enumerate(states) if state.phase == "throw"]
    seats = range(len(states[0].sheets))
    openings = Positions.of([rounds.start_round(states[0], 1, first, []) for first in seats])
    by_first = network.evaluate(weights, openings).astype(float)
    total: Array = by_first[:, states[due[0]].first] - by_first.mean(axis=1)

    children, parent = successors.after_throws(Positions.of([states[index] for index in due]))
    each_throw = np.split(network.evaluate(weights, children), np.diff(parent).nonzero()[0] + 1, 1)
    for index, chances in zip(due, each_throw, strict=True):
        before, after = states[index], states[index + 1]
        total += chances @ (_likelihood(after, chances) - _likelihood(before, chances))
    return total


def _likelihood(state: State, chances: Array) -> Array:
    hand = state.hands[state.turn]
    outcomes = throws.outcomes(hand.own, hand.white, state.own, state.white)
    values = search.preference(state, chances)[None]
    ways = loops.count_best(values, *outcomes, rules.may_reroll(state))[0]
    likelihood: Array = ways / ways.sum()
    return likelihood
