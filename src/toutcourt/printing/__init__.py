"""Print-and-play PDFs."""

import threading
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING

from toutcourt import catalog
from toutcourt.errors import Refused
from toutcourt.i18n import LANGUAGES

if TYPE_CHECKING:
    from toutcourt.printing.booklet import Booklet

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres
INKS = ("colour", "saving")

# reportlab's fonts are global, and embedding one moves a shared read position.
_one_at_a_time = threading.Lock()


def pdf(game: str, language: str = "en", paper: str = "a4", ink: str = "colour") -> bytes:
    """Everything needed to play `game` on a table. Each variant is built once."""
    _check("game", game, catalog.having("booklet"))
    return _kit(game, language, paper, ink)


def document(
    game: str, language: str, paper: str, ink: str, draw: Callable[["Booklet"], None]
) -> bytes:
    """Any pages in the look of `game`."""
    # Imported late: reportlab is slow to load, and most servers never print.
    from toutcourt.printing.booklet import Booklet

    _check("lang", language, LANGUAGES)
    _check("paper", paper, PAPERS)
    _check("ink", ink, INKS)
    theme = catalog.part(game, "booklet").THEME
    with _one_at_a_time:
        booklet = Booklet(game, language, PAPERS[paper], theme, ink_saving=ink == "saving")
        draw(booklet)
        return booklet.finish()


def file_name(game: str, language: str, paper: str, ink: str) -> str:
    return f"{game}-{language}-{paper}{'-ink-saving' if ink == 'saving' else ''}.pdf"


def _check(name: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise Refused("print_choice", name=name, found=value[:40], known=", ".join(known))


@cache
def _kit(game: str, language: str, paper: str, ink: str) -> bytes:
    return document(game, language, paper, ink, catalog.part(game, "booklet").draw)
