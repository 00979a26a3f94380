"""`toutcourt play`: a game in this terminal."""

from itertools import takewhile
from typing import Any

import click

from toutcourt import catalog
from toutcourt.cli.examples import examples
from toutcourt.cli.playing import LookFlag, display_options, play

_EXAMPLES = examples("play", "play --resume  # go on with the last game")


class _Play(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return catalog.having("play_command")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        known = cmd_name in self.list_commands(ctx)
        return catalog.part(cmd_name, "play_command") if known else None

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        games = (catalog.part(game, "play_command") for game in self.list_commands(ctx))
        flags = {p.name: p for game in games for p in game.params if isinstance(p, LookFlag)}
        *own, help_option = super().get_params(ctx)
        return [*own, *flags.values(), help_option]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Screens show a code as 1234 5678, whose second half would be taken for a game."""
        if "--resume" in args:
            start = args.index("--resume") + 1
            if halves := list(takewhile(str.isdecimal, args[start:])):
                args = [*args[:start], "".join(halves), *args[start + len(halves) :]]
        return super().parse_args(ctx, args)


@click.group("play", cls=_Play, invoke_without_command=True, epilog=_EXAMPLES)
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    metavar="[CODE]",
    help="Go on with a saved game, by default the last, even one begun in a browser.",
)
@display_options
@click.pass_context
def command(ctx: click.Context, /, resume: str | None, **display: Any) -> None:
    """Play in this terminal. Every move is saved."""
    if ctx.invoked_subcommand and resume is not None:
        raise click.UsageError("--resume takes a table's code, not a game.")
    if ctx.invoked_subcommand:
        ctx.obj = display
    elif resume is None:
        games = " or ".join(catalog.having("play_command"))
        raise click.UsageError(f"Choose a game, {games}, or --resume.")
    else:
        play(resume, **display)
