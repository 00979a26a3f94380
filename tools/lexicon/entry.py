"""A word on its way into a dictionary."""

import re

from msgspec import Struct

from toutcourt.mot.letters import LONGEST, SHORTEST, fold


class Entry(Struct):
    spelling: str
    lemma: str | None = None
    form: str | None = None
    fame: int = 0
    rude: bool = False
    # From a source other than the language's spelling list, and so under another licence.
    extra: bool = False

    @property
    def proper(self) -> bool:
        """True of "Paris", "de Gaulle" and "iPhone"; false of "T-shirt" and "anti-American"."""
        return bool(re.match(r"[^ ]* |.[^-]", self.spelling)) and any(
            not part[:2].islower() for part in self.spelling.split()
        )


class Draft(Struct):
    """A whole dictionary, before it is packed."""

    entries: dict[str, Entry]  # by spelling
    refusals: dict[str, str]  # why a spelling is refused; of those with the same letters, the last
    rude: set[str]  # spellings, in the dictionary or not
    definitions: dict[str, tuple[str, ...]]


_LATIN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ſ]+(?:(?:[-' ]|\. )[A-Za-zÀ-ÖØ-öø-ſ]+)*")
_NAME_PART = re.compile(r"(?:Mc|Mac|De|Di|Du|La|Le)?.(.*)")


def is_playable(spelling: str) -> bool:
    """Whether it is 3 to 30 Latin letters, with no digit, sign or stray separator."""
    if not _LATIN.fullmatch(spelling):
        return False
    letters = fold(spelling)
    return SHORTEST <= len(letters) <= LONGEST and letters.isascii()


def has_inner_capital(spelling: str) -> bool:
    """True of "SNCF", "kWh" and "Louis XIV"; false of "McCartney" and "Saint-Malo"."""
    for part in re.split(r"[-' ]", spelling):
        match = _NAME_PART.fullmatch(part)
        if match and match[1] != match[1].lower():
            return True
    return False


def has_vowel(spelling: str) -> bool:
    return not set(fold(spelling)).isdisjoint("AEIOUY")
