"""`toutcourt play versailles`"""

from typing import Any

import click

from toutcourt.cli.options import choice
from toutcourt.cli.playing import (
    LookFlag,
    display_options,
    seat_options,
    seconds_option,
    start,
    switch,
    take_display,
)

_EXAMPLES = """\b
Examples:
  toutcourt play versailles -p Ana -p Bo -b easy --blitz
  toutcourt play versailles --solo --hints
"""


@click.command("versailles", epilog=_EXAMPLES)
@seat_options("versailles")
@click.option("--solo", is_flag=True, help="Play alone, to reach a target.")
@click.option(
    "--setup",
    type=choice("standard", "easy", "difficult"),
    help="Start with two dice of your colour, four or one.",
)
@click.option("--rounds", type=int, help="From 1 to 12 (6).")
@click.option("--blitz", is_flag=True, help="Four rounds.")
@click.option("--target", type=int, help="Titles plus Charges in Solo (10, or 12 if difficult).")
@switch("--vengeance/--no-vengeance", "A courtier who is out throws four white dice.")
@switch("--rotate-first/--no-rotate-first", "The next seat starts each round.")
@switch("--king-may-give-one/--king-gives-two", "Whether the King's +1 may be taken (yes).")
@click.option("--land-price", type=int, help="In Fortune (2), or 0 for no sale.")
@click.option("--white-dice", type=choice("two", "fill"), help="At least two, or up to four dice.")
@switch("--hints/--no-hints", "Let the ? key ask the master bot.")
@seconds_option("turn", "A turn clock (none).")
@seconds_option("bot", "Each of a bot's moves (1.1).")
@click.option("--no-pencil", cls=LookFlag, is_flag=True, help="Show Versailles scores as dice.")
@display_options
def command(solo: bool, blitz: bool, **given: Any) -> None:
    """La cour à Versailles: win the court's favours with dice."""
    if solo and (given["bot"] or len(given["player"]) > 1):
        raise click.UsageError("--solo is for one person and no bot.")
    if blitz and given["rounds"] is not None:
        raise click.UsageError("Give --blitz or --rounds, not both.")
    if given["target"] is not None and not solo:
        raise click.UsageError("--target needs --solo.")
    display = take_display(given)
    start("versailles", given | ({"rounds": 4} if blitz else {}), display, alone=solo)
