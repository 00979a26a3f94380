"""`toutcourt print`: write a game's print-and-play PDF, or its worksheets."""

import re
import secrets
from typing import Any

import click

from toutcourt import catalog, printing
from toutcourt.cli.examples import examples
from toutcourt.cli.options import Worksheets, choice, together
from toutcourt.cli.output import say, write_file
from toutcourt.i18n import LANGUAGES, system_language, system_locale

# Windows spells its countries out.
_LETTER_COUNTRIES = re.compile(r"[-_](US|CA|MX|PH|CL|CO|United States|Canada|Mexico)\b")
_WITH_WORKSHEETS = catalog.having("worksheets")
_LEVELS = [level for game in _WITH_WORKSHEETS for level in catalog.part(game, "worksheets").LEVELS]
_DICTIONARIES = [
    code for game in _WITH_WORKSHEETS for code in catalog.descriptor(game).dictionaries
]

_worksheet_options = together(
    click.option(
        "--level", type=choice(*_LEVELS), help="Make worksheets of this level, with their answers."
    ),
    click.option(
        "--list",
        "list_file",
        type=click.Path(readable=False),
        help="Make worksheets from a file of words.",
    ),
    click.option(
        "--dictionary",
        type=choice(*_DICTIONARIES),
        help="The language of the worksheets' words. By default, that of --lang.",
    ),
    click.option("--sheets", type=click.IntRange(1, 20), help="How many different worksheets (1)."),
    click.option(
        "--seed",
        type=click.IntRange(0, 999_999_999),
        help="The number on a worksheet, to make it again. By default, a new one.",
    ),
)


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
@_worksheet_options
def command(
    game: str,
    lang: str,
    paper: str,
    ink_saving: bool,
    output: str | None,
    force: bool,
    **sheets: Any,
) -> None:
    """Make a PDF of everything needed to play a game on a table, or of worksheets."""
    look = (lang, paper, "saving" if ink_saving else "colour")
    if asked := _worksheets_asked(game, lang, sheets):
        document = catalog.part(game, "worksheets").write(asked, *look)
        name = printing.file_name(f"{game}-{asked.level or 'list'}-{asked.seed}", *look)
    else:
        document, name = printing.pdf(game, *look), printing.file_name(game, *look)
    if output == "-":
        click.echo(document, nl=False)
        return
    path = output or name
    write_file(path, document, replace=force)
    click.echo(say("print.written", path=path))


def _worksheets_asked(game: str, language: str, options: dict[str, Any]) -> Worksheets | None:
    given = {name: v for name, v in options.items() if v is not None}
    if not given:
        return None
    if game not in _WITH_WORKSHEETS:
        raise click.UsageError("This game has no worksheets.")
    if not options["level"] and not options["list_file"]:
        raise click.UsageError("Worksheets need --level or --list.")
    usual: dict[str, Any] = {
        "dictionary": catalog.nearest_dictionary(game, language),
        "sheets": 1,
        "seed": 1000 + secrets.randbelow(9000),
    }
    return Worksheets(**options | usual | given)
