"""An easier player is told what would have been enough."""

from itertools import combinations, product

import pytest

from toutcourt.mot import lexicon
from toutcourt.mot.checking import check, explain
from toutcourt.mot.letters import Need


@pytest.mark.parametrize(
    ("word", "need", "told"),
    [
        ("bas", Need("BRT", "A", "easier"), "“bas” needs one more of R, T"),
        ("bas", Need("BRT", "O", "easier"), "“bas” needs O, and one more of R, T"),
        ("bas", Need("BBT", "A", "easier"), "“bas” needs one more of B, T"),
        ("bas", Need("LRT", "A", "easier"), "“bas” needs two of L, R, T"),
        ("bas", Need("RRT", "A", "easier", "once"), "There is no R in bas"),
        ("bas", Need("BRR", "A", "easier"), "There is no R in bas"),
        ("bas", Need("BST", "O", "easier"), "There is no O in bas"),
        ("bas", Need("BRT", "A", "harder"), "There is no R or T in bas"),
    ],
)
def test_the_verdict_asks_for_no_more_than_the_rules(word, need, told):
    result = check(lexicon.load("fr"), word, need)
    assert (result.reason, explain(result, "en")) == ("missing_letters", told)


@pytest.mark.parametrize(
    ("language", "told"),
    [("en", "There is no B, N or X in chat"), ("fr", "Pas de B, de N ni de X dans chat")],
)
def test_the_missing_letters_are_listed_as_a_person_would_say_them(language, told):
    result = check(lexicon.load("fr"), "chat", Need("BNX"))
    assert (result.missing, explain(result, language)) == ("B, N, X", told)


def test_any_pick_from_a_choice_mends_the_word_and_one_letter_fewer_does_not():
    choices = 0
    for dice, doubles, word in product(
        product("BRT", repeat=3), ("each", "once"), ("A", "BA", "BBA", "RA", "TO")
    ):
        need = Need("".join(dice), "A", "easier", doubles)
        if choice := need.choice(word):
            choices += 1
            for count, mends in ((choice.count, True), (choice.count - 1, False)):
                for pick in combinations(choice.consonants, count):
                    assert (not need.missing(word + "".join(pick) + "A")) == mends
    assert choices
