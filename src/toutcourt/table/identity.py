"""Tokens that hold seats, codes that name tables, and players' names."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.text import printable

MAX_NAME = 24
CODE_DIGITS = 8

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,128}")
# Digits cannot spell, but these are sniggered at or used as hate symbols.
_RUDE_NUMBERS = re.compile(r"69|88|14|18|420|666|1312|8008|7734")
# Letters and symbols that draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


# "server": a browser on a home server's own machine. "terminal": it opened the store itself.
Place = Literal["elsewhere", "server", "terminal"]


class Caller(Struct, frozen=True):
    """A device, known by its token's digest, and the process that it is connected to."""

    device: str
    node: str
    place: Place = "elsewhere"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are random, so a plain hash cannot be undone."""
    if not _TOKEN.fullmatch(token):
        raise Refused("bad_token")
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def handle(device: str) -> str:
    """The name of a device in what everybody sees."""
    return device[:12]


def reading_key(device: str, code: str) -> str:
    """What a link can carry to show whose it is. Unlike a token, it can change nothing."""
    return hashlib.sha256(f"{device} reads {code}".encode()).hexdigest()[:32]


def new_code() -> str:
    while True:
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        if not _RUDE_NUMBERS.search(code):
            return code


def clean_code(typed: str) -> str:
    """A code as somebody typed it, with or without spaces and dashes."""
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:64]))
    if not re.fullmatch(f"[0-9]{{{CODE_DIGITS}}}", code):
        raise Refused("bad_code", digits=CODE_DIGITS)
    return code


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """One printable line, numbered if somebody at the table has it already."""
    name = _one_line(typed)
    if len(name) > MAX_NAME:
        raise Refused("name_too_long", limit=MAX_NAME)
    if not _visible(name):
        raise Refused("name_missing")
    others = {_visible(other) for other in taken}
    candidate, number = name, 1
    while _visible(candidate) in others:
        number += 1
        candidate = f"{name[: MAX_NAME - 3]} {number}"
    return candidate


def fit_name(written: str, taken: Iterable[str]) -> str:
    """A record's name for a seat, which may be anything, made fit for a table."""
    name = _one_line(written)[:MAX_NAME]
    return clean_name(name if _visible(name) else "?", taken)


def _one_line(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(" ".join(typed.split())).split()))


def _visible(name: str) -> str:
    """What tells two names apart on a screen, case aside."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", name).casefold()
        if unicodedata.category(character)[0] in "LNPS" and character not in _BLANKS
    )
