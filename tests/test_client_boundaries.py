"""What the client's source may name, and where."""

import re
from pathlib import Path

import toutcourt
from toutcourt import catalog

PACKAGE = Path(toutcourt.__file__).parent
CLIENT = PACKAGE / "client"
# A path of the server's goes straight to one of lib/api.js's functions.
AROUND_THE_API = re.compile(
    r"\b(?:fetch|XMLHttpRequest|EventSource|sendBeacon)\b|(?<!typeof )\bWebSocket\b"
    r"""|(?<!get\()(?<!post\()(?<!download\()(?<!picture\()(?<!openSocket\()["'`](?:\.?/)?api/"""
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
    assert found == [CLIENT / "lib/api.js"]


def test_the_shell_names_no_game():
    names = re.compile(rf"\b(?:{'|'.join(catalog.GAMES)})\b", re.IGNORECASE)
    assert [file for file, source in sources(CLIENT).items() if names.search(source)] == []
