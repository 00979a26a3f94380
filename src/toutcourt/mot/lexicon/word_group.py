"""All the words of one length. A set of them is an integer, in which bit n stands for word n.

That makes "has two B and a C, is well known and is not banned" a few ANDs.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, zip_longest
from typing import Literal

from toutcourt.mot.letters import CONSONANTS, JOKER, JOKER_VOWELS, fold
from toutcourt.mot.lexicon.files import GroupIndex, Run

Vocabulary = Literal["all", "child"]

# Fame runs from 0 to about 60. Everyday words start at 45, and well-known ones here.
WELL_KNOWN = 30

PROPER = 1
RUDE = 2
# Of the spellings that share their letters (côté, côte, cote), the one that the solver lists, if
# any: with proper nouns allowed, and without.
LISTED = 4
LISTED_WITHOUT_NAMES = 8
OFFERED = 16  # read, fit, fair and defined, so that screens and bots may volunteer it
CHILD = 32  # children know it

_SIGNPOST_EVERY = 32
_DICE = 3
_LETTER_KEYS = (*(c * n for c in CONSONANTS for n in range(1, _DICE + 1)), *JOKER_VOWELS, JOKER)


class WordGroup:
    def __init__(self, length: int, runs: Sequence[Run], index: GroupIndex) -> None:
        self.length = length
        self.fame = index.fame
        self.flags = index.flags
        self.having = {key: int.from_bytes(bits, "little") for key, bits in index.having.items()}
        self._inflections = index.inflections
        self._spellings = runs
        self._runs = list(pairwise(accumulate((run.count for run in runs), initial=0)))
        self._at_least: dict[int, int] = {}
        self.known = self.at_least(WELL_KNOWN)
        self._flagged: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self.fame)

    def spelling(self, place: int) -> str:
        for run in self._spellings:
            if place < run.count:
                return run.columns[place :: run.count].rstrip("\0")
            place -= run.count
        raise IndexError(place)

    def inflection(self, place: int) -> int:
        return int.from_bytes(self._inflections[2 * place : 2 * place + 2], "little")

    def at_least(self, fame: int) -> int:
        """The set of words that are at least this well known."""
        if fame not in self._at_least:
            self._at_least[fame] = _where(self.fame, lambda other: other >= fame)
        return self._at_least[fame]

    def flagged(self, flag: int) -> int:
        """The set of words that have this flag."""
        if flag not in self._flagged:
            self._flagged[flag] = _where(self.flags, lambda flags: bool(flags & flag))
        return self._flagged[flag]

    def in_vocabulary(self, vocabulary: Vocabulary) -> int:
        """The set of words that may be volunteered to players who have this vocabulary."""
        return self.flagged(OFFERED) & (self.flagged(CHILD) if vocabulary == "child" else -1)

    def find(self, letters: str) -> list[int]:
        """The places of the spellings that fold to these letters."""
        found = []
        for (start, end), signposts in zip(self._runs, self._signposts, strict=True):
            passed = bisect_left(signposts, letters)
            low = start + max(0, passed - 1) * _SIGNPOST_EVERY
            high = min(end, start + passed * _SIGNPOST_EVERY)
            place = bisect_left(range(end), letters, low, high, key=self._letters)
            while place < end and self._letters(place) == letters:
                found.append(place)
                place += 1
        return found

    @cached_property
    def _signposts(self) -> list[list[str]]:
        """For each run, the letters of one word in so many, which leave few to fold in a search."""
        return [list(map(self._letters, range(*run, _SIGNPOST_EVERY))) for run in self._runs]

    def _letters(self, place: int) -> str:
        return quick_fold(self.spelling(place))


def places(words: int) -> list[int]:
    """The members of a set, in order."""
    found = []
    while words:
        place = words.bit_length() - 1
        found.append(place)
        words ^= 1 << place
    return found[::-1]


def run_of(spellings: Sequence[str]) -> Run:
    return Run(len(spellings), "".join(map("".join, zip_longest(*spellings, fillvalue="\0"))))


def letter_sets(spellings: Sequence[str]) -> dict[str, bytes]:
    """Which words have what: "B" is one B or more, "BB" two or more, and "*" any vowel."""
    sets = {key: bytearray(len(spellings) // 8 + 1) for key in _LETTER_KEYS}
    for place, spelling in enumerate(spellings):
        byte, bit = place // 8, 1 << place % 8
        for key in _keys_of(quick_fold(spelling)):
            if key in sets:
                sets[key][byte] |= bit
    return {key: bytes(bits) for key, bits in sets.items()}


def _keys_of(letters: str) -> set[str]:
    once = set(letters)
    repeated = [(letter, n) for letter in once if (n := letters.count(letter)) > 1]
    keys = once | {letter * times for letter, n in repeated for times in range(2, n + 1)}
    return keys if once.isdisjoint(JOKER_VOWELS) else keys | {JOKER}


def quick_fold(word: str) -> str:
    """`fold`, several times faster on the words that have accents."""
    return (
        word.upper() if word.isascii() and word.isalpha() else "".join(map(_fold_character, word))
    )


_fold_character = lru_cache(maxsize=1024)(fold)


def _where(column: bytes, test: Callable[[int], bool]) -> int:
    digits = bytes(b"01"[test(value)] for value in range(128)).ljust(256, b"0")
    return int(b"0" + column.translate(digits)[::-1], 2)
