"""Tout Court: Le Mot le Plus Court and La cour à Versailles.

The names below are the public API (docs/api.md). Each is imported when it is first used.
"""

import importlib

TYPE_CHECKING = False  # importing `typing` for this would slow every command's start
if TYPE_CHECKING:
    from toutcourt import simulate
    from toutcourt.engines import replay, rules_of
    from toutcourt.errors import Refused
    from toutcourt.mot.lookup import check_word, solve_roll
    from toutcourt.record import Record, dump_record, make_record, parse_record, read_record
    from toutcourt.versailles import solo
    from toutcourt.versailles.bots import make_bot
    from toutcourt.versailles.dice import throw
    from toutcourt.versailles.review import advise, review

__version__ = "1.1.0"
__all__ = [
    "Record",
    "Refused",
    "advise",
    "check_word",
    "dump_record",
    "make_bot",
    "make_record",
    "parse_record",
    "read_record",
    "replay",
    "review",
    "rules_of",
    "simulate",
    "solo",
    "solve_roll",
    "throw",
]

_MODULES = {"simulate": "simulate", "solo": "versailles.solo"}
_HOMES = {
    "engines": ("replay", "rules_of"),
    "errors": ("Refused",),
    "mot.lookup": ("check_word", "solve_roll"),
    "record": ("Record", "dump_record", "make_record", "parse_record", "read_record"),
    "versailles.bots": ("make_bot",),
    "versailles.dice": ("throw",),
    "versailles.review": ("advise", "review"),
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return importlib.import_module(f"{__name__}.{_MODULES[name]}")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
