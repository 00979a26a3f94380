"""What the dictionary says of a word, and how that is put to a player."""

from typing import Literal

from msgspec import Struct

from toutcourt.i18n import translate

Reason = Literal[
    "word",
    "name",
    "inflected",
    "added",
    "unknown",
    "acronym",
    "abbreviation",
    "numeral",
    "no_names",
    "banned",
    "not_letters",
    "empty",
    "too_short",
    "too_long",
]


class Verdict(Struct, frozen=True):
    word: str  # as the dictionary spells it, or as typed if it is not there
    accepted: bool
    reason: Reason
    proper: bool = False
    known: bool = False
    lemma: str | None = None
    form: str | None = None  # its text is `form.<code>` in the catalogues
    definitions: tuple[str, ...] = ()


def explain(verdict: Verdict, language: str) -> str:
    """The verdict as a phrase in the interface's language: "cheval: from…", "… is an acronym"."""
    phrase = translate(
        language, f"verdict.{verdict.reason}", word=verdict.word, lemma=verdict.lemma
    )
    return f"{phrase} ({translate(language, f'form.{verdict.form}')})" if verdict.form else phrase
