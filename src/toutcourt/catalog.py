"""The games that exist. Shared code finds each game, and each of its parts, here alone.

Every command reads this as it starts, so neither this module nor a game's `__init__.py` may import
anything slow.
"""

import importlib
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from pathlib import Path

GAMES = {
    "mot": "toutcourt.mot",
    "versailles": "toutcourt.versailles",
}

Part = Literal[
    "rules",
    "director",
    "lines",
    "panel",
    "play_command",
    "arena",
    "booklet",
    "worksheets",
    "routes",
]


class Command(NamedTuple):
    summary: str
    place: str


class Variant(NamedTuple):
    """A printed variant, which the game's menu in the browser offers by name."""

    icon: str
    mode: str | None = None  # of its lobby; with none, it starts at once for one player
    settings: Mapping[str, object] = {}
    profile: Mapping[str, object] = {}  # of the players whom it helps


class Pack(NamedTuple):
    """What the static site fetches only when it is wanted."""

    files: tuple[str, ...]  # patterns, from the game's folder
    libraries: tuple[str, ...] = ()  # among the wheels that `site/sources.py` pins


class Descriptor(NamedTuple):
    """The `GAME` of a game's package, whose folder also holds `browser/`, `text/` and `art/`.

    A part is given by its place in the package, as "module:name", and is imported when it is first
    needed. A game may leave out any part but its rules and its director.
    """

    rules: str = "rules:RULES"  # a `game.Rules`
    director: str = "director:DIRECTOR"  # a `director.Director`
    lines: str | None = None  # a `terminal.front.Lines`
    panel: str | None = None  # a `terminal.front.Panel`
    play_command: str | None = None  # `toutcourt play GAME`
    arena: str | None = None  # a `simulate.arena.Arena`
    booklet: str | None = None  # a module with a `THEME` and `draw(booklet)`
    worksheets: str | None = None  # a module with `LEVELS` and `write`: see cli/print.py
    routes: str | None = None  # the `service.Route`s of its own pages
    commands: Mapping[str, Command] = {}
    examples: tuple[str, ...] = ()  # for `--help`: command lines, each maybe with a `# comment`
    dictionaries: tuple[str, ...] = ()  # the values of its `language` option, if it has one
    pages: Mapping[str, str] = {}  # its own pages in the browser, each with the name of an icon
    own_button: str | None = None  # the page that its menu puts beside quick play
    variants: Mapping[str, Variant] = {}
    quick_play: Mapping[str, object] = {}  # settings of a game against a bot that starts at once
    bot_names: tuple[str, ...] = ()
    race: bool = False  # everybody plays at once
    real_dice: bool = False  # its screen lets players enter their own throws
    icons: str | None = None  # a file of symbols in its `art/`, loaded with its screen
    sources: Mapping[str, str] = {}  # for the credits: works that it draws on, and their makers
    packs: Mapping[str, Pack] = {}  # its other data is part of the static site's first download
    licences: tuple[str, ...] = ()  # patterns, from its folder: the notices that go with its data


_package = cache(importlib.import_module)  # a table asks for its game's descriptor at each move


def descriptor(game: str) -> Descriptor:
    found: Descriptor = _package(GAMES[game]).GAME
    return found


def having(name: Part) -> list[str]:
    """The games that have this part."""
    return [game for game in GAMES if getattr(descriptor(game), name)]


def nearest_dictionary(game: str, language: str) -> str:
    """That of this language if the game has it, else English, else its first."""
    offered = descriptor(game).dictionaries
    return next((code for code in (language, "en", *offered) if code in offered), "en")


def part(game: str, name: Part) -> Any:
    return load(game, getattr(descriptor(game), name))


def load(game: str, place: str) -> Any:
    module, _, name = place.partition(":")
    found = importlib.import_module(f"{GAMES[game]}.{module}")
    return getattr(found, name) if name else found


def folder(game: str) -> "Path":
    from pathlib import Path  # late: it would add a tenth to the time of `--help`

    return Path(importlib.import_module(GAMES[game]).__path__[0])
