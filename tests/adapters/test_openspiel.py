import pytest

from tests.extras import why_left_out

if reason := why_left_out("open-spiel", "pyspiel"):
    pytest.skip(reason, allow_module_level=True)

import pyspiel

from toutcourt.adapters.openspiel import NAME


@pytest.mark.parametrize(
    "parameters",
    [
        {"players": 1, "rounds": 2, "target": 3},
        {"rounds": 3},
        {"players": 6, "rounds": 2, "setup": "difficult", "vengeance": True},
    ],
)
def test_conformance(parameters):
    game = pyspiel.load_game(NAME, parameters)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_chance_draws_the_first_player_then_each_die():
    state = pyspiel.load_game(f"{NAME}(players=3)").new_initial_state()
    assert state.chance_outcomes() == [(seat, 1 / 3) for seat in range(3)]
    for outcome in (2, 5, 0, 3, 3):
        assert state.is_chance_node()
        state.apply_action(outcome)
    assert state.current_player() == 2
    assert (state.position.own, state.position.white) == ((1, 6), (4, 4))
    assert state.legal_actions() == [0, 3, 5]


def test_a_clone_goes_its_own_way():
    state = pyspiel.load_game(NAME).new_initial_state()
    clone = state.clone()
    clone.apply_action(1)
    assert (state.position.phase, clone.position.phase) == ("roll_off", "throw")
