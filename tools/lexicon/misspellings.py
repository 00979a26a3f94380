"""Spelling lists hold forgotten words that a player types only by mistake (*pensil*, *wite*)."""

import re
from collections.abc import Callable, Mapping

from tools.lexicon.entry import Entry

_EVERYDAY = 3.5
_UNWRITTEN = 2
_PLAIN_WORD = re.compile(r"[a-z]{4,}")
_DRAWN_OUT = re.compile(r"(.)\1{3}")
_ALIKE = (("ph", "f"), ("^wh", "w"), ("c(?=[eiy])", "s"), ("ck|k", "c"), (r"(.)\1", r"\1"))

Zipfs = Mapping[str, Mapping[str, float]]


def misspellings(
    entries: Mapping[str, Entry], language: str, zipfs: Zipfs, is_vouched_for: Callable[[str], bool]
) -> set[str]:
    """The words to refuse, with their forms. In French the same test would catch real names."""
    found = {word for word in entries if _DRAWN_OUT.search(word)}
    if language == "en":
        found |= {word for word in _mistaken(entries, zipfs) if not is_vouched_for(word)}
    return found | {
        word
        for word, entry in entries.items()
        if entry.lemma in found and zipfs[language].get(word, 0) < _UNWRITTEN
    }


def _mistaken(entries: Mapping[str, Entry], zipfs: Zipfs) -> set[str]:
    """English words that nobody writes, and that sound like an everyday one or are plain French."""
    zipf = zipfs["en"]
    everyday = {_sound(word) for word in entries if zipf.get(word, 0) >= _EVERYDAY}

    def is_a_doer(word: str) -> bool:
        return word.endswith("er") and max(zipf.get(word[:-1], 0), zipf.get(word[:-2], 0)) >= 3

    return {
        word
        for word, entry in entries.items()
        if _PLAIN_WORD.fullmatch(word) and not entry.lemma and not entry.rude
        if zipf.get(word, 0) < _UNWRITTEN
        # An "endorsee" is no slip for "endorse", and an "inviter" is English too.
        if (_sound(word) in everyday and not word.endswith("ee"))
        or (zipfs["fr"].get(word, 0) >= _EVERYDAY and not is_a_doer(word))
    }


def _sound(word: str) -> str:
    for pattern, replacement in _ALIKE:
        word = re.sub(pattern, replacement, word)
    return word
