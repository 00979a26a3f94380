"""`toutcourt check`: the dictionary's verdict on words."""

from typing import Any

import click
from msgspec import structs

from toutcourt.cli.inputs import read_input
from toutcourt.cli.output import error_line_if, print_json, say
from toutcourt.i18n import system_language
from toutcourt.mot.checking import Check, check, explain
from toutcourt.mot.commands.word_options import WordOptions, word_options
from toutcourt.mot.letters import LONGEST, SHORTEST
from toutcourt.text import decode, printable

_MAX_FILE_BYTES = 16_000_000

_EXAMPLES = """\b
Examples:
  toutcourt check vînt SNCF
  toutcourt check lynx "New York" --lang en
  toutcourt check chiens --roll CHT --letters 5
  toutcourt check --file words.txt --json
"""


@click.command("check", epilog=_EXAMPLES)
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--file",
    "path",
    type=click.Path(readable=False, allow_dash=True),
    help="A file of words to check, one a line; - is standard input.",
)
@click.option("--roll", help="Also check that the word answers this roll, such as CHT.")
@click.option(
    "--letters",
    type=click.IntRange(SHORTEST, LONGEST),
    help="Also check that the word has this many letters.",
)
@word_options
def command(
    words: tuple[str, ...], path: str | None, roll: str | None, letters: int | None, **shared: Any
) -> None:
    """Ask the dictionary about words.

    A word that is refused is an answer, not an error: the exit status is still 0.
    """
    options = WordOptions(**shared)
    if not words and path is None:
        raise click.UsageError("Give some words, or --file.")
    if options.vowel and roll is None:
        raise click.UsageError("--vowel needs --roll.")
    with error_line_if(options.as_json):
        need = None if roll is None else options.need(roll)
        words += () if path is None else _lines_of(path)
    lexicon = options.lexicon()
    for word in words:
        result = check(lexicon, word, need, letters)
        if options.as_json:
            print_json(structs.asdict(result) | {"word": word, "spelling": result.word})
        else:
            _show(result, lexicon.language)


def _lines_of(path: str) -> tuple[str, ...]:
    lines = decode(read_input(path, _MAX_FILE_BYTES)).splitlines()
    return tuple(filter(None, map(str.strip, lines)))


def _show(result: Check, dictionary: str) -> None:
    mark = click.style("✓", fg="green") if result.accepted else click.style("✗", fg="red")
    if result.reason == "unknown":
        # The messages' language need not be the dictionary's.
        click.echo(f"{mark} {say(f'cli.check.unknown.{dictionary}', word=result.word)}")
    else:
        click.echo(f"{mark} {printable(explain(result, system_language()))}")
    for sense in result.definitions if result.accepted else ():
        click.secho(f"    {sense}", dim=True)
