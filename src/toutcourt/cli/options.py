"""Options that several commands have."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="TOUTCOURT_DB",
    show_envvar=True,
    help="A SQLite file, or postgresql://…  [default: games.db in your data folder]",
)


class Worksheets(NamedTuple):
    """What a game's `write(asked, language, paper, ink)` is asked for."""

    level: str | None
    list_file: str | None
    dictionary: str
    sheets: int
    seed: int


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def middle(levels: Sequence[str], weaker: int = 0) -> str:
    """The level of a bot that nobody chose."""
    return levels[len(levels) // 2 - weaker]


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate
