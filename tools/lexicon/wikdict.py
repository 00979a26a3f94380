"""WikDict's short glosses of the senses that people took the trouble to translate."""

import gzip
import re
from collections import Counter, defaultdict

from tools.lexicon.archives import SOURCES, Archives

_CODES = {"fr": "fra", "en": "eng"}
_HEADWORD = re.compile(r"(?P<word>[^/<]+?) (/.*/ ?)?(<(?P<part>\w+)[^>]*>|(?<=/))")
_NUMBERED = re.compile(r" ?\d+\.")

# By word: in how many languages each gloss, with its part of speech, has a translation.
Votes = dict[str, Counter[tuple[str, str]]]


def read_votes(archives: Archives, language: str) -> Votes:
    votes: Votes = defaultdict(Counter)
    for source in SOURCES:
        if source.startswith(f"wikdict-{_CODES[language]}"):
            path = f"usr/share/dictd/freedict-{source.removeprefix('wikdict-')}.dict.dz"
            _count(gzip.decompress(archives.read(source, path)).decode().splitlines(), votes)
    return dict(votes)


def _count(lines: list[str], votes: Votes) -> None:
    """An entry is a headword, then translations, numbered if several, each above its glosses."""
    word, part, is_translation = "", "", False
    for line in lines:
        if heading := _HEADWORD.fullmatch(line):
            word, part, is_translation = heading["word"], heading["part"] or "", True
        elif is_translation or _NUMBERED.match(line):
            is_translation = False
        elif word and line.strip():
            votes[word][part, line.strip()] += 1
