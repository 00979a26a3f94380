"""The levels that use the network, and the chances that it gives."""

from dataclasses import dataclass
from random import Random

import numpy as np

from toutcourt.versailles import rounds, rules
from toutcourt.versailles.bots import network, search
from toutcourt.versailles.bots.network import Weights
from toutcourt.versailles.bots.positions import Array, Positions
from toutcourt.versailles.events import Favour, Move
from toutcourt.versailles.favours import offers
from toutcourt.versailles.state import State


@dataclass(frozen=True)
class NetworkBot:
    """Takes the move that the network likes best, after checking it with some playouts."""

    playouts: int = 0
    weights: Weights | None = None  # None: those that the package ships

    def choose(self, state: State, rng: Random) -> Move:
        moves = _sensible_moves(state)
        if len(moves) == 1:
            return moves[0]
        weights = self.weights or network.shipped()
        outlook = search.outlooks(weights, state, moves, self.playouts, rng.getrandbits(64))
        return moves[search.preference(state, outlook).argmax()]


def chances(state: State) -> tuple[float, ...]:
    return tuple(np.clip(_chances(network.shipped(), state), 0, 1).tolist())


def move_values(state: State, seed: int, playouts: int) -> dict[Move, float]:
    moves = rules.legal(state, state.turn)
    outlook = search.outlooks(
        network.shipped(), state, moves, playouts, Random(seed).getrandbits(64)
    )
    values = dict(zip(moves, outlook[state.turn].tolist(), strict=True))
    best = max(values[move] for move in _sensible_moves(state))
    return {move: min(value, best) for move, value in values.items()}


def _chances(weights: Weights, state: State) -> Array:
    seats = range(len(state.sheets))
    if state.ending:
        return np.isin(seats, state.ending.winners).astype(float)
    if state.phase == "roll_off":
        openings = Positions.of([rounds.start_round(state, 1, first, []) for first in seats])
        return np.full(len(seats), network.evaluate(weights, openings).mean())
    if state.phase == "throw":
        return search.before_throw(weights, state)
    outlook = search.outlooks(weights, state, _sensible_moves(state), playouts=0, seed=0)
    return outlook[:, search.preference(state, outlook).argmax()]


def _sensible_moves(state: State) -> list[Move]:
    """A free gift is never declined: the network's small errors must not make a bot look silly."""
    moves = rules.legal(state, state.turn)
    if state.phase == "favour":
        gifts = offers(state.sheets[state.turn], state.character, state.options)
        if any(not gift.obstacle and not gift.price for gift in gifts):
            moves.remove(Favour(state.turn, "nothing"))
    return moves
