"""The stage that adds names and new words, on a few words that stand in for the sources."""

from types import SimpleNamespace

import pytest

from tools.lexicon import additions
from tools.lexicon.entry import Entry, is_playable
from tools.lexicon.regular_forms import with_forms
from tools.lexicon.review import read_review
from tools.lexicon.slips import Slips
from tools.lexicon.written import read_written
from toutcourt.mot.lexicon import LANGUAGES
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

ZIPF = {"journey": 4.6, "israel": 4.9, "receive": 4.8, "receeve": 2.0, "clownfish": 2.2}


def added_to(words, births, refusals=()):
    corpora = SimpleNamespace(
        zipf={"en": ZIPF},
        american_births=births,
        glosses={},
        scowl={"upper": {}, "proper-names": {}},
        word_game_english={"receeve", "clownfish"},
        first_names=lambda locale: set(),
        pokemon=lambda language: ["Snorlax"],
        places=lambda language: {},
        case_shares=lambda word: (0, 0, 0),
        is_foreign=lambda word, language: False,
    )
    entries = {word: Entry(word) for word in words}
    return additions.to(entries, "en", corpora, read_review("en"), refusals)


def test_a_first_name_is_added_unless_it_is_rare_a_slip_or_an_acronym():
    births = {"Wrenlee": 300, "Zyqua": 6, "Journei": 300, "Irsael": 300, "Osha": 300}
    added = added_to(["journey", "Israel"], births, refusals=["OSHA"])
    assert births.keys() & added.keys() == {"Wrenlee"}


def test_a_rare_word_is_added_unless_it_is_one_slip_from_a_common_one():
    assert {"clownfish", "receeve"} & added_to(["receive"], {}).keys() == {"clownfish"}


def test_additions_are_never_well_known_and_leave_present_words_alone():
    added = added_to(["sushi", "twitch", "Ramen"], {})
    assert {"Snorlax", "YouTube", "ramen"} <= added.keys()
    assert added.keys().isdisjoint({"sushi", "Twitch"})
    assert max(entry.fame for entry in added.values()) < WELL_KNOWN


def test_a_slip_is_of_a_commoner_word():
    slips = Slips(["mallette", "brin"], {"mallette": 3.4, "brin": 2.6, "bring": 2.4})
    assert slips.reads_as_a_word("malette")
    assert not slips.is_near_a_word("bring")


@pytest.mark.parametrize(
    ("language", "word", "parts", "forms"),
    [
        ("en", "stan", "v", "stans stanned stanning"),
        ("en", "vibe", "v", "vibes vibed vibing"),
        ("en", "gamify", "v", "gamifies gamified gamifying"),
        ("en", "lootbox", "n", "lootboxes"),
        ("fr", "youtubeur", "a", "youtubeurs youtubeuse youtubeuses"),
        ("fr", "flexitarien", "a", "flexitariens flexitarienne flexitariennes"),
        ("fr", "wrap", "n", "wraps"),
    ],
)
def test_a_new_word_takes_regular_forms(language, word, parts, forms):
    corpora = SimpleNamespace(conjugations=lambda verbs: [])
    _, *entries = with_forms([(word, parts)], language, corpora)
    assert [(e.spelling, e.lemma) for e in entries] == [(form, word) for form in forms.split()]


def test_a_brand_with_a_small_first_letter_is_a_name():
    assert [Entry(word).proper for word in ("iPhone", "e-mail", "d'accord")] == [True, False, False]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_written_lists_hold_playable_words_and_no_acronym(language):
    review = read_review(language)
    assert [
        word
        for word, parts in read_written(language)
        if not is_playable(word) or word.isupper() or review.denies(word) or set(parts) - set("nva")
    ] == []
