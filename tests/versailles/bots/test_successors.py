"""The rules for arrays against the readable engine."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.versailles.positions import played, variants, with_any_scores
from toutcourt.versailles import rounds, rules
from toutcourt.versailles.bots import successors, throws
from toutcourt.versailles.bots.positions import Positions
from toutcourt.versailles.events import Favour, Place, Reroll
from toutcourt.versailles.favours import offers
from toutcourt.versailles.state import FACES

SEATS = range(1, 7)


@pytest.fixture(scope="module", params=SEATS)
def states(request):
    rng, seats = Random(request.param), request.param
    starts = [with_any_scores(replace(o, rounds=2), seats, rng) for o in variants(seats)]
    return [state for start in starts for state in played(start, rng)]


def columns(positions, parent=None, of=None):
    return {tuple(column) for column in positions.data.T[... if of is None else parent == of]}


def after(state, moves):
    return columns(Positions.of([rules.apply(state, move)[0] for move in moves]))


def test_favours_lead_where_the_engine_does(states):
    due = [state for state in states if state.phase == "favour"]
    children, parent, chooser = successors.after_favours(Positions.of(due))
    assert chooser.tolist() == [state.turn for state in due]
    for index, state in enumerate(due):
        gifts = offers(state.sheets[state.turn], state.character, state.options)
        free = any(not gift.obstacle and not gift.price for gift in gifts)
        moves = set(rules.legal(state, state.turn)) - {free and Favour(state.turn, "nothing")}
        assert columns(children, parent, index) == after(state, moves)


def test_placements_and_rerolls_lead_where_the_engine_does(states):
    due = [state for state in states if state.phase == "place"][::3]
    children, parent = successors.after_throws(Positions.of(due))
    for index, state in enumerate(due):
        mine, hand = children.pick(np.flatnonzero(parent == index)), state.hands[state.turn]
        [allowed], _ = throws.outcomes(hand.own, hand.white, state.own, state.white)
        placed = mine.pick(allowed)
        if mine.throwing[allowed].all():
            moves = [Place(state.turn, face) for face in state.own + state.white]
            assert columns(placed) == after(state, moves)
        assert len(mine) == throws.placement_count(hand.own, hand.white) + rules.may_reroll(state)
        if rules.may_reroll(state):
            everything = Reroll(state.turn, state.own, state.white)
            assert columns(mine.pick(np.array([-1]))) == after(state, [everything])


def test_leaders_are_the_engine_s(states):
    due = [state for state in states if state.phase == "throw"]
    leads = Positions.of(due).leads()
    for index, state in enumerate(due):
        audiences = [rounds.audience(state, face) for face in FACES]
        won = [[a.face - 1, a.leader] for a in audiences if a.result == "won"]
        assert np.argwhere(leads[..., index]).tolist() == won


def test_winners_are_the_engine_s(states):
    ended = [state for state in states if state.ending]
    winners = [tuple(np.flatnonzero(won)) for won in Positions.of(ended).results().T]
    assert winners == [state.ending.winners for state in ended]


def test_a_round_that_nobody_wins_anything_in_is_followed_by_the_next():
    state = with_any_scores(next(variants(0)), 3, Random(0))
    state = replace(state, options=replace(state.options, rounds=2))
    white_wins = Positions.of([state])
    white_wins.own[:] = white_wins.white[:] = 0
    white_wins.board[:, -1] = 2
    children, _, _ = successors.after_favours(white_wins)
    assert columns(children) == columns(
        Positions.of([rounds.start_round(state, 2, state.first, [])])
    )


@pytest.mark.parametrize(("own", "white", "kept"), [(2, 2, ()), (3, 1, (4, 4)), (0, 4, ())])
def test_throws_are_counted_as_dice_fall(own, white, kept):
    counted = Counter()
    for numbers, ways in zip(*throws.outcomes(own, white, kept, ()), strict=True):
        placements = np.transpose(throws.numbered_placement(numbers, own, white)).tolist()
        counted[frozenset(map(tuple, placements))] += ways
    expected = Counter()
    for fall in product(FACES, repeat=own + white - len(kept)):
        owns, whites = kept + fall[white:], fall[:white]
        expected[frozenset((f - 1, owns.count(f), whites.count(f)) for f in owns + whites)] += 1
    assert counted == expected
