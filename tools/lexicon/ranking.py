"""Measures that tell a word's everyday sense from its others."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

_WORD = re.compile(r"[^\W\d]{3,}")
_STEM = 5
_GRAMMAR_ZIPF = 5.9  # words this common say nothing of a subject
_PLAIN_ZIPF = 3.6


def support(
    word: str, senses: Sequence[str], glosses: Mapping[str, int], zipf: dict[str, float]
) -> list[float]:
    """For each sense, from 0 to 1: how far the translated glosses speak of it."""
    if len(senses) < 2 or not glosses:
        return [0] * len(senses)
    subjects = [_subject(sense, word, zipf) for sense in senses]
    totals = [0.0] * len(senses)
    for gloss, votes in glosses.items():
        about = _subject(gloss, word, zipf)
        likeness = [_cosine(about, subject) for subject in subjects]
        if best := max(likeness):
            # A gloss votes for the sense that is most like it, and a faint likeness counts little.
            for place, each in enumerate(likeness):
                share = votes**2 * min(1, 3 * best) * (each / best) ** 2
                totals[place] = max(totals[place], share) + 0.2 * min(totals[place], share)
    top = max(*totals, 0.5 * max(glosses.values()) ** 2, 1)
    return [total / top for total in totals]


def hardness(sense: str, zipf: dict[str, float]) -> float:
    """From 0 for everyday words to 1 for jargon."""
    words = _WORD.findall(sense.lower())
    rarity = sum(min(2, max(0, _PLAIN_ZIPF - zipf.get(word, 0))) for word in words)
    return min(1, rarity / (2 + len(words) / 4))


def _subject(text: str, word: str, zipf: dict[str, float]) -> Counter[str]:
    """The stems of a text's words, the rarer the heavier."""
    weights: Counter[str] = Counter()
    for each in _WORD.findall(text.lower()):
        if each != word and (weight := round(10 * (_GRAMMAR_ZIPF - zipf.get(each, 0)))) > 0:
            weights[each.removesuffix("s")[:_STEM]] = min(25, weight + 5)
    return weights


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    shared = sum(weight * other[stem] for stem, weight in one.items() if stem in other)
    return shared and shared / math.hypot(*one.values()) / math.hypot(*other.values())
