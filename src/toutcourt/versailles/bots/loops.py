"""The search's innermost loops, in NumPy. `compile_loops` swaps in twins with the same results."""

import numpy as np

from toutcourt import extras
from toutcourt.versailles.bots.positions import Array


def numpy_add_rows(totals: Array, table: Array, rows: Array, scales: Array) -> None:
    """To `totals[i]`, add `table[rows[k, i]]` for every k, times `scales[k, i]` if it has one."""
    picked = np.empty_like(totals)
    for index, numbers in enumerate(rows):
        table.take(numbers, axis=0, out=picked, mode="clip")
        if index < len(scales):
            picked *= scales[index, :, None]
        totals += picked


def numpy_add_weights(table: Array, rows: Array) -> Array:
    """The sum of `table[rows[k, i]]` over k."""
    totals = np.zeros(rows.shape[1], table.dtype)
    for numbers in rows:
        totals += table.take(numbers, mode="clip")
    return totals


def numpy_count_best(worth: Array, throws: Array, ways: Array, may_reroll: bool) -> Array:
    """For each line of `worth`, in how many `ways` each choice is the best that a throw allows.

    A reroll is the last choice, and every throw allows it. The first of equals is the best.
    """
    lines, choices = worth.shape
    order = np.argsort(-worth, axis=1, kind="stable")
    place = np.ascontiguousarray(np.argsort(order, axis=1).T, np.uint8)
    best = place.take(throws.T, axis=0).min(axis=0)
    if may_reroll:
        best = np.minimum(best, place[-1])
    cells = (best + choices * np.arange(lines)).ravel()
    by_place = np.bincount(cells, np.repeat(ways, lines), worth.size).reshape(worth.shape)
    return np.take_along_axis(by_place, place.T, axis=1)


add_rows, add_weights, count_best = numpy_add_rows, numpy_add_weights, numpy_count_best


def compile_loops() -> None:
    """Use Numba from now on, if it is installed. This takes seconds once, then it is cached."""
    global add_rows, add_weights, count_best
    if extras.installed("fast"):
        from toutcourt.versailles.bots import compiled

        add_rows, add_weights = compiled.add_rows, compiled.add_weights
        count_best = compiled.count_best
