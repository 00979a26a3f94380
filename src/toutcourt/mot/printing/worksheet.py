"""Worksheets, then their answer keys, so that the keys are easy to leave out of the copies."""

from toutcourt.mot import worksheets
from toutcourt.mot.letters import fold
from toutcourt.mot.printing.handout import SOFT, dice, headed_page, meaning, underline
from toutcourt.mot.worksheets import EXAMPLE_ROLL, EXAMPLE_WORD, ROLLS, Exercise, Order, Sheet
from toutcourt.printing import document
from toutcourt.printing.booklet import WHITE, Booklet
from toutcourt.printing.layout import Box, Type

_TILE = 11.5  # large enough for a child's writing


def pdf(order: Order, language: str, paper: str, ink: str) -> bytes:
    sheets = worksheets.sheets(order)

    def draw(booklet: Booklet) -> None:
        source = booklet.say("mot.week" if order.words else f"mot.sheet.{order.level}")
        words = booklet.say(f"mot.sheet.words.{order.language}")
        detail = booklet.say("mot.sheet.detail", source=source, words=words, seed=order.seed)
        for name, fill in (("mot.sheet", _questions), ("mot.key", _answers)):
            for number, sheet in enumerate(sheets, 1):
                fill(booklet, headed_page(booklet, booklet.say(name, number=number), detail), sheet)

    return document("mot", language, paper, ink, draw)


def _questions(booklet: Booklet, area: Box, sheet: Sheet) -> None:
    theme = booklet.theme
    for box, key in zip(area.band(0, 9).split(125), ("name", "date"), strict=True):
        label, line = box.inset(2, 0).split(17 if key == "name" else 12)
        booklet.text(
            label.band(3, 6),
            booklet.say(f"mot.sheet.{key}"),
            Type(theme.regular, 11, theme.ink, "left"),
        )
        underline(booklet, line.band(0, 8), SOFT)
    _how(booklet, area.band(12, 21), "list" if sheet.from_list else "level")
    top = 35
    if sheet.from_list:
        words = sorted((exercise.answer.word for exercise in sheet.exercises), key=fold)
        bank = area.band(top, 15)
        booklet.box(bank, line=theme.accent, radius=3, weight=0.4, dashes=(2, 1.5))
        booklet.any_text(
            bank.inset(4, 1), "\u00a0\u00a0• \u00a0".join(words), Type(theme.regular, 13, theme.ink)
        )
        top += 17
    for row, exercise in _rows(booklet, area.band(top, area.height - top), sheet):
        letters = fold(exercise.answer.word)
        given = worksheets.given_letters(letters, exercise.roll) if exercise.started else {}
        _tiles(booklet, row, [given.get(at, "") for at in range(len(letters))])


def _how(booklet: Booklet, box: Box, kind: str) -> None:
    theme = booklet.theme
    booklet.box(box, theme.panel, theme.trim, radius=3)
    words, example = box.inset(4, 1.5).split(108)
    booklet.text(
        words, booklet.say(f"mot.sheet.how.{kind}"), Type(theme.regular, 11, theme.ink, "left")
    )
    roll, word = example.split(4)[1].band(3, 12).split(36)
    dice(booklet, roll, EXAMPLE_ROLL)
    _tiles(booklet, word.split(2)[1], list(EXAMPLE_WORD))


def _rows(booklet: Booklet, area: Box, sheet: Sheet) -> list[tuple[Box, Exercise]]:
    """Draw each exercise's number and dice, and give the room beside them."""
    style, rooms = Type(booklet.theme.bold, 13, booklet.theme.accent), []
    for number, (row, exercise) in enumerate(
        zip(area.grid(1, ROLLS), sheet.exercises, strict=False), 1
    ):
        label, rest = row.split(8)
        roll, room = rest.split(48)
        booklet.text(label, str(number), style)
        dice(booklet, roll.inset(0, 1), exercise.roll)
        underline(booklet, row)
        rooms.append((room.split(4)[1], exercise))
    return rooms


def _tiles(booklet: Booklet, room: Box, letters: list[str]) -> None:
    theme = booklet.theme
    side = min(_TILE, room.width / len(letters))
    height = min(_TILE, 1.25 * side)
    strip = Box(room.x, room.centre.imag - height / 2, side * len(letters), height)
    for tile, letter in zip(strip.grid(len(letters), gap=side / 14), letters, strict=True):
        booklet.box(tile, WHITE, theme.ink, radius=side / 8, weight=0.3)
        if letter:
            booklet.text(tile, letter, Type(theme.bold, side * 1.7, theme.accent))


def _answers(booklet: Booklet, area: Box, sheet: Sheet) -> None:
    theme = booklet.theme
    note = booklet.say(f"mot.key.how.{'list' if sheet.from_list else 'level'}")
    booklet.text(area.band(0, 10), note, Type(theme.regular, 10, SOFT, "left"))
    for row, exercise in _rows(booklet, area.band(10, area.height - 10), sheet):
        word, others = row.band(2, 8).split(50 if exercise.others else row.width)
        booklet.any_text(word, exercise.answer.word, Type(theme.regular, 17, theme.accent, "left"))
        if exercise.others:
            also = booklet.say("mot.key.also", words=", ".join(exercise.others))
            booklet.any_text(others, also, Type(theme.regular, 9.5, SOFT, "left"))
        sense = meaning(booklet, exercise.answer)
        booklet.any_text(row.band(10, 10), sense, Type(theme.regular, 10, theme.ink, "left"))
