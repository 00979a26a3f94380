"""The `toutcourt` command. A subcommand, here or in a game, is imported only when it is used."""

import importlib
import os
import re
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import click

from toutcourt import __version__, catalog
from toutcourt.cli.console import allow_any_character
from toutcourt.cli.examples import layout
from toutcourt.cli.streams import checked_output

# The summaries live here so that `--help` imports no subcommand.
_COMMANDS = {
    "serve": "Serve the browser game.",
    "play": "Play in the terminal.",
    "print": "Make print-and-play PDFs.",
    "replay": "Replay game records and give their scores.",
    "simulate": "Let bots play many games and report.",
    "bot": "Seat your own bot at a server's table.",
    "site": "Build the site that plays with no server.",
    "backup": "Copy the saved games, even while serving.",
    "completion": "Print the script for shell completion.",
}

_EXAMPLES = layout(
    "  # start a server and open the browser",
    *(line for game in catalog.GAMES for line in catalog.descriptor(game).examples[:2]),
)


def _summaries() -> dict[str, str]:
    own = [catalog.descriptor(game).commands for game in catalog.GAMES]
    of_games = {name: command.summary for each in own for name, command in each.items()}
    return dict(list(_COMMANDS.items())[:3]) | of_games | _COMMANDS  # theirs come after `print`


def _users_language() -> AbstractContextManager[None]:
    """Within this, help and usage errors are translated."""
    if _plainly_english():
        return nullcontext()
    from toutcourt.cli.translated_help import Phrasebook, speaking
    from toutcourt.i18n import system_language

    return speaking(Phrasebook(system_language()))


def _plainly_english() -> bool:
    """Looks where `i18n.system_language` does, to spare English help the import of that module."""
    import locale  # click's gettext loads it anyway

    variables = ("TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, variables)), None)
    name = re.split(r"[-_.@]", (named or locale.setlocale(locale.LC_CTYPE)).lower())[0]
    return name in ("en", "english", "c", "posix")


class _LazyGroup(click.Group):
    def main(self, *arguments: Any, **named: Any) -> Any:
        with checked_output(), _users_language():
            return super().main(*arguments, **named)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_summaries())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found: click.Command | None = None
        if cmd_name in _COMMANDS:
            found = importlib.import_module(f"{__name__}.{cmd_name}").command
        for game in catalog.GAMES:
            if command := catalog.descriptor(game).commands.get(cmd_name):
                found = catalog.load(game, command.place)
        return found

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        packages = {game: importlib.import_module(name) for game, name in catalog.GAMES.items()}
        with formatter.section("Games"):
            formatter.write_dl([(game, found.__doc__ or "") for game, found in packages.items()])
        with formatter.section("Commands"):
            formatter.write_dl(list(_summaries().items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        allow_any_character()  # here, because `--help` prints while the arguments are parsed
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        from toutcourt.cli.output import explain
        from toutcourt.errors import Refused

        try:
            return super().invoke(ctx)
        except Refused as refusal:
            explain(refusal)
            ctx.exit(1)


@click.group(
    "toutcourt",
    cls=_LazyGroup,
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="toutcourt")
@click.pass_context
def main(ctx: click.Context) -> None:
    """French dice games for phones, a TV, a terminal or paper.

    Without a command, serves the games and opens the browser.
    """
    if ctx.invoked_subcommand is None:
        from toutcourt.cli.serve import command as serve

        with serve.make_context("serve", ["--open"], parent=ctx) as serving:
            serve.invoke(serving)
