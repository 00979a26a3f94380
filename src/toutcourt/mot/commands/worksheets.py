"""The word game's part in `toutcourt print`: worksheets."""

from typing import cast

import click

from toutcourt.cli.options import Worksheets
from toutcourt.cli.output import say
from toutcourt.errors import Refused
from toutcourt.mot import worksheets
from toutcourt.mot.commands.word_options import words_in
from toutcourt.mot.events import Language
from toutcourt.mot.settings import MAX_WEEK_WORDS
from toutcourt.text import printable

LEVELS = tuple(worksheets.LEVELS)


def write(asked: Worksheets, language: str, paper: str, ink: str) -> bytes:
    from toutcourt.mot.printing.worksheet import pdf  # late: reportlab is slow to load

    dictionary = cast(Language, asked.dictionary)
    listed = _read_list(asked.list_file, dictionary) if asked.list_file else ()
    level = cast(worksheets.Level, asked.level or "easy")
    return pdf(
        worksheets.Order(dictionary, level, listed, asked.seed, asked.sheets), language, paper, ink
    )


def _read_list(path: str, language: Language) -> tuple[str, ...]:
    """Standard error says which words cannot be used, and why."""
    words = words_in(path)
    if not words:
        raise Refused("no_usable_words")
    if len(words) > MAX_WEEK_WORDS:
        raise Refused("too_many_words", limit=MAX_WEEK_WORDS)
    for entry in worksheets.fit(language, words).left_out:
        click.echo(printable(f"{path}: {say(f'week.why.{entry.why}')} {entry.word}"), err=True)
    return words
