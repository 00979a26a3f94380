"""Numba twins of `loops`. They add in the same order, so their results are equal bit for bit."""

import numpy as np

from toutcourt.versailles.bots.positions import Array
from toutcourt.versailles.jit import compiled, inner


@inner
def _row_and_scale(rows: Array, scales: Array, k: int, i: int) -> tuple[np.uintp, np.float32]:
    if k >= len(rows):
        return np.uintp(0), np.float32(0)
    return np.uintp(rows[k, i]), scales[k, i] if k < len(scales) else np.float32(1)


@compiled("void(f4[:, ::1], f4[:, ::1], i2[:, ::1], f4[:, ::1])")
def add_rows(totals: Array, table: Array, rows: Array, scales: Array) -> None:
    count, width = totals.shape
    for i in range(count):
        # Four rows at a time, so that the total is loaded and stored less often.
        for k in range(0, len(rows), 4):
            a, w = _row_and_scale(rows, scales, k, i)
            b, x = _row_and_scale(rows, scales, k + 1, i)
            c, y = _row_and_scale(rows, scales, k + 2, i)
            d, z = _row_and_scale(rows, scales, k + 3, i)
            for unit in range(width):
                total = totals[i, unit] + w * table[a, unit] + x * table[b, unit]
                totals[i, unit] = total + y * table[c, unit] + z * table[d, unit]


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
