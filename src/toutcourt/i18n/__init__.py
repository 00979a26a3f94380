"""The interface's text. A language is a folder of JSON files, one for each area of the product.

A value is a string with `{name}` placeholders, or `{"one": …, "other": …}` chosen by `count`.
"""

import json
import locale
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

Message = str | dict[str, str]

_IS_SINGULAR: dict[str, Callable[[float], bool]] = {
    "en": lambda count: count == 1,
    "fr": lambda count: abs(count) < 2,
}
LANGUAGES = tuple(_IS_SINGULAR)


@cache
def areas(language: str) -> dict[str, dict[str, Message]]:
    """A language's messages, by the name of the file that holds them."""
    files = sorted((Path(__file__).parent / language).glob("*.json"))
    return {file.stem: json.loads(file.read_bytes()) for file in files}


@cache
def catalogue(language: str) -> dict[str, Message]:
    return {key: text for area in areas(language).values() for key, text in area.items()}


def translate(language: str, key: str, /, **values: object) -> str:
    message = catalogue(language)[key]
    if isinstance(message, dict):
        singular = _IS_SINGULAR[language](float(str(values["count"])))
        message = message["one" if singular else "other"]
    return message.format_map(values)


def system_language() -> str:
    """The user's language if we speak it, else English."""
    names = ("TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    # Windows sets none of these, and its locale reads "French_France".
    wanted = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    return code if (code := wanted[:2].lower()) in LANGUAGES else "en"
