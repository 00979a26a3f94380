"""How a word that a pupil typed may be shown to the class."""

from functools import lru_cache

from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon import Lexicon

_REMEMBERED = 4096


@lru_cache(maxsize=_REMEMBERED)
def is_right(dictionary: Lexicon, word: str) -> bool:
    return dictionary.judge(word).accepted


@lru_cache(maxsize=_REMEMBERED)
def shown(dictionary: Lexicon, word: str) -> str | None:
    """The spelling that everybody may see, or None if the word is unfit.

    It is never the text as typed, which could hold any sign around its letters.
    """
    verdict = dictionary.judge(word)
    if not verdict.offered and dictionary.is_unfit(word):
        return None
    if verdict.accepted:
        return verdict.word
    return "".join(sign for sign in word if fold(sign)).lower()
