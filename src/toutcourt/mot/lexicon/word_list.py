"""The files of words that a table adds or bans."""

import re

from toutcourt.errors import Refused
from toutcourt.mot.letters import LONGEST, fold
from toutcourt.mot.lexicon.typed import LONGEST_SPELLING, bare, flaw, tidy
from toutcourt.text import decode

MAX_LIST_BYTES = 64_000
MAX_LIST_WORDS = 1_000
_SEPARATORS = re.compile(r"[,;\t]")


def read_word_list(data: bytes) -> tuple[str, ...]:
    """The words of a text file, in order and without repeats.

    They come one a line, or between commas, semicolons or tabs. A `#` starts a comment.
    """
    if len(data) > MAX_LIST_BYTES:
        raise Refused("too_large", limit=MAX_LIST_BYTES)
    words: dict[str, str] = {}
    for number, line in enumerate(decode(data).splitlines(), start=1):
        for cell in _SEPARATORS.split(line.partition("#")[0]):
            word = bare(tidy(cell))
            if not word:
                continue
            letters = fold(word)
            if flaw(word, letters) not in (None, "acronym") or len(word) > LONGEST_SPELLING:
                raise Refused("bad_list_word", line=number, word=word[:LONGEST])
            words.setdefault(letters, word)
            if len(words) > MAX_LIST_WORDS:
                raise Refused("too_many_words", limit=MAX_LIST_WORDS)
    return tuple(words.values())
