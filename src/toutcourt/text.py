"""Text as people really save it, and as a terminal can safely show it."""

import io
import json
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from toutcourt.errors import Refused

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "cp1252", *_WIDE)
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_MARKS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark."""
    import chardet  # here, so that a command that reads no text does not wait for it

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := data.decode(found["encoding"] or "utf-8")):
            return text
    raise Refused("not_text")


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file's content, refused without being read whole if it is over `limit` bytes."""
    try:
        with Path(path).open("rb") as file:
            return read_stream(file, limit)
    except OSError as error:
        raise Refused("unreadable_file", path=str(path), reason=error.strerror or "") from error


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Refused("too_large", limit=limit)
    return data


def read_lines(stream: BinaryIO, limit: int) -> Iterator[bytes]:
    """Each line as soon as it ends, for `decode`. A long one is cut just past `limit`."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(4)[:4]
    encoding = json.detect_encoding(start)  # it needs only the first character
    wide = encoding in _WIDE
    # Latin-1 passes bytes through, so that one badly encoded line spoils no other.
    reader = io.TextIOWrapper(buffered, encoding if wide else "latin-1", errors="replace")
    try:
        # A keyboard says only once that its input has ended.
        while start and (line := reader.readline(limit + 1)):
            yield line.encode("utf-8" if wide else "latin-1")
            while line and not line.endswith("\n"):
                line = reader.readline(limit + 1)
    finally:
        reader.detach()


def printable(text: str) -> str:
    """The text without what would move a cursor, colour a terminal or reverse a line."""
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and character not in _DIRECTION_MARKS
    )
