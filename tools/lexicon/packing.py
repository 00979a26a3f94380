"""Turns a draft dictionary into the bytes of its shipped files."""

from collections import defaultdict
from itertools import combinations_with_replacement

from msgspec import msgpack

from tools.lexicon.entry import Draft, Entry
from tools.lexicon.offering import Offer
from toutcourt.mot.letters import CONSONANTS, LONGEST, SHORTEST, Need, fold
from toutcourt.mot.lexicon import files, word_group
from toutcourt.mot.lexicon.dictionary import unpack_lexicon
from toutcourt.mot.lexicon.typed import ROMAN_NUMERAL
from toutcourt.mot.solver import search

_DEFINITIONS_A_BLOCK = 128


def pack(language: str, draft: Draft, offer: Offer) -> dict[str, bytes]:
    """The content of each file, by name."""
    by_letters: dict[str, list[Entry]] = defaultdict(list)
    for spelling in sorted(draft.entries):
        by_letters[fold(spelling)].append(draft.entries[spelling])
    flags = {
        word: bits for twins in by_letters.values() for word, bits in _flags(twins, offer).items()
    }
    by_length: dict[int, list[Entry]] = defaultdict(list)
    for letters in sorted(by_letters):
        by_length[len(letters)] += by_letters[letters]

    numbers = {files.Inflection(0, "", None): 0}
    words, extras, groups = [], [], []
    for length in range(SHORTEST, LONGEST + 1):
        entries = sorted(by_length[length], key=lambda entry: entry.extra)
        words.append(word_group.run_of([e.spelling for e in entries if not e.extra]))
        extras.append(word_group.run_of([e.spelling for e in entries if e.extra]))
        inflections = [numbers.setdefault(_inflection(e), len(numbers)) for e in entries]
        group_index = files.GroupIndex(
            fame=bytes(entry.fame for entry in entries),
            flags=bytes(flags[entry.spelling] for entry in entries),
            inflections=b"".join(number.to_bytes(2, "little") for number in inflections),
            having=word_group.letter_sets([entry.spelling for entry in entries]),
        )
        groups.append(group_index)
    index = files.Index(
        groups,
        inflections=tuple(numbers),
        refusals={
            key: why
            for word, why in draft.refusals.items()
            if (key := fold(word)) not in by_letters and not _is_plain_numeral(key)
        },
        rude=frozenset({fold(word) for word in draft.rude} - by_letters.keys()),
    )
    packed = {
        "words.bin": files.pack(words),
        "extras.bin": files.pack(extras),
        "index.bin": files.pack(index),
        "definitions.bin": _glossary(draft.definitions),
    }
    lexicon = unpack_lexicon(language, lambda name: packed[f"{name}.bin"])
    rolls = map("".join, combinations_with_replacement(CONSONANTS, 3))
    shortest = {roll: search(lexicon, Need(roll)) for roll in rolls}
    return packed | {"shortest.bin": files.pack(shortest)}


def _is_plain_numeral(letters: str) -> bool:
    """XIV is a numeral whatever a source calls it, but CDI may be an acronym."""
    return bool(ROMAN_NUMERAL.fullmatch(letters)) and not {"D", "M"} & set(letters)


def _flags(twins: list[Entry], offer: Offer) -> dict[str, int]:
    """The flags of the spellings that share their letters."""
    flags = {e.spelling: word_group.PROPER * e.proper | word_group.RUDE * e.rude for e in twins}
    # A name or a rare word that reads like a rude one is not listed either.
    rude_fame = max((entry.fame for entry in twins if entry.rude), default=-1)
    polite = [
        entry
        for entry in sorted(
            twins, key=lambda e: (e.spelling not in offer.offered, -e.fame, e.proper)
        )
        if not entry.rude
        and (
            rude_fame < 0
            or (not entry.proper and entry.fame > max(rude_fame, word_group.WELL_KNOWN))
        )
    ]
    for word in (entry.spelling for entry in polite):
        flags[word] |= word_group.OFFERED * (word in offer.offered)
        flags[word] |= word_group.CHILD * (word in offer.childish)
    for entry in polite[:1]:
        flags[entry.spelling] |= word_group.LISTED
    for entry in [entry for entry in polite if not entry.proper][:1]:
        flags[entry.spelling] |= word_group.LISTED_WITHOUT_NAMES
    return flags


def _inflection(entry: Entry) -> files.Inflection:
    if entry.lemma is None:
        return files.Inflection(0, "", None)
    word, lemma = entry.spelling, entry.lemma
    shared = max(n for n in range(len(lemma) + 1) if word.startswith(lemma[:n]))
    return files.Inflection(len(word) - shared, lemma[shared:], entry.form)


def _glossary(definitions: dict[str, tuple[str, ...]]) -> bytes:
    words = sorted(definitions)
    starts = range(0, len(words), _DEFINITIONS_A_BLOCK)
    blocks = [
        files.pack({word: definitions[word] for word in words[at : at + _DEFINITIONS_A_BLOCK]})
        for at in starts
    ]
    return msgpack.encode(files.Glossary(tuple(words[at] for at in starts), tuple(blocks)))
