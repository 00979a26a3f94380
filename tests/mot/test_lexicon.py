import json
import tomllib
import unicodedata
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json as wire

from tools.lexicon.archives import SOURCES
from toutcourt import i18n
from toutcourt.errors import Refused
from toutcourt.mot.checking import Check
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon import LANGUAGES, explain, files, load
from toutcourt.mot.lexicon.verdict import Reason
from toutcourt.mot.lexicon.word_group import quick_fold

PROBES = {
    language: tomllib.loads((Path(__file__).parent / f"probes/{language}.toml").read_text("utf-8"))
    for language in LANGUAGES
}


def probes(side):
    return [
        pytest.param(
            language, [w.replace("_", " ") for w in words.split()], id=f"{language}-{kind}"
        )
        for language in LANGUAGES
        for kind, words in PROBES[language][side].items()
    ]


def test_the_shipped_files_match_their_manifest():
    manifest = json.loads((files.DATA / "manifest.json").read_bytes())
    built = {
        path.relative_to(files.DATA).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in files.DATA.glob("*/*")
    }
    assert built == manifest["files"]
    assert {name: source["sha256"] for name, source in manifest["sources"].items()} == {
        name: source.sha256 for name, source in SOURCES.items()
    }


def test_every_notice_is_credited():
    credits = (files.DATA / "CREDITS.md").read_text("utf-8")
    assert [p.name for p in (files.DATA / "notices").iterdir() if p.name not in credits] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dictionary_is_under_five_megabytes_without_its_definitions(language):
    paths = [path for path in (files.DATA / language).iterdir() if path.stem != "definitions"]
    assert 1e6 < sum(path.stat().st_size for path in paths) < 5e6


@pytest.mark.parametrize(("language", "words"), probes("accept"))
def test_words_are_accepted(language, words):
    assert [word for word in words if not load(language).judge(word).accepted] == []


@pytest.mark.parametrize(("language", "words"), probes("refuse"))
def test_other_things_are_refused(language, words):
    assert [word for word in words if load(language).judge(word).accepted] == []


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("ÉLÈVE", "élève"),
        ("hopital", "hôpital"),
        (unicodedata.normalize("NFD", "forêt"), "forêt"),
        ("côté", "côté"),
        ("côte", "côte"),
        ("oeuf", "œuf"),
        ("ŒUF", "œuf"),
        ("aujourd’hui", "aujourd'hui"),
        ("  arc en  ciel\u00a0", "arc-en-ciel"),
        ("arc‑en‑ciel", "arc-en-ciel"),
        ("ch\u200bat", "chat"),
        ("Chat.", "chat"),
        ("« chat »", "chat"),
        ("new york", "New York"),
        ("japon", "Japon"),
    ],
)
def test_a_word_is_read_as_people_type_it(typed, spelling):
    verdict = load("fr").judge(typed)
    assert (verdict.accepted, verdict.word) == (True, spelling)


@pytest.mark.parametrize(
    ("language", "word", "sentence"),
    [
        ("fr", "vînt", "vînt: from venir (imperfect subjunctive)"),
        ("fr", "chevaux", "chevaux: from cheval (plural)"),
        ("fr", "vieilles", "vieilles: from vieux (feminine plural)"),
        ("fr", "sont", "sont: from être (present)"),
        ("fr", "porte", "porte is in the dictionary"),
        ("fr", "tchad", "Tchad is a proper noun"),
        ("fr", "SNCF", "SNCF is an acronym"),
        ("fr", "U.S.A.", "U.S.A. is an acronym"),
        ("fr", "janv", "janv is an abbreviation or a symbol"),
        ("fr", "XIV", "XIV is a Roman numeral"),
        ("fr", "XIXe", "XIXe is a Roman numeral"),
        ("fr", "1ère", "1ère has digits or signs in it"),
        ("fr", "chatt", "chatt is not in the dictionary"),
        ("fr", "os", "os has fewer than 3 letters"),
        ("fr", " ", "No word was given"),
        ("en", "wolves", "wolves: from wolf (plural)"),
        ("en", "hoping", "hoping: from hope (present participle)"),
        ("en", "went", "went: from go (past tense or participle)"),
        ("en", "his", "his is in the dictionary"),
        ("en", "x-ray", "X-ray is in the dictionary"),
        ("en", "FBI", "FBI is an acronym"),
        ("en", "tbsp", "tbsp is an abbreviation or a symbol"),
        ("en", "MCMXC", "MCMXC is a Roman numeral"),
    ],
)
def test_a_verdict_explains_itself(language, word, sentence):
    assert explain(load(language).judge(word), "en") == sentence


@pytest.mark.parametrize("interface", i18n.LANGUAGES)
def test_every_reason_and_form_has_its_text(interface):
    forms = {
        inflection.form
        for language in LANGUAGES
        for inflection in files.unpack(files.read(language, "index"), files.Index).inflections
    }
    phrases = {explain(Check("mot", False, reason), interface) for reason in get_args(Reason)}
    assert len(phrases) == len(get_args(Reason))
    assert {f"form.{form}" for form in forms if form} <= i18n.catalogue(interface).keys()


@pytest.mark.parametrize(
    ("language", "known", "rare"),
    [
        ("fr", "chat chevaux bavez wagon Paris cow-boy", "fiqh usa phlox crwth"),
        ("en", "cat wolves lynx jazz Egypt don't", "dzho qat cwm zax Fyn"),
    ],
)
def test_well_known_words_are_told_from_rare_ones(language, known, rare):
    verdicts = [load(language).judge(word) for word in f"{known} {rare}".split()]
    assert [verdict.word for verdict in verdicts if verdict.known] == known.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_every_well_known_word_is_defined(language, size):
    lexicon, words = load(language), size(8000, quick=2000)
    sample = map(lexicon.judge, Random(1).sample(list(lexicon.words()), words))
    known = [verdict for verdict in sample if verdict.known]
    assert len(known) > words / 16
    assert sum(bool(verdict.definitions) for verdict in known) / len(known) >= 0.95


def test_the_everyday_sense_comes_first():
    assert load("fr").judge("dragons").definitions[0].startswith("Animal")
    assert "saint" not in load("fr").judge("chefs").definitions[0]
    assert "music" in load("en").judge("jazz").definitions[0].lower()


def test_a_conjugated_form_is_defined_as_a_verb():
    assert load("en").judge("trap").definitions[0].startswith(("A ", "Something"))
    assert load("en").judge("trapped").definitions[0].startswith("To catch")


@pytest.mark.parametrize(
    ("language", "word", "slang"),
    [("fr", "queue", "pénis"), ("fr", "melon", "maghrébin"), ("en", "fairy", "homosexual")],
)
def test_an_innocent_word_keeps_its_slang_to_itself(language, word, slang):
    senses = " ".join(load(language).judge(word).definitions).lower()
    assert senses and slang not in senses


def test_a_table_can_refuse_proper_nouns():
    lexicon = load("fr").with_house_rules(proper_nouns=False)
    assert lexicon.judge("tchad").reason == "no_names"
    assert lexicon.judge("Paris").lemma == "pari"
    assert load("en").with_house_rules(proper_nouns=False).judge("T-shirt").accepted


def test_a_table_can_add_and_ban_words_and_a_ban_wins():
    lexicon = load("fr").with_house_rules(
        added=("Schtroumpfé", "zut", "Tchad"), banned=("ZUT", "été")
    )
    assert lexicon.judge("schtroumpfe").word == "Schtroumpfé"
    assert [lexicon.judge(word).reason for word in ("zut", "ete")] == ["banned", "banned"]
    assert lexicon.with_house_rules(proper_nouns=False, added=("Tchad",)).judge("tchad").accepted
    assert load("fr").judge("zut").accepted and lexicon.with_house_rules() is load("fr")


def test_an_addition_too_long_to_be_a_word_is_left_out():
    lexicon = load("fr").with_house_rules(added=("tcho", "kwz" + "\N{GAME DIE}" * 64))
    assert [lexicon.judge(word).reason for word in ("tcho", "kwz")] == ["added", "unknown"]


def test_the_same_house_rules_are_not_worked_out_twice():
    first, second = (load("en").with_house_rules(banned=("cat",)) for _ in range(2))
    assert first is second


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_short_word_is_found_where_it_is_shelved(language):
    for group, _ in load(language).offers[:3]:
        lost = [p for p in range(len(group)) if p not in group.find(fold(group.spelling(p)))]
        assert len(group) > 300 and lost == []


def test_an_unknown_language_is_refused():
    with pytest.raises(Refused, match="fr, en"):
        load("../fr")


def test_a_huge_word_is_not_echoed():
    verdict = load("fr").judge("a" * 1_000_000)
    assert verdict.reason == "too_long" and len(verdict.word) == 31


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters() | st.sampled_from("chatéœ -'.\ud800")))
def test_any_text_gets_a_verdict_that_keeps_its_letters(text):
    verdict = load("fr").judge(text)
    assert quick_fold(text) == fold(text)
    assert wire.encode(verdict) and verdict.word.isprintable()
    assert not verdict.accepted or fold(verdict.word) == fold(text)
