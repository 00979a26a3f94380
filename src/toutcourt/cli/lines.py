"""Lines from a pipe, each handed over as soon as it ends."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO


def lines(stream: BinaryIO, limit: int) -> Iterator[bytes]:
    """Every line that is not blank, for `text.decode`. A long one is cut just past `limit`."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    wide = _wide_encoding(buffered.peek(2)[:2])
    # Latin-1 passes bytes through, so that one badly encoded line spoils no other.
    reader = io.TextIOWrapper(buffered, wide or "latin-1", errors="replace")
    try:
        while line := reader.readline(limit + 1):
            data = line.encode("utf-8" if wide else "latin-1")
            if len(data) > limit or data.removeprefix(codecs.BOM_UTF8).strip():
                yield data
            while line and not line.endswith("\n"):
                line = reader.readline(limit + 1)
    finally:
        reader.detach()


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16, which Windows tools write, starts with its mark or has a zero in every other byte."""
    if start == codecs.BOM_UTF16_LE or start[1:] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start == codecs.BOM_UTF16_BE or start[:1] == b"\0" else None
