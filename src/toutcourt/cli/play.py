"""`toutcourt play`: either game in this terminal."""

import asyncio
import codecs
import os
import shlex
import sys
from collections.abc import Callable
from itertools import takewhile
from typing import Any

import click

from toutcourt.cli.options import F, choice, db_option, together
from toutcourt.cli.output import say
from toutcourt.cli.word_options import word_list_options, words_in
from toutcourt.i18n import LANGUAGES, system_language, translate
from toutcourt.mot.lexicon import LANGUAGES as DICTIONARIES
from toutcourt.text import printable

_EXAMPLES = """\b
Examples:
  toutcourt play mot                            against a bot
  toutcourt play mot -p Ana -p Bo --easier Bo   two people, one keyboard
  toutcourt play versailles -b easy -b master --preset family
  toutcourt play versailles --solo --plain      line by line
  toutcourt play --resume                       go on with the last game
"""
_MOT_EXAMPLES = """\b
Examples:
  toutcourt play mot -b child --preset family
  toutcourt play mot -p Ana -p Bo --easier Bo --words fr
"""
_VERSAILLES_EXAMPLES = """\b
Examples:
  toutcourt play versailles -p Ana -p Bo -b easy --blitz
  toutcourt play versailles --solo --hints
"""


def _switch(names: str, help: str) -> Callable[[F], F]:
    """A flag that leaves the preset's value alone unless it is given."""
    return click.option(names, default=None, help=help)


def _seconds(name: str, help: str) -> Callable[[F], F]:
    return click.option(f"--{name}-seconds", type=float, metavar="S", help=help)


_display = together(
    click.option("--lang", type=choice(*LANGUAGES), help="By default, your system's language."),
    click.option("--plain", is_flag=True, help="Line by line, for screen readers and pipes."),
    db_option,
)
_no_pencil = click.option("--no-pencil", is_flag=True, help="Show Versailles' scores as dice.")


def _seats(levels: str) -> Callable[[F], F]:
    return together(
        click.option("-p", "--player", multiple=True, metavar="NAME", help="A person; repeatable."),
        click.option(
            "-b",
            "--bot",
            multiple=True,
            metavar="LEVEL",
            help=f"A bot: {levels}; repeatable. One person gets a medium one.",
        ),
        click.option(
            "--preset",
            type=choice("printed", "family", "competitive"),
            help="A set of rules, which other flags override (printed).",
        ),
    )


class _Play(click.Group):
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
@_display
@_no_pencil
@click.pass_context
def command(ctx: click.Context, /, resume: str | None, **display: Any) -> None:
    """Play in this terminal. Every move is saved."""
    if ctx.invoked_subcommand and resume is not None:
        raise click.UsageError("--resume takes a table's code, not a game.")
    if ctx.invoked_subcommand:
        ctx.obj = display
    elif resume is None:
        raise click.UsageError("Choose a game, mot or versailles, or --resume.")
    else:
        _play(resume, **display)


@command.command(epilog=_MOT_EXAMPLES)
@_seats("child, easy, medium, hard or master")
@click.option(
    "--words", "language", type=choice(*DICTIONARIES), help="The dictionary, if not --lang."
)
@click.option("--target", type=int, help="The score that ends the game (36).")
@click.option("--easier", multiple=True, metavar="NAME", help="Needs the vowel and two consonants.")
@click.option("--harder", multiple=True, metavar="NAME", help="Needs the vowel and all three.")
@click.option("--dice", type=choice("printed", "gentle"), help="Gentle dice have no J K Q W X Z.")
@click.option("--doubles", type=choice("each", "once"), help="Whether BBC needs two Bs or one.")
@_switch("--bluff-guard/--no-bluff-guard", "Whoever a bluff interrupted collects their own number.")
@click.option("--names/--no-names", "proper_nouns", default=None, help="Accept proper nouns (yes).")
@word_list_options
@_seconds("count", "Each count of a countdown (1).")
@_seconds("grace", "To finish typing after STOP (3).")
@_seconds("silence", "Before a silent roll ends (60).")
@_seconds("impossible", "Before IMPOSSIBLE may be called (5).")
@_seconds("result", "Before the next roll, for one person (10).")
@_seconds("buzz", "To give a number after buzzing (4).")
@click.option("--bot-pace", type=float, help="Multiplies the bots' thinking time (1).")
@_display
def mot(easier: tuple[str, ...], harder: tuple[str, ...], add: str, ban: str, **given: Any) -> None:
    """Le Mot le Plus Court: race to the shortest word."""
    if both := {name.casefold() for name in easier} & {name.casefold() for name in harder}:
        raise click.UsageError(printable(f"{both.pop()} cannot be both easier and harder."))
    profiles = [(name, {"role": "easier"}) for name in easier]
    profiles += [(name, {"role": "harder"}) for name in harder]
    display = _take_display(given)
    if given["language"] is None:
        given["language"] = display["lang"] if display["lang"] in DICTIONARIES else "en"
    _start("mot", given | {"added": words_in(add), "banned": words_in(ban)}, display, profiles)


@command.command(epilog=_VERSAILLES_EXAMPLES)
@_seats("random, easy, medium or master")
@click.option("--solo", is_flag=True, help="Play alone, to reach a target.")
@click.option(
    "--setup",
    type=choice("standard", "easy", "difficult"),
    help="Start with two dice of your colour, four or one.",
)
@click.option("--rounds", type=int, help="From 1 to 12 (6).")
@click.option("--blitz", is_flag=True, help="Four rounds.")
@click.option("--target", type=int, help="Titles plus Charges in Solo (10, or 12 if difficult).")
@_switch("--vengeance/--no-vengeance", "A courtier who is out throws four white dice.")
@_switch("--rotate-first/--no-rotate-first", "The next seat starts each round.")
@_switch("--king-may-give-one/--king-gives-two", "Whether the King's +1 may be taken (yes).")
@click.option("--land-price", type=int, help="In Fortune (2), or 0 for no sale.")
@click.option("--white-dice", type=choice("two", "fill"), help="At least two, or up to four dice.")
@_switch("--hints/--no-hints", "Let the ? key ask the master bot.")
@_seconds("turn", "A turn clock (none).")
@_seconds("bot", "Each of a bot's moves (1.1).")
@_no_pencil
@_display
def versailles(solo: bool, blitz: bool, **given: Any) -> None:
    """La cour à Versailles: win the court's favours with dice."""
    if solo and (given["bot"] or len(given["player"]) > 1):
        raise click.UsageError("--solo is for one person and no bot.")
    if blitz and given["rounds"] is not None:
        raise click.UsageError("Give --blitz or --rounds, not both.")
    if given["target"] is not None and not solo:
        raise click.UsageError("--target needs --solo.")
    display = _take_display(given)
    _start("versailles", given | ({"rounds": 4} if blitz else {}), display, alone=solo)


def _take_display(given: dict[str, Any]) -> dict[str, Any]:
    """These options may come before or after the game's name."""
    before = click.get_current_context().obj
    display = {name: given.pop(name, None) or value for name, value in before.items()}
    return display | {"lang": display["lang"] or system_language()}


def _start(
    game: str,
    given: dict[str, Any],
    display: dict[str, Any],
    profiles: list[tuple[str, dict[str, Any]]] | None = None,
    alone: bool = False,
) -> None:
    from toutcourt.terminal.opening import NewGame

    people = given.pop("player") or [translate(display["lang"], "terminal.default_name")]
    bots = [level.lower() for level in given.pop("bot")]
    if len(people) == 1 and not bots and not alone:
        bots = ["medium"]
    preset = given.pop("preset")
    settings = {name: value for name, value in given.items() if value is not None}
    _play(NewGame(game, people, bots, preset, settings, profiles or ()), **display)


def _play(wanted: Any, lang: str | None, plain: bool, db: str | None, no_pencil: bool) -> None:
    from toutcourt.terminal.launch import Display, play
    from toutcourt.web.settings import DEFAULT_PORT

    language = lang or system_language()
    os.environ["TOUTCOURT_LANG"] = language  # for what the command says at its end
    saved = asyncio.run(play(wanted, Display(language, plain or not _has_screen(), no_pencil), db))
    if saved is None:
        return
    program = os.environ.get("TOUTCOURT_PROGRAM", "toutcourt")  # as run.py was called
    address = f"http://localhost:{DEFAULT_PORT}/#/t/{saved.code}"
    address += f"?pass={saved.secret}" if saved.secret else ""
    click.echo(
        say("terminal.saved", program=program, code=saved.code, db=_db_flag(db), address=address)
    )


def _has_screen() -> bool:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return is_terminal and codecs.lookup(sys.stdout.encoding).name == "utf-8"


def _db_flag(db: str | None) -> str:
    """A URL may hold a password, so it is not repeated."""
    if not db or db == os.environ.get("TOUTCOURT_DB"):
        return ""
    quoted = f'"{db}"' if sys.platform == "win32" else shlex.quote(db)
    return f" --db {'URL' if '://' in db else quoted}"
