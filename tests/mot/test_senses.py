"""What the dictionary page says of countries, homographs and rude slang."""

import re

import pytest

from tools.lexicon.written import read_written
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import LANGUAGES, load
from toutcourt.mot.practice import answers_to


@pytest.mark.parametrize(
    ("language", "countries"),
    [
        ("en", "Guatemala,Libya,Burkina Faso,North Korea,Laos,Turkey,Honduras"),
        ("fr", "Libye,Somalie,Corée du Nord,Nicaragua,Bénin,Chili"),
    ],
)
def test_a_country_has_one_neutral_sentence(language, countries):
    for country in countries.split(","):
        (sentence,) = load(language).judge(country).definitions
        assert re.match("A country |Pays ", sentence), country


@pytest.mark.parametrize(
    ("language", "word", "unfit"),
    [
        ("en", "mainline", "vein"),
        ("en", "expose", "clothes"),
        ("en", "nappy", "curls"),
        ("en", "Aborigine", "race"),
        ("fr", "nettoyer", "indésirables"),
        ("fr", "boubou", "Noirs"),
    ],
)
def test_a_word_is_shown_without_its_unfit_sense(language, word, unfit):
    verdict = load(language).judge(word)
    assert verdict.accepted and unfit not in " ".join(verdict.definitions)


@pytest.mark.parametrize(
    ("language", "word", "meaning"),
    [
        ("fr", "bordeaux", "rouge"),
        ("fr", "Bordeaux", "ville"),
        ("fr", "paris", "France"),
        ("fr", "jésus", "chrétienne"),
        ("fr", "riens", "Petites choses"),
        ("fr", "avants", "Joueurs"),
        ("fr", "ouïes", "poisson"),
        ("fr", "syndicalisation", "travailleurs"),
        ("fr", "encours", "banque"),
        ("en", "turkey", "bird"),
        ("en", "dryer", "machine"),
        ("en", "decking", "boards"),
        ("en", "ineligibility", "allowed"),
        ("en", "overdrawn", "bank"),
        ("en", "counterintelligence", "spies"),
    ],
)
def test_the_everyday_meaning_comes_first(language, word, meaning):
    assert meaning in load(language).judge(word).definitions[0]


@pytest.mark.parametrize("roll", ["HMX", "HWX", "MWX"])
def test_an_obscure_town_counts_but_is_not_shown(roll):
    answers = answers_to(load("en"), Need(roll))
    assert "Wrexham" not in [each.word for each in (answers.best, answers.best_known) if each]
    assert load("en").judge("Wrexham").accepted


@pytest.mark.parametrize("language", LANGUAGES)
def test_rude_slang_counts_and_is_never_offered(language):
    lexicon, words = load(language), {word for word, _ in read_written(language, "rude")}
    assert {"fr": "teub", "en": "handjob"}[language] in words
    verdicts = list(map(lexicon.judge, sorted(words)))
    assert [v.word for v in verdicts if not v.accepted or v.offered or v.definitions] == []
    assert words.isdisjoint(lexicon.words())
    assert {word + "s" for word in words}.isdisjoint(lexicon.words())
    assert [word for word in words if lexicon.judge(word + "s").offered] == []
