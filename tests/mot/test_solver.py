from itertools import combinations_with_replacement, takewhile
from random import Random

import pytest

from toutcourt.mot.letters import CONSONANTS, VOWEL_FACES, Need, fold
from toutcourt.mot.lexicon import LANGUAGES, load
from toutcourt.mot.solver import Solution, search, solve

ROLLS = ["".join(roll) for roll in combinations_with_replacement(CONSONANTS, 3)]
RUDE = {
    "fr": "pute putes bite cul con pédé pédés nègre négresses bougnoule enculez chiait zob",
    "en": "fuck fucked cunts shitty wog wogs kike fags jewed squaw dyke nigger wanker twats",
}


def test_the_shortest_of_all_and_the_shortest_well_known():
    french = solve(load("fr"), Need("THC"))
    assert (french.length, french.words[0], french.known_words[0]) == (4, "chat", "chat")
    english = solve(load("en"), Need("DHZ"))
    assert (english.words, english.known_length) == (("dzho",), 5)
    assert solve(load("fr"), Need("JQW")) == Solution(None, (), None, ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_solver_agrees_with_the_rules_on_every_kind_of_need(language):
    rng, longest = Random(3), 5
    lexicon = load(language).with_house_rules(added=("pfff", "kwz"), banned=("chat", "lac", "box"))
    short = takewhile(lambda word: len(fold(word)) <= longest, lexicon.words())
    words = [(word, fold(word)) for word in short]
    solved = 0
    for _ in range(50):
        roll = "".join(rng.choices(rng.choice((CONSONANTS, "BCLST")), k=3))
        role, doubles = rng.choice(("normal", "easier", "harder")), rng.choice(("each", "once"))
        need = Need(roll, rng.choice(VOWEL_FACES), role, doubles)
        fitting = [(word, len(letters)) for word, letters in words if not need.missing(letters)]
        solution = solve(lexicon, need)
        if fitting:
            solved += 1
            assert set(solution.words) == {word for word, n in fitting if n == fitting[0][1]}
        else:
            assert solution.length is None or solution.length > longest
    assert solved > 30


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stored_solution_is_what_a_search_finds_and_is_accepted(language):
    lexicon = load(language)
    for roll in ROLLS:
        solution = solve(lexicon, Need(roll[::-1]))
        assert solution == search(lexicon, Need(roll))
        for word in solution.words[:1] + solution.known_words[:1]:
            verdict = lexicon.judge(word)
            assert verdict.accepted and not Need(roll).missing(fold(word))
            assert verdict.known or word not in solution.known_words


def test_a_contraction_is_the_last_word_to_be_shown():
    assert solve(load("en"), Need("NST")).known_words[-1] == "isn't"


def test_house_rules_change_the_answers():
    lexicon, need = load("fr"), Need("CHT")
    assert "chat" not in solve(lexicon.with_house_rules(banned=("CHAT",)), need).words
    assert solve(lexicon.with_house_rules(added=("tch",)), need).words == ("tch",)
    level = solve(lexicon.with_house_rules(added=("tcho", "chat")), need).words
    assert sorted(level) == sorted((*solve(lexicon, need).words, "tcho"))
    assert solve(lexicon, Need("BKK")).known_words == ("Bangkok",)
    without_names = lexicon.with_house_rules(proper_nouns=False)
    assert "Bangkok" not in solve(without_names, Need("BKK")).known_words
    assert solve(without_names, Need("BKK")).words


@pytest.mark.parametrize("language", LANGUAGES)
def test_rude_words_are_judged_but_never_offered_or_defined(language):
    words = RUDE[language].split()
    verdicts = [load(language).judge(word) for word in words]
    assert [v.word for v in verdicts if not v.accepted or v.definitions] == []
    even_if_added = load(language).with_house_rules(added=(*words, "fdp", "fuk"))
    for lexicon in (load(language), even_if_added):
        assert set(words).isdisjoint(lexicon.words())
    assert {"fr": "fdp", "en": "fuk"}[language] not in even_if_added.words()


def test_harmless_words_that_lists_flag_are_offered():
    assert {"mettre", "chose", "chat", "bande", "vieille", "Monténégro"} <= set(load("fr").words())
    assert {"boy", "black", "god", "squawk", "Montenegro"} <= set(load("en").words())
