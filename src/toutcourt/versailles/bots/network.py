"""The value learned by self-play: each seat's chance of winning, from any position.

One small model gives every seat's chance of winning each character this round. Another reads
those chances, the scores and the dice, compares each seat with the table as a whole, and scores it.
Seats share all their weights, so one network serves one to six of them.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from toutcourt.versailles.bots import features, loops
from toutcourt.versailles.bots.positions import INFLUENCE, LEFT, OVER, Array, Positions

WEIGHTS_FILE = Path(__file__).with_name("network.npz")
Weights = dict[str, Array]

_CELLS_AT_ONCE = 8192  # seats times positions: a layer then stays in the processor's cache
_SINGLE_THREADED = 2**18  # BLAS starts threads for a larger product, which stalls a busy server
_NO_SCALES = np.zeros((0, 0), np.float32)

# Once it has freed a block this large, glibc stops handing each layer's memory back to the system,
# which took a quarter of the time. The block is never touched, so it costs nothing.
np.empty(2**24, np.uint8)


@dataclass(frozen=True)
class Layers:
    """One pass through the network, with all that training needs to go back through it."""

    standing_rows: Array  # for each run of positions with the same standing
    run: Array
    contest_rows: Array
    rows: Array
    scales: Array  # of the first rows; the first six are the chances of winning each character
    seat: Array
    table: Array
    compared: Array
    chances: Array  # by seat, with nobody last


@cache
def shipped() -> Weights:
    return load(WEIGHTS_FILE)


def load(path: Path) -> Weights:
    with np.load(path) as file:
        return {name: file[name].astype(np.float32) for name in file.files}


def evaluate(weights: Weights, positions: Positions) -> Array:
    """By seat, the chance of winning. It is exact for a game that is over."""
    chances = np.empty((positions.seats, len(positions)), np.float32)
    step = _CELLS_AT_ONCE // positions.seats
    for start in range(0, len(positions), step):
        some = np.ascontiguousarray(positions.data[:, start : start + step])
        layers = forward(weights, Positions(positions.seats, some))
        chances[:, start : start + step] = layers.chances[:-1]
    over = np.flatnonzero(positions.data[LEFT] == OVER)
    if len(over):
        chances[:, over] = positions.pick(over).results()
    return chances


def forward(weights: Weights, positions: Positions) -> Layers:
    seats, count, embedding = positions.seats, len(positions), weights["embedding"]
    width, at_court = embedding.shape[1], positions.sheets[INFLUENCE] > 0

    # Neighbours in a search differ only in their dice, so the rest is added up once for each run.
    standing, changed = positions.standing, np.ones(count, bool)
    changed[1:] = (standing[:, 1:] != standing[:, :-1]).any(axis=0)
    run, runs = changed.cumsum() - 1, positions.pick(np.flatnonzero(changed))
    standing_rows, prizes = features.standing(runs)
    base = np.zeros((seats, len(runs), width), np.float32)
    loops.add_rows(base.reshape(-1, width), embedding, _flat(standing_rows), _NO_SCALES)
    prizes = prizes.take(run, axis=2)

    dice_rows, contest_rows, leads = features.dice(positions, prizes)
    logits = loops.add_weights(weights["contest"], _flat(contest_rows)).reshape(prizes.shape)
    favours = (0.5 + 0.5 * np.tanh(logits)) * at_court
    settled = np.flatnonzero(~positions.throwing)
    favours[..., settled] = leads[..., settled]

    forecast_rows, forecast_chances = features.forecast(positions, favours)
    rows = np.concatenate([prizes, forecast_rows, dice_rows])
    scales, seat = np.concatenate([favours, forecast_chances]), base.take(run, axis=1)
    loops.add_rows(seat.reshape(-1, width), embedding, _flat(rows), _flat(scales))
    np.maximum(seat, 0, out=seat)
    table = seat.sum(axis=0)
    table /= seats
    compared = _product(seat, weights["own"])
    compared += _product(table, weights["others"]) + weights["bias"]
    np.maximum(compared, 0, out=compared)
    scores = _product(compared, weights["score"])

    logits = np.empty((seats + 1, count), np.float32)
    logits[:-1] = np.where(at_court, scores[..., 0], -np.inf)
    logits[-1] = scores[..., 1].sum(axis=0) / seats
    chances = np.exp(logits - logits.max(axis=0))
    chances /= chances.sum(axis=0)
    return Layers(standing_rows, run, contest_rows, rows, scales, seat, table, compared, chances)


def _flat(array: Array) -> Array:
    return array.reshape(len(array), -1)


def _product(inputs: Array, matrix: Array) -> Array:
    lines = inputs.reshape(-1, len(matrix))
    outputs = np.empty((len(lines), matrix.shape[1]), np.float32)
    step = _SINGLE_THREADED // matrix.size
    for start in range(0, len(lines), step):
        np.matmul(lines[start : start + step], matrix, out=outputs[start : start + step])
    return outputs.reshape(*inputs.shape[:-1], -1)
