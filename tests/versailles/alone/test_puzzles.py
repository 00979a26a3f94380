from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from tools import choose_puzzles
from toutcourt import i18n
from toutcourt.errors import Refused
from toutcourt.record import make_record
from toutcourt.versailles import dice, position, review, rules, solo
from toutcourt.versailles.alone import grading, puzzles
from toutcourt.versailles.events import Audience, Favour, Options, Place, Reroll, Rolled
from toutcourt.versailles.solo import prospects
from toutcourt.versailles.solo.sheets import Terms
from toutcourt.versailles.state import FACES, KING, Sheet

SAMPLE = [(grade, text) for grade, texts in enumerate(puzzles.shipped(), 1) for text in texts[:12]]


def test_there_are_hundreds_of_distinct_positions_in_every_grade():
    texts = [text for grade in puzzles.shipped() for text in grade]
    assert len(set(texts)) == len(texts) >= 500
    assert min(map(len, puzzles.shipped())) >= 100
    assert [position.write(position.read(text)) for text in texts] == texts


def test_a_sample_has_one_clear_move_its_grade_and_every_kind():
    kinds = Counter()
    for grade, text in SAMPLE:
        state = puzzles.open_puzzle(text)
        values = solo.move_values(state)
        best, second, *_ = sorted(values.values(), reverse=True)
        assert best - second >= puzzles.GAP, text
        assert grading.grade(state, values) == grade, text
        kinds[grading.kind(state, values)] += 1
    assert set(kinds) == {"place", "keep", "reroll", "favour", "buy"}


def test_the_greedy_move_solves_easy_puzzles_and_fails_hard_ones():
    found = Counter()
    for grade, text in SAMPLE:
        state = position.read(text)
        found[grade] += grading.greedy_move(state) == solo.best_move(state)
    assert found[1] > 6 > found[5]


def test_every_wrong_move_is_told_apart_in_both_languages():
    for _, text in SAMPLE[::2]:
        state = position.read(text)
        best = solo.best_move(state)
        assert puzzles.answer(text, best).solved
        wrong = [move for move in rules.legal(state, 0) if move != best]
        for move in wrong[:2] + wrong[-1:]:
            answer = puzzles.answer(text, move)
            assert (answer.solved, answer.best.move, answer.other.move) == (False, best, move)
            compares = {"other", "other_odds", "sum"}
            assert any(compares & set(said.values) for said in answer.best.remarks), (text, move)
            for said, language in product(answer.best.remarks + answer.other.remarks, ("en", "fr")):
                values = said.values | ({"move": ""} if said.move else {})
                assert i18n.translate(language, f"versailles.reason.{said.kind}", **values)


def test_asking_for_the_solution_solves_nothing_and_an_equal_move_does():
    # At 5 Titles the King's +2 and +1 are the same gift.
    text = "10-6-6-406540-000000000042---6"
    assert not puzzles.answer(text, None).solved
    twin = puzzles.answer(text, Favour(0, "titles", amount=1))
    assert (twin.solved, twin.found_best) == (True, False)
    assert not puzzles.answer(text, Favour(0, "nothing")).solved


@cache
def odds_through_the_engine(state, move):
    """Of the King's favour this round, over every throw that can follow."""
    after, facts = rules.apply(state, move)
    if any(isinstance(fact, Audience) for fact in facts):
        own, white = rules.board_after(state, move.face)[KING - 1]
        return Fraction(own > white)
    due = after.to_throw
    throws = [
        Rolled(f[: due.own], f[due.own :]) for f in product(FACES, repeat=due.own + due.white)
    ]
    thrown = [rules.apply(after, throw)[0] for throw in throws]
    return sum(odds_through_the_engine(one, solo.best_move(one)) for one in thrown) / len(thrown)


@pytest.mark.parametrize("move", [Place(0, 1), Place(0, 3), Reroll(0, (1,), (3,))])
def test_the_odds_of_a_favour_are_those_of_the_engine(move):
    state = position.read("10-5-4-414321-001100100000-12-3-0")
    found = prospects.after(state, move)
    assert 0 < found.favours[KING] < 1
    assert found.favours[KING] == pytest.approx(odds_through_the_engine(state, move), abs=1e-4)
    assert found.without[KING] < solo.win_chance(rules.apply(state, move)[0])


def test_what_a_sheet_can_become():
    sheet = Sheet(4, fortune=1, lands=3, titles=2, charges=2)
    assert prospects.ceiling(Terms(10), sheet) == 8  # the Fortune buys a fourth Title
    assert [prospects.favours_needed(Terms(target), sheet) for target in (4, 6, 8)] == [0, 1, 2]


def test_a_favour_is_explained_by_what_follows_it():
    answer = puzzles.answer("12-6-4-613320-000110210030---4", Favour(0, "charges"))
    paying, then, total, *_ = answer.best.remarks
    assert (paying.kind, paying.values["price"]) == ("now_paying", 1)
    assert (then.values["character"], then.move) == (KING, Favour(0, "charges"))
    assert (total.kind, total.values) == ("total", {"count": 8, "other": 7, "target": 12})


def test_any_mistake_of_a_solo_game_is_a_puzzle_with_the_review_s_answer():
    rng, options, events = Random(3), Options(rounds=5, target=8), []
    state = rules.start(options, 1)
    while state.phase != "over":
        if legal := rules.legal(state, 0):
            assert position.read(position.write(state)) == state
        events.append(rng.choice(legal) if legal else dice.throw(state, rng))
        state = rules.apply(state, events[-1])[0]
    costliest = (
        review.review(make_record("versailles", ["Ana"], options, events)).seats[0].costliest
    )
    assert costliest
    for mistake in costliest:
        answer = puzzles.answer(mistake.puzzle, mistake.played)
        assert (answer.best.move, answer.other.chance) == (mistake.better, mistake.played_chance)


@pytest.mark.parametrize("options", [{"land_price": 1}, {"rounds": 7}, {"target": 7}])
def test_other_rules_make_no_puzzle(options):
    state = rules.start(Options(**options), 1)
    assert position.write(rules.apply(state, dice.throw(state, Random(0)))[0]) == ""


@pytest.mark.parametrize(
    "text",
    [
        "",
        "10-5-6-400000-000000000000-1234-56-0",  # after the last round
        "10-5-1-400000-000000000000-123-56-0",  # a die is missing
        "10-5-1-400000-420000000000---0",  # nothing to place
        "10-5-1-400000-420000000000---6",  # the King was not won
        "12-6-1-600006-000000000000-123456-12-0",  # no first round has this sheet
        "10-5-1-400000-320000000000-4--0",  # no choice
    ],
)
def test_what_is_no_puzzle_is_refused(text):
    with pytest.raises(Refused, match="not the position"):
        puzzles.open_puzzle(text)


def test_the_tool_is_seeded_and_made_the_shipped_file(tmp_path):
    file = tmp_path / "puzzles.txt"
    assert CliRunner().invoke(choose_puzzles.main, [str(file), "--games=1"]).exit_code == 0
    made = set(file.read_text().splitlines())
    assert made and made <= set(puzzles.FILE.read_text().splitlines())
