"""Versailles' pages: rule card, board, score row for playing without a pencil, and score sheets."""

from toutcourt.printing.booklet import WHITE, Booklet, Theme
from toutcourt.printing.layout import Box, Type, square
from toutcourt.printing.parts import ground, pip_die, rule_card
from toutcourt.versailles import GAME
from toutcourt.versailles.events import Options
from toutcourt.versailles.favours import GIFTS
from toutcourt.versailles.rules import RULES
from toutcourt.versailles.state import FACES, MONTESPAN, Sheet

THEME = Theme(
    regular="EBGaramond-Medium",
    bold="EBGaramond-Bold",
    ground="#172561",
    on_ground="#f7e3a6",
    panel="#faf1da",
    trim="#c79a3c",
    ink="#1b1f3a",
    accent="#8a5a12",
)
DIE_PLACE = 17.0  # a 16 mm die, with some play
_ITALIC = "EBGaramond-MediumItalic"
_SCORES = Sheet.__struct_fields__
_SEATS = RULES.seats[-1]
_ROUNDS = Options().rounds


def draw(booklet: Booklet) -> None:
    _rules(booklet)
    for part, faces in enumerate((FACES[:3], FACES[3:]), 1):
        page = booklet.page(booklet.say("versailles.board", part=part), landscape=True)
        ground(booklet, page)
        for column, face in zip(page.inset(5).grid(3, gap=3), faces, strict=True):
            _character(booklet, column, face)
    _score_row(booklet)
    sheets = booklet.page(booklet.say("versailles.sheets")).grid(2, 3, gap=4)
    for seat, sheet in enumerate(sheets):
        _score_sheet(booklet, sheet, seat)


def _favours(booklet: Booklet, face: int) -> list[tuple[str, str]]:
    """Each favour's icon and wording."""
    favours: list[tuple[str, str]] = [
        (score, f"{_score(booklet, score)} +{amount}") for score, amount in GIFTS[face]
    ]
    if face == MONTESPAN:
        favours.append(("disgrace", f"{_score(booklet, 'influence')} −1"))
    return favours


def _score(booklet: Booklet, score: str) -> str:
    return booklet.say(f"versailles.score.{score}")


def _rules(booklet: Booklet) -> None:
    theme = booklet.theme
    columns = (("aim", "setup", "round", "favours", "ladder"), ("end", "variants", "rulings"))
    strip = rule_card(booklet, "versailles", "portraits/6.svg", columns)
    for cell, face in zip(strip.grid(6, gap=1.5), FACES, strict=True):
        booklet.box(cell, theme.panel, theme.trim, radius=2)
        die, name = cell.inset(1.5).band(0, 10).split(8)
        pip_die(booklet, square(die.centre, 7), face)
        short_name = booklet.say(f"versailles.character.{face}").split("\n")[0]
        booklet.text(name, short_name, Type(theme.bold, 10, theme.ink))
        rows = cell.inset(2.5, 0).band(12.5, 12).grid(1, 2)
        for row, (icon, words) in zip(rows, _favours(booklet, face), strict=True):
            left, right = row.split(6)
            booklet.picture(left.inset(0.8), f"{GAME.icons}#{icon}", theme.accent)
            booklet.text(right, words, Type(theme.regular, 9.5, theme.ink, "left"))


def _character(booklet: Booklet, column: Box, face: int) -> None:
    theme = booklet.theme
    booklet.picture(column.band(0, 66), f"portraits/{face}.svg")
    pip_die(booklet, Box(column.x + 1, column.y + 1, 13, 13), face)
    title, name = booklet.say(f"versailles.character.{face}").split("\n")
    booklet.text(column.band(66.5, 8), title, Type(theme.bold, 18, theme.on_ground))
    booklet.text(column.band(74, 5.5), name, Type(_ITALIC, 11.5, theme.on_ground))
    choice = column.band(81, 15)
    booklet.box(choice, theme.panel, theme.trim, radius=2)
    for box, (icon, words) in zip(choice.grid(2, gap=8), _favours(booklet, face), strict=True):
        booklet.picture(box.band(1.2, 7), f"{GAME.icons}#{icon}", theme.accent)
        booklet.text(box.band(8.4, 6), words, Type(theme.bold, 12.5, theme.ink))
    either = Type(_ITALIC, 13, theme.ink)
    booklet.text(square(choice.centre, 8), booklet.say("versailles.or"), either)
    floor = column.band(98.5, column.height - 98.5)
    booklet.box(floor, theme.panel, theme.trim, radius=2)
    for cell in floor.inset(2, 1).grid(4, 4):
        _die_place(booklet, cell)


def _die_place(booklet: Booklet, cell: Box) -> None:
    place = square(cell.centre, DIE_PLACE)
    booklet.box(place, line=booklet.theme.trim, radius=2, weight=0.2, dashes=(0.6, 0.9))


def _score_row(booklet: Booklet) -> None:
    theme = booklet.theme
    page = booklet.page(booklet.say("versailles.no_pencil"), landscape=True)
    ground(booklet, page)
    inside = page.inset(6)
    title, advice = inside.band(0, 16).split(52)
    heading = Type(theme.bold, 24, theme.on_ground)
    booklet.text(title, booklet.say("versailles.no_pencil"), heading)
    how = booklet.say("versailles.no_pencil.how")
    booklet.text(advice.inset(4, 0), how, Type(theme.regular, 12, theme.on_ground, "left"))
    emblems, scores = inside.band(18, inside.height - 18).split(14)
    for seat, row in enumerate(_seat_rows(emblems)):
        booklet.icon(square(row.centre - 1, 9), f"emblem-{seat}", theme.on_ground)
    for column, score in zip(scores.grid(len(_SCORES), gap=2), _SCORES, strict=True):
        booklet.box(column, theme.panel, theme.trim, radius=2)
        booklet.picture(column.band(2.5, 11), f"{GAME.icons}#{score}", theme.accent)
        booklet.text(column.band(14, 7.5), _score(booklet, score), Type(theme.bold, 16, theme.ink))
        use = booklet.say(f"versailles.use.{score}")
        booklet.text(column.inset(1.5).band(20, 14), use, Type(_ITALIC, 10, theme.ink))
        for row in _seat_rows(column):
            _die_place(booklet, row)


def _seat_rows(column: Box) -> list[Box]:
    return column.band(36, column.height - 38).grid(1, _SEATS)


def _score_sheet(booklet: Booklet, sheet: Box, seat: int) -> None:
    theme = booklet.theme
    booklet.box(sheet, theme.panel, theme.trim, radius=3, weight=0.5)
    inside = sheet.inset(3)
    emblem, name = inside.band(0, 9).split(11)
    booklet.icon(emblem.inset(1), f"emblem-{seat}", theme.accent)
    booklet.text(name, booklet.say("versailles.courtier"), Type(_ITALIC, 11, theme.ink, "left"))
    booklet.box(name.band(7.5, 0), line=theme.trim)
    label, rounds = inside.band(9.5, 5).split(27)
    booklet.text(label, booklet.say("versailles.round"), Type(_ITALIC, 10, theme.ink))
    start = booklet.say("versailles.start")
    for cell, heading in zip(
        rounds.grid(_ROUNDS + 1), (start, *range(1, _ROUNDS + 1)), strict=True
    ):
        booklet.text(cell, str(heading), Type(theme.bold, 8 if heading == start else 10, theme.ink))
    for row, score in zip(inside.band(14.5, 51).grid(1, len(_SCORES)), _SCORES, strict=True):
        label, rounds = row.split(27)
        icon, words = label.split(8)
        booklet.picture(icon.inset(1.2), f"{GAME.icons}#{score}", theme.accent)
        booklet.text(words, _score(booklet, score), Type(theme.bold, 11, theme.ink, "left"))
        for cell in rounds.grid(_ROUNDS + 1):
            booklet.box(cell, WHITE, theme.trim, weight=0.2)
    ladder = booklet.say("versailles.sheets.ladder")
    booklet.text(inside.band(67, 9), ladder, Type(_ITALIC, 9.5, theme.ink))
