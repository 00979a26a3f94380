"""Which words a child of eight or nine knows, as far as frequencies and surveys can tell."""

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.labels import Labels
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

_NAME_FAME = 44
_BOOKISH = ("past_historic", "imperfect_subjunctive")


def is_childish(entry: Entry, corpora: Corpora, labels: Labels) -> bool:
    if entry.fame < WELL_KNOWN or entry.rude or entry.form in _BOOKISH:
        return False
    if not labels.grown_up.isdisjoint((entry.spelling, entry.lemma)):
        return False
    if entry.proper:
        return entry.fame >= _NAME_FAME
    return (_in_french if labels.language == "fr" else _in_english)(entry, corpora)


def _in_french(entry: Entry, corpora: Corpora) -> bool:
    word, lemma = (w.replace("œ", "oe") for w in (entry.spelling, entry.lemma or entry.spelling))
    usages = [usage for usage in corpora.lexique.get(word, ()) if usage.lemma in (lemma, word)]
    spoken = sum(usage.in_films for usage in usages)
    for usage in usages:
        # A noun that everybody knows is learnt early, however seldom it comes up: girafe, luge.
        is_a_thing = usage.is_noun and usage.known_by >= 95 and len(lemma) <= 8
        if usage.lemma_frequency >= (3 if is_a_thing else 10) and spoken >= 0.3:
            return True
    return False


def _in_english(entry: Entry, corpora: Corpora) -> bool:
    word, lemma = entry.spelling, entry.lemma or entry.spelling
    zipf = corpora.zipf["en"]
    if not corpora.childrens_english.isdisjoint((word, lemma)):
        return zipf.get(word, 0) >= 2.7
    # Dale and Chall's list is old, and has no "pizza" or "robot".
    is_basic = corpora.scowl["words"].get(lemma, 99) <= 20 and len(lemma) <= 6
    return is_basic and zipf.get(lemma, 0) >= 4 and zipf.get(word, 0) >= 3.3
