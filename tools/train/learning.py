"""The network's gradients, and the optimiser that follows them."""

import numpy as np

from tools.train.selfplay import Lessons
from toutcourt.versailles.bots import features, network
from toutcourt.versailles.bots.network import Weights
from toutcourt.versailles.bots.positions import INFLUENCE, Array
from toutcourt.versailles.jit import compiled

SEAT_UNITS, COMPARING_UNITS = 128, 48
MOMENTUM, SMOOTHING, DECAY = 0.9, 0.999, 0.01
PACES = {"contest": 4.0, "embedding": 1.5}  # relative to the learning rate


def untrained(rng: np.random.Generator) -> Weights:
    weights = {
        "contest": np.zeros(features.CONTEST.rows),
        "embedding": rng.normal(0, 0.02, (features.SEAT.rows, SEAT_UNITS)),
        "own": rng.normal(0, SEAT_UNITS**-0.5, (SEAT_UNITS, COMPARING_UNITS)),
        "others": rng.normal(0, SEAT_UNITS**-0.5, (SEAT_UNITS, COMPARING_UNITS)),
        "bias": np.full(COMPARING_UNITS, 0.1),
        "score": rng.normal(0, COMPARING_UNITS**-0.5, (COMPARING_UNITS, 2)),
    }
    return {name: array.astype(np.float32) for name, array in weights.items()}


def widened(weights: Weights, rng: np.random.Generator) -> Weights:
    """A narrower network at full width. It plays as before: nothing heeds the new units yet."""
    wide, (seat_units, comparing_units) = untrained(rng), weights["own"].shape
    wide["own"][seat_units:, :comparing_units] = wide["others"][seat_units:, :comparing_units] = 0
    wide["score"][comparing_units:] = 0
    for name, array in weights.items():
        wide[name][tuple(map(slice, array.shape))] = array
    return wide


def gradients(weights: Weights, lessons: Lessons) -> tuple[Weights, float]:
    """Of the mean cross-entropy with the targets; and the chances' mean squared error.

    The contests learn only from who won each character, not from the game's value.
    """
    positions = lessons.positions
    seats, count = positions.seats, len(positions)
    layers = network.forward(weights, positions)
    at_court = positions.sheets[INFLUENCE] > 0
    error = (layers.chances[:-1] - _targets(layers.chances[:-1], lessons)) * at_court

    scores = np.empty((seats, count, 2), np.float32)
    scores[..., 0] = error / count
    scores[..., 1] = -error.sum(axis=0) / (count * seats)
    compared = (scores @ weights["score"].T) * (layers.compared > 0)
    table = compared.sum(axis=0)
    seat = compared @ weights["own"].T
    seat += table @ weights["others"].T / seats
    seat *= layers.seat > 0

    embedding = np.zeros_like(weights["embedding"])
    rows = np.concatenate([layers.rows, layers.standing_rows.take(layers.run, axis=2)])
    scales = layers.scales.reshape(len(layers.scales), -1)
    _spread(embedding, _lines(seat), rows.reshape(len(rows), -1), scales)
    missed = (layers.scales[:6] - lessons.favours) * (at_court & positions.throwing) * (2 / count)
    spread = np.broadcast_to(missed, layers.contest_rows.shape).ravel()
    contest = np.bincount(layers.contest_rows.ravel(), spread, features.CONTEST.rows)
    return {
        "contest": contest.astype(np.float32),
        "embedding": embedding,
        "own": _lines(layers.seat).T @ _lines(compared),
        "others": layers.table.T @ table,
        "bias": table.sum(axis=0),
        "score": _lines(layers.compared).T @ _lines(scores),
    }, float((error**2).mean())


def _targets(chances: Array, lessons: Lessons) -> Array:
    """A seat that a rival played teaches nothing: it keeps its share of what the learner leaves."""
    left, was_left = (
        np.maximum(1 - (each * lessons.learning).sum(axis=0), 1e-6)
        for each in (lessons.chances, chances)
    )
    return np.where(lessons.learning, lessons.chances, chances * left / was_left)


class Adam:
    """AdamW, changing the weights in place."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._means = {name: np.zeros(array.size, np.float32) for name, array in weights.items()}
        self._squares = {name: means.copy() for name, means in self._means.items()}
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for name, array in self._weights.items():
            moments = self._means[name], self._squares[name]
            _adam(array.reshape(-1), slopes[name].reshape(-1), *moments, rate * PACES.get(name, 1))


def _lines(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1])


@compiled()
def _spread(table: Array, slopes: Array, rows: Array, scales: Array) -> None:
    """The reverse of `loops.add_rows`."""
    for i in range(len(slopes)):
        for k in range(len(rows)):
            row = np.uintp(rows[k, i])
            scale = scales[k, i] if k < len(scales) else np.float32(1)
            for unit in range(table.shape[1]):
                table[row, unit] += scale * slopes[i, unit]


@compiled()
def _adam(weights: Array, slopes: Array, means: Array, squares: Array, rate: float) -> None:
    single = np.float32
    for i in range(len(weights)):
        # The tiny terms keep an unused row's moments from sinking into slow subnormal numbers.
        means[i] += single(1 - MOMENTUM) * (slopes[i] - means[i]) + single(1e-20)
        squares[i] += single(1 - SMOOTHING) * (slopes[i] * slopes[i] - squares[i]) + single(1e-20)
        change = np.divide(means[i], np.sqrt(squares[i]) + single(1e-6))
        weights[i] -= single(rate) * (change + single(DECAY) * weights[i])
