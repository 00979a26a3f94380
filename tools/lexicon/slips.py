"""Tells a rare word from a misspelling of a common one. Frequency lists hold both."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from toutcourt.mot.letters import fold

_COMMON, _EVERYDAY = 3, 4.5
_ALIKE = (("PH", "F"), ("QU|CK|K", "C"), ("Y", "I"), ("Z", "S"), (r"(.)\1", r"\1"))


class Slips:
    def __init__(self, words: Iterable[str], zipf: dict[str, float]) -> None:
        self._zipf = zipf
        self._frequencies: dict[str, float] = {}
        self._sounds = set()
        for word in words:
            if (frequency := zipf.get(word.lower(), 0)) >= 2:
                letters = fold(word)
                self._frequencies[letters] = max(frequency, self._frequencies.get(letters, 0))
                if frequency >= _COMMON and word.islower():
                    self._sounds.add(_sound(letters))

    def reads_as_a_word(self, word: str) -> bool:
        """Whether it sounds like a common word (malette), or swaps two letters of one (Isreal)."""
        letters = fold(word)
        return _sound(letters) in self._sounds or any(
            self._frequencies.get(other, 0) >= _EVERYDAY for other in _swapped(letters)
        )

    def is_near_a_word(self, word: str) -> bool:
        """Whether it reads as a common word, or is one slip away from a much commoner one."""
        least = self._zipf.get(word.lower(), 0) + 0.5
        return self.reads_as_a_word(word) or any(
            self._frequencies.get(other, 0) >= least for other in _one_slip_from(fold(word))
        )


def _sound(letters: str) -> str:
    for pattern, replacement in _ALIKE:
        letters = re.sub(pattern, replacement, letters)
    return letters


def _swapped(letters: str) -> Iterable[str]:
    for at in range(len(letters) - 1):
        yield letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]


def _one_slip_from(letters: str) -> Iterable[str]:
    """With a letter dropped, added or changed, or two swapped."""
    yield from _swapped(letters)
    for at in range(len(letters) + 1):
        start, end = letters[:at], letters[at:]
        yield start + end[1:]
        for letter in ascii_uppercase:
            yield start + letter + end
            yield start + letter + end[1:]
