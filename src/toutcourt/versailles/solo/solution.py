"""The chance of winning from the start of a round, by rounds left and sheet, worked backwards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from toutcourt import extras
from toutcourt.versailles.solo import placing, sheets, throws
from toutcourt.versailles.solo.sheets import LEVELS, Chances, Indices, Terms

if TYPE_CHECKING:
    from concurrent.futures import Executor

Progress = Callable[[float], None]

DATA = Path(__file__).parent / "data"
SHIPPED = {Terms(target): f"target-{target}.npz" for target in range(8, 13)}  # as in the lobby

_SETTLED = 1e-13  # a round whose outcomes differ by less is not worth playing out
_TABLES_AT_ONCE = 32
_WORTH_COMPILING = 200  # sheets


class Solution:
    """What has been solved under some terms. It grows as it is asked; the rest is NaN.

    A chance is never unlearnt, so threads may share it. At worst they solve a sheet twice.
    """

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._layers = {0: terms.final_chances()}

    def layer(self, left: int) -> Chances:
        """The chance of every sheet with this many whole rounds left."""
        if left not in self._layers:
            self._layers.setdefault(left, np.full(sheets.COUNT, np.nan))
        return self._layers[left]

    def unknown(self, left: int, wanted: Indices) -> Indices:
        return wanted[np.isnan(self.layer(left)[wanted])]

    def chances(
        self,
        left: int,
        wanted: Indices,
        progress: Progress | None = None,
        executor: "Executor | None" = None,
    ) -> Chances:
        """These sheets' chances, after solving whatever they can lead to."""
        if len(self.unknown(left, wanted)):
            self._solve(left, wanted, progress or (lambda fraction: None), executor)
        return self.layer(left)[wanted]

    def tables(self, left: int, tops: Indices) -> Chances:
        """`[sheet, rerolls kept, mask]`: what the round pays, up to each sheet's own Rerolls."""
        held = sheets.SCORES["rerolls"][tops, None]
        levels = tops[:, None] - held + np.minimum(np.arange(LEVELS), held)
        every = sheets.distinct(levels)
        paid = sheets.payoffs(self.terms, every, self.layer(left - 1))
        return np.asarray(paid[every.searchsorted(levels)])

    def _solve(
        self, left: int, wanted: Indices, progress: Progress, executor: "Executor | None"
    ) -> None:
        due: list[tuple[int, Indices]] = []
        while len(wanted := self.unknown(left, wanted)):
            due.append((left, wanted))
            left, wanted = left - 1, sheets.after_round(self.terms, wanted)
        run = _runner(sum(len(some) for left, some in due if left > 1))
        # A last round has few distinct tables, however many sheets.
        shares = [len(some) * (1 if left > 1 else 0.01) for left, some in due]
        done = 0.0
        for (left, some), share in zip(reversed(due), reversed(shares), strict=True):
            for part in self._solve_round(left, some, run, executor):
                progress((done + share * part) / sum(shares))
            done += share

    def _solve_round(
        self, left: int, wanted: Indices, run: placing.Runner, executor: "Executor | None"
    ) -> Iterator[float]:
        """Fill in these sheets, yielding the fraction done."""
        most_rerolls = np.full(sheets.COUNT // LEVELS, -1)
        np.maximum.at(most_rerolls, *np.divmod(wanted, LEVELS))
        present = np.flatnonzero(most_rerolls >= 0)
        tops = present * LEVELS + most_rerolls[present]
        found = self.layer(left)
        batches = _batches(tops, self.tables(left, tops), found)

        def play(batch: list[_Table]) -> Chances:
            payoffs = np.stack([table.payoffs for table in batch], axis=-1)
            return placing.board_chances(batch[0].influence, payoffs, run)[:, -1].T.copy()

        work = np.cumsum([sum(table.work for table in batch) for batch in batches])
        played = executor.map(play, batches) if executor else map(play, batches)
        for batch, chances, done in zip(batches, played, work, strict=True):
            for table, by_rerolls in zip(batch, chances, strict=True):
                for levels in table.sheets:
                    found[levels] = by_rerolls[: levels.stop - levels.start]
            yield done / work[-1]
        yield 1.0

    def save(self, path: Path) -> None:
        layers = [self.layer(left) for left in range(1, max(self._layers) + 1)]
        np.savez_compressed(path, chances=np.stack(layers))

    @classmethod
    def load(cls, terms: Terms, path: Path) -> "Solution":
        solution = cls(terms)
        with np.load(path) as saved:
            solution._layers.update(enumerate(saved["chances"], start=1))
        return solution


@lru_cache(maxsize=8)
def solution_for(terms: Terms) -> Solution:
    """The one that grows in this process."""
    return _shipped_copy(terms)


@lru_cache(maxsize=8)
def shipped(terms: Terms) -> Solution:
    """One that is never asked to grow."""
    return _shipped_copy(terms)


def _shipped_copy(terms: Terms) -> Solution:
    return Solution.load(terms, DATA / SHIPPED[terms]) if terms in SHIPPED else Solution(terms)


@dataclass
class _Table:
    """A round to play out, and the runs of sheets (0 Rerolls and up) that it answers."""

    influence: int
    payoffs: Chances  # [rerolls kept, mask]
    sheets: list[slice]

    @property
    def work(self) -> float:
        return len(self.payoffs) * 3.0**self.influence


def _batches(tops: Indices, payoffs: Chances, found: Chances) -> list[list[_Table]]:
    """The distinct tables, in batches of one shape. Settled ones go straight into `found`."""
    by_shape: dict[tuple[int, int], list[_Table]] = {}
    seen: dict[tuple[int, bytes], _Table] = {}
    settled = np.ptp(payoffs, axis=(1, 2)) < _SETTLED
    # Most Rerolls first: such a table also answers one that is equal to its first levels.
    for index in np.argsort(-(tops % LEVELS), kind="stable"):
        top = int(tops[index])
        count, influence = top % LEVELS + 1, int(sheets.SCORES["influence"][top])
        levels, own = slice(top + 1 - count, top + 1), payoffs[index, :count]
        if settled[index]:
            found[levels] = own[:, 0]
        elif twin := seen.get((influence, own.tobytes())):
            twin.sheets.append(levels)
        else:
            table = _Table(influence, own, [levels])
            by_shape.setdefault((influence, count), []).append(table)
            seen.update({(influence, own[: n + 1].tobytes()): table for n in range(count)})
    return [
        tables[start : start + _TABLES_AT_ONCE]
        for tables in by_shape.values()
        for start in range(0, len(tables), _TABLES_AT_ONCE)
    ]


def _runner(sheet_count: int) -> placing.Runner:
    if sheet_count < _WORTH_COMPILING or not extras.installed("fast"):
        return throws.run
    from toutcourt.versailles.solo import compiled

    return compiled.run
