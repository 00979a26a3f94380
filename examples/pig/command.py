"""`toutcourt play pig`"""

from typing import Any

import click

from toutcourt.cli.playing import display_options, seat_options, start, take_display


@click.command("pig")
@seat_options("pig")
@click.option("--target", type=int, help="The score that wins (50).")
@display_options
def command(**given: Any) -> None:
    """Pig: throw as often as you dare."""
    start("pig", given, take_display(given))
