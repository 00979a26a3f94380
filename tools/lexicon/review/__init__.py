"""What the sources do not tag, by class of word. The lists are model-labelled."""

import re
import tomllib
from pathlib import Path

from msgspec import Struct

from tools.lexicon.labels import Labels, read_labels
from tools.lexicon.written import read_written


class Review(Struct, frozen=True):
    # Refused, and said to be what they are.
    abbreviations: frozenset[str]
    acronyms: frozenset[str]
    # Refused: pieces of names and phrases, foreign words and misspellings.
    strays: frozenset[str]
    # Accepted, though a rule would drop them or no source has them.
    words: frozenset[str]
    # Accepted, but not well known, though their frequency says so.
    obscure: frozenset[str]
    # Lemmas that are never volunteered, and words that a list of bad words flags for nothing.
    rude: frozenset[str]
    harmless: frozenset[str]
    # Patterns that make any word rude, whatever is built on them.
    rude_roots: frozenset[str]
    # Definitions of the grammar words that the sources do not define, by word.
    definitions: dict[str, str]
    labels: Labels

    def refusals(self) -> dict[str, str]:
        return dict.fromkeys(sorted(self.abbreviations), "abbreviation") | dict.fromkeys(
            sorted(self.acronyms), "acronym"
        )

    def rude_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(sorted(self.rude_roots)), re.IGNORECASE)

    def denies(self, word: str) -> bool:
        is_short = word in self.abbreviations or word.lower() in self.abbreviations
        return is_short or word in self.acronyms or word in self.strays


def read_review(language: str) -> Review:
    lists = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))
    definitions = {
        word: sense
        for sense, words in lists.pop("definitions", {}).items()
        for word in words.split()
    }
    # An underscore stands for a space.
    words = {
        name: frozenset(word.replace("_", " ") for word in text.split())
        for name, text in lists.items()
    }
    slang = dict(read_written(language, "rude"))
    # A source may already hold the plural, with no link to its singular.
    words["rude"] |= {*slang, *(word + "s" for word, parts in slang.items() if "n" in parts)}
    return Review(**words, definitions=definitions, labels=read_labels(language))
