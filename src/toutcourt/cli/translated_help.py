"""Help and usage errors in the user's language. Commands are written in English and know nothing
of this: their text is looked up as it is shown, and stays English if it is not found.

The shell and each game have a `help.toml` beside their other text. `i18n/fr/help.toml` explains it.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from toutcourt import catalog, i18n

_PLACEHOLDER = re.compile(r"{(\w+)}")
_METAVAR = re.compile(r"\b[A-Z][A-Z_]+\b(?: RANGE)?")
_UNWRAPPED = "\b\n"  # click's mark for a paragraph that keeps its lines
_EXAMPLE = re.compile(r"( +\S.*?  +)(\S.*)")  # a command, then its comment
_NOTED = re.compile(r"(?:(.*)  )?\[(.*)\]")  # an option's help, then its default and its range


def files(language: str) -> list[Path]:
    homes = [Path(i18n.__file__).parent, *(catalog.folder(game) / "text" for game in catalog.GAMES)]
    return [file for home in homes if (file := home / language / "help.toml").is_file()]


class Phrasebook:
    def __init__(self, language: str) -> None:
        tables = [tomllib.loads(file.read_text("utf-8")) for file in files(language)]
        self.click, self.metavars, self.phrases = (
            {english: text for table in tables for english, text in table.get(name, {}).items()}
            for name in ("click", "metavars", "phrases")
        )

    def find(self, english: str) -> str | None:
        if english in self.phrases:
            return str(self.phrases[english])
        for template, text in self.phrases.items():
            if "{" in template and (found := re.fullmatch(_pattern(template), english)):
                return str(text.format_map(found.groupdict()))
        return None

    def phrase(self, english: str) -> str:
        return self.find(english) or english

    def usage(self, words: str) -> str:
        return _METAVAR.sub(lambda found: self.metavars.get(found[0], found[0]), words)

    def paragraph(self, english: str) -> str:
        if english.startswith(_UNWRAPPED):
            return _UNWRAPPED + "\n".join(map(self._line, english.splitlines()[1:]))
        return self.phrase(" ".join(english.split()))

    def _line(self, english: str) -> str:
        if example := _EXAMPLE.fullmatch(english):
            return example[1] + self.phrase(example[2])
        return english if english.startswith(" ") else self.phrase(english)

    def description(self, english: str) -> str:
        if not (noted := _NOTED.fullmatch(english)):
            return self.paragraph(english)
        notes = self.phrase("; ").join(map(self.phrase, noted[2].split("; ")))
        return f"{self.description(noted[1] or '')}  [{notes}]".lstrip()


def _pattern(template: str) -> str:
    parts = _PLACEHOLDER.split(template)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (
        r"(?P<word>\S+)" if name == "word" else f"(?P<{name}>.+)" for name in parts[1::2]
    )
    return "".join(parts)


def _formatter(book: Phrasebook) -> type[click.HelpFormatter]:
    class Formatter(click.HelpFormatter):
        def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
            super().write_usage(prog, book.usage(args), prefix or f"{book.phrase('Usage:')} ")

        def write_heading(self, heading: str) -> None:
            super().write_heading(book.phrase(f"{heading}:").removesuffix(":"))

        def write_text(self, text: str) -> None:
            super().write_text("\n\n".join(map(book.paragraph, text.split("\n\n"))))

        def write_dl(self, rows: Iterable[tuple[str, str]], *sizes: int, **named: int) -> None:
            translated = [(book.usage(term), book.description(text)) for term, text in rows]
            super().write_dl(translated, *sizes, **named)

    return Formatter


@contextmanager
def speaking(book: Phrasebook) -> Iterator[None]:
    """Click's own hook is gettext, which would need compiled files and ignores TOUTCOURT_LANG."""
    show_in_english = click.UsageError.show

    def gettext(english: str) -> str:
        return str(book.click.get(english, english))

    def ngettext(one: str, several: str, count: int) -> str:
        return gettext(one if count == 1 else several)

    def show(error: Any, file: Any = None) -> None:
        error.message = book.phrase(error.message)
        if isinstance(error, click.BadParameter) and error.param and error.ctx:
            hint = book.usage(error.param.get_error_hint(error.ctx))
            hint = re.sub(r"(?<=\()env var: [^)]+", lambda note: book.phrase(note[0]), hint)
            error.param_hint = error.param_hint or hint
        show_in_english(error, file)

    with ExitStack() as stack:

        def replace(owner: object, name: str, value: object) -> None:
            if hasattr(owner, name):
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)

        for module in (click.core, click.exceptions, click.parser, click.types):
            replace(module, "_", gettext)
            replace(module, "ngettext", ngettext)
        replace(click.Context, "formatter_class", _formatter(book))
        replace(click.UsageError, "show", show)
        yield
