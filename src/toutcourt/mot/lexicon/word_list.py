"""The lists of words that a table adds or bans."""

import re
from collections.abc import Iterator
from typing import Literal, cast, get_args

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.mot.letters import LONGEST, fold
from toutcourt.mot.lexicon.dictionary import LANGUAGES, load
from toutcourt.mot.lexicon.list_days import is_day_or_month
from toutcourt.mot.lexicon.list_layout import Piece, pieces
from toutcourt.mot.lexicon.typed import LONGEST_SPELLING, bare, flaw, tidy
from toutcourt.text import decode

MAX_LIST_BYTES = 64_000
MAX_LIST_WORDS = 1_000
_QUOTED = 80

Unusable = Literal["not_letters", "too_short", "too_long", "several_words"]
Why = Literal[Unusable, "split", "joined", "columns", "article", "heading", "aside"]

_DOCUMENT = re.compile(r"\s*(?:\{\\rtf|%PDF|<(?:!doctype|html|\?xml))", re.IGNORECASE)
_ARTICLE = re.compile(
    r"(?:(?:de la|le|la|les|un|une|des|du|se|the|an?|to) |(?:de )?l' ?|s')(?=\w)", re.IGNORECASE
)
_ARTICLES = re.compile(rf"(?:^| ){_ARTICLE.pattern}", re.IGNORECASE)
_AND = re.compile(r" (?:et|ou|and|or|&|\+) | ?/ ?")
_LINKED = re.compile(r"\S+ (?:(?:de la|de|du|des|à|au|aux|en|of) |d'|(?:de|à) l')\S+")
# These give a sentence away.
_LITTLE = re.compile(
    r"\b(?:le|la|les|une?|des?|du|à|aux?|en|est|sont|qui|que|pour|dans|sur|avec|ne|je|il|on|nous"
    r"|vous|the|an?|to|of|is|are|for|in|with|that|we|you)(?= )|\b[ldjcns]'",
    re.IGNORECASE,
)
_DECORATION = "*_`[]{} "


class Entry(Struct, frozen=True):
    line: int
    text: str


class Note(Struct, frozen=True):
    """Entries that were not taken as written. Its sentence is `word_list.note.<why>`."""

    why: Why
    unusable: bool
    entries: tuple[Entry, ...]


class WordList(Struct, frozen=True):
    words: tuple[str, ...]
    notes: tuple[Note, ...]


def sift_word_list(data: bytes) -> WordList:
    """The usable words of a text, in order and without repeats, and what became of the rest."""
    if len(data) > MAX_LIST_BYTES:
        raise Refused("too_large", limit=MAX_LIST_BYTES)
    text = decode(data)
    if _DOCUMENT.match(text):
        raise Refused("not_text")
    words: dict[str, str] = {}
    noted: dict[Why, list[Entry]] = {why: [] for why in get_args(Why)}
    for piece in pieces(text):
        for found, why in _read(piece):
            if why:
                noted[why].append(Entry(piece.line, found[:_QUOTED]))
            else:
                words.setdefault(fold(found), found)
            if len(words) > MAX_LIST_WORDS:
                raise Refused("too_many_words", limit=MAX_LIST_WORDS)
    notes = (Note(why, why in get_args(Unusable), tuple(e)) for why, e in noted.items() if e)
    return WordList(tuple(words.values()), tuple(notes))


def read_word_list(data: bytes) -> tuple[str, ...]:
    """The words of a text, for a caller that shows no notes: any unusable entry refuses it."""
    found = sift_word_list(data)
    unusable = [entry for note in found.notes if note.unusable for entry in note.entries]
    if unusable:
        unusable.sort(key=lambda entry: entry.line)
        entries = ", ".join(f"{entry.text} ({entry.line})" for entry in unusable)
        first = unusable[0]
        raise Refused("bad_list_word", line=first.line, word=first.text[:LONGEST], entries=entries)
    return found.words


_Reading = Iterator[tuple[str, Why | None]]
"""Words, with None, and texts to note, with why."""


def _read(piece: Piece) -> _Reading:
    if piece.role in ("heading", "aside", "columns"):
        if text := tidy(piece.text):
            yield text, cast(Why, piece.role)
        return
    text = _plain(piece.text)
    parts = [text] if _is_expression(text) else _AND.split(text)
    if re.search(r"//|</|\d/", text):
        yield text, "not_letters"  # an address, markup or a date
    elif len(parts) > 1 and not _is_sentence(parts):
        yield text, "split"
        for part in parts:
            yield from _entry(_plain(part), piece.role == "line")
    else:
        yield from _entry(text, piece.role == "line")


def _is_sentence(parts: list[str]) -> bool:
    return any(_LITTLE.search(_without_article(part)) for part in parts)


def _entry(text: str, has_the_line: bool) -> _Reading:
    if " " not in text or _is_expression(text) or flaw(text, fold(text)) == "acronym":
        rest = text if " " in text else _without_article(text)
        # "l'an" would be too short without its article, and "L'Enfant" is a name.
        if rest != text and not flaw(rest, fold(rest)) and not _is_expression(text):
            yield text, "article"
            text = rest
        elif (noun := _without_article(text)) != text and noun.istitle() and _is_ordinary(noun):
            yield text, "joined"  # "La Forêt" is taken for the town, which may not be meant
        yield from _word(text)
    elif _is_name(text) or (_LINKED.fullmatch(text) and not _ARTICLE.match(text)):
        yield text, "joined"
        yield from _word(text)
    elif (rest := _without_article(text)) != text and (
        " " not in rest or _is_expression(rest) or _LINKED.fullmatch(rest)
    ):
        yield text, "article"
        yield from _entry(rest, has_the_line)
    elif has_the_line and (words := _series(text)):
        yield text, "split"
        for word in words:
            yield from _word(_plain(word))
    else:
        yield text, "several_words"


def _series(text: str) -> list[str]:
    """The words of "chat chien oiseau" or "le chat le chien". A sentence has none."""
    if _ARTICLE.match(text):
        nouns = _ARTICLES.split(text)[1:]
        return [] if any(" " in noun for noun in nouns) else nouns
    return [] if _LITTLE.search(text) else text.split()


def _word(word: str) -> _Reading:
    if not any(c.isalnum() for c in word):
        return
    match flaw(word, fold(word)):
        case "not_letters" | "too_short" | "too_long" as why:
            yield word, why
        case _:
            yield word, "too_long" if len(word) > LONGEST_SPELLING else None


def _plain(text: str) -> str:
    text = bare(bare(tidy(text)).strip(_DECORATION))
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text


def _without_article(text: str) -> str:
    article = _ARTICLE.match(text)
    return text[article.end() :] if article else text


def _spellings(text: str) -> Iterator[str]:
    for language in LANGUAGES:
        yield from load(language).spellings(text)


def _is_expression(text: str) -> bool:
    """Whether a dictionary has it in as many parts: "New York" or "arc en ciel", not "bon jour"."""

    def parts(word: str) -> list[str]:
        return [fold(part) for part in re.split(r"[ '-]+", word)]

    if " " not in text and "'" not in text:
        return False
    found = [known for known in _spellings(text) if parts(known) == parts(text)]
    return any(map(str.islower, found)) or (bool(found) and not _is_noun_with_article(text))


def _is_noun_with_article(text: str) -> bool:
    """As "la forêt" is, though a town has that name. "La Forêt" and "la rochelle" are not."""
    noun = _without_article(text)
    return noun != text and not noun.istitle() and _is_ordinary(noun)


def _is_name(text: str) -> bool:
    """Two words with capitals, such as "Harry Potter", unless they are ordinary words."""
    words = text.split()
    if len(words) != 2 or not all(word[0].isupper() and not word.isupper() for word in words):
        return False
    if all(map(is_day_or_month, words)):  # English gives them capitals
        return False
    if _ARTICLE.match(text):  # "Le Renard" is the animal, though some people are called so
        return not _is_ordinary(words[1])
    spelt = [list(_spellings(word)) for word in words]
    return not all(known and all(map(str.islower, known)) for known in spelt)


def _is_ordinary(word: str) -> bool:
    return any(map(str.islower, _spellings(word)))
