from random import Random

import pytest

from tests.versailles.positions import played
from toutcourt.versailles import rules
from toutcourt.versailles.adapters import encoding


def positions(players, **options):
    return played(encoding.opening(players, options), Random(players))[:-1]


@pytest.mark.parametrize("players", rules.SEATS)
def test_every_legal_move_has_a_number_of_its_own(players):
    for state in positions(players, setup="easy", rounds=12, vengeance=True):
        legal = encoding.legal_actions(state)
        assert list(legal.values()) == rules.legal(state, state.turn)
        assert all(0 <= action < encoding.ACTIONS for action in legal)
        assert len(encoding.features(state, 0)) == 16 * players + 28


def test_the_viewer_comes_first():
    state = positions(3)[-1]
    by_seat = encoding.features(state, 0)[:48].reshape(3, 16)
    assert encoding.features(state, 1)[:48].tolist() == by_seat[[1, 2, 0]].ravel().tolist()
    assert by_seat[0].tolist() != by_seat[1].tolist()
