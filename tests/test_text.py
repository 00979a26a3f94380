"""Bytes to text, in every encoding that the manual promises."""

import gzip
import io
import subprocess
import sys
import zipfile
from contextlib import suppress
from random import Random

import pytest

from toutcourt.errors import Refused
from toutcourt.text import decode, read_lines

UNICODE = [f"utf-{size}{order}" for size in (16, 32) for order in ("", "-le", "-be")]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", *UNICODE]
TEXTS = ["3\nchat", "été", "kiffé", "cœur\r\nl’an", "BMW\nOTTO", "OTTO", "chat\n" * 50_000 + "Noël"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_a_text_reads_the_same_in_every_encoding(text, encoding):
    data = text.encode(encoding)
    if encoding.endswith(("-le", "-be")) and len(text) < 5:  # too short to tell without a mark
        with suppress(Refused):
            assert decode(data) == text
    else:
        assert decode(data) == text
    lines = [decode(line) for line in read_lines(io.BytesIO(data[:400]), 1000)]
    assert [line.strip() for line in lines[:2]] == text.splitlines()[:2]


@pytest.mark.parametrize("start", ["Dex\n", "dex\n", "BMW ", "MZ", "ID3", "GIF89a", "«", "\x1b[2J"])
@pytest.mark.parametrize("rest", ["", "chat", "é»", "Zoé🎲", "李雷\nИван", "👨\u200d👩\u200d👧"])
def test_utf8_is_read_whatever_it_starts_like(start, rest):
    assert decode((start + rest).encode()) == start + rest


@pytest.mark.parametrize("start", ["BMW\n", "MZ\n", "ID3\n", "OTTO\n", "dex\n"])
def test_windows_text_is_read_though_it_starts_like_a_binary_format(start):
    assert decode(f"{start}été".encode("cp1252")) == f"{start}été"


def test_a_false_declaration_of_utf16_is_not_believed():
    assert decode(b"# coding: utf-16-le\nchat\n") == "# coding: utf-16-le\nchat\n"


def test_a_binary_file_is_refused():
    with zipfile.ZipFile(document := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "chat, chien " * 500)
    noise = Random(1).randbytes(5000)
    padded = "cœur\0\nzébulon\nkiffé\n".encode()
    for data in (document.getvalue(), gzip.compress(b"chat"), noise, bytes(100), padded):
        with pytest.raises(Refused, match="not a text file"):
            decode(data)


def test_help_does_not_load_the_detector():
    command = [sys.executable, "-X", "importtime", "-m", "toutcourt", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imported and "chardet" not in imported


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["", "3"])
def test_a_text_with_no_letters_is_still_text(text, encoding):
    assert decode(text.encode(encoding)) == text
