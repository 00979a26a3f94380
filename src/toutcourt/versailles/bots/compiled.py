"""Numba twins of `loops`. They add in the same order, so their results are equal bit for bit."""

import numpy as np

from toutcourt.versailles.bots.positions import Array
from toutcourt.versailles.jit import compiled


@compiled("void(f4[:, ::1], f4[:, ::1], i2[:, ::1], f4[:, ::1])")
def add_rows(totals: Array, table: Array, rows: Array, scales: Array) -> None:
    """The number of scaled rows must be a multiple of three."""
    count, width = totals.shape
    for i in range(count):
        # Three rows at a time, so that the total is loaded and stored less often.
        for k in range(0, len(rows) - 2, 3):
            a, b, c = np.uintp(rows[k, i]), np.uintp(rows[k + 1, i]), np.uintp(rows[k + 2, i])
            x = y = z = np.float32(1)
            if k < len(scales):
                x, y, z = scales[k, i], scales[k + 1, i], scales[k + 2, i]
            for unit in range(width):
                total = totals[i, unit] + x * table[a, unit] + y * table[b, unit]
                totals[i, unit] = total + z * table[c, unit]
        for k in range(len(rows) - len(rows) % 3, len(rows)):
            for unit in range(width):
                totals[i, unit] += table[np.uintp(rows[k, i]), unit]


@compiled("f4[::1](f4[::1], i2[:, ::1])")
def add_weights(table: Array, rows: Array) -> Array:
    totals = np.zeros(rows.shape[1], np.float32)
    for k in range(len(rows)):
        for i in range(len(totals)):
            totals[i] += table[np.uintp(rows[k, i])]
    return totals


@compiled("f8[:, ::1](f4[:, ::1], u1[:, ::1], f8[::1], b1)")
def count_best(worth: Array, throws: Array, ways: Array, may_reroll: bool) -> Array:
    lines, choices = worth.shape
    counts = np.zeros((lines, choices))
    place, order = np.empty(choices, np.uint32), np.empty(choices, np.uint32)
    for line in range(lines):
        for choice in range(choices):
            mine, better = worth[line, choice], 0
            for other in range(choice):
                better += worth[line, other] >= mine
            for other in range(np.uintp(choice), np.uintp(choices)):
                better += worth[line, other] > mine
            place[choice], order[better] = better, choice
        worst = place[choices - 1] if may_reroll else np.uint32(choices)
        for throw in range(len(throws)):
            best = worst
            for face in range(6):
                best = min(best, place[throws[throw, face]])
            counts[line, order[best]] += ways[throw]
    return counts
