from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.record import as_json, final_state, make_record
from toutcourt.versailles import bots, dice, rules, solo
from toutcourt.versailles.events import Favour, Options, Place, Reroll, Rolled, RolledOff
from toutcourt.versailles.review import MAX_EVENTS, advise, outlook, review


def played(levels, options, seed=1):
    state, events, rng = rules.start(options, len(levels)), [], Random(seed)
    while not state.ending:
        due = rules.pending(state).seats
        events.append(
            bots.decide(levels[due[0]], state, rng.getrandbits(32))
            if due
            else dice.throw(state, rng)
        )
        state = rules.apply(state, events[-1])[0]
    return make_record("versailles", levels, options, events)


def solo_record(*events, **options):
    return make_record("versailles", ["Ana"], Options(**options), events)


def test_perfect_play_leaves_everything_to_luck():
    record = played(["master"], Options(rounds=4))
    found = review(record)
    (seat,) = found.seats
    assert (found.exact, found.over, len(found.points)) == (True, True, len(record.events) + 1)
    assert (seat.mistakes, seat.rivals, seat.costliest) == (0, 0, ())
    assert seat.start == solo.odds(Options(rounds=4))
    assert seat.end == len(found.winners)


def test_in_solo_luck_is_the_dice_and_mistakes_are_the_decisions():
    record = played(["random"], Options())
    found = review(record)
    (seat,) = found.seats
    swings = {"dice": [], "decision": []}
    for before, after in pairwise(found.points):
        swings[after.cause].append(after.chances[0] - before.chances[0])
    assert seat.luck == pytest.approx(sum(swings["dice"]))
    assert seat.mistakes == pytest.approx(sum(swings["decision"]))
    assert [-mistake.cost for mistake in seat.costliest] == pytest.approx(
        sorted(swings["decision"])[:3]
    )
    for mistake in seat.costliest:
        before = final_state(rules.RULES, replace(record, events=record.events[: mistake.event]))
        assert (mistake.better, mistake.own) == (solo.best_move(before), before.own)


def test_at_a_table_the_worse_player_gets_the_blame():
    found = review(played(["medium", "random"], Options(setup="easy", rounds=3)))
    careful, careless = found.seats
    assert not found.exact
    assert careless.mistakes < -0.1 < careful.mistakes
    assert careless.costliest
    assert all(mistake.played.seat == 1 for mistake in careless.costliest)
    assert all(sum(point.chances) < 1.001 for point in found.points)
    assert [seat.end for seat in found.seats] == [seat in found.winners for seat in range(2)]


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        (["random"], Options(rounds=3, target=5)),
        (["random"] * 6, Options(rounds=2, setup="difficult", vengeance=True)),
    ],
)
def test_other_games_are_estimated(levels, options):
    found = review(played(levels, options))
    assert (found.exact, len(found.seats)) == (False, len(levels))


def test_where_solo_is_estimated_the_review_and_the_hints_agree_with_master():
    record = played(["master"], Options(rounds=3, target=7))
    assert review(record).seats[0].mistakes == 0
    advice = advise(final_state(rules.RULES, replace(record, events=record.events[:1])))
    assert (advice.exact, as_json(advice.moves[0].move)) == (False, record.events[1])
    assert advice.chances == (advice.moves[0].chance,)


def test_a_move_may_be_spelt_in_the_record_s_own_way():
    first_round = [Rolled((1, 1, 1, 1), (1, 1)), Place(0, 1), Favour(0, "rerolls", amount=1)]
    backwards = Reroll(0, own=(6, 2))
    found = review(solo_record(*first_round, Rolled((2, 6, 4, 1), (3, 3)), backwards))
    assert not found.over
    assert backwards in [mistake.played for mistake in found.seats[0].costliest]


def test_advice_ranks_a_few_moves_for_the_seat_that_is_due():
    state = rules.start(Options(), 2)
    assert (advise(state).seat, advise(state).moves) == (None, ())
    for event in (RolledOff((1, 2)), Rolled((1, 6), (2, 3))):
        state = rules.apply(state, event)[0]
    advice = advise(state)
    chances = [rated.chance for rated in advice.moves]
    assert (advice.seat, advice.chances) == (1, outlook(state).chances)
    assert {rated.move for rated in advice.moves} == set(rules.legal(state, 1))
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize(
    ("record", "code"),
    [
        (solo_record(Place(0, 1)), "not_due"),
        (replace(solo_record(), game="mot"), "other_game"),
        (solo_record(*[Place(0, 1)] * (MAX_EVENTS + 1)), "too_long_to_review"),
    ],
)
def test_refusals(record, code):
    with pytest.raises(Refused) as refusal:
        review(record)
    assert refusal.value.code == code
