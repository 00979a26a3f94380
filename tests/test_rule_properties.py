"""What holds in every game, under any options."""

import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.random_games import ATTEMPTS, random_game
from toutcourt import engines, record
from toutcourt.game import Illegal
from toutcourt.mot.events import Options as MotOptions
from toutcourt.versailles.events import Options as CourtOptions

OPTIONS = {
    "mot": st.builds(
        MotOptions,
        target=st.integers(1, 50),
        easier=st.sampled_from([(), (0,)]),
        harder=st.sampled_from([(), (1,)]),
        doubles=st.sampled_from(["each", "once"]),
        bluff_guard=st.booleans(),
    ),
    "versailles": st.builds(
        CourtOptions,
        setup=st.sampled_from(["standard", "easy", "difficult"]),
        rounds=st.integers(1, 12),
        vengeance=st.booleans(),
        rotate_first=st.booleans(),
        king_may_give_one=st.booleans(),
        land_price=st.integers(0, 3),
        white_dice=st.sampled_from(["two", "fill"]),
    ),
}

pytestmark = pytest.mark.parametrize("game", OPTIONS)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def draw_game(game, data):
    rules, director = engines.rules_of(game), engines.director_of(game)
    counts = st.integers(rules.seats[0], director.most_seats(director.settings()))
    options, seats = data.draw(OPTIONS[game]), data.draw(counts)
    rng = random.Random(data.draw(st.integers(0, 2**32)))
    return rules, options, seats, rng, *random_game(rules, options, seats, rng)


@seeded
@given(data=st.data())
def test_every_game_ends_with_at_most_one_winner_and_scores_in_range(game, data):
    rules, *_, states = draw_game(game, data)
    assert len(rules.outcome(states[-1]).winners) in ((1,) if game == "mot" else (0, 1))
    for before, after in pairwise(map(rules.scores, states)):
        for old, new in zip(before, after, strict=False):
            if game == "mot":
                assert 0 <= new["score"] - old["score"] <= 30
            else:
                assert all(0 <= score <= 6 for score in new.values())


@settings(seeded, max_examples=20)
@given(data=st.data())
def test_every_legal_move_applies_and_every_other_is_refused(game, data):
    rules, _, _, rng, _, states = draw_game(game, data)
    for state in [*rng.choices(states, k=8), states[-1]]:
        seats = len(rules.scores(state))
        legal = {move for seat in range(-1, seats + 1) for move in rules.legal(state, seat)}
        assert {move.seat for move in legal} == set(rules.pending(state).seats)
        for move in legal:
            assert rules.apply(state, move)[0] != state
        for move in set(ATTEMPTS[game](seats)) - legal:
            with pytest.raises(Illegal):
                rules.apply(state, move)


@seeded
@given(data=st.data())
def test_a_replay_equals_the_live_game(game, data):
    rules, options, seats, _, events, states = draw_game(game, data)
    saved = record.dump_record(record.make_record(game, ["Léa"] * seats, options, events))
    assert [state for _, state, _ in record.walk(rules, record.parse_record(saved))] == states
