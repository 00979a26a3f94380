import pytest

from tests.mot.tables import last_ending, table_of
from toutcourt.mot import lesson, lexicon, solver
from toutcourt.mot.checking import check
from toutcourt.mot.letters import Need

A_LONG_READ = 3600


def lesson_table(language="en"):
    return table_of("ana", bots=["master"], lesson=True, language=language)


def next_exercise(table):
    table.wait(A_LONG_READ)
    table.act("ana", "roll")
    table.wait(A_LONG_READ)


def answer(table, word):
    table.act("ana", "announce", letters=len(word))
    table.wait(A_LONG_READ)
    table.act("ana", "reveal", word=word)


@pytest.mark.parametrize("language", lexicon.LANGUAGES)
def test_the_lesson_waits_for_a_slow_reader_then_becomes_a_game(language):
    table = lesson_table(language)
    next_exercise(table)
    answer(table, table.view.lesson.hint)
    next_exercise(table)
    assert (table.state.claim.seat, table.state.claim.letters) == (1, 8)
    answer(table, table.view.lesson.hint)
    next_exercise(table)
    assert last_ending(table) == "refused"
    next_exercise(table)
    table.act("ana", "impossible")
    table.wait(A_LONG_READ)
    assert (table.view.lesson.topic, table.state.scores) == ("done", (14, 0))
    table.act("ana", "roll")
    assert (table.view.lesson, table.view.deadline) == (None, table.now + 60)


def test_a_failed_exercise_is_set_again():
    table = lesson_table()
    next_exercise(table)
    answer(table, "chta")
    assert (table.view.lesson.topic, table.view.lesson.again) == ("announce", True)
    next_exercise(table)
    assert table.state.consonants == "CHT"


@pytest.mark.parametrize("language", lexicon.LANGUAGES)
def test_what_the_lesson_says_of_its_words_is_true(language):
    dictionary = lexicon.load(language)
    _, interrupt, _, impossible = lesson.EXERCISES
    assert check(dictionary, interrupt.bot_words[language], Need(interrupt.dice)).accepted
    assert solver.solve(dictionary, Need(impossible.dice)).known_length is None
