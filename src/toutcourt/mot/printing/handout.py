"""What worksheets and reports have in common: a heading, a row of dice and a word's entry."""

from toutcourt.mot.letters import CONSONANTS
from toutcourt.mot.lexicon import Verdict
from toutcourt.printing.booklet import WHITE, Booklet
from toutcourt.printing.layout import Box, Type, square

RULE = "#bbbbbb"
SOFT = "#555555"
_HEAD = 19.0


def headed_page(booklet: Booklet, name: str, detail: str) -> Box:
    """Start a page, and give the area under its heading."""
    theme = booklet.theme
    page = booklet.page(name)
    head = page.band(0, _HEAD)
    booklet.box(head, theme.ground, theme.trim, radius=3, weight=0.5)
    title, rest = head.inset(5, 1).split(92)
    booklet.text(title, booklet.title, Type(theme.bold, 22, theme.on_ground, "left"))
    booklet.any_text(rest.band(1.5, 8), name, Type(theme.bold, 14, theme.on_ground))
    booklet.any_text(rest.band(9.5, 6), detail, Type(theme.regular, 9.5, theme.on_ground))
    return page.band(_HEAD + 3, page.height - _HEAD - 4)


def dice(booklet: Booklet, box: Box, roll: str) -> None:
    for place, letter in zip(box.grid(len(roll)), roll, strict=True):
        side = min(place.width, place.height)
        die = square(place.centre, side)
        if letter in CONSONANTS:
            booklet.picture(die, "d20.svg")
            if booklet.ink_saving:  # or the facets' edges would run into the letter
                booklet.box(square(die.centre, side * 0.52), WHITE, radius=side * 0.26)
        else:
            booklet.box(die.inset(side / 8), WHITE, booklet.theme.accent, side / 7, weight=0.4)
        booklet.text(die, letter, Type(booklet.theme.bold, side * 1.15, booklet.theme.ink))


def meaning(booklet: Booklet, verdict: Verdict) -> str:
    """Its first sense, after the word that it comes from, if any."""
    origin = booklet.say("mot.from", lemma=verdict.lemma) if verdict.lemma else ""
    return " ".join(filter(None, (origin, *verdict.definitions[:1])))


def underline(booklet: Booklet, box: Box, colour: str = RULE) -> None:
    booklet.polygon((complex(box.x, box.bottom), complex(box.right, box.bottom)), line=colour)
