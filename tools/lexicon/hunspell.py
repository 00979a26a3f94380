"""Expands the French Hunspell dictionary into every form, with its stem and tags."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec import Struct

_NOT_A_WORD_ALONE = "()"
_UNIT_PREFIXES = ("Um", "Ui")
_SYMBOL_PREFIXES = "U."
# The first that applies names the form.
_TENSES = {
    "po:ipre": "present",
    "po:ppas": "past_participle",
    "po:ppre": "present_participle",
    "po:iimp": "imperfect",
    "po:ifut": "future",
    "po:cond": "conditional",
    "po:ipsi": "past_historic",
    "po:spre": "subjunctive",
    "po:simp": "imperfect_subjunctive",
    "po:impe": "imperative",
}


class Form(Struct, frozen=True):
    spelling: str
    stem: str
    flags: frozenset[str]  # the stem's
    tags: frozenset[str]  # the stem's and the affix's, such as "po:nom" and "is:pl"


class _Affix(Struct, frozen=True):
    strip: str
    add: str
    flags: frozenset[str]
    condition: re.Pattern[str]
    tags: frozenset[str]


def forms(affix_file: str, stem_file: str) -> Iterator[Form]:
    """Every form but the elided ones (l'eau), which are two words."""
    suffixes, prefixes = _affixes(affix_file, "SFX"), _affixes(affix_file, "PFX")
    for line in stem_file.splitlines()[1:]:
        head, *fields = line.split()
        word, _, flag_text = head.partition("/")
        flags, tags = _flags(flag_text), frozenset(fields)
        stem = next((field[3:] for field in fields if field.startswith("st:")), word)
        if _NOT_A_WORD_ALONE not in flags:
            yield Form(word, stem, flags, tags)
        for spelling, affix_tags in _suffixed(word, flags, suffixes):
            yield Form(spelling, stem, flags, tags | affix_tags)
        for flag in sorted(flags & {*_UNIT_PREFIXES, _SYMBOL_PREFIXES}):
            for prefix in prefixes[flag]:
                if "'" in prefix.add:
                    continue
                unit = prefix.add + word
                yield Form(unit, unit, flags, tags)
                for spelling, affix_tags in _suffixed(unit, prefix.flags, suffixes):
                    yield Form(spelling, unit, flags, tags | affix_tags)


def tense_of(tags: Collection[str]) -> str | None:
    return next((name for tag, name in _TENSES.items() if tag in tags), None)


def _suffixed(
    word: str, flags: frozenset[str], suffixes: dict[str, list[_Affix]]
) -> Iterator[tuple[str, frozenset[str]]]:
    for flag in sorted(flags):
        for suffix in suffixes.get(flag, ()):
            if word.endswith(suffix.strip) and suffix.condition.search(word):
                yield word.removesuffix(suffix.strip) + suffix.add, suffix.tags


def _affixes(affix_file: str, kind: str) -> dict[str, list[_Affix]]:
    rules = defaultdict(list)
    for line in affix_file.splitlines():
        fields = line.split()
        # A rule has five fields or more; the header of a set of rules has four.
        if len(fields) < 5 or fields[0] != kind:
            continue
        _, flag, strip, addition, condition, *tags = fields
        add, _, flag_text = addition.partition("/")
        rules[flag].append(
            _Affix(
                strip="" if strip == "0" else strip,
                add="" if add == "0" else add,
                flags=_flags(flag_text),
                condition=re.compile(f"{condition}$"),
                tags=frozenset(tags),
            )
        )
    return rules


def _flags(text: str) -> frozenset[str]:
    return frozenset(text[at : at + 2] for at in range(0, len(text), 2))
