"""The backward solver against reference values, the engine's favours and its own shipped tables."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from toutcourt.versailles import rules, solo
from toutcourt.versailles.events import BuyLand, Options
from toutcourt.versailles.solo import compiled, placing, sheets
from toutcourt.versailles.solo.sheets import Terms
from toutcourt.versailles.solo.solution import SHIPPED, Solution, shipped
from toutcourt.versailles.state import FACES, Sheet


@pytest.mark.parametrize(
    ("rounds", "target", "chance"),
    [  # from an independent solver
        (1, 1, 0.912451406381),
        (1, 2, 0.629285044087),
        (1, 3, 0.193763060446),
        (2, 4, 0.640438928993),
        (6, 10, 0.994359061030),
    ],
)
def test_reference_values(rounds, target, chance):
    assert solo.odds(Options(rounds=rounds, target=target)) == pytest.approx(chance, abs=1e-12)


def test_the_difficult_game_is_won_seven_times_in_eight_and_blitz_once():
    assert solo.odds(Options(setup="difficult")) == pytest.approx(7 / 8, abs=0.002)
    assert solo.odds(Options(rounds=4)) == pytest.approx(1 / 8, abs=0.002)


def test_a_target_beyond_the_sheet_is_never_reached():
    assert solo.odds(Options(target=10**30, rounds=3)) == 0


def test_progress_rises_to_one():
    told = []
    solo.odds(Options(target=5, rounds=2, land_price=3), told.append)
    assert told == sorted(told)
    assert told[-1] == pytest.approx(1)


def sheets_left_by_the_engine(state):
    found = set()
    for move in rules.legal(state, 0):
        after = rules.apply(state, move)[0]
        bought = isinstance(move, BuyLand)
        found |= sheets_left_by_the_engine(after) if bought else {sheets.number(after.sheets[0])}
    return found


@pytest.mark.parametrize("land_price", [0, 1, 2, 5, 9])
@pytest.mark.parametrize("king_may_give_one", [True, False])
def test_choices_are_those_of_the_engine(land_price, king_may_give_one):
    options, rng = Options(land_price=land_price, king_may_give_one=king_may_give_one), Random(1)
    for _ in range(60):
        sheet = Sheet(rng.randint(4, 6), *rng.choices(range(7), k=5))
        for face in FACES:
            state = replace(
                rules.start(options, 1), sheets=(sheet,), phase="favour", character=face
            )
            choices = sheets.choices(Terms.of(options), face)[:, sheets.number(sheet)]
            assert set(choices.tolist()) == sheets_left_by_the_engine(state)


@pytest.mark.parametrize("terms", SHIPPED)
def test_shipped_chances_follow_from_the_next_round(terms):
    solution, rng = shipped(terms), np.random.default_rng(1)
    for left in range(1, 7):
        chances = solution.layer(left)
        in_doubt = np.flatnonzero((chances > 0) & (chances < 1))
        for sheet in rng.choice(in_doubt, 2):
            payoffs = solution.tables(left, np.array([sheet]))[0, : sheet % 7 + 1, :, None]
            played = placing.board_chances(int(sheets.SCORES["influence"][sheet]), payoffs)
            assert played[-1, -1, 0] == pytest.approx(chances[sheet], abs=1e-12)


@pytest.mark.parametrize("terms", SHIPPED)
def test_every_sheet_of_a_six_round_game_is_shipped(terms):
    reachable = np.array([sheets.number(Sheet(influence=4))])
    for left in range(6, 0, -1):
        assert not len(shipped(terms).unknown(left, reachable))
        reachable = sheets.after_round(terms, reachable)


def test_a_solution_reads_back_as_saved(tmp_path):
    solution, opening = Solution(Terms(3)), np.array([sheets.number(Sheet(influence=4))])
    solution.chances(2, opening)
    solution.save(tmp_path / "saved.npz")
    loaded = Solution.load(Terms(3), tmp_path / "saved.npz")
    for left in range(3):
        np.testing.assert_array_equal(loaded.layer(left), solution.layer(left))


def test_an_executor_shares_the_work_and_changes_no_chance():
    opening, started = np.array([sheets.number(Sheet(influence=4))]), []
    alone, helped = Solution(Terms(4)), Solution(Terms(4))
    alone.chances(2, opening)
    with ThreadPoolExecutor(2, initializer=started.append, initargs=[True]) as threads:
        helped.chances(2, opening, executor=threads)
    assert started
    for left in range(3):
        np.testing.assert_array_equal(helped.layer(left), alone.layer(left))


def test_threads_that_share_a_solution_lose_nothing_of_each_other():
    asked = [np.array([sheets.number(Sheet(influence=4, lands=lands))]) for lands in range(4)]
    shared, alone = Solution(Terms(4)), Solution(Terms(4))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda sheet: shared.chances(2, sheet), asked))
    for sheet in asked:
        assert shared.layer(2)[sheet] == pytest.approx(alone.chances(2, sheet), abs=1e-12)


def test_numba_and_numpy_agree():
    payoffs = np.random.default_rng(1).random((3, 64, 5))
    np.testing.assert_allclose(
        placing.board_chances(5, payoffs, compiled.run),
        placing.board_chances(5, payoffs),
        rtol=1e-14,
    )


def test_numpy_loads_on_first_use_and_numba_is_not_needed():
    script = """
import sys
sys.modules["numba"] = None
from toutcourt import extras
extras.installed = lambda extra: False
from toutcourt.versailles import solo
from toutcourt.versailles.events import Options
assert "numpy" not in sys.modules
print(solo.odds(Options(rounds=3, target=7)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert float(done.stdout) == pytest.approx(solo.odds(Options(rounds=3, target=7)), abs=1e-13)
