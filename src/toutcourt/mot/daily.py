"""The daily challenge: ten rolls, the same for everybody on a date, from the easiest up.

They depend on nothing that may change: not on the dictionary, and not on `random`. They are drawn
by hash from the pools in `data/daily.json`, which no build rewrites. Nor does any build rewrite
`data/daily_par.json`, which holds the lengths that their words are graded against.
"""

from datetime import date
from functools import cache
from hashlib import sha256

from msgspec import json

from toutcourt.errors import Refused
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon.files import DATA
from toutcourt.mot.solver import Solution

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


def fixed_par(language: str, need: Need) -> Solution | None:
    """The two lengths that grade a roll of the pools, so that a word's points never fall."""
    if need.role != "normal" or need.doubles != "each":
        return None
    return _pars(language).get("".join(sorted(need.consonants)))


@cache
def _pars(language: str) -> dict[str, Solution]:
    """The file lists the rolls under their shortest length and their par, such as "4 5"."""
    stored = json.decode((DATA / "daily_par.json").read_bytes(), type=dict[str, dict[str, str]])
    return {
        "".join(sorted(roll)): Solution(shortest, (), par, ())
        for lengths, rolls in stored[language].items()
        for shortest, par in [map(int, lengths.split())]
        for roll in rolls.split()
    }
