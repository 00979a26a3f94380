"""One turn of a hand, as steps over the rows of a scratch array.

A row stands for a placement, half a throw, or a set of kept dice (all of them: a throw). Each
column is another board or another payoff table, so a step works on thousands of games at once.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from toutcourt.versailles.events import Faces
from toutcourt.versailles.solo.boards import placements
from toutcourt.versailles.solo.sheets import Chances, Indices
from toutcourt.versailles.state import FACES, Hand

BEST, RAISE, MEAN = range(3)
_NONE = -1


@dataclass(frozen=True)
class Step:
    """Rows from `first` become the best or the mean of their sources, or are raised to them."""

    kind: int
    first: int
    sources: Indices  # [source, row]


@dataclass(frozen=True)
class Program:
    steps: list[Step]

    @cached_property
    def flat(self) -> NDArray[np.uint32]:
        """For the compiled runner: row after row as kind, row, number of sources, sources."""
        parts = [np.empty(0, np.intp)]
        for step in self.steps:
            count, rows = step.sources.shape
            head = np.broadcast_arrays(step.kind, step.first + np.arange(rows), count)
            parts.append(np.vstack([*head, step.sources]).T.ravel())
        return np.concatenate(parts).astype(np.uint32)


def run(program: Program, scratch: Chances) -> None:
    for step in program.steps:
        rows = scratch[step.first : step.first + step.sources.shape[1]]
        combine = np.add if step.kind == MEAN else np.maximum
        sources = (scratch.take(source, axis=0) for source in step.sources)
        so_far = rows if step.kind == RAISE else next(sources)
        for source in sources:
            so_far = combine(so_far, source, out=rows)
        if step.kind == MEAN:
            rows *= 1 / len(FACES)


class _Sets:
    """Every set of up to `dice` dice of one colour, and its neighbours by one die."""

    def __init__(self, dice: int) -> None:
        sets = [s for n in range(dice + 1) for s in combinations_with_replacement(FACES, n)]
        self.index = {faces: index for index, faces in enumerate(sets)}
        self.counts = np.array([[faces.count(face) for face in FACES] for faces in sets])
        self.more = np.array(
            [[self.index.get(tuple(sorted((*s, face))), _NONE) for face in FACES] for s in sets]
        )
        self.less = np.full_like(self.more, _NONE)
        smaller, face = np.nonzero(self.more != _NONE)
        self.less[self.more[smaller, face], face] = smaller


_sets = cache(_Sets)


class Turn:
    """The rows and the programs of one hand.

    With the placements' chances in the first rows, `throw` (or `throw_or_reroll`) gives every
    throw its chance and every kept set the mean over the dice still to throw. `pick` then leaves
    in each kept set the best of its subsets, which is what one more Reroll can choose from.
    """

    def __init__(self, hand: Hand) -> None:
        self._own, self._white = _sets(hand.own), _sets(hand.white)
        shape = len(self._own.index), len(self._white.index)
        own, white = np.indices(shape).reshape(2, -1)
        counts = np.hstack([self._own.counts[own], self._white.counts[white]])
        size, kinds = counts.sum(axis=1), np.count_nonzero(counts, axis=1)
        order = np.lexsort((kinds, size))
        own, white, counts = own[order], white[order], counts[order]
        size, kinds = size[order], kinds[order]
        full = size == hand.own + hand.white

        self.placements = len(placements(hand))
        halves, throws = _best_placements(hand, counts[full])
        self.nothing_kept = halves.first + halves.sources.shape[1]
        self.rows = self.nothing_kept + len(order)
        self._row = (self.nothing_kept + np.argsort(order)).reshape(shape)
        placing = [halves, Step(BEST, self.rows - throws.shape[1], throws)]

        more = np.where(
            self._own.more[own] != _NONE,
            self._row[self._own.more[own], white[:, None]],
            self._row[own[:, None], self._white.more[white]],
        )
        means = [self._step(MEAN, run, more[run]) for run in _runs(size[~full])][::-1]

        less = np.hstack(
            [
                self._row[self._own.less[own], white[:, None]],
                self._row[own[:, None], self._white.less[white]],
            ]
        )
        picks: list[Step] = []
        rerolls: list[Step] = []
        for run in list(_runs(size * counts.shape[1] + kinds))[1:]:
            sources = less[run][counts[run] > 0].reshape(run.stop - run.start, -1)
            (rerolls if full[run.start] else picks).append(self._step(RAISE, run, sources))

        self.throw = Program(placing + means)
        self.throw_or_reroll = Program(placing + rerolls + means)
        self.pick = Program(picks)

    def row(self, own: Faces, white: Faces) -> int:
        return int(self._row[self._own.index[own], self._white.index[white]])

    def _step(self, kind: int, kept: slice, sources: Indices) -> Step:
        return Step(kind, self.nothing_kept + kept.start, np.ascontiguousarray(sources.T))


turn = cache(Turn)


def _best_placements(hand: Hand, throws: Indices) -> tuple[Step, Indices]:
    """A step for the best of faces 1 to 3 and of faces 4 to 6, and each throw's two rows in it.

    Throws share their halves, so this takes a third of the work of comparing six faces each.
    """
    moves = placements(hand)
    rows = np.full((len(FACES), hand.own + 1, hand.white + 1), _NONE)
    for row, (face, own_dice, white_dice) in enumerate(moves):
        rows[face - 1, own_dice, white_dice] = row
    own, white = np.hsplit(throws, 2)
    halves: Indices = rows[np.arange(len(FACES)), own, white].reshape(-1, 2, len(FACES) // 2)
    # A face or a half that does not show repeats one that does.
    halves = np.where(halves == _NONE, halves.max(axis=2, keepdims=True), halves)
    halves = np.where(halves == _NONE, halves[:, ::-1], halves).reshape(-1, len(FACES) // 2)
    codes = halves @ len(moves) ** np.arange(halves.shape[1])
    _, firsts, which = np.unique(codes, return_index=True, return_inverse=True)
    step = Step(BEST, len(moves), np.ascontiguousarray(halves[firsts].T))
    return step, np.ascontiguousarray(len(moves) + which.reshape(-1, 2).T)


def _runs(keys: Indices) -> Iterator[slice]:
    """The stretches of equal keys."""
    starts = [0, *(np.flatnonzero(np.diff(keys)) + 1).tolist()]
    return map(slice, starts, [*starts[1:], len(keys)])
