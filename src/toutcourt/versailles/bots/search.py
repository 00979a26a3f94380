"""What each move is worth: the network's opinion, corrected by playouts to the end of the round.

A playout never scores the dice that it happens to throw. At each turn it looks at every throw, and
adds up how far that mean differs from the network's value; the dice only pick where it looks next.
With luck left out, it takes far fewer playouts to tell two moves apart.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from toutcourt.versailles import rules
from toutcourt.versailles.bots import loops, network, successors, throws
from toutcourt.versailles.bots.lookahead import look_ahead, worth
from toutcourt.versailles.bots.network import Weights
from toutcourt.versailles.bots.positions import LEFT, Array, Positions
from toutcourt.versailles.events import Move, Reroll
from toutcourt.versailles.state import State

MOST_CONTENDERS = 4
MARGIN = 0.085  # how far behind a move may be and still contend, in standard deviations of a win
NARROWING = 0.92  # of the margin, each turn
TRUST = 0.97  # in a correction, for each turn that it lies ahead
# The placements times seats of the longest playout that counts as one: a round of four, as printed.
ORDINARY_PLAYOUT = 768


@dataclass(frozen=True)
class _Frontier:
    """Where the playouts stand. A move's weights add up to one, less the playouts that are over."""

    positions: Positions
    chances: Array
    move: Array
    weight: Array


def outlooks(
    weights: Weights, state: State, moves: Sequence[Move], playouts: int, seed: int
) -> Array:
    """By seat and move, the chance of winning. `playouts` are shared among the best moves."""
    positions, chances, likelihood = _after_moves(weights, state, moves)
    outlook: Array = chances @ likelihood.T
    if not playouts:
        return outlook
    rng, left = np.random.default_rng(seed), state.options.rounds - state.round
    # A game that is all but won or lost needs less thought.
    budget = _affordable(state, playouts) * min(1, 0.1 + 2.5 * _doubt(preference(state, outlook)))
    move, child = np.nonzero(likelihood)
    frontier = _Frontier(positions.pick(child), chances[:, child], move, likelihood[move, child])
    parent, contending = move, np.ones(len(moves), bool)
    margin, trust = MARGIN, 1.0
    while True:
        values = np.where(contending, preference(state, outlook), -np.inf)
        contending = _contenders(values, margin)
        going_on = contending[frontier.move] & (frontier.positions.data[LEFT] == left)
        frontier = _thin(frontier, going_on * budget / contending.sum(), parent, rng)
        if contending.sum() == 1 or not len(frontier.move):
            return np.clip(outlook, 0, 1)
        turn = look_ahead(weights, frontier.positions)
        errors = (turn.expected() - frontier.chances) * frontier.weight
        correction = np.array([np.bincount(frontier.move, seat, len(moves)) for seat in errors])
        # A move that has dropped out keeps its distance from the best.
        outlook += trust * np.where(contending, correction, correction[:, values.argmax(), None])
        parent, margin, trust = turn.parent, margin * NARROWING, trust * TRUST
        weight = frontier.weight[parent] * turn.likelihood
        frontier = _Frontier(turn.children, turn.chances, frontier.move[parent], weight)


def preference(state: State, outlook: Array) -> Array:
    """How much the mover likes each column of chances."""
    return worth(outlook, np.full(outlook.shape[1], state.turn), state.turn in state.at_court)


def before_throw(weights: Weights, state: State) -> Array:
    """By seat, the chance of winning over every fall of the dice that are due."""
    _, chances, likelihood = _after_throws(weights, state, [state])
    mean: Array = chances @ likelihood[0]
    return mean


def _after_moves(
    weights: Weights, state: State, moves: Sequence[Move]
) -> tuple[Positions, Array, Array]:
    """Some positions, the network's chances in them, and how likely each is after each move."""
    states = [rules.apply(state, move)[0] for move in moves]
    rerolls = np.array([isinstance(move, Reroll) for move in moves])
    positions = Positions.of([states[index] for index in np.flatnonzero(~rerolls)])
    chances = network.evaluate(weights, positions)
    likelihood = np.eye(len(moves))[:, ~rerolls]
    if not rerolls.any():
        return positions, chances, likelihood
    kept = [states[index] for index in np.flatnonzero(rerolls)]
    thrown, thrown_chances, thrown_likelihood = _after_throws(weights, kept[0], kept)
    return (
        Positions.join([positions, thrown]),
        np.hstack([chances, thrown_chances]),
        np.hstack([likelihood, np.eye(len(moves))[:, rerolls] @ thrown_likelihood]),
    )


def _after_throws(
    weights: Weights, state: State, kept: Sequence[State]
) -> tuple[Positions, Array, Array]:
    """As `_after_moves`, for throws of one hand that differ only in the dice kept."""
    positions, _ = successors.after_throws(Positions.of([state]))
    chances = network.evaluate(weights, positions)
    values, hand = preference(state, chances)[None], state.hands[state.turn]
    ways = np.vstack(
        [
            loops.count_best(
                values,
                *throws.outcomes(hand.own, hand.white, one.own, one.white),
                rules.may_reroll(state),
            )
            for one in kept
        ]
    )
    return positions, chances, ways / ways.sum(axis=1, keepdims=True)


def _affordable(state: State, playouts: int) -> float:
    """Longer playouts count for more, so that a crowded table takes no longer to think about."""
    placements = sum(
        throws.placement_count(hand.own, hand.white) * (1 + sheet.rerolls / 6)
        for hand, sheet in zip(state.hands, state.sheets, strict=True)
    )
    # Larger hands also last more turns, so the cost grows faster than their placements do.
    return playouts / math.pow(max(1, placements * len(state.hands) / ORDINARY_PLAYOUT), 1.5)


def _doubt(values: Array) -> float:
    """The standard deviation of a win, after the best move."""
    best = min(abs(values.max()), 1)
    return float(np.sqrt(best * (1 - best)))


def _contenders(values: Array, margin: float) -> Array:
    close: Array = values >= values.max() - margin * _doubt(values)
    close[np.argsort(-values, kind="stable")[MOST_CONTENDERS:]] = False
    return close


def _thin(
    frontier: _Frontier, playouts: Array, parent: Array, rng: np.random.Generator
) -> _Frontier:
    """Keep every likely position, and an even sample of the rest that weighs as much as they do."""
    share = np.minimum(frontier.weight * playouts, 1)
    reached = share.cumsum() + rng.random(parent.max() + 1)[parent]
    kept = np.flatnonzero(reached % 1 < share)
    return _Frontier(
        frontier.positions.pick(kept),
        frontier.chances[:, kept],
        frontier.move[kept],
        frontier.weight[kept] / share[kept],
    )
