"""The interface's text. A language is a folder of JSON files, one for each area of the product.
Each game has such folders too, in its `text/`.

A value is a string with `{name}` placeholders, or `{"one": …, "other": …}` chosen by `count`.
"""

import json
import locale
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from toutcourt import catalog

Message = str | dict[str, str]

_IS_SINGULAR: dict[str, Callable[[float], bool]] = {
    "en": lambda count: count == 1,
    "fr": lambda count: abs(count) < 2,
}
LANGUAGES = tuple(_IS_SINGULAR)


def files(language: str) -> list[Path]:
    """A game that has not been translated speaks English."""
    homes = [Path(__file__).parent, *(catalog.folder(game) / "text" for game in catalog.GAMES)]
    folders = (home / language if (home / language).is_dir() else home / "en" for home in homes)
    return [file for folder in folders for file in sorted(folder.glob("*.json"))]


@cache
def areas(language: str) -> dict[str, dict[str, Message]]:
    """A language's messages, by the name of the files that hold them."""
    found: dict[str, dict[str, Message]] = {}
    for file in files(language):
        found.setdefault(file.stem, {}).update(json.loads(file.read_bytes()))
    return found


@cache
def catalogue(language: str) -> dict[str, Message]:
    return {key: text for area in areas(language).values() for key, text in area.items()}


def translate(language: str, key: str, /, **values: object) -> str:
    message = catalogue(language)[key]
    if isinstance(message, dict):
        singular = _IS_SINGULAR[language](float(str(values["count"])))
        message = message["one" if singular else "other"]
    return message.format_map(values)


def translate_reason(language: str, reason: str) -> str:
    """The system and SQLite give their reasons in English. One that we do not know stays so."""
    keys = {text: key for key, text in areas("en")["cli_system"].items() if isinstance(text, str)}
    return translate(language, keys[reason]) if reason in keys else reason


def system_locale(*variables: str) -> str:
    """The first of these that is set, else the system's own name, such as "French_France.1252"."""
    named = next(filter(None, map(os.environ.get, variables)), None)
    # Windows sets no variable, and `locale.getlocale` raises on some of its names.
    return named or locale.setlocale(locale.LC_CTYPE)


def system_language() -> str:
    """The user's language if we speak it, else English."""
    wanted = system_locale("TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    name = re.split(r"[-_.@]", wanted.strip().lower())[0]
    code = name if name in LANGUAGES else locale.normalize(name).partition("_")[0]
    return code if code in LANGUAGES else "en"
