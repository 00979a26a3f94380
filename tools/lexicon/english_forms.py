"""Traces an English word to its lemma. SCOWL lists forms without saying what they are forms of."""

import re
from collections.abc import Iterator

from tools.lexicon.corpora import Corpora

# An ending, what may stand in its place in the lemma, and the form that it makes of each part of
# speech. "=" undoes a doubled consonant.
_ENDINGS = (
    ("ies", ("y",), {"noun": "plural", "verb": "third_person"}),
    ("es", ("e", "", "="), {"noun": "plural", "verb": "third_person"}),
    ("s", ("",), {"noun": "plural", "verb": "third_person"}),
    ("men", ("man",), {"noun": "plural"}),
    ("ied", ("y",), {"verb": "past"}),
    ("ed", ("e", "", "="), {"verb": "past"}),
    ("ing", ("e", "", "="), {"verb": "present_participle"}),
    ("ier", ("y",), {"adj": "comparative"}),
    ("er", ("e", "", "="), {"adj": "comparative"}),
    ("iest", ("y",), {"adj": "superlative"}),
    ("est", ("e", "", "="), {"adj": "superlative"}),
)


def readings(
    word: str, corpora: Corpora, levels: dict[str, int]
) -> tuple[tuple[str, str] | None, set[str]]:
    """The likeliest lemma and form, if the word is not itself a lemma, and all possible lemmas."""
    wordnet, zipf = corpora.wordnet, corpora.zipf["en"]
    candidates = [
        (lemma, part, _irregular_form(word, part))
        for lemma, part in wordnet.irregular.get(word, ())
    ]
    candidates += _regular(word)
    candidates = [
        c for c in candidates if c[0] != word and (c[0] in levels or c[0] in wordnet.senses)
    ]
    attested = [c for c in candidates if wordnet.uses(c[0], c[1])]
    # "singed" is from "singe", as "sing" has a past of its own.
    if word not in wordnet.irregular and word.endswith("ed"):
        attested = [c for c in attested if c[:2] not in wordnet.irregular_lemmas] or attested
    own_uses = wordnet.uses(word)
    if attested:
        lemma, part, form = max(attested, key=lambda c: wordnet.uses(c[0], c[1]))
        # "glasses" and "building" are words in their own right, and "was" is not.
        is_form = wordnet.uses(lemma, part) > (4 if part != "adj" else 12) * own_uses
        return (lemma, form) if is_form else None, {c[0] for c in attested}
    # Beyond WordNet, only spelling tells: trust it for plain endings on a lemma that is no rarer.
    guesses = [
        (lemma, "s_form" if form == "plural" else form)
        for lemma, part, form in candidates
        if len(lemma) > 2 and not own_uses and form != "third_person"
        if zipf.get(lemma.lower(), 0) >= zipf.get(word.lower(), 0) - 0.5
        if part == "noun" or (part == "verb" and {lemma + "s", lemma + "es"} & levels.keys())
    ]
    best = min(guesses, key=lambda guess: levels.get(guess[0], 99), default=None)
    return best, {best[0]} if best else set()


def _regular(word: str) -> Iterator[tuple[str, str, str]]:
    for ending, replacements, forms in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or (ending == "s" and stem.endswith("s")):
            continue
        for replacement in replacements:
            if replacement == "=" and stem[-1] != stem[-2]:
                continue
            if (ending, replacement) == ("es", "") and not re.search(r"(s|x|z|ch|sh|o)$", stem):
                continue
            # "hoping" is not from "hop", which would double its P.
            doubles = re.fullmatch(r"[^aeiouy]*[aeiou][^aeiouwxy]", stem) and ending[-1] != "s"
            if replacement or not doubles:
                lemma = stem[:-1] if replacement == "=" else stem + replacement
                yield from ((lemma, part, form) for part, form in forms.items())


def _irregular_form(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "present_participle"
    if word == "are":
        return "present"
    return "third_person" if word.endswith("s") and word != "was" else "past"
