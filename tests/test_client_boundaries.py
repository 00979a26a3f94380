"""What the client's source may name, and where."""

import re
from pathlib import Path

import pytest

import toutcourt
from toutcourt import catalog

PACKAGE = Path(toutcourt.__file__).parent
CLIENT = PACKAGE / "client"
AROUND_THE_API = re.compile(
    r'\bfetch\b(?!")'  # a text's key may end in it
    r"|\b(?:XMLHttpRequest|EventSource|sendBeacon)\b|(?<!typeof )\bWebSocket\b"
    r"""|\b(?:href|src|action|URL|open)\b[^,\n]*["'`](?:\.?/)?api/"""
)


def sources(folder):
    kinds = (".js", ".css", ".html", ".webmanifest")
    return {file: file.read_text("utf-8") for file in folder.rglob("*") if file.suffix in kinds}


def test_one_module_owns_every_request_link_and_socket():
    found = [
        file
        for file, source in sources(PACKAGE).items()
        if AROUND_THE_API.search(re.sub(r"(?s)/\*.*?\*/", "", source))
    ]
    # The site's worker and its offline copy download files, and ask nothing of a server.
    assert [file for file in found if file.parent != CLIENT / "site"] == [CLIENT / "lib/api.js"]


@pytest.mark.parametrize(
    "code", ["fetch(path)", "new WebSocket(url)", "{ src: `api/qr` }", 'href = () => "api/a.pdf"']
)
def test_a_way_around_that_module_is_seen(code):
    assert AROUND_THE_API.search(code)


def test_the_shell_names_no_game():
    names = re.compile(rf"\b(?:{'|'.join(catalog.GAMES)})\b", re.IGNORECASE)
    assert [file for file, source in sources(CLIENT).items() if names.search(source)] == []


def test_no_rule_with_has_ends_in_any_element():
    """Chromium would then restyle all that is inside every element that any `:has` is about."""
    costly = re.compile(r":has\([^{,]*[ >+~]\*\s*[{,]")
    assert costly.search("tr:has(+ .note) > * { border: 0; }")
    assert [file for file, source in sources(PACKAGE).items() if costly.search(source)] == []
