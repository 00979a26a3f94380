"""What screens and bots may volunteer, and what they say of it."""

import json
import re
from random import Random

import pytest
from click.testing import CliRunner

from tools.lexicon.labels import read_labels
from tools.lexicon.manners import words_in
from tools.lexicon.shown import ROLLS
from tools.lexicon.subjects import is_unfit
from toutcourt.errors import Refused
from toutcourt.mot.commands import check, solve
from toutcourt.mot.letters import VOWEL_FACES, Need, fold
from toutcourt.mot.lexicon import LANGUAGES, load
from toutcourt.mot.practice import answers_to, attempt
from toutcourt.mot.settings import Settings

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
@pytest.mark.parametrize("rules", [{}, {"proper_nouns": False}, {"vocabulary": "child"}])
def test_the_words_shown_after_a_roll_are_offered_and_defined(language, rules):
    lexicon, rng, shown = load(language).with_house_rules(**rules), Random(1), 0
    for roll in rng.sample(ROLLS, 300):
        need = Need(roll, rng.choice(VOWEL_FACES), rng.choice(("normal", "easier", "harder")))
        answers = answers_to(lexicon, need)
        assert all(lexicon.judge(word).offered for word in answers.known_words)
        for verdict in filter(None, (answers.best, answers.best_known)):
            assert verdict.offered and verdict.definitions and not need.missing(fold(verdict.word))
            shown += 1
        if answers.best:
            assert answers.length <= answers.best_length == len(fold(answers.best.word))
    assert shown > 200


@each_language
def test_an_unfit_lemma_is_neither_listed_nor_defined(language):
    lexicon, unfit = load(language), read_labels(language).unfit
    verdicts = [v for v in map(lexicon.judge, sorted(unfit)) if v.accepted and v.word in unfit]
    assert len(verdicts) > 500
    assert [v.word for v in verdicts if v.offered or v.definitions] == []
    assert unfit.isdisjoint(lexicon.words())


@each_language
def test_an_unfair_lemma_counts_but_is_not_offered(language):
    lexicon, unfair = load(language), read_labels(language).unfair
    verdicts = [v for v in map(lexicon.judge, sorted(unfair)) if v.accepted and v.word in unfair]
    assert len(verdicts) > 300 and [v.word for v in verdicts if v.offered] == []


@each_language
def test_our_own_sentence_comes_first(language):
    lexicon, labels = load(language), read_labels(language)
    verdicts = map(lexicon.judge, Random(1).sample(sorted(labels.sentences), 1000))
    ours = [v for v in verdicts if v.offered and v.word in labels.sentences]
    assert len(ours) > 800
    assert [v.word for v in ours if v.definitions[0] != labels.sentences[v.word]] == []


@each_language
def test_no_sourced_sense_is_unfit(language):
    lexicon, labels = load(language), read_labels(language)
    words = sorted(Random(1).sample(sorted(labels.read), 4500))
    senses = {sense for word in words for sense in lexicon.judge(word).definitions}
    senses -= set(labels.sentences.values())
    assert len(senses) > 3000
    assert [s for s in senses if is_unfit(s, language) or labels.unfit & set(words_in(s))] == []


@pytest.mark.parametrize(
    ("language", "simple", "harder"), [("fr", "chats", "juridique"), ("en", "cats", "fiscal")]
)
def test_a_childs_vocabulary_narrows_what_is_offered_and_not_what_counts(language, simple, harder):
    lexicon = Settings(language=language, vocabulary="child", added=("zorglub",)).dictionary()
    assert lexicon.judge(simple).offered and lexicon.judge("zorglub").offered
    assert lexicon.judge(harder).accepted and not lexicon.judge(harder).offered
    assert load(language).judge(harder).offered


def test_a_noun_that_can_be_a_verb_has_a_plural():
    forms = [load("en").judge(word).form for word in ("butterflies", "swans", "vests", "eats")]
    assert forms == ["plural", "plural", "plural", "third_person"]


def test_a_regular_past_is_not_given_to_an_irregular_verb():
    lemmas = [load("en").judge(word).lemma for word in ("singed", "died", "stopped")]
    assert lemmas == ["singe", "die", "stop"]


def test_an_unknown_vocabulary_is_refused():
    with pytest.raises(Refused, match="all, child"):
        load("fr").with_house_rules(vocabulary="adult")


def test_a_word_that_is_withheld_can_beat_the_one_shown():
    result = attempt(load("en"), Need("DHZ"), "dzho")
    assert result.grade == "shortest" and not result.verdict.offered
    assert result.verdict.length < result.solution.best_length


def test_the_commands_say_what_is_offered():
    def lines(command, *arguments):
        output = CliRunner().invoke(command, [*arguments, "--lang", "en", "--json"]).output
        return [json.loads(line) for line in output.splitlines()]

    verdicts = lines(check.command, "cat", "dzho", "bordello", "cattt")
    assert [v["accepted"] for v in verdicts] == [True, True, True, False]
    assert [v["offered"] for v in verdicts] == [True, False, False, False]
    (usual,) = lines(solve.command, "DHZ")
    (for_a_child,) = lines(solve.command, "DHZ", "--vocabulary", "child")
    assert usual["words"] == for_a_child["words"]
    assert usual["known_words"] != for_a_child["known_words"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_conjugated_form_takes_a_sentence_that_also_defines_a_noun(language):
    labels = read_labels(language)
    lexicon = load(language)
    joined = {
        lemma
        for lemma, sentence in labels.sentences.items()
        if labels.verb_heading(lemma) == lemma
        and re.search(r"; also (an?|the) |c’est aussi (une?|l[ea’])", sentence)
    }
    forms = [lemma + "ing" if language == "en" else lemma[:-2] + "ez" for lemma in joined]
    verdicts = map(lexicon.judge, forms)
    assert [v.word for v in verdicts if v.lemma in joined and v.offered] == []


def test_an_adjective_with_its_own_sentence_leaves_out_its_lemmas_noun():
    assert load("fr").judge("neuve").definitions == ("Qui n’a jamais servi.",)
    assert load("en").judge("safer").definitions == ("Further from danger.",)


def test_a_form_with_its_own_sentence_shows_no_stray_sense_of_its_lemma():
    feds, born = (load("en").judge(word).definitions for word in ("feds", "born"))
    assert len(feds) == 1 and "food" not in feds[0]
    of_its_verb = load("en").judge("borne").definitions
    assert len(of_its_verb) > 1 and [sense for sense in born if sense in of_its_verb] == [born[1]]


@each_language
def test_a_slip_is_refused(language):
    lexicon, slips = load(language), read_labels(language).slips
    assert len(slips) > 100 and [word for word in slips if lexicon.judge(word).accepted] == []
