"""Keeps what is rude or unfit out of solutions and definitions."""

import re
from collections.abc import Iterable, Mapping

from tools.lexicon.entry import Entry
from tools.lexicon.labels import Labels
from tools.lexicon.review import Review
from tools.lexicon.subjects import is_delicate, is_unfit

_MOST_SENSES = 3
LONGEST_SENSE = 170


def mark_rude(
    entries: dict[str, Entry], lemmas: Mapping[str, set[str]], flagged: set[str], review: Review
) -> set[str]:
    """Mark every form of every rude or unfit word. Returns their spellings, listed or not."""
    # A list's "asses" says nothing new, and its "blacks" must not outlast the clearing of "black".
    cleared = review.harmless | {w for w in flagged if lemmas.get(w, set()) & review.harmless}
    rude = (flagged - cleared) | review.rude
    roots = review.rude_pattern()
    # Names are spared, or Montenegro and Scunthorpe would be lost.
    rude |= {word for word, entry in entries.items() if not entry.proper and roots.search(word)}
    for word, entry in entries.items():
        bases = lemmas.get(word, set())
        is_form_of_rude = not rude.isdisjoint(bases) and word not in review.harmless
        entry.rude = word in rude or is_form_of_rude or is_unfit_form(entry, bases, review.labels)
    return rude | review.labels.unfit | {word for word, entry in entries.items() if entry.rude}


def is_unfit_form(entry: Entry, lemmas: set[str], labels: Labels) -> bool:
    """Whether it may come from an unfit lemma, and is not first read as a word that was passed."""
    if entry.spelling in labels.unfit:
        return True
    if entry.spelling in labels.read:
        return False
    return entry.lemma in labels.unfit or (
        entry.lemma not in labels.read and not labels.unfit.isdisjoint(lemmas)
    )


def polite_senses(
    senses: Iterable[str], language: str, rude: set[str], most: int = _MOST_SENSES
) -> tuple[str, ...]:
    """The first few senses that a child may hear, cut to a line or two where they can be."""
    kept: list[str] = []
    for rank, sense in enumerate(senses):
        is_loaded = is_unfit(sense, language) or (rank > 0 and is_delicate(sense, language))
        if not is_loaded and rude.isdisjoint(words_in(sense)) and sense not in kept:
            kept.append(sense)
            if len(kept) == most:
                break
    return tuple(map(_shortened, kept))


def words_in(sense: str) -> list[str]:
    return re.findall(r"\w+(?:-\w+)*", sense.lower())


def _shortened(sense: str) -> str:
    """Cut at the end of a clause or not at all, since half a sentence explains nothing."""
    if len(sense) <= LONGEST_SENSE:
        return sense
    start = sense[:LONGEST_SENSE]
    clause = re.sub(r"\s*[,;:][^,;:]*$", "", start)
    is_whole = clause.count("(") == clause.count(")") and not re.search(r"\bqu[ie](,|$)", clause)
    if LONGEST_SENSE / 3 < len(clause) < len(start) and is_whole:
        return clause + "."
    return sense
