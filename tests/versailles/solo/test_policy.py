"""Perfect play against a naive search through the real engine, and over many real games."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.versailles import dice, rules, solo
from toutcourt.versailles.events import Favour, Options, Place, Rolled
from toutcourt.versailles.solo.solution import Solution
from toutcourt.versailles.state import FACES, Hand, Sheet


@cache
def odds_of_faces(count):
    throws = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=count))
    return [(faces, ways / 6**count) for faces, ways in throws.items()]


def one_step(state, value):
    """The mean over every throw, or the best over every move, of `value`."""
    if state.ending:
        return float(bool(state.ending.winners))
    if state.phase != "throw":
        return max(value(rules.apply(state, move)[0]) for move in rules.legal(state, 0))
    due = state.to_throw
    return sum(
        p * q * value(rules.apply(state, Rolled(own, white))[0])
        for (own, p), (white, q) in product(odds_of_faces(due.own), odds_of_faces(due.white))
    )


@cache
def expectimax(state):
    return one_step(state, expectimax)


def game(options, rng, choose):
    state = rules.start(options, 1)
    while not state.ending:
        yield state
        event = dice.throw(state, rng) if state.phase == "throw" else choose(state)
        state = rules.apply(state, event)[0]
    yield state


def test_a_whole_one_round_game_by_naive_search():
    state = rules.start(Options(rounds=1, target=2), 1)
    assert solo.win_chance(state) == pytest.approx(expectimax(state), abs=1e-12)


@pytest.mark.parametrize(
    ("options", "sheet", "hand"),
    [
        (Options(rounds=1, target=8), Sheet(4, 3, 2, 3, 3, rerolls=2), Hand(2, 1)),
        (Options(rounds=1, target=7, land_price=1), Sheet(5, 2, 1, 2, 2, rerolls=1), Hand(2, 1)),
        (Options(rounds=1, target=6, king_may_give_one=False), Sheet(6, 1, 2, 2, 2, 3), Hand(1, 2)),
    ],
)
def test_endings_with_rerolls_by_naive_search(options, sheet, hand):
    spare = sheet.influence - hand.own - 2
    board = ((0, 0), (1, 0), (0, 0), (1, 0), (spare, 0), (0, 2 - hand.white))
    state = replace(rules.start(options, 1), sheets=(sheet,), hands=(hand,), board=board)
    assert 0.05 < expectimax(state) < 0.99
    assert solo.win_chance(state) == pytest.approx(expectimax(state), abs=1e-12)


@pytest.mark.parametrize("options", [Options(), Options(target=12), Options(rounds=2, target=4)])
def test_each_chance_follows_from_the_next_ones_whatever_is_played(options):
    rng = Random(5)

    def erratic(state):
        return rng.choice(rules.legal(state, 0)) if rng.random() < 0.2 else solo.best_move(state)

    phases = Counter()
    for state in game(options, rng, erratic):
        assert solo.can_answer(state)
        if state.phase != "throw" or state.to_throw.own <= 4:
            assert solo.win_chance(state) == pytest.approx(
                one_step(state, solo.win_chance), abs=1e-12
            )
            phases[state.phase] += 1
    assert set(phases) == {"throw", "place", "favour", "over"}


@pytest.mark.parametrize(
    ("options", "games"), [(Options(rounds=2, target=4), 800), (Options(rounds=4), 60)]
)
def test_perfect_play_wins_as_often_as_the_odds_say(options, games, size):
    games = size(games, quick=games // 4)
    rng, chance = Random(1), solo.odds(options)
    wins = sum(len([*game(options, rng, solo.best_move)][-1].ending.winners) for _ in range(games))
    assert abs(wins / games - chance) < 1.96 * (chance * (1 - chance) / games) ** 0.5


@pytest.mark.parametrize("options", [Options(), Options(target=12), Options(rounds=4)])
def test_playing_on_estimates_costs_little_where_the_truth_is_known(options, size):
    rng, games, lost, errors = Random(2), size(12, quick=3), 0, []

    def on_estimates(state):
        nonlocal lost
        move, truth = solo.best_move(state, exact=False), solo.move_values(state)
        lost += max(truth.values()) - truth[move]
        errors.append(abs(solo.win_chance(state, exact=False) - max(truth.values())))
        return move

    for _ in range(games):
        list(game(options, rng, on_estimates))
    assert 0 < lost / games < 0.04
    assert sum(errors) / len(errors) < 0.05


@pytest.mark.parametrize(
    "options",
    [
        Options(rounds=12, target=12, land_price=1),
        Options(rounds=3, target=1, land_price=0, king_may_give_one=False),
        Options(rounds=3, target=13),
    ],
)
def test_any_game_is_estimated_without_solving_it(options, monkeypatch):
    monkeypatch.delattr(Solution, "_solve")
    rng = Random(3)
    states = list(game(options, rng, lambda state: solo.best_move(state, exact=False)))
    assert all(-1e-12 < solo.win_chance(state, exact=False) < 1 + 1e-12 for state in states)
    assert bool(states[-1].ending.winners) == (options.target <= 12)


def test_a_game_already_won_is_played_plainly():
    won = replace(rules.start(Options(), 1), sheets=(Sheet(4, 4, 5, 5, 5, rerolls=3),), round=6)
    thrown = rules.apply(won, Rolled((1, 2, 2, 6), (3, 3)))[0]
    assert isinstance(solo.best_move(thrown), Place)
    assert solo.best_move(replace(won, phase="favour", character=1)) == Favour(0, "lands")


def test_what_cannot_be_answered_quickly():
    assert not solo.can_answer(rules.start(Options(), 2))
    assert not solo.can_answer(rules.start(Options(rounds=9), 1))
    assert not solo.can_answer(rules.start(Options(land_price=1), 1))


def test_can_answer_does_not_depend_on_what_was_asked_before():
    options = Options(rounds=3, target=7)
    solo.odds(options)
    assert not solo.can_answer(rules.start(options, 1))


def test_a_board_with_dice_missing_is_not_guessed_at():
    short_of_dice = replace(rules.start(Options(), 1), hands=(Hand(3, 2),))
    with pytest.raises(ValueError, match="No round leads"):
        solo.win_chance(short_of_dice)


def test_refusals_name_their_cause():
    with pytest.raises(Refused, match="only for Solo"):
        solo.win_chance(rules.start(Options(), 2))
    with pytest.raises(Refused) as refusal:
        solo.best_move(rules.start(Options(), 1))
    assert refusal.value.code == "not_due"
