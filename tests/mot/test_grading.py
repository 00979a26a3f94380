"""Many rolls in one request, a device's house words, and the daily's fixed points."""

from hashlib import sha256

import pytest
from msgspec import ValidationError, convert

from toutcourt.errors import Refused
from toutcourt.i18n import translate
from toutcourt.mot import lesson
from toutcourt.mot.daily import fixed_par, pools
from toutcourt.mot.grading import MOST_ROLLS, Batch, grade_all
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import LANGUAGES, load
from toutcourt.mot.lexicon.files import DATA
from toutcourt.mot.solver import solve


def graded(*rolls, **rules):
    return grade_all(convert({"rolls": rolls, **rules}, Batch))


def test_each_roll_has_its_own_role_and_all_have_the_house_rules():
    easier = {"roll": "CHT", "vowel": "A", "word": "tac"}
    plain, easy = graded({"roll": "CHT", "word": "chat"}, easier, banned=["chat"])
    assert (plain.verdict.reason, easy.points) == ("banned", 4)
    assert plain.solution.best_known.word != "chat"
    assert plain.solution.words == ()


def test_a_kept_word_is_accepted_and_its_points_stay_apart():
    words = ["Chtu", "chat", "zorglu", "chtq"]
    rolls = [{"roll": "CHT", "word": word} for word in words]
    kept, plain = graded(*rolls, kept=["chtu", "chat", "zorglu", "cht"]), graded(*rolls)
    assert [each.verdict.accepted for each in kept] == [True, True, False, False]
    assert [each.house_points for each in kept] == [4, 0, 0, 0]
    for one, other in zip(kept, plain, strict=True):
        assert (one.points, one.mark, one.solution) == (other.points, other.mark, other.solution)


def test_a_shorter_word_in_the_dictionary_does_not_change_a_dailys_points():
    roll = {"roll": "TSN", "word": "sont"}
    assert graded(roll, added=["nst"])[0].points == 2
    assert graded(roll, added=["nst"], fixed_par=True)[0].points == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dictionarys_best_words_earn_their_points_in_every_daily(language):
    for roll in (roll for pool in pools(language).values() for roll in pool):
        found = solve(load(language), Need(roll))
        rolls = [{"roll": roll, "word": word} for word in found.words[:1] + found.known_words[:1]]
        shortest, *known = graded(*rolls, lang=language, fixed_par=True)
        assert shortest.points == 4, roll
        assert all(each.points >= 3 for each in known), roll


def test_a_daily_asks_for_no_word_that_the_dictionary_has_lost():
    lexicon, need = load("fr"), Need("TSN")
    lost = []
    while (found := solve(lexicon.with_house_rules(banned=lost), need)).length <= 4:
        lost += found.words
    (played,) = graded({"roll": "TSN", "word": found.words[0]}, banned=lost, fixed_par=True)
    assert (fixed_par("fr", need).length, played.points) == (4, 4)


def test_every_roll_of_a_daily_has_a_par_that_never_changes():
    for language in LANGUAGES:
        rolls = [roll for pool in pools(language).values() for roll in pool]
        assert all(fixed_par(language, Need(roll)) for roll in rolls)
    stored = "".join((DATA / "daily_par.json").read_text(encoding="utf-8").split())
    assert sha256(stored.encode()).hexdigest().startswith("90af583f2d2f187d")


def test_too_many_rolls_or_a_bad_one_are_refused():
    assert len(graded(*[{"roll": "CHT"}] * MOST_ROLLS)) == MOST_ROLLS
    with pytest.raises(ValidationError, match=str(MOST_ROLLS)):
        graded(*[{"roll": "CHT"}] * (MOST_ROLLS + 1))
    with pytest.raises(Refused, match="CAT"):
        graded({"roll": "CHT"}, {"roll": "CAT"})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_the_lesson_and_the_rules_are_offered(language):
    words = [translate(language, f"mot.rules.sample.{name}") for name in ("long", "easy")]
    for exercise in lesson.EXERCISES:
        if exercise.hint:
            words += [exercise.hint, exercise.bot_words.get(language, exercise.hint)]
    assert [word for word in words if not load(language).judge(word).offered] == []
