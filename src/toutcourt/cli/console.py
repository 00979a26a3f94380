"""Output where the encoding is not UTF-8, as in a pipe or a file on Windows."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "toutcourt.stand_in"
_STAND_INS = {
    "✓": "+", "✗": "x", "→": "->", "↑": "^", "↓": "v", "−": "-", "·": "-",
    "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE",
}  # fmt: skip


def allow_any_character() -> None:
    """Print the nearest plain text for a character that the encoding lacks."""
    codecs.register_error(_HANDLER, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(character: str) -> str:
    unadorned = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or unadorned or "?"
