"""Text as people really save it, and as a terminal can safely show it."""

import codecs
import unicodedata
from pathlib import Path

from toutcourt.errors import Refused

# UTF-32's little-endian mark starts like UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_MARKS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Refused("not_text")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data:
        # Latin text in UTF-16 has a zero in every other byte.
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return ("utf-16-be" if big_endian else "utf-16-le",)
    return ("utf-8", "cp1252")


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file's content, refused without being read whole if it is over `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused("unreadable_file", path=str(path), reason=error.strerror or "") from error
    if len(data) > limit:
        raise Refused("too_large", limit=limit)
    return data


def printable(text: str) -> str:
    """The text without what would move a cursor, colour a terminal or reverse a line."""
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and character not in _DIRECTION_MARKS
    )
