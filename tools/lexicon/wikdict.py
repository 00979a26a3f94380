"""WikDict: the senses that people took the trouble to translate, and their translations."""

import gzip
import re
from collections import Counter, defaultdict

from tools.lexicon.archives import SOURCES, Archives

_CODES = {"fr": "fra", "en": "eng"}
_HEADWORD = re.compile(r"(?P<word>[^/<]+?) (/.*/ ?)?(<(?P<part>\w+)[^>]*>|(?<=/))")
_NUMBER = re.compile(r"^ ?\d+\. ?| \d+\.$")


class WikDict:
    def __init__(self, archives: Archives, language: str) -> None:
        # By word: into how many languages each short gloss, with its part of speech, is translated.
        self.votes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._translations: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._originals: dict[tuple[str, str], set[str]] = defaultdict(set)
        for source in SOURCES:
            if source.startswith(f"wikdict-{_CODES[language]}"):
                path = f"usr/share/dictd/freedict-{source.removeprefix('wikdict-')}.dict.dz"
                self._read(source, gzip.decompress(archives.read(source, path)).decode())

    def synonyms(self, word: str) -> Counter[str]:
        """The words that share a translation with it, and how many."""
        return Counter(
            other
            for translation in self._translations.get(word, ())
            for other in sorted(self._originals[translation] - {word})
        )

    def _read(self, source: str, text: str) -> None:
        """An entry is a headword, then translations, numbered if several, above their glosses."""
        word, part, is_first = "", "", False
        for line in text.splitlines():
            if heading := _HEADWORD.fullmatch(line):
                word, part, is_first = heading["word"], heading["part"] or "", True
            elif is_first or _NUMBER.match(line):
                is_first = False
                for translation in filter(None, _NUMBER.sub("", line).split(", ")[:2]):
                    self._translations[word].append((source, translation))
                    self._originals[source, translation].add(word)
            elif word and line.strip():
                self.votes[word][part, line.strip()] += 1
