"""The files that commands read. `-` is standard input."""

import codecs
import sys
from collections.abc import Iterator

from toutcourt import text


def read_input(file: str, limit: int) -> bytes:
    if file == "-":
        return text.read_stream(sys.stdin.buffer, limit)
    return text.read_bytes(file, limit)


def piped_lines(limit: int) -> Iterator[bytes]:
    """The lines of standard input that are not blank, each as soon as it ends."""
    for line in text.read_lines(sys.stdin.buffer, limit):
        if len(line) > limit or line.removeprefix(codecs.BOM_UTF8).strip():
            yield line
