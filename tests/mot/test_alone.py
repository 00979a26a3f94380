"""Checking a word against a roll, practice, and the daily challenge."""

from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from toutcourt.errors import Refused
from toutcourt.mot.checking import check, read_need
from toutcourt.mot.daily import daily_rolls, pools
from toutcourt.mot.letters import FACES, Need
from toutcourt.mot.lexicon import LANGUAGES, explain, load
from toutcourt.mot.practice import answers_to, attempt, practice_roll
from toutcourt.mot.solver import solve


@pytest.mark.parametrize(
    ("word", "need", "announced", "sentence"),
    [
        ("chiens", Need("CHT"), None, "There is no T in chiens"),
        ("chiens", Need("CHT"), 5, "chiens has 6 letters, not 5"),
        ("bac", Need("BBC"), None, "There are too few Bs in bac"),
        ("pfft", Need("PFT", "*", "easier"), None, "There is no vowel in pfft"),
        ("chat", Need("CHT", "U", "harder"), None, "There is no U in chat"),
        ("chtt", Need("CHT"), 4, "chtt is not in the dictionary"),
        ("", Need("CHT"), 4, "No word was given"),
    ],
)
def test_a_refusal_names_the_first_fault(word, need, announced, sentence):
    result = check(load("fr"), word, need, announced)
    assert (result.accepted, explain(result, "en")) == (False, sentence)


def test_letters_are_counted_as_the_rules_count_them():
    assert check(load("fr"), "chef-d’œuvre", Need("CHV"), 11).accepted
    assert check(load("fr"), "bac", Need("BBC", doubles="once"), 3).accepted


def test_a_roll_is_read_as_people_type_it():
    assert read_need(" c, h-t") == Need("CHT")
    assert read_need("cht", "Joker") == Need("CHT", "*", "easier")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("CH",), "not_a_roll"),
        (("CHTT",), "not_a_roll"),
        (("CHY",), "not_a_roll"),
        (("ßT",), "not_a_roll"),
        (("CHT", "AE"), "not_a_vowel_face"),
        (("CHT", None, "harder"), "role_needs_vowel"),
        (("CHT", "A", "king"), "not_a_choice"),
    ],
)
def test_what_is_no_roll_is_refused(arguments, code):
    with pytest.raises(Refused) as refusal:
        read_need(*arguments)
    assert refusal.value.code == code


@pytest.mark.parametrize("dice", FACES)
def test_a_practice_roll_has_a_well_known_answer(dice):
    rng, lexicon = Random(1), load("fr")
    rolls = {practice_roll(lexicon, rng, dice) for _ in range(100)}
    assert len(rolls) > 90 and set("".join(rolls)) == set(FACES[dice])
    assert all(solve(lexicon, Need(roll)).known_words for roll in rolls)


@pytest.mark.parametrize(
    ("word", "grade", "points"),
    [
        ("dzho", "shortest", 4),
        ("hazed", "par", 3),
        ("hazard", "near", 2),
        ("haphazard", "valid", 1),
        ("dhz", "miss", 0),
        ("", "miss", 0),
    ],
)
def test_an_attempt_is_graded_against_both_shortest_words(word, grade, points):
    result = attempt(load("en"), Need("DHZ"), word)
    assert (result.grade, result.points) == (grade, points)
    assert result.solution.words == ("dzho",) and result.solution.best.word == "hazed"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_roll_that_a_day_can_bring_has_a_word_to_show(language):
    lexicon = load(language)
    rolls = [roll for pool in pools(language).values() for roll in pool]
    assert len(set(rolls)) == len(rolls) > 800
    answers = [answers_to(lexicon, Need(roll)) for roll in rolls]
    assert [each.roll for each in answers if not each.best] == []
    # The pools are fixed, and a few of their rolls had only a word that is now withheld (junkie).
    assert sum(not each.best_known for each in answers) < len(rolls) / 100


def test_the_daily_rolls_never_change():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(100)]
    drawn = [daily_rolls(day, language) for day in days for language in LANGUAGES]
    assert all(len(set(rolls)) == 10 for rolls in drawn) and len(set(drawn)) == 200
    assert " ".join(drawn[0]) == "DNV FLP CDS KNP BGM HPX BHN LLN BJV BZZ"
    assert sha256(repr(drawn).encode()).hexdigest().startswith("3ab8469c09879337")
