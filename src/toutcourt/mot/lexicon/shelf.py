"""All the words of one length. A set of them is an integer, in which bit n stands for word n.

That makes "has two B and a C, is well known and is not banned" a few ANDs.
"""

from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from toutcourt.mot.letters import CONSONANTS, JOKER, JOKER_VOWELS, fold
from toutcourt.mot.lexicon.files import Run, ShelfIndex

# Fame is about ten times the Zipf frequency, moved so that the well-known words are those from 30.
WELL_KNOWN = 30

PROPER = 1
RUDE = 2
# Of the spellings that share their letters (côté, côte, cote), the one to offer, if any: with
# proper nouns allowed, and without.
OFFERED = 4
OFFERED_WITHOUT_NAMES = 8

_DICE = 3
_LETTER_KEYS = (*(c * n for c in CONSONANTS for n in range(1, _DICE + 1)), *JOKER_VOWELS, JOKER)


class Shelf:
    def __init__(self, length: int, runs: Sequence[Run], index: ShelfIndex) -> None:
        self.length = length
        self.fame = index.fame
        self.flags = index.flags
        self.having = {key: int.from_bytes(bits, "little") for key, bits in index.having.items()}
        self._inflections = index.inflections
        self._text = b"".join(run.text for run in runs)
        self._starts = array("I", accumulate(b"".join(run.sizes for run in runs), initial=0))
        self._runs = list(pairwise(accumulate((len(run.sizes) for run in runs), initial=0)))
        self._at_least: dict[int, int] = {}
        self.known = self.at_least(WELL_KNOWN)
        self.offered = _where(self.flags, lambda flags: bool(flags & OFFERED))
        self.offered_without_names = _where(
            self.flags, lambda flags: bool(flags & OFFERED_WITHOUT_NAMES)
        )

    def __len__(self) -> int:
        return len(self.fame)

    def spelling(self, place: int) -> str:
        return self._text[self._starts[place] : self._starts[place + 1]].decode()

    def inflection(self, place: int) -> int:
        return int.from_bytes(self._inflections[2 * place : 2 * place + 2], "little")

    def at_least(self, fame: int) -> int:
        """The set of words that are at least this well known."""
        if fame not in self._at_least:
            self._at_least[fame] = _where(self.fame, lambda other: other >= fame)
        return self._at_least[fame]

    def find(self, letters: str) -> Iterator[int]:
        """The places of the spellings that fold to these letters."""
        for start, end in self._runs:
            place = bisect_left(range(end), letters, start, key=self._letters)
            while place < end and self._letters(place) == letters:
                yield place
                place += 1

    def _letters(self, place: int) -> str:
        return fold(self.spelling(place))


def places(words: int) -> list[int]:
    """The members of a set, in order."""
    found = []
    while words:
        place = words.bit_length() - 1
        found.append(place)
        words ^= 1 << place
    return found[::-1]


def run_of(spellings: Sequence[str]) -> Run:
    encoded = [spelling.encode() for spelling in spellings]
    return Run(b"".join(encoded), bytes(map(len, encoded)))


def letter_sets(spellings: Sequence[str]) -> dict[str, bytes]:
    """Which words have what: "B" is one B or more, "BB" two or more, and "*" any vowel."""
    sets: dict[str, bytearray] = defaultdict(lambda: bytearray(len(spellings) // 8 + 1))
    for place, spelling in enumerate(spellings):
        for letter, count in Counter(fold(spelling)).items():
            is_vowel = letter in JOKER_VOWELS
            keys = (letter, JOKER) if is_vowel else (letter * n for n in range(1, count + 1))
            for key in keys:
                sets[key][place // 8] |= 1 << place % 8
    return {key: bytes(sets[key]) for key in _LETTER_KEYS}


def _where(column: bytes, test: Callable[[int], bool]) -> int:
    digits = bytes(b"01"[test(value)] for value in range(128)).ljust(256, b"0")
    return int(b"0" + column.translate(digits)[::-1], 2)
