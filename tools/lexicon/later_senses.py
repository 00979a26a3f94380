"""Sifts the senses that follow a word's first. Losing one costs little, so a doubt drops it."""

import re
from collections.abc import Iterable, Mapping

from tools.lexicon.manners import LONGEST_SENSE, words_in
from tools.lexicon.subjects import is_delicate, is_grown_up

_LONGEST_AFTER_OURS = 100  # a longer sense is nearly always a specialist's
_PLAIN_ZIPF = 2.7
_STEM = 5
_DAMAGED = {
    "fr": re.compile(
        r"^(Variante|Synonyme|Ellipse|Abréviation|Apocope|Diminutif|(Autre|Ancienne) (nom|orth)"
        r"|Forme d|Graphie|De même|Même |Pour |Avec |Par |En parlant|Se dit aussi|Désign|Sorte de)"
        r"|\d|\b[IVX]{2,}\b|…|[«»:]|\. \w|\b(la|le|les|un|une|de|du|des) (et|ou)\b|\bsoit\b"
        r"|\b(armoiries|blason|héraldique|[Cc]ommune (française|d))"
    ),
    "en": re.compile(
        r"^(Informal|Used|Native to|Of or|Any of|Variant|Alternative|Short for|Terms? )"
        r"|[:…]|\b(of|to|with|for) (of|for|with|and|or) (?!the )|\b(genus|family \w+ae)\b"
    ),
}


def sifted(senses: Iterable[str], language: str) -> tuple[str, ...]:
    """Without the placeholders, the damaged, the overlong and those on a grown-up subject."""
    return tuple(
        sense
        for sense in senses
        if len(sense) <= LONGEST_SENSE
        if not _DAMAGED[language].search(sense) and not is_grown_up(sense, language)
    )


def after_ours(
    sentence: str, word: str, senses: Iterable[str], language: str, zipf: Mapping[str, float]
) -> tuple[str, ...]:
    """Our sentence, then the sourced senses that add something to it in plain words."""
    # What the sources add about a name is a namesake, or the politics of their day.
    if word[0].isupper():
        return (sentence,)
    kept = [sentence]
    for sense in sifted(senses, language):
        stems = _stems(sense)
        if (
            len(sense) <= _LONGEST_AFTER_OURS
            # A delicate sense was let through only as the word's chief one, which ours now is.
            and not is_delicate(sense, language)
            and all(zipf.get(w, 0) >= _PLAIN_ZIPF for w in _long_words(sense))
            and stems
            and not any(stem.startswith(word.lower()[:_STEM]) for stem in stems)
            and not any(_repeats(stems, _stems(other)) for other in kept)
        ):
            kept.append(sense)
    return tuple(kept)


def _repeats(stems: set[str], earlier: set[str]) -> bool:
    return 2 * len(stems & earlier) >= max(1, min(len(stems), len(earlier)))


def _stems(sense: str) -> set[str]:
    return {word[:_STEM] for word in _long_words(sense)}


def _long_words(sense: str) -> list[str]:
    return [word for word in words_in(sense.replace("-", " ")) if len(word) > 3]
