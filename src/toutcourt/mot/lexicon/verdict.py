"""What the dictionary says of a word, and how that is put to a player."""

from typing import Literal

from msgspec import Struct, structs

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
    # These need a roll or a number, so only `checking.check` gives them.
    "wrong_length",
    "missing_letters",
    "missing_repeat",
    "missing_vowel",
]


class _Offer(Struct, frozen=True, kw_only=True):  # by keyword, so that it moves no other field
    offered: bool = False  # whether a screen, a bot or a worksheet may volunteer the word


class Verdict(_Offer, frozen=True):
    word: str  # as the dictionary spells it, or as typed if it is not there
    accepted: bool
    reason: Reason
    proper: bool = False
    known: bool = False
    lemma: str | None = None
    form: str | None = None  # its text is `form.<code>` in the catalogues
    definitions: tuple[str, ...] = ()


def explain(verdict: Verdict, language: str) -> str:
    """The verdict as a phrase in the interface's language: "SNCF is an acronym"."""
    values = structs.asdict(verdict)
    phrase = translate(language, f"verdict.{verdict.reason}", count=values.get("length"), **values)
    return f"{phrase} ({translate(language, f'form.{verdict.form}')})" if verdict.form else phrase
