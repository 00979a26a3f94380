"""The options that choose a dictionary and its house rules."""

from typing import get_args

import click
from msgspec import Struct

from toutcourt.cli.options import choice, json_option, together
from toutcourt.cli.output import explain, say
from toutcourt.errors import Refused
from toutcourt.mot.checking import read_need
from toutcourt.mot.letters import VOWEL_FACES, Doubles, Need
from toutcourt.mot.lexicon import (
    LANGUAGES,
    MAX_LIST_BYTES,
    VOCABULARIES,
    Lexicon,
    load,
    sift_word_list,
)
from toutcourt.text import printable, read_bytes

word_list_options = together(
    click.option("--add", type=click.Path(readable=False), help="A file of words to accept."),
    click.option("--ban", type=click.Path(readable=False), help="A file of words to refuse."),
)
vocabulary_option = click.option(
    "--vocabulary",
    type=choice(*VOCABULARIES),
    help="With child, only words that children know are offered (all).",
)
word_options = together(
    click.option(
        "--lang",
        type=choice(*LANGUAGES),
        default="fr",
        show_default=True,
        help="The dictionary's language.",
    ),
    click.option(
        "--vowel",
        type=choice(*VOWEL_FACES, "joker"),
        help="The vowel die, for an easier player: this vowel and two of the consonants.",
    ),
    click.option("--harder", is_flag=True, help="With --vowel: it and all three consonants."),
    click.option(
        "--doubles",
        type=click.Choice(get_args(Doubles)),
        default="each",
        show_default=True,
        help="Whether BBC needs a B for each die, or once.",
    ),
    click.option("--no-names", is_flag=True, help="Refuse proper nouns."),
    word_list_options,
    vocabulary_option,
    json_option,
)


class WordOptions(Struct, frozen=True):
    lang: str
    vowel: str | None
    harder: bool
    doubles: str
    no_names: bool
    add: str | None
    ban: str | None
    as_json: bool
    vocabulary: str | None = None

    def __post_init__(self) -> None:
        if self.harder and not self.vowel:
            raise click.UsageError("--harder needs --vowel.")

    def lexicon(self) -> Lexicon:
        return load(self.lang).with_house_rules(
            proper_nouns=not self.no_names,
            added=words_in(self.add),
            banned=words_in(self.ban),
            vocabulary=self.vocabulary or "all",
        )

    def need(self, roll: str) -> Need:
        return read_need(roll, self.vowel, "harder" if self.harder else None, self.doubles)


def words_in(path: str | None) -> tuple[str, ...]:
    """A list's usable words. Standard error says what became of the rest."""
    if path is None:
        return ()
    try:
        found = sift_word_list(read_bytes(path, MAX_LIST_BYTES))
    except Refused as refusal:
        explain(refusal, subject=path)
        raise click.exceptions.Exit(1) from refusal
    for note in found.notes:
        entries = ", ".join(
            say("word_list.entry", text=entry.text, line=entry.line) for entry in note.entries
        )
        click.echo(f"{printable(path)}: {say(f'word_list.note.{note.why}')} {entries}", err=True)
    if not found.words:
        click.echo(f"{printable(path)}: {say('word_list.no_words')}", err=True)
        if any(note.unusable for note in found.notes):
            raise click.exceptions.Exit(1)
    return found.words
