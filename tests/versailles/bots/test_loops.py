"""The compiled loops give what NumPy's do, bit for bit, so an install never changes a move."""

import numpy as np
import pytest

from toutcourt.versailles.bots import compiled, loops, throws


@pytest.mark.parametrize(("rows", "scaled"), [(23, 14), (10, 0), (4, 4)])
def test_adding_rows(rows, scaled):
    rng = np.random.default_rng(rows)
    table, totals = rng.standard_normal((2, 50, 64), np.float32)
    arguments = table, rng.integers(50, size=(rows, 50), dtype=np.int16)
    scales, twin = rng.random((scaled, 50), np.float32), totals.copy()
    loops.numpy_add_rows(totals, *arguments, scales)
    compiled.add_rows(twin, *arguments, scales)
    assert np.array_equal(totals, twin)
    weights = table[0], arguments[1]
    assert np.array_equal(loops.numpy_add_weights(*weights), compiled.add_weights(*weights))


@pytest.mark.parametrize("may_reroll", [False, True])
@pytest.mark.parametrize(("own", "white"), [(1, 0), (0, 4), (2, 2), (6, 2)])
def test_counting_the_best_choices_ties_included(own, white, may_reroll):
    choices = throws.placement_count(own, white) + may_reroll
    worth = np.random.default_rng(own).integers(9, size=(5, choices)).astype(np.float32)
    arguments = worth, *throws.whole_hand(own, white), may_reroll
    ways = loops.numpy_count_best(*arguments)
    assert np.array_equal(ways, compiled.count_best(*arguments))
    assert (ways.sum(axis=1) == 6 ** (own + white)).all()


def test_one_die_is_rerolled_when_it_shows_less_than_a_reroll_is_worth():
    worth = np.array([[1, 2, 3, 4, 5, 6, 3.5]], np.float32)
    ways = loops.numpy_count_best(worth, *throws.whole_hand(1, 0), True)
    assert ways.tolist() == [[0, 0, 0, 1, 1, 1, 3]]
