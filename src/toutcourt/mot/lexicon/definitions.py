"""Short definitions, read a block at a time when they are asked for."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache, partial

from msgspec import msgpack

from toutcourt import absent
from toutcourt.mot.lexicon import files

# A lemma that is mostly not a verb has its verb's senses filed apart, with this after it.
AS_VERB = "/verb"
# So has an inflected form that is an everyday word too ("glasses", "été").
AS_FORM = "/form"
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
    return senses_of(partial(filed_under, language), spelling, lemma, form)


def senses_of(
    look_up: Callable[[str], tuple[str, ...]], spelling: str, lemma: str | None, form: str | None
) -> tuple[str, ...]:
    """Two senses of a form's lemma, or its own sentence and one of its verb's, then its others."""
    if not lemma:
        return look_up(spelling)
    of_lemma = (is_conjugated(form) and look_up(lemma + AS_VERB)) or look_up(lemma)
    own = look_up(spelling + AS_FORM)
    # It has that sentence because its lemma's would mislead: "neuve" is not a number.
    if own and not is_conjugated(form):
        return own
    senses = own + of_lemma[: 1 if own else 2] + look_up(spelling)
    return tuple(dict.fromkeys(senses))[:_MOST_SENSES]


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
