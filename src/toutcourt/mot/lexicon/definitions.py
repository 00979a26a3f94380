"""Short definitions, read a block at a time when they are asked for."""

from bisect import bisect_right
from functools import cache, lru_cache

from msgspec import msgpack

from toutcourt.mot.lexicon import files


def define(language: str, spelling: str) -> tuple[str, ...]:
    """The senses filed under exactly this spelling."""
    number = bisect_right(_glossary(language).first_words, spelling) - 1
    return _block(language, number).get(spelling, ()) if number >= 0 else ()


@cache
def _glossary(language: str) -> files.Glossary:
    return msgpack.decode(files.read(language, "definitions"), type=files.Glossary)


@lru_cache(maxsize=32)
def _block(language: str, number: int) -> dict[str, tuple[str, ...]]:
    return files.unpack(_glossary(language).blocks[number], dict[str, tuple[str, ...]])
