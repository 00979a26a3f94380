"""The shipped files, each one msgpack value under zlib. `tools/lexicon` writes them.

Spellings come in two files because their licences differ. Each is a list of runs, one for each
length from 3 to 30. The index numbers a length's words from 0: `words` first, then `extras`.
"""

import zlib
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, msgpack

DATA = Path(__file__).parent.parent / "data"

T = TypeVar("T")


class Run(Struct, frozen=True):
    """The spellings of one length from one file, in the order of their folded letters."""

    count: int
    # Every word's first character, then every second one, and so on, with NUL past a word's end.
    # Sorted words pack a third smaller this way.
    columns: str


class Inflection(Struct, frozen=True, array_like=True):
    """How to get from a form to its lemma: cut so many characters, then add an ending."""

    cut: int
    ending: str
    form: str | None

    def lemma_of(self, spelling: str) -> str | None:
        return spelling[: len(spelling) - self.cut] + self.ending if self.form else None


class GroupIndex(Struct, frozen=True):
    fame: bytes  # one byte a word
    flags: bytes  # one byte a word
    inflections: bytes  # two bytes a word, little-endian: a place in `Index.inflections`
    having: dict[str, bytes]  # see `word_group.letter_sets`


class Index(Struct, frozen=True, rename={"groups": "shelves"}):  # as the shipped files have it
    groups: list[GroupIndex]
    inflections: tuple[Inflection, ...]
    # By folded letters: why what looks like a word is not one.
    refusals: dict[str, str]
    # Folded letters that are not volunteered even if a table adds them.
    rude: frozenset[str]


class Glossary(Struct, frozen=True):
    """Definitions in blocks that are unpacked one at a time. This file alone is not deflated."""

    first_words: tuple[str, ...]
    blocks: tuple[bytes, ...]


def pack(value: object) -> bytes:
    return zlib.compress(msgpack.encode(value, order="deterministic"), level=9)


def unpack(data: bytes, kind: type[T]) -> T:
    return msgpack.decode(zlib.decompress(data), type=kind)


def read(language: str, name: str) -> bytes:
    return (DATA / language / f"{name}.bin").read_bytes()
