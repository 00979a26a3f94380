"""The dictionary and the solver in one call each, for the Python API."""

from toutcourt.mot.checking import Check, check, read_need
from toutcourt.mot.lexicon import load
from toutcourt.mot.solver import Solution, solve


def check_word(word: str, language: str = "fr", *, roll: str | None = None) -> Check:
    """The dictionary's verdict. With a `roll`, such as "CHT", the word must also answer it."""
    return check(load(language), word, None if roll is None else read_need(roll))


def solve_roll(roll: str, language: str = "fr", *, vowel: str | None = None) -> Solution:
    """The shortest words for three consonants. With a `vowel`, for an easier player."""
    return solve(load(language), read_need(roll, vowel))
