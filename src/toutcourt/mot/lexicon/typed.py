"""Words as people type them."""

import re
import unicodedata

from toutcourt.mot.letters import LONGEST, SHORTEST
from toutcourt.mot.lexicon.verdict import Reason

LONGEST_SPELLING = 2 * LONGEST  # in characters; a group keeps a word's size in bytes in one byte

_APOSTROPHES = "’‘ʼ´`′"
_HYPHENS = "‐‑‒–—−"
# Python gives a command line's undecodable bytes so. Dropping one would make "leçon" into "leon".
_UNREAD = dict.fromkeys(range(0xDC80, 0xDD00), "\N{REPLACEMENT CHARACTER}")
_PLAIN = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_HYPHENS, "-")) | _UNREAD
# What a phone's keyboard or a quotation leaves around a word.
_AROUND = ' .,;:!?…"“”«»()'
_INITIALS = re.compile(r"(?:\w\. ?){2,}\w?")
ROMAN_NUMERAL = re.compile(r"M{0,4}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")


def tidy(word: str) -> str:
    """Composed accents, plain apostrophes and hyphens, single spaces, and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", word).translate(_PLAIN).split())
    return "".join(c for c in spaced if c.isprintable()).strip()


def bare(word: str) -> str:
    """A tidy word without the punctuation around it."""
    return word.strip(_AROUND)


def flaw(word: str, letters: str) -> Reason | None:
    """Why a tidy word, folded to `letters`, could be in no dictionary.

    Folding alone would read "1ère" as "ère" and "U.S.A." as the French verb "usa".
    """
    if not word:
        return "empty"
    if any(c not in " -'." and unicodedata.category(c)[0] not in "LM" for c in bare(word)):
        return "not_letters"
    if _INITIALS.fullmatch(word):
        return "acronym"
    if len(letters) < SHORTEST:
        return "too_short"
    return "too_long" if len(letters) > LONGEST else None
