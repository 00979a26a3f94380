from itertools import pairwise
from random import Random
from statistics import median

import pytest

from toutcourt.errors import Refused
from toutcourt.mot.bots import LEVELS, think
from toutcourt.mot.letters import CONSONANTS, FACES, VOWEL_FACES, Need, fold
from toutcourt.mot.lexicon import LANGUAGES, load


def plans(level, roll, times=200):
    rng = Random(5)
    return [think(level, load("en"), Need(roll), rng) for _ in range(times)]


def first_idea_at(level, roll):
    return median(plan.ideas[0].at if plan.ideas else 60 for plan in plans(level, roll))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("level", LEVELS)
def test_ideas_answer_the_roll_and_get_shorter_at_a_human_pace(language, level):
    rng, lexicon = Random(1), load(language).with_house_rules(proper_nouns=False, added=("brst",))
    had = 0
    for _ in range(150):
        roll = "".join(rng.choices(CONSONANTS, k=3))
        need = Need(roll, rng.choice(VOWEL_FACES), rng.choice(("normal", "easier", "harder")))
        plan = think(level, lexicon, need, rng)
        assert plan.ideas or plan.impossible_at >= 10
        for idea in plan.ideas:
            had += 1
            verdict = lexicon.judge(idea.word)
            assert verdict.accepted and not need.missing(fold(idea.word))
            assert verdict.known or level in ("hard", "master")
            assert idea.at > 2 and abs(idea.letters - len(fold(idea.word))) <= 1
        for early, late in pairwise(plan.ideas):
            assert early.at < late.at and early.letters > late.letters
            assert len(fold(early.word)) > len(fold(late.word))
    assert had > 50


def test_each_level_is_quicker_than_the_one_below():
    times = [first_idea_at(level, "CRT") for level in LEVELS]
    assert times == sorted(times, reverse=True)
    assert times[0] > 15 and times[-1] > 3


def test_awkward_letters_take_longer():
    assert first_idea_at("medium", "JKW") > 1.5 * first_idea_at("medium", "RST")


def test_a_stronger_bot_knows_more_words_and_says_only_those_on_offer():
    lexicon, rng = load("en"), Random(3)
    childs = lexicon.with_house_rules(vocabulary="child")
    needs = [Need("".join(rng.choices(CONSONANTS, k=3))) for _ in range(200)]

    def said(level):
        return {idea.word for need in needs for idea in think(level, lexicon, need, rng).ideas}

    assert all(childs.judge(word).offered for word in said("child") | said(1))
    assert all(lexicon.judge(word).offered for word in said("master"))
    assert not all(childs.judge(word).offered for word in said("master"))


def test_a_child_miscounts_now_and_then_and_a_master_hardly_ever():
    def miscounts(level):
        rng, lexicon = Random(2), load("fr")
        needs = [Need("".join(rng.choices(FACES["gentle"], k=3))) for _ in range(500)]
        ideas = [idea for need in needs for idea in think(level, lexicon, need, rng).ideas]
        return sum(idea.letters != len(fold(idea.word)) for idea in ideas) / len(ideas)

    assert miscounts("master") < 0.02 < miscounts("child") < 0.2


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_finds_nothing_calls_impossible(level):
    assert all(not plan.ideas and plan.impossible_at < 60 for plan in plans(level, "QQX", 20))


def test_the_same_seed_gives_the_same_plan():
    assert plans("hard", "CHT", 5) == plans("hard", "CHT", 5)


def test_an_unknown_level_is_refused():
    with pytest.raises(Refused, match="child, easy"):
        plans("genius", "CHT")
