"""The training command, and the luck that the strength benchmark subtracts."""

from itertools import product
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from benchmarks.versailles import strength
from benchmarks.versailles.luck import luck
from tests.versailles.positions import played
from tools.train import __main__ as train
from tools.train import learning, selfplay
from toutcourt.versailles import rules
from toutcourt.versailles.bots import network
from toutcourt.versailles.bots.positions import INFLUENCE
from toutcourt.versailles.events import Options, Rolled
from toutcourt.versailles.state import FACES


@pytest.fixture(scope="module")
def lessons():
    return selfplay.play(network.shipped(), 3, 4, 0.8, np.random.default_rng(0))


def cross_entropy(weights, lessons):
    chances = network.forward(weights, lessons.positions).chances.astype(float)
    targets = lessons.chances * (lessons.positions.sheets[INFLUENCE] > 0)
    targets = np.vstack([targets, 1 - targets.sum(axis=0)])
    return -(targets * np.log(chances + 1e-30)).sum(axis=0).mean()


@pytest.mark.parametrize("name", ["embedding", "own", "others", "bias", "score"])
def test_gradients_are_the_loss_s_slopes(lessons, name):
    weights = learning.untrained(np.random.default_rng(1))
    slope = learning.gradients(weights, lessons)[0][name]
    step = 0.003 * slope / np.linalg.norm(slope)
    up, down = (cross_entropy(weights | {name: weights[name] + s}, lessons) for s in (step, -step))
    assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=0.02)


def test_the_command_writes_weights_that_have_learned(lessons, tmp_path, monkeypatch):
    monkeypatch.setattr(train, "SCHEDULE", ({3: 24},))
    output = tmp_path / "network.npz"
    result = CliRunner().invoke(train.main, ["--generations", "3", "--output", str(output)])
    assert result.exit_code == 0
    assert list(tmp_path.iterdir()) == [output]
    assert output.stat().st_size == network.WEIGHTS_FILE.stat().st_size < 2_000_000

    def contest_error(weights):
        favours = network.forward(weights, lessons.positions).scales[:6]
        return ((favours - lessons.favours) ** 2).mean()

    untrained = learning.untrained(np.random.default_rng(0))
    assert contest_error(network.load(output)) < 0.7 * contest_error(untrained)


def test_a_challenger_learns_only_from_its_own_seat_and_how_the_rival_really_plays():
    poor = learning.untrained(np.random.default_rng(0))
    lessons = selfplay.play(network.shipped(), 2, 40, 1, np.random.default_rng(0), rival=poor)
    assert (lessons.learning.sum(axis=0) == 1).all()
    assert lessons.chances[lessons.learning].mean() > 0.7


def test_luck_averages_to_nothing_over_every_throw():
    states = played(rules.start(Options(), 2), Random(1))
    due = next(
        s for s in states[20:] if s.phase == "throw" and s.to_throw.own == s.to_throw.white == 1
    )
    lucks = [
        luck([states[0], start, rules.apply(start, Rolled((own,), (white,)))[0]])
        for start in (replace(due, first=0), replace(due, first=1))
        for own, white in product(FACES, FACES)
    ]
    assert np.std(lucks, axis=0).min() > 0.001
    assert np.mean(lucks, axis=0) == pytest.approx([0, 0], abs=1e-6)


def test_an_outside_opponent_is_a_file_with_two_functions(tmp_path):
    opponent = tmp_path / "opponent.py"
    opponent.write_text(
        "def place(players, board, me, left, own, white):\n"
        "    if players[me]['rerolls']:\n"
        "        return 'reroll', [len(own + white) - 1]\n"
        "    return 'place', min(own + white)\n"
        "def favour(players, me, left, face):\n"
        "    return ('rerolls', 1) if face == 1 else ('nothing', 0)\n"
    )
    match = strength.Match("medium", strength.RIVAL, seats=2, games=4)
    assert [strength.play(match, strength.Files(opponent), 0, game)[0] for game in range(4)] == [
        True
    ] * 4
