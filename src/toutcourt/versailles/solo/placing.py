"""Perfect play through the throws of one round, given what each set of characters pays."""

from collections.abc import Callable, Iterator

import numpy as np

from toutcourt.versailles.solo import throws
from toutcourt.versailles.solo.boards import HandBoards, boards
from toutcourt.versailles.solo.sheets import Chances
from toutcourt.versailles.solo.throws import Program

Runner = Callable[[Program, Chances], None]

_SCRATCH_CELLS = 200_000  # about what a core keeps in its cache


def board_chances(influence: int, payoffs: Chances, run: Runner = throws.run) -> Chances:
    """From `[rerolls, mask, table]` to `[rerolls, board, table]`, before the hand is thrown."""
    graph = boards(influence)
    levels, _, tables = payoffs.shape
    chances = np.empty((levels, graph.count, tables))
    chances[:, : len(graph.won)] = payoffs[:, graph.won]
    for group in list(graph.by_hand.values())[1:]:
        turn, count = throws.turn(group.hand), len(group.codes)
        at_once = max(1, _SCRATCH_CELLS // (turn.rows * tables))
        for start in range(0, count, at_once):
            stop = min(start + at_once, count)
            for rerolls, kept in enumerate(kept_chances(chances, group, start, stop, run)):
                chances[rerolls, group.first + start : group.first + stop] = kept[turn.nothing_kept]
    return chances


def kept_chances(
    chances: Chances, group: HandBoards, start: int, stop: int, run: Runner = throws.run
) -> Iterator[Chances]:
    """`[row of the turn, board, table]` for some boards of a group, with 0, 1, 2… Rerolls left.

    It is the same array each time, overwritten.
    """
    turn, after = throws.turn(group.hand), group.after[:, start:stop]
    kept = np.empty((turn.rows, stop - start, chances.shape[2]))
    scratch = kept.reshape(turn.rows, -1)
    for rerolls, level in enumerate(chances):
        level.take(after, axis=0, out=kept[: turn.placements], mode="clip")
        if rerolls:
            run(turn.pick, scratch)
        run(turn.throw_or_reroll if rerolls else turn.throw, scratch)
        yield kept
