"""`throws.run` in Numba, which reads each source once where NumPy copies it first."""

import numpy as np
from numpy.typing import NDArray

from toutcourt.versailles.jit import compiled
from toutcourt.versailles.solo.sheets import Chances
from toutcourt.versailles.solo.throws import BEST, MEAN, Program


def run(program: Program, scratch: Chances) -> None:
    # The kinds are arguments because a cached function would not see another module change.
    _run(program.flat, scratch, BEST, MEAN)


@compiled()
def _run(flat: NDArray[np.uint32], scratch: Chances, best: int, mean: int) -> None:
    columns = scratch.shape[1]
    at = 0
    while at < len(flat):
        kind, row, count = flat[at], flat[at + 1], flat[at + 2]
        at += 3
        end = at + count
        if kind == mean:
            a, b, c = flat[at], flat[at + 1], flat[at + 2]
            d, e, f = flat[at + 3], flat[at + 4], flat[at + 5]
            for j in range(columns):
                low = scratch[a, j] + scratch[b, j] + scratch[c, j]
                scratch[row, j] = (low + scratch[d, j] + scratch[e, j] + scratch[f, j]) * (1 / 6)
            at = end
        elif kind == best:
            a, b = flat[at], flat[at + 1]
            for j in range(columns):
                scratch[row, j] = max(scratch[a, j], scratch[b, j])
            at += 2
        while at < end:
            a, b, c = flat[at], flat[min(at + 1, end - 1)], flat[min(at + 2, end - 1)]
            for j in range(columns):
                scratch[row, j] = max(scratch[row, j], scratch[a, j], scratch[b, j], scratch[c, j])
            at += 3
        at = end
