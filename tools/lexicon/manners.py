"""Keeps slurs and obscenities out of what is volunteered, definitions included."""

import re
from collections.abc import Iterable, Mapping

from tools.lexicon.entry import Entry
from tools.lexicon.review import Review

_MOST_SENSES = 3
_LONGEST_SENSE = 170


def mark_rude(
    entries: dict[str, Entry], lemmas: Mapping[str, set[str]], flagged: set[str], review: Review
) -> set[str]:
    """Mark every form of every rude word. Returns the rude spellings, listed or not."""
    # A list's "asses" says nothing new, and its "blacks" must not outlast the clearing of "black".
    cleared = review.harmless | {w for w in flagged if lemmas.get(w, set()) & review.harmless}
    rude = (flagged - cleared) | review.rude
    roots = review.rude_pattern()
    # Names are spared, or Montenegro and Scunthorpe would be lost.
    rude |= {word for word, entry in entries.items() if not entry.proper and roots.search(word)}
    for word, entry in entries.items():
        is_form_of_rude = not rude.isdisjoint(lemmas.get(word, ())) and word not in review.harmless
        entry.rude = word in rude or is_form_of_rude
    return rude | {word for word, entry in entries.items() if entry.rude}


def polite_senses(
    senses: Iterable[str], rude: set[str], most: int = _MOST_SENSES
) -> tuple[str, ...]:
    """The first few senses that have no rude word in them, each cut to a line or two."""
    kept: list[str] = []
    for sense in senses:
        if rude.isdisjoint(re.findall(r"\w+(?:-\w+)*", sense.lower())) and sense not in kept:
            kept.append(sense)
            if len(kept) == most:
                break
    return tuple(map(_shortened, kept))


def _shortened(sense: str) -> str:
    if len(sense) <= _LONGEST_SENSE:
        return sense
    return sense[:_LONGEST_SENSE].rpartition(" ")[0].rstrip(",;:( \N{NO-BREAK SPACE}") + "…"
