"""The forms of new words, which nearly always follow the plainest rules."""

import re
from collections.abc import Iterator

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.hunspell import tense_of


def with_forms(words: list[tuple[str, str]], language: str, corpora: Corpora) -> Iterator[Entry]:
    """Each word, then its forms as a noun, verb or adjective: "n", "v" or "a" beside it."""
    yield from (Entry(word) for word, _ in words)
    for word, parts in words:
        yield from (_french if language == "fr" else _english)(word, parts)
    if language == "fr":
        for form in corpora.conjugations(word for word, parts in words if "v" in parts):
            # The inverted "likè-je" is no word without its pronoun.
            if "po:1isg" not in form.tags and (tense := tense_of(form.tags)):
                yield Entry(form.spelling, form.stem, tense)


def _french(word: str, parts: str) -> Iterator[Entry]:
    if {"n", "a"} & set(parts) and word[-1] not in "sxz":
        yield Entry(word + ("x" if word.endswith("eau") else "s"), word, "plural")
    if "a" in parts and not word.endswith("e"):
        feminine = re.sub(r"eu[rx]$", "eus", re.sub(r"(ien|el)$", lambda m: m[0] + m[0][-1], word))
        yield Entry(feminine + "e", word, "feminine")
        yield Entry(feminine + "es", word, "feminine_plural")


def _english(word: str, parts: str) -> Iterator[Entry]:
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", word) if word.islower() else word
    if {"n", "v"} & set(parts):
        ending = "es" if re.search(r"(s|x|z|ch|sh)$", word) else "s"
        yield Entry(stem + ending, word, "plural" if "n" in parts else "third_person")
    if "v" in parts:
        doubled = word[-1] if re.fullmatch(r"[^aeiouy]*[aeiou][^aeiouwxy]", word) else ""
        yield Entry(stem.removesuffix("e") + doubled + "ed", word, "past")
        yield Entry(re.sub(r"(?<!e)e$", "", word) + doubled + "ing", word, "present_participle")
