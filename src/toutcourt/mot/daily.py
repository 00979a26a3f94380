"""The daily challenge: ten rolls, the same for everybody on a date, from the easiest up.

They depend on nothing that may change: not on the dictionary, and not on `random`. They are drawn
by hash from the pools in `data/daily.json`, which no build rewrites.
"""

from datetime import date
from functools import cache
from hashlib import sha256

from msgspec import json

from toutcourt.errors import Refused
from toutcourt.mot.lexicon.files import DATA

_DRAWN = {"short": 4, "middling": 4, "long": 2}


def daily_rolls(day: date, language: str) -> tuple[str, ...]:
    def lot(roll: str) -> bytes:
        return sha256(f"{day.isoformat()}/{language}/{roll}".encode()).digest()

    pool = pools(language)
    return tuple(roll for name, n in _DRAWN.items() for roll in sorted(pool[name], key=lot)[:n])


@cache
def pools(language: str) -> dict[str, list[str]]:
    """Rolls that have an everyday answer, by the length of that answer."""
    by_language = json.decode((DATA / "daily.json").read_bytes(), type=dict[str, dict[str, str]])
    if language not in by_language:
        raise Refused("no_dictionary", languages=", ".join(by_language))
    return {name: rolls.split() for name, rolls in by_language[language].items()}
