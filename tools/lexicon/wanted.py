"""Prints the headings that still need a sentence of our own, the most needed first.

Each line is a heading, the form that needs it, why, and its sourced senses. The reasons are
`shown` (first after some roll), `next` (it would be, once read), `known` (among a plain roll's
shortest well-known words) and `common`. It reads the shipped dictionary, and the review and
definition files as they stand.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator

from tools.lexicon.entry import Entry
from tools.lexicon.labels import Labels, read_labels
from tools.lexicon.shown import ROLLS, Offers, entries_of, shown_first
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import LANGUAGES, files, load
from toutcourt.mot.lexicon.definitions import AS_VERB, define, filed_under, is_conjugated
from toutcourt.mot.lexicon.word_group import CHILD, WELL_KNOWN, WordGroup
from toutcourt.mot.solver import fitting, shortest


def wanted(labels: Labels, commonest: int) -> dict[str, tuple[Entry, str]]:
    """By heading: a word that needs it, and why."""
    language = labels.language
    inflections = files.unpack(files.read(language, "index"), files.Index).inflections
    groups = {group: list(entries_of(group, inflections)) for group, _ in load(language).polite}
    entries = {entry.spelling: entry for each in groups.values() for entry in each}

    def is_offered(entry: Entry) -> bool:
        return labels.passes(entry) and bool(labels.heading(entry) or _senses(language, entry))

    def is_hopeful(entry: Entry) -> bool:
        return (entry.fame >= WELL_KNOWN and not labels.objects_to(entry)) or is_offered(entry)

    offered, hopeful = (_tables(language, groups, test) for test in (is_offered, is_hopeful))
    known = [(group, words & group.known) for group, words in hopeful[0]]
    everyday = [group.spelling(p) for group, words in known for p in _members(words)]
    by_fame = sorted((entries[word] for word in everyday), key=lambda entry: -entry.fame)
    lemmas: dict[str, str] = {}
    for entry in by_fame:
        if len(lemmas) < commonest and not entry.proper:
            lemmas.setdefault(entry.lemma or entry.spelling, entry.spelling)
    words = {
        "shown": _by_weight(offered),
        "next": _by_weight(hopeful),
        "known": [word for roll in ROLLS for word in shortest(fitting(known, Need(roll)))[1]],
        "common": list(lemmas.values()),
    }
    found: dict[str, tuple[Entry, str]] = {}
    for why, spellings in words.items():
        for entry in map(entries.__getitem__, spellings):
            if not labels.heading(entry):
                found.setdefault(_heading(labels, entry), (entry, why))
    return found


def _tables(
    language: str, groups: dict[WordGroup, list[Entry]], test: Callable[[Entry], bool]
) -> list[Offers]:
    """The words that pass a test, with and without names, for everybody and for children."""
    passing = {
        group: int("0" + "".join("01"[test(entry)] for entry in reversed(entries)), 2)
        for group, entries in groups.items()
    }
    return [
        [
            (group, words & passing[group] & (group.flagged(CHILD) if for_a_child else words))
            for group, words in load(language).with_house_rules(proper_nouns=names).polite
        ]
        for for_a_child in (False, True)
        for names in (True, False)
    ]


def _by_weight(tables: list[Offers]) -> list[str]:
    return [word for word, _ in sum(map(shown_first, tables), Counter[str]()).most_common()]


def _members(words: int) -> Iterator[int]:
    return (place for place, bit in enumerate(reversed(f"{words:b}")) if bit == "1")


def _heading(labels: Labels, entry: Entry) -> str:
    lemma = entry.lemma or entry.spelling
    is_more = lemma in labels.sentences or filed_under(labels.language, lemma + AS_VERB)
    return lemma + AS_VERB if is_conjugated(entry.form) and is_more else lemma


def _senses(language: str, entry: Entry) -> tuple[str, ...]:
    return define(language, entry.spelling, entry.lemma, entry.form)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon.wanted", description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--commonest", type=int, default=3000, help="how many lemmas (3000)")
    arguments = parser.parse_args()
    language = arguments.language
    for heading, (entry, why) in wanted(read_labels(language), arguments.commonest).items():
        print(heading, entry.spelling, why, " | ".join(_senses(language, entry)), sep="\t")


if __name__ == "__main__":
    main()
