"""`toutcourt play`: a game in this terminal."""

from itertools import takewhile
from typing import Any

import click

from toutcourt import catalog
from toutcourt.cli.examples import examples
from toutcourt.cli.playing import LookFlag, display_options, join, play

_EXAMPLES = examples(
    "play",
    "play --resume  # go on with the last game",
    "play --join 'http://192.168.1.20:8360/#/t/23456790'",
)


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
@click.option(
    "-b", "--bot", multiple=True, metavar="FILE.py:CLASS", help="With --resume, your own bot again."
)
@click.option("--join", "link", metavar="LINK", help="Sit at a server's table, or go back to it.")
@click.option("-p", "--player", "--name", metavar="NAME", help="With --join, your name.")
@display_options
@click.pass_context
def command(
    ctx: click.Context,
    /,
    resume: str | None,
    bot: tuple[str, ...] = (),
    link: str | None = None,
    player: str | None = None,
    **display: Any,
) -> None:
    """Play in this terminal. Every move is saved."""
    if link is not None and (ctx.invoked_subcommand or resume is not None):
        raise click.UsageError("--join takes a table's link, and no game or --resume.")
    if (bot and resume is None) or (player is not None and link is None):
        raise click.UsageError("Give -p and -b after the game's name.")
    if ctx.invoked_subcommand and resume is not None:
        raise click.UsageError("--resume takes a table's code, not a game.")
    if ctx.invoked_subcommand:
        ctx.obj = display
    elif link is not None:
        del display["db"]  # the server keeps the game
        join(link, player, **display)
    elif resume is None:
        games = " or ".join(catalog.having("play_command"))
        raise click.UsageError(f"Choose a game, {games}, or --resume or --join.")
    else:
        play(resume, own_bots=bot, **display)
