"""Reads WordNet's database files."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from msgspec import Struct

PARTS = ("noun", "verb", "adj", "adv")
_TANGIBLE_FILES = ("05", "06", "08", "13", "17", "20")  # animals, artefacts, food and the like
_PLACE_FILES = ("15", "17")  # noun.location and noun.object
# The usage domains "ethnic slur", "obscenity" and "disparagement".
_OFFENSIVE_DOMAIN = re.compile(r";u (06718862|07124340|06717170) ")
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|slang|word)|(obscene|vulgar) (term|slang|word)|ethnic slur"
)


class Sense(Struct, frozen=True):
    part: str
    gloss: str
    uses: int  # in the tagged texts
    rank: int  # among the word's senses in that part of speech
    offensive: bool
    is_marked: bool  # as slang, a trade name or the like
    is_place: bool
    is_individual: bool
    is_chief_name: bool  # the word heads this sense's synonyms
    is_technical: bool  # it belongs to a field, such as law or baseball
    is_tangible: bool
    related: str  # its synonyms, the names of what it is a kind of, and its examples


class WordNet:
    def __init__(self, read: Callable[[str], str]) -> None:
        # By spelling, with its capitals, the commonest sense first.
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        # By form: its lemma and part of speech.
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        uses = _uses(read("cntlist.rev"))
        for part in PARTS:
            for word, sense in _senses(part, read(f"index.{part}"), read(f"data.{part}"), uses):
                self.senses[word].append(sense)
            for line in read(f"{part}.exc").splitlines():
                form, lemma, *_ = line.split()
                self.irregular[form].append((lemma, part))
        for senses in self.senses.values():
            senses.sort(key=lambda sense: (-sense.uses, sense.rank))
        self.irregular_lemmas = {lemma for lemmas in self.irregular.values() for lemma in lemmas}
        self.senses, self.irregular = dict(self.senses), dict(self.irregular)

    def uses(self, word: str, part: str | None = None) -> int:
        """How often the tagged texts have it, plus one for each sense: 0 if it has none."""
        return sum(s.uses + 1 for s in self.senses.get(word, ()) if part in (None, s.part))


def _uses(text: str) -> Counter[tuple[str, str, int]]:
    """By word, file and number in that file, as in a sense key: the ranks here are out of date.

    Only for a satellite adjective, whose key needs another word, is it by rank.
    """
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in text.splitlines():
        key, rank, count = line.split()
        word, _, rest = key.partition("%")
        kind, file, number, *_ = rest.split(":")
        uses[(word, "s", int(rank)) if kind == "5" else (word, file, int(number))] += int(count)
    return uses


def _senses(
    part: str, index: str, data: str, uses: Counter[tuple[str, str, int]]
) -> Iterator[tuple[str, Sense]]:
    ranks = {
        (fields[0], offset): rank
        for fields in map(str.split, _records(index))
        for rank, offset in enumerate(fields[-int(fields[2]) :], start=1)
    }
    synonyms = {
        fields[0]: " ".join(fields[4 : 4 + 2 * int(fields[3], 16) : 2]).replace("_", " ")
        for fields in map(str.split, _records(data))
    }
    for line in _records(data):
        head, _, text = line.partition(" | ")
        offset, file, kind, count, *fields = head.split()
        gloss = re.split(r'[;:,]? *"', text)[0].strip(" ;")
        offensive = bool(_OFFENSIVE_DOMAIN.search(head) or _OFFENSIVE_GLOSS.search(gloss))
        kinds = re.findall(r" [@&] (\d{8}) ", head)[:2]
        related = " ".join(
            [synonyms[offset], *map(synonyms.__getitem__, kinds), text[len(gloss) :]]
        )
        is_individual = " @i " in head
        is_place = is_individual and file in _PLACE_FILES
        for at in range(0, 2 * int(count, 16), 2):
            word, number = fields[at].partition("(")[0], int(fields[at + 1], 16)
            rank = ranks[word.lower(), offset]
            used = uses[(word.lower(), "s", rank) if kind == "s" else (word.lower(), file, number)]
            yield (
                word.replace("_", " "),
                Sense(
                    part,
                    gloss,
                    used,
                    rank,
                    offensive,
                    " ;u " in head,
                    is_place,
                    is_individual,
                    is_chief_name=at == 0,
                    is_technical=" ;c " in head,
                    is_tangible=file in _TANGIBLE_FILES,
                    related=related,
                ),
            )


def _records(text: str) -> Iterator[str]:
    """The lines after the licence, which is indented."""
    return (line for line in text.splitlines() if not line.startswith(" "))
