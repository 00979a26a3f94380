import pytest

from tests.extras import why_left_out

if reason := why_left_out("pettingzoo", "pettingzoo"):
    pytest.skip(reason, allow_module_level=True)

from pettingzoo.test import api_test, seed_test

from toutcourt.adapters.pettingzoo import env
from toutcourt.errors import Refused


# PettingZoo advises against dictionary observations, though they are how it passes action masks.
@pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy array)")
@pytest.mark.parametrize(
    "settings",
    [{"players": 1}, {}, {"players": 6, "setup": "difficult", "vengeance": True}],
)
def test_conformance(settings):
    api_test(env(**settings), num_cycles=300)
    seed_test(lambda: env(**settings), num_cycles=300)


def test_only_the_winner_is_rewarded():
    game, earned = env(players=3, setup="easy"), {}
    game.reset(seed=3)
    for agent in game.agent_iter():
        seen, reward, over, _, _ = game.last()
        earned[agent] = earned.get(agent, 0) + reward
        game.step(None if over else seen["action_mask"].nonzero()[0][0])
    (winner,) = game.unwrapped.position.ending.winners
    assert earned == {f"courtier_{seat}": seat == winner for seat in range(3)}


def test_an_illegal_action_is_refused_and_changes_nothing():
    game = env()
    game.reset(seed=1)
    before = game.unwrapped.position
    with pytest.raises(Refused, match="Action 15 "):
        game.step(15)
    assert game.unwrapped.position == before


def test_an_unknown_option_is_named():
    with pytest.raises(Refused, match="blitz"):
        env(blitz=True)
