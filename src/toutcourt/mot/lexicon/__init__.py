"""The French and English dictionaries, and their verdicts on words."""

from toutcourt.mot.lexicon.dictionary import LANGUAGES, VOCABULARIES, Lexicon, load
from toutcourt.mot.lexicon.verdict import Verdict, explain
from toutcourt.mot.lexicon.word_group import Vocabulary
from toutcourt.mot.lexicon.word_list import (
    MAX_LIST_BYTES,
    MAX_LIST_WORDS,
    WordList,
    read_word_list,
    sift_word_list,
)

__all__ = [
    "LANGUAGES",
    "MAX_LIST_BYTES",
    "MAX_LIST_WORDS",
    "VOCABULARIES",
    "Lexicon",
    "Verdict",
    "Vocabulary",
    "WordList",
    "explain",
    "load",
    "read_word_list",
    "sift_word_list",
]
