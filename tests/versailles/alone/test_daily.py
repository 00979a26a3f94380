from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from toutcourt.errors import Refused
from toutcourt.versailles import rules, solo
from toutcourt.versailles.alone import daily, routes
from toutcourt.versailles.events import Place, Reroll, Rolled

DAY = date(2027, 1, 31)
PERFECT = (
    "t p5 t p3 t p2 t p4 t p6 t p3 ff b ft fi t p4 t p4 t p3 t p1 t p5 t p1 fr ff fi t p4 t p3 "
    "t p6 t p3 t p2 t p5 t p4 t p1 fl ff ft fr ft t p4 t p5 t p5 t p2 t r135- r125- p6 t p4 fc "
    "fc t p5 t p4 t p6 t p3 t p3 t p3 t p4 ff fc fc"
)


def random_game(seed):
    """The game, and its throws by round, turn and reroll."""
    game, rng, throws, made = daily.Game(DAY), Random(seed), {}, []
    while (state := game.play.state).phase != "over":
        move = rng.choice(rules.legal(state, 0) or [None])
        made.append((state.round, move))
        now = [move for round_, move in made if round_ == state.round and move]
        turn = sum(isinstance(one, Place) for one in now)
        rerolls = next((n for n, one in enumerate(now[::-1]) if type(one) is not Reroll), len(now))
        for item in game.do(move):
            if isinstance(item, Rolled):
                throws[state.round, turn, rerolls] = item
    return game, throws


def test_a_day_s_dice_and_a_stored_game_never_change():
    assert daily.Game(DAY, "t").play.events == (Rolled((2, 1, 5, 1), (4, 3)),)
    state = daily.Game(DAY, PERFECT).play.state
    assert (state.phase, state.sheets[0].titles, state.sheets[0].charges) == ("over", 4, 6)


def test_everybody_gets_the_same_dice_whatever_they_chose_before():
    games = [random_game(seed)[1] for seed in range(12)]
    keys = Counter(key for throws in games for key in throws)
    assert any(rerolls and times > 1 for (_, _, rerolls), times in keys.items())
    for key in keys:
        for colour in ("own", "white"):
            seen = [getattr(throws[key], colour) for throws in games if key in throws]
            assert all(faces == max(seen, key=len)[: len(faces)] for faces in seen)


def test_the_dice_are_fair_and_differ_from_day_to_day():
    throws = [daily.Game(DAY + timedelta(days), "t").play.events[0] for days in range(1000)]
    faces = Counter(face for throw in throws for face in throw.own + throw.white)
    assert len(set(throws)) > 970
    assert all(900 < faces[face] < 1100 for face in range(1, 7))


def test_a_game_is_rebuilt_from_its_spelling():
    for seed in range(12):
        game, _ = random_game(seed)
        assert daily.Game(DAY, game.played).play == game.play
        assert len(game.played) < routes.MAX_BYTES / 4


def test_perfect_play_keeps_every_point_for_decisions():
    score = daily.score(DAY, PERFECT)
    assert (score.decisions, score.points, score.winnable) == (80, 80 + 20 * score.won, score.won)


def test_a_point_of_chance_given_away_costs_a_point():
    game = daily.Game(DAY, "t")
    values = solo.move_values(game.play.state)
    game.do(min(values, key=values.get))
    while (state := game.play.state).phase != "over":
        game.do(None if state.phase == "throw" else solo.best_move(state))
    score, cost = daily.score(DAY, game.played), max(values.values()) - min(values.values())
    assert score.decisions == 80 - round(100 * cost) < 80
    assert score.by_round[0] == pytest.approx(cost) == -score.review.seats[0].mistakes


def test_rounds_after_the_game_was_lost_get_no_mark():
    score = daily.score(DAY, random_game(0)[0].played)
    assert score.by_round[0] > 0 and score.by_round[-1] is None and not score.won


@pytest.mark.parametrize("played", ["p1", "t t", "t p9", "t b", "t é", PERFECT + " t"])
def test_moves_that_were_never_played_are_refused(played):
    with pytest.raises(Refused, match="not played"):
        daily.Game(DAY, played)


def test_an_unfinished_game_gets_no_review():
    with pytest.raises(Refused, match="until it is over"):
        daily.score(DAY, "t")
