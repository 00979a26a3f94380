"""Short definitions, read a block at a time when they are asked for."""

from bisect import bisect_right
from functools import cache, lru_cache

from msgspec import msgpack

from toutcourt import absent
from toutcourt.mot.lexicon import files

# A lemma that is mostly not a verb has its verb's senses filed apart, with this after it.
AS_VERB = "/verb"
_NOT_CONJUGATED = (
    "plural",
    "feminine",
    "feminine_plural",
    "variant",
    "s_form",
    "comparative",
    "superlative",
)
_MOST_SENSES = 3


def define(language: str, spelling: str, lemma: str | None, form: str | None) -> tuple[str, ...]:
    """Two senses of the lemma, if there is one, then those of the spelling itself."""
    senses: tuple[str, ...] = ()
    if lemma and is_conjugated(form):
        senses = filed_under(language, lemma + AS_VERB)
    if lemma and not senses:
        senses = filed_under(language, lemma)
    return tuple(dict.fromkeys(senses[:2] + filed_under(language, spelling)))[:_MOST_SENSES]


def require_definitions(language: str) -> None:
    """For a printed page, which cannot have them filled in once they have been downloaded."""
    _glossary(language)


def is_conjugated(form: str | None) -> bool:
    return form is not None and form not in _NOT_CONJUGATED


def filed_under(language: str, heading: str) -> tuple[str, ...]:
    try:
        number = bisect_right(_glossary(language).first_words, heading) - 1
    except FileNotFoundError as error:
        absent.do_without(error)
        return ()
    return _block(language, number).get(heading, ()) if number >= 0 else ()


@cache
def _glossary(language: str) -> files.Glossary:
    return msgpack.decode(files.read(language, "definitions"), type=files.Glossary)


@lru_cache(maxsize=32)
def _block(language: str, number: int) -> dict[str, tuple[str, ...]]:
    return files.unpack(_glossary(language).blocks[number], dict[str, tuple[str, ...]])
