"""`toutcourt play mot`"""

from typing import Any

import click

from toutcourt.catalog import nearest_dictionary
from toutcourt.cli.options import choice
from toutcourt.cli.playing import (
    display_options,
    seat_options,
    seconds_option,
    start,
    switch,
    take_display,
)
from toutcourt.mot.commands.word_options import vocabulary_option, word_list_options, words_in
from toutcourt.mot.lexicon import LANGUAGES as DICTIONARIES
from toutcourt.text import printable

_EXAMPLES = """\b
Examples:
  toutcourt play mot -b child --preset family
  toutcourt play mot -p Ana -p Bo --easier Bo --words fr
"""


@click.command("mot", epilog=_EXAMPLES)
@seat_options("mot")
@click.option(
    "--words", "language", type=choice(*DICTIONARIES), help="The dictionary, if not --lang."
)
@click.option("--target", type=int, help="The score that ends the game (36).")
@click.option("--easier", multiple=True, metavar="NAME", help="Needs the vowel and two consonants.")
@click.option("--harder", multiple=True, metavar="NAME", help="Needs the vowel and all three.")
@click.option("--dice", type=choice("printed", "gentle"), help="Gentle dice have no J K Q W X Z.")
@click.option("--doubles", type=choice("each", "once"), help="Whether BBC needs two Bs or one.")
@switch("--bluff-guard/--no-bluff-guard", "Whoever a bluff interrupted collects their own number.")
@click.option("--names/--no-names", "proper_nouns", default=None, help="Accept proper nouns (yes).")
@word_list_options
@vocabulary_option
@seconds_option("count", "Each count of a countdown (1).")
@seconds_option("grace", "To finish typing after STOP (3).")
@seconds_option("silence", "Before a silent roll ends (60).")
@seconds_option("impossible", "Before IMPOSSIBLE may be called (5).")
@seconds_option("result", "Before the next roll, for one person (10).")
@seconds_option("buzz", "To give a number after buzzing (4).")
@click.option("--bot-pace", type=float, help="Multiplies the bots' thinking time (1).")
@display_options
def command(
    easier: tuple[str, ...], harder: tuple[str, ...], add: str, ban: str, **given: Any
) -> None:
    """Le Mot le Plus Court: race to the shortest word."""
    if both := {name.casefold() for name in easier} & {name.casefold() for name in harder}:
        raise click.UsageError(printable(f"{both.pop()} cannot be both easier and harder."))
    profiles = [(name, {"role": "easier"}) for name in easier]
    profiles += [(name, {"role": "harder"}) for name in harder]
    display = take_display(given)
    if given["language"] is None:
        given["language"] = nearest_dictionary("mot", display["lang"])
    start("mot", given | {"added": words_in(add), "banned": words_in(ban)}, display, profiles)
