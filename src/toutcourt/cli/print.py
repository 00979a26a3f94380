"""`toutcourt print`: write a game's print-and-play PDF."""

import re

import click

from toutcourt import catalog, printing
from toutcourt.cli.examples import examples
from toutcourt.cli.options import choice
from toutcourt.cli.output import say, write_file
from toutcourt.i18n import LANGUAGES, system_language, system_locale

# Windows spells its countries out.
_LETTER_COUNTRIES = re.compile(r"[-_](US|CA|MX|PH|CL|CO|United States|Canada|Mexico)\b")


def _usual_paper() -> str:
    place = system_locale("LC_ALL", "LC_PAPER", "LANG")
    return "letter" if _LETTER_COUNTRIES.search(place) else "a4"


@click.command("print", epilog=examples("print"))
@click.argument("game", type=choice(*catalog.having("booklet")))
@click.option(
    "--lang",
    type=choice(*LANGUAGES),
    default=system_language,
    help="By default, your system's language.",
)
@click.option(
    "--paper",
    type=choice(*printing.PAPERS),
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
    write_file(path, document, replace=force)
    click.echo(say("print.written", path=path))
