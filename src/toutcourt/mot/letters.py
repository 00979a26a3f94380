"""The dice's faces, how letters are counted, and what a roll asks of a word."""

import unicodedata
from typing import Literal

from msgspec import Struct

CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ"
FACES = {"printed": CONSONANTS, "gentle": "BCCDFGHLLMNNPRRSSTTV"}
JOKER = "*"
VOWEL_FACES = "AEIOU" + JOKER
JOKER_VOWELS = "AEIOUY"
SHORTEST, LONGEST = 3, 30

Role = Literal["normal", "easier", "harder"]
Doubles = Literal["each", "once"]

# Letters that Unicode does not decompose.
_SPELT_OUT = str.maketrans({"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"})


def fold(word: str) -> str:
    """The letters that count, in capitals: "Porte-clés" gives "PORTECLES", "œil" gives "OEIL"."""
    if word.isascii() and word.isalpha():
        return word.upper()
    decomposed = unicodedata.normalize("NFKD", word).upper().translate(_SPELT_OUT)
    # Leaving out modifier letters (Lm) drops the apostrophe that some keyboards type.
    return "".join(c for c in decomposed if unicodedata.category(c) in ("Lu", "Ll", "Lo"))


class Choice(Struct, frozen=True):
    """What an easier player's word lacks: any `count` of these consonants, and perhaps a vowel."""

    consonants: str
    count: int
    vowel: str | None


class Need(Struct, frozen=True):
    """What one player's word must contain on one roll."""

    consonants: str
    vowel: str | None = None
    role: Role = "normal"
    doubles: Doubles = "each"

    def missing(self, letters: str) -> str:
        """The faces that keep these folded letters from answering the roll; "" if they do."""
        absent = self._unanswered_consonants(letters)
        if self.role == "easier" and len(absent) <= 1:
            absent = ""
        elif self.role == "easier" and self.doubles == "once":
            # A letter that answers two dice is enough by itself.
            absent = "".join(face for face in absent if absent.count(face) > 1) or absent
        if self.role == "normal" or self.vowel is None:
            return absent
        vowels = JOKER_VOWELS if self.vowel == JOKER else self.vowel
        return absent if any(vowel in letters for vowel in vowels) else absent + self.vowel

    def choice(self, letters: str) -> Choice | None:
        """None unless there are several ways to mend these letters, none of which needs all."""
        missing = self.missing(letters)
        consonants = missing.rstrip(VOWEL_FACES)
        if self.role != "easier" or len(set(consonants)) < 2:
            return None
        return Choice(consonants, len(consonants) - 1, missing[len(consonants) :] or None)

    def _unanswered_consonants(self, letters: str) -> str:
        absent = ""
        for consonant in self.consonants:
            if consonant not in letters:
                absent += consonant
            elif self.doubles == "each":
                letters = letters.replace(consonant, "", 1)
        return absent
