"""What a table tells of an audience, and of the odds."""

from random import Random

import pytest
from msgspec.structs import replace

from toutcourt.director import Player, TableInfo
from toutcourt.record import make_record
from toutcourt.versailles import bots, dice, review, rules, solo
from toutcourt.versailles.director import DIRECTOR
from toutcourt.versailles.events import Favour, NoFavour, Options
from toutcourt.versailles.settings import Settings
from toutcourt.versailles.state import Sheet

STAGE = TableInfo(Settings(), (Player("Ana"), Player("Bo")))


@pytest.mark.parametrize(
    ("face", "sheet", "options", "cause", "price"),
    [
        (6, Sheet(2), {}, "cannot_pay", 1),
        (6, Sheet(2, fortune=1), {"king_may_give_one": False}, "cannot_pay", 2),
        (4, Sheet(2, titles=2, charges=6), {}, "cannot_pay", 3),
        (1, Sheet(2, lands=6, rerolls=6), {}, "at_maximum", 0),
        (3, Sheet(2, fortune=6), {}, "declined", 0),
        (6, Sheet(2, lands=1), {}, "declined", 0),
    ],
)
def test_only_a_winner_who_had_a_choice_declines(face, sheet, options, cause, price):
    state = rules.start(Options(**options), 2)
    state = replace(state, phase="favour", round=1, character=face, sheets=(sheet, Sheet(2)))
    play, told = DIRECTOR.open(state, 0), NoFavour(0, face, cause, price)
    assert DIRECTOR.view(play, STAGE).impasse == (None if cause == "declined" else told)
    assert DIRECTOR.advance(play, Favour(0, "nothing"), 1)[1][1] == told


def test_every_setting_is_a_rule_or_a_matter_of_pace():
    assert {*Settings.__struct_fields__} == {*Options.__struct_fields__, *DIRECTOR.pace, "lesson"}


@pytest.mark.parametrize("target", range(8, 13))
def test_every_target_of_the_lobby_is_exact_up_to_six_rounds(target):
    for rounds in range(1, 7):
        assert review.outlook(rules.start(Options(rounds=rounds, target=target), 1)).exact


def test_four_rounds_and_a_target_of_8():
    assert solo.odds(Options(rounds=4, target=8)) == pytest.approx(0.7279, abs=5e-5)


def test_a_review_counts_slight_mistakes_but_does_not_list_them():
    options, rng = Options(rounds=4, target=12), Random(1)
    state, events = rules.start(options, 1), []
    while not state.ending:
        due = state.phase == "throw"
        events.append(dice.throw(state, rng) if due else bots.decide("random", state, 1))
        state = rules.apply(state, events[-1])[0]
    (seat,) = review.review(make_record("versailles", ["Ana"], options, events)).seats
    assert -0.001 < seat.mistakes < 0
    assert seat.costliest == ()
