"""The four levels, the chances and the move values, as their callers see them."""

import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.versailles.positions import played, position, variants, with_any_scores
from tools.train import learning
from toutcourt.errors import Refused
from toutcourt.versailles import bots, rounds, rules, solo
from toutcourt.versailles.bots import search
from toutcourt.versailles.events import BuyLand, Favour, Options, Place, Reroll
from toutcourt.versailles.state import KING, MONSIEUR, MONTESPAN, Sheet

THINKERS = ("medium", "master")
RICH = Sheet(3, fortune=2, lands=2, titles=2, charges=1)


@pytest.mark.parametrize("seats", range(1, 7))
@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_plays_legally_at_any_table(level, seats):
    bot, rng = bots.make_bot(level, playouts=2), Random(seats)

    def choose(state, rng):
        move = bot.choose(state, rng)
        assert move in rules.legal(state, state.turn)
        return move

    for options in rng.sample(list(variants(seats)), 1 if level == "master" else 3):
        options = replace(options, rounds=min(options.rounds, 2))
        assert played(with_any_scores(options, seats, rng), rng, choose)[-1].ending


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"), [("easy", "random", 300), ("medium", "easy", 20)]
)
def test_the_levels_are_in_order(stronger, weaker, games):
    players, rng = [bots.make_bot(stronger), bots.make_bot(weaker)], Random(0)
    start = rules.start(Options(), 2)
    ends = [played(start, rng, lambda s, r: players[s.turn].choose(s, r))[-1] for _ in range(games)]
    winners = [end.ending.winners for end in ends]
    assert winners.count((0,)) > 2 * winners.count((1,))


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_a_sure_lead_beats_a_tie_with_white(level):
    state = position([RICH, RICH], {KING: (0, 0, 1)}, own=(4, 6), rounds=1)
    assert bots.decide(level, state, 0) == Place(0, 4)


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_a_white_die_is_used_to_cancel_a_rival(level):
    state = position([RICH, RICH], {KING: (0, 1, 0), MONSIEUR: (1, 0, 0)}, white=(1, 6), rounds=1)
    assert bots.decide(level, state, 0) == Place(0, 6)


@pytest.mark.parametrize("level", THINKERS)
def test_cancelling_the_leader_hands_over_the_king(level):
    state = position([RICH] * 3, {KING: (1, 2, 0, 0)}, white=(6, 6), own=(1,), rounds=1)
    assert bots.decide(level, state, 0) == Place(0, 6)


@pytest.mark.parametrize("level", THINKERS)
def test_fortune_is_taken_to_pay_the_king_later_in_the_round(level):
    sheets = [Sheet(2, lands=1), Sheet(2, titles=3, charges=1)]
    state = position(sheets, {MONSIEUR: (1, 0, 0), KING: (1, 0, 0)}, rounds=1)
    assert bots.decide(level, state, 0) == Favour(0, "fortune")


def test_only_easy_spares_a_rival_at_montespan():
    state = position([Sheet(2), Sheet(1)], {MONTESPAN: (1, 0, 0)})
    assert bots.decide("easy", state, 0) == Favour(0, "fortune")
    for level in THINKERS:
        assert bots.decide(level, state, 0) == Favour(0, "disgrace", 1)


def test_easy_never_disgraces_even_with_nothing_else_to_take():
    state = position([Sheet(2, fortune=6), Sheet(1)], {MONTESPAN: (1, 0, 0)})
    assert bots.decide("easy", state, 0) == Favour(0, "nothing")


@pytest.mark.parametrize("level", THINKERS)
def test_a_reroll_keeps_the_die_that_is_needed(level):
    sheets = [replace(RICH, rerolls=1), replace(RICH, fortune=3)]
    state = position(sheets, {KING: (0, 1, 0), 4: (0, 3, 0)}, own=(1, 6), rounds=1)
    values = bots.move_values(state, 0, None if level == "master" else 0)
    assert values[Reroll(0, (1,))] > values[Reroll(0, (6,))]


def test_playouts_reach_the_exact_value_even_from_an_untrained_network(monkeypatch):
    """Seat 0 wins unless the rival's last die, a white one, falls on the King."""
    sheets = [RICH, replace(RICH, fortune=3)]
    state = position(sheets, {}, own=(6,), rounds=1, rival_hand=(0, 1))
    monkeypatch.setattr(search, "MARGIN", 100)
    monkeypatch.setattr(search, "TRUST", 1)
    poor = learning.untrained(np.random.default_rng(0))
    outlook = search.outlooks(poor, state, [Place(0, 6)] * 2, playouts=100, seed=0)
    assert outlook[:, 0] == pytest.approx([5 / 6, 1 / 6], abs=1e-5)


def test_a_player_who_is_out_pulls_down_the_leader():
    sheets = [Sheet(0), RICH, RICH]
    state = position(sheets, {KING: (0, 1, 0, 0)}, white=(1, 6), vengeance=True, rounds=1)
    for level in THINKERS:
        assert bots.decide(level, state, 0) == Place(0, 6)
    assert set(bots.move_values(state, 0).values()) == {0}


def test_in_solo_master_is_the_exact_solver():
    for state in played(rules.start(Options(rounds=4), 1), Random(1)):
        if rules.pending(state).seats:
            assert bots.decide("master", state, 0) == solo.best_move(state)


def test_in_a_solo_game_that_is_not_solved_master_follows_the_estimates():
    states = played(rules.start(Options(rounds=3, target=7), 1), Random(1))
    due = [state for state in states if rules.pending(state).seats and not solo.can_answer(state)]
    assert len(due) > 5
    for state in due:
        assert bots.decide("master", state, 0) == solo.best_move(state, exact=False)


@pytest.mark.parametrize("seats", [1, 2, 5])
def test_chances_and_move_values_agree_in_every_phase(seats):
    rng, options = Random(seats), Options(rounds=2, target=8)
    states = [rules.start(options, seats), *played(with_any_scores(options, seats, rng), rng)]
    for state in states:
        chances = bots.chances(state)
        assert len(chances) == seats
        assert min(chances) >= 0
        assert sum(chances) < 1.0001
        if rules.pending(state).seats:
            values = bots.move_values(state, 0, playouts=0)
            assert list(values) == rules.legal(state, state.turn)
            assert max(values.values()) == pytest.approx(chances[state.turn], abs=1e-5)
    assert chances == tuple(seat in state.ending.winners for seat in range(seats))


def test_a_higher_solo_target_has_a_lower_chance():
    starts = [rules.start(Options(target=target), 1) for target in (12, 10, 8)]
    hard, usual, gentle = map(bots.chances, starts)
    assert hard < usual < gentle


@pytest.mark.parametrize("seats", [2, 4])
def test_the_network_has_learned_that_playing_last_is_better(seats):
    opening = rounds.start_round(rules.start(Options(), seats), 1, 0, [])
    first, *_, last = bots.chances(opening)
    assert first < 1 / seats < last


def test_the_same_seed_gives_the_same_values():
    states = played(rules.start(Options(rounds=2), 3), Random(2))
    due = [state for state in states if state.phase == "place"][:4]
    first, again, other = ([bots.move_values(s, seed, 8) for s in due] for seed in (1, 1, 2))
    assert first == again
    assert first != other


def test_buying_a_land_is_weighed_too():
    state = position([replace(RICH, fortune=6), RICH], {MONTESPAN: (1, 0, 0)})
    assert BuyLand(0) in bots.move_values(state, 0)


def test_what_cannot_be_asked_is_refused():
    start = rules.start(Options(rounds=1), 2)
    for code, ask in {
        "unknown_level": lambda: bots.make_bot("wizard"),
        "negative_playouts": lambda: bots.make_bot("master", -1),
        "no_decision_due": lambda: bots.decide("easy", start, 0),
        "game_over": lambda: bots.move_values(played(start, Random(0))[-1], 0),
    }.items():
        with pytest.raises(Refused) as refusal:
            ask()
        assert refusal.value.code == code


def test_a_fresh_process_decides_alike_without_loading_the_compiler():
    state = played(rules.start(Options(), 4), Random(3))[2]
    script = """
import pickle, sys
decide, state = pickle.load(sys.stdin.buffer)
from toutcourt.versailles import bots
decide("easy", state, 0)
assert "numpy" not in sys.modules
answer = decide("master", state, 4, 16), bots.move_values(state, 4, 16)
assert "numba" not in sys.modules
pickle.dump(answer, sys.stdout.buffer)
"""
    asked = pickle.dumps((bots.decide, state))
    answer = subprocess.check_output([sys.executable, "-c", script], input=asked)
    bots.warm_up()
    move, values = pickle.loads(answer)
    assert move == bots.decide("master", state, 4, 16)
    assert values == pytest.approx(bots.move_values(state, 4, 16), abs=1e-6)
