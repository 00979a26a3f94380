"""The stages of the dictionaries' build that need no downloaded source."""

import pytest

from tools.lexicon import french_senses
from tools.lexicon.archives import BuildError
from tools.lexicon.entry import Draft, Entry
from tools.lexicon.labels import Labels, read_labels
from tools.lexicon.later_senses import after_ours, sifted
from tools.lexicon.manners import is_unfit_form, polite_senses
from tools.lexicon.misspellings import misspellings
from tools.lexicon.offering import offered_words, put_ours_first
from tools.lexicon.sounds import sound_of
from toutcourt.mot.lexicon.definitions import senses_of


def labels(sentences=None, unfit="", unfair="", read=""):
    sentences = sentences or {}
    passed = {*read.split(), *(heading.removesuffix("/verb") for heading in sentences)}
    return Labels("en", sentences, frozenset(unfit.split()), frozenset(unfair.split()), passed)


def draft(definitions, *entries):
    return Draft({entry.spelling: entry for entry in entries}, {}, set(), definitions)


def test_our_sentence_comes_first_for_every_form():
    forms = {
        "trap": (None, None, "A snare."),
        "traps": ("trap", "plural", "A snare."),
        "trapped": ("trap", "past", "To catch."),
        "ran": ("run", "past", "To go fast."),
        "glasses": ("glass", "plural", "Lenses to see with."),
        "glassed": ("glass", "past", "Fit with panes."),
    }
    ours = {
        "trap": "A snare.",
        "trap/verb": "To catch.",
        "run": "To go fast.",
        "glass": "A cup.",
        "glasses": "Lenses to see with.",
    }
    sourced = {"trap": ("Luggage.",), "run/verb": ("Flow.",), "glass/verb": ("Fit with panes.",)}
    built = draft(sourced, *(Entry(word, lemma, form) for word, (lemma, form, _) in forms.items()))
    put_ours_first(built, labels(ours), {})
    for word, (lemma, form, first) in forms.items():
        assert senses_of(lambda key: built.definitions.get(key, ()), word, lemma, form)[0] == first


@pytest.mark.parametrize(
    ("language", "doubtful", "plain"),
    [
        ("fr", "Eau-de-vie de poires.", "Fruit du poirier."),
        ("fr", "Variante par contrainte typographique de cœur.", "Centre d’une ville."),
        ("fr", "Danse à la mode au XIX siècle.", "Grand bruit."),
        ("fr", "Pièce où l’on garde la et le matériel.", "Armoire froide."),
        ("fr", "Faire disparaître des indésirables.", "Vider un lieu."),
        ("en", "A woman's undergarment.", "A soft toy."),
        ("en", "Inject into the vein.", "A chief route."),
        ("en", "Remove all or part of one's clothes.", "Make known."),
        ("en", "In small tight curls.", "Covered with down."),
        ("en", "A person who drinks to excess.", "Growing thickly."),
        ("en", "Determine the arrangement of for storage.", "The shape of a book."),
    ],
)
def test_a_doubtful_later_sense_is_dropped(language, doubtful, plain):
    assert sifted([doubtful, plain], language) == (plain,)


def test_a_long_sense_is_cut_at_a_clause_or_kept_whole():
    clause = "A thing that goes " + "on and " * 15 + "on"
    endless = clause + " and on" * 10 + "."
    senses = [f"{clause}, and then{' on and' * 10} on.", endless]
    assert polite_senses(senses, "en", set()) == (clause + ".", endless)
    assert sifted([endless], "en") == ()


def test_a_sense_follows_ours_only_if_it_adds_something_in_plain_words():
    senses = ["Small flying animal.", "Act of batting.", "Willow cudgel.", "Wooden club."]
    zipf = dict.fromkeys(["small", "flying", "animal", "batting", "wooden", "club"], 4)
    assert after_ours("A flying animal.", "bat", senses, "en", zipf)[1:] == ("Wooden club.",)


def test_a_forgotten_word_is_refused_only_if_it_looks_like_a_mistake():
    words = "pencil pensil white wite invite inviter cahier zzz zzzz quoll"
    entries = {word: Entry(word) for word in words.split()}
    entries |= {"pensils": Entry("pensils", "pensil", "plural")}
    zipfs = {"en": {"pencil": 4, "white": 5, "invite": 4}, "fr": {"cahier": 4, "inviter": 4}}
    refused = misspellings(entries, "en", zipfs, is_vouched_for={"wite"}.__contains__)
    assert refused == {"pensil", "pensils", "cahier", "zzzz"}


def test_a_listed_slip_is_refused_with_all_its_forms():
    entries = {word: Entry(word) for word in ("Dofin", "dauphin", "soirer")}
    entries |= {"soire": Entry("soire", "soirer", "present")}
    refused = misspellings(entries, "fr", {"fr": {"soire": 3}}, bool, slips={"Dofin", "soirer"})
    assert refused == {"Dofin", "soirer", "soire"}


def test_the_doer_of_an_english_verb_is_not_taken_for_french():
    doers, french = ["regretter", "simplifier"], ["chercher"]
    entries = {word: Entry(word) for word in doers + french}
    zipfs = {"en": {"regret": 4, "simplify": 3}, "fr": dict.fromkeys(entries, 4)}
    assert misspellings(entries, "en", zipfs, is_vouched_for=lambda _: False) == set(french)


@pytest.mark.parametrize(
    ("word", "alike", "unlike"),
    [
        ("knife", "nife", "niff"),
        ("boat", "bote", "bot"),
        ("bird", "burd", "bard"),
        ("tonight", "tonite", "tonic"),
        ("sailor", "sailer", "seller"),
        ("enter", "entur", "enterer"),
        ("sacks", "sax", "zax"),
    ],
)
def test_spellings_sound_alike_as_they_do_to_a_child(word, alike, unlike):
    assert sound_of(alike) == sound_of(word) != sound_of(unlike)


def test_a_word_is_offered_only_if_read_fit_fair_and_defined():
    words = ["cat", "unread", "unfit", "unfair", "undefined"]
    built = draft(
        dict.fromkeys(words[:-1], ("A sense.",)),
        *map(Entry, words),
        *(Entry(word + "s", word, "plural", fame=40) for word in words),
    )
    passed = labels(unfit="unfit", unfair="unfair", read="cat unfit unfair undefined")
    assert offered_words(built, passed) == {"cat", "cats"}


def test_a_verb_form_that_nobody_writes_is_not_offered():
    forms = Entry("wifed", "wife", "past", fame=3), Entry("raked", "rake", "past", fame=20)
    built = draft({"wife": ("A sense.",), "rake": ("A sense.",)}, *forms)
    assert offered_words(built, labels(read="wife rake")) == {"raked"}


def test_a_form_of_an_unfit_lemma_follows_its_likeliest_reading():
    passed = labels(unfit="violer", read="violent viole")
    assert is_unfit_form(Entry("violait", "violer", "imperfect"), {"violer"}, passed)
    assert is_unfit_form(Entry("violé"), {"violé", "violer"}, passed)
    assert not is_unfit_form(Entry("violent"), {"violent", "violer"}, passed)
    assert not is_unfit_form(Entry("violes", "viole", "plural"), {"viole", "violer"}, passed)


@pytest.mark.parametrize(
    ("language", "senses", "kept"),
    [
        ("fr", ["Imbécile ; jobard.", "Suicidaire.", "Fruit rond.", "Tuer."], ("Fruit rond.",)),
        ("fr", ["Personne qui va tuer.", "Sorte de zob."], ("Personne qui va tuer.",)),
        ("en", ["A waitress in a nightclub.", "A rabbit.", "Kill with intent."], ("A rabbit.",)),
    ],
)
def test_unfit_senses_are_dropped_by_subject_and_by_word(language, senses, kept):
    assert polite_senses(senses, language, rude={"zob"}) == kept


@pytest.mark.parametrize(
    ("gloss", "mended"),
    [
        ("Oiseau au long bec (du genre ).", "Oiseau au long bec."),
        ("Relatif aux moines, .", "Relatif aux moines."),
        ("Grand oiseau blanc des marais, appelé aussi .", "Grand oiseau blanc des marais."),
        ("Faire face à quelqu'un.", "Faire face à quelqu’un."),
        ("Ville dont le nom officiel est .", None),
        ("Unité de du égale à un décimètre cube.", None),
        ("Nom de famille.", None),
    ],
)
def test_a_french_gloss_is_mended_or_dropped(gloss, mended):
    assert next(french_senses.usable([gloss]), None) == mended


def test_a_line_without_a_sentence_is_named(tmp_path):
    (tmp_path / "definitions").mkdir()
    (tmp_path / "definitions/en.tsv").write_text("# Ours\ncat A pet.\n")
    with pytest.raises(BuildError, match="cat A pet"):
        read_labels("en", tmp_path)
