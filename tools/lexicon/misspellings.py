"""Spelling lists hold forgotten words that a player types only by mistake (*pensil*, *wite*)."""

import re
from collections.abc import Callable, Mapping, Set

from tools.lexicon.entry import Entry
from tools.lexicon.sounds import sound_of

_EVERYDAY = 3.5
_IN_USE = 2.5
_UNWRITTEN = 2
_PLAIN_WORD = re.compile(r"[a-z]{3,}")
_DRAWN_OUT = re.compile(r"(.)\1{3}")
_FULER = re.compile(r"...ful(er|est)$")

Zipfs = Mapping[str, Mapping[str, float]]


def misspellings(
    entries: Mapping[str, Entry],
    language: str,
    zipfs: Zipfs,
    is_vouched_for: Callable[[str], bool],
    slips: Set[str] = frozenset(),
) -> set[str]:
    """The words to refuse, with their forms.

    No rule tells *Dofin* from a real name, or hears *laugh* in *laff*: `slips` lists those.
    """
    found = {word for word in entries if _DRAWN_OUT.search(word)}
    if language == "en":
        found |= {word for word in _mistaken(entries, zipfs) if not is_vouched_for(word)}
        found |= {word for word in entries if _FULER.search(word)}
    return found | {
        word
        for word, entry in entries.items()
        if word in slips
        or entry.lemma in slips
        or (entry.lemma in found and zipfs[language].get(word, 0) < _UNWRITTEN)
    }


def _mistaken(entries: Mapping[str, Entry], zipfs: Zipfs) -> set[str]:
    """Rare English words that sound like an everyday one, or are plain French."""
    zipf = zipfs["en"]
    plain = [word for word in entries if _PLAIN_WORD.fullmatch(word)]
    everyday = {sound_of(word) for word in plain if zipf.get(word, 0) >= _EVERYDAY}

    def is_french(word: str) -> bool:
        is_unwritten = len(word) > 3 and zipf.get(word, 0) < _UNWRITTEN
        return is_unwritten and zipfs["fr"].get(word, 0) >= _EVERYDAY and not is_a_doer(word)

    def is_a_doer(word: str) -> bool:
        """An "inviter", a "regretter" and a "simplifier" are English too."""
        stem = word.removesuffix("er")
        verbs = (stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem))
        return stem != word and any(zipf.get(verb, 0) >= _IN_USE for verb in verbs)

    def is_a_sound_alike(word: str) -> bool:
        # An "endorsee" is no slip for "endorse".
        is_rare = zipf.get(word, 0) < _EVERYDAY and not word.endswith("ee")
        return is_rare and sound_of(word) in everyday

    return {
        word
        for word in plain
        if not entries[word].lemma and not entries[word].rude
        if is_a_sound_alike(word) or is_french(word)
    }
