"""What both games' pages have in common: framed grounds, die faces and the rule card."""

from collections.abc import Sequence

from toutcourt.printing.booklet import WHITE, Booklet
from toutcourt.printing.layout import Box, Type, square

_PAIRS = (1 + 1j, 1 - 1j, 1 + 0j)  # a face's pips are opposite pairs, and a centre one if it is odd
_RULE_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9)
_PARAGRAPH_GAP = 1.3

Paragraph = tuple[str, Type, float]  # with the space above it


def ground(booklet: Booklet, box: Box) -> None:
    theme = booklet.theme
    booklet.box(box, theme.ground, theme.trim, radius=4)
    booklet.box(box.inset(1.8), line=theme.trim, radius=2.6, weight=0.5)


def pip_die(booklet: Booklet, box: Box, face: int) -> None:
    side, ink = box.width, booklet.theme.ink
    booklet.box(box, WHITE, ink, radius=side / 5)
    pips = [pip * sign for pip in _PAIRS[: face // 2] for sign in (1, -1)] + [0j] * (face % 2)
    for pip in pips:
        booklet.box(square(box.centre + pip * side / 4, side / 5.5), ink, radius=side / 11)


def rule_card(booklet: Booklet, game: str, plain_art: str, columns: Sequence[Sequence[str]]) -> Box:
    """A page of the catalogue's `print.<game>.rules.<section>` texts, whose first line is a title.

    Gives the strip left free under the heading, for the game's own picture of its rules.
    """
    theme = booklet.theme
    page = booklet.page(booklet.say("rules"))
    head = page.band(0, 45)
    art, words = head.split(72)
    booklet.box(head, theme.ground)
    if booklet.ink_saving:
        booklet.picture(art.inset(3), plain_art)
    else:
        booklet.picture(art, f"cover-{game}.svg")
    booklet.box(head, line=theme.trim, weight=0.5)
    words = words.inset(4)
    booklet.text(words.band(2, 13), booklet.title, Type(theme.bold, 27, theme.on_ground))
    booklet.picture(words.band(15.5, 6), "flourish.svg")
    about = f"{booklet.say(f'{game}.about')}\n{booklet.say(f'{game}.credit')}"
    booklet.text(words.band(23, 13), about, Type(theme.regular, 10.5, theme.on_ground))
    _set_rules(booklet, page.band(77, page.height - 78), game, columns)
    return page.band(48, 26)


def _set_rules(booklet: Booklet, area: Box, game: str, columns: Sequence[Sequence[str]]) -> None:
    """In the largest type that fits, since French runs longer than English."""
    boxes = area.grid(len(columns), gap=7)
    width = boxes[0].width
    for size in _RULE_SIZES:
        texts = [_paragraphs(booklet, game, sections, size) for sections in columns]
        heights = [sum(part[2] + _height(part, width) for part in text) for text in texts]
        if max(heights) <= area.height:
            break
    else:
        raise ValueError(f"the rules of {game} do not fit on one page")
    for box, paragraphs in zip(boxes, texts, strict=True):
        offset = -paragraphs[0][2]
        for paragraph in paragraphs:
            text, style, above = paragraph
            band = box.band(offset + above, _height(paragraph, width))
            booklet.text(band, text, style)
            if style.font == booklet.theme.bold:
                booklet.box(band.band(band.height, 0), line=booklet.theme.trim)
            offset += above + band.height


def _height(paragraph: Paragraph, width: float) -> float:
    text, style, _ = paragraph
    return len(style.lines(text, width)) * style.line_height


def _paragraphs(
    booklet: Booklet, game: str, sections: Sequence[str], size: float
) -> list[Paragraph]:
    theme = booklet.theme
    heading = Type(theme.bold, size + 2, theme.accent, "left")
    body = Type(theme.regular, size, theme.ink, "left")
    paragraphs: list[Paragraph] = []
    for section in sections:
        title, *lines = booklet.say(f"{game}.rules.{section}").split("\n")
        paragraphs.append((title, heading, 2.5 * _PARAGRAPH_GAP))
        paragraphs += [(line, body, _PARAGRAPH_GAP) for line in lines]
    return paragraphs
