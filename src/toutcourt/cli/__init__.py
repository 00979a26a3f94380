"""The `toutcourt` command. Each subcommand is a module here, imported only when it is used."""

import importlib
from typing import Any

import click

from toutcourt import __version__
from toutcourt.cli.console import allow_any_character
from toutcourt.cli.streams import checked_output

# The summaries live here so that `--help` imports no subcommand.
_COMMANDS = {
    "serve": "Serve the browser game.",
    "play": "Play in the terminal.",
    "print": "Make print-and-play PDFs.",
    "check": "Ask the dictionary about words.",
    "solve": "Find the shortest words for a roll.",
    "replay": "Replay game records and give their scores.",
    "hint": "Give a bot's move in a Versailles record.",
    "odds": "Give the chance of winning Solo Versailles.",
    "simulate": "Let bots play many games and report.",
    "backup": "Copy the saved games, even while serving.",
    "completion": "Print the script for shell completion.",
}

_EXAMPLES = """\b
Examples:
  toutcourt                      start a server and open the browser
  toutcourt play versailles      play in this terminal
  toutcourt solve CHT --lang fr  the shortest French words with C, H and T
  toutcourt print versailles     a board and score sheets to print
"""


class _LazyGroup(click.Group):
    def main(self, *arguments: Any, **named: Any) -> Any:
        with checked_output():
            return super().main(*arguments, **named)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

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
    """Two French dice games: Le Mot le Plus Court and La cour à Versailles.

    Without a command, serves the games and opens the browser.
    """
    if ctx.invoked_subcommand is None:
        from toutcourt.cli.serve import command as serve

        with serve.make_context("serve", ["--open"], parent=ctx) as serving:
            serve.invoke(serving)
