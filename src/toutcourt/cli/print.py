"""`toutcourt print`: write a game's print-and-play PDF."""

import re
from pathlib import Path

import click

from toutcourt import printing
from toutcourt.cli.output import say
from toutcourt.errors import Refused
from toutcourt.i18n import LANGUAGES, system_language, system_locale

_EXAMPLES = """\b
Examples:
  toutcourt print versailles
  toutcourt print mot --lang fr --paper a4 --ink-saving -o mot.pdf
  toutcourt print mot -o - | lp
"""
# Windows spells its countries out.
_LETTER_COUNTRIES = re.compile(r"[-_](US|CA|MX|PH|CL|CO|United States|Canada|Mexico)\b")


def _usual_paper() -> str:
    place = system_locale("LC_ALL", "LC_PAPER", "LANG")
    return "letter" if _LETTER_COUNTRIES.search(place) else "a4"


@click.command("print", epilog=_EXAMPLES)
@click.argument("game", type=click.Choice(printing.GAMES, case_sensitive=False))
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=system_language,
    help="By default, your system's language.",
)
@click.option(
    "--paper",
    type=click.Choice(list(printing.PAPERS), case_sensitive=False),
    default=_usual_paper,
    help="By default, your country's.",
)
@click.option("--ink-saving", is_flag=True, help="Grey line art on white.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Where to write, or - for standard output. By default, GAME-LANG-PAPER.pdf.",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(
    game: str, lang: str, paper: str, ink_saving: bool, output: str | None, force: bool
) -> None:
    """Make a PDF of everything needed to play a game on a table."""
    variant = (game, lang, paper, "saving" if ink_saving else "colour")
    document = printing.pdf(*variant)
    if output == "-":
        click.echo(document, nl=False)
        return
    path = output or printing.file_name(*variant)
    try:
        with Path(path).open("wb" if force else "xb") as file:
            file.write(document)
    except FileExistsError as error:
        raise Refused("print_exists", path=path) from error
    except OSError as error:
        raise Refused("print_unwritable", path=path, reason=error.strerror or "") from error
    click.echo(say("print.written", path=path))
