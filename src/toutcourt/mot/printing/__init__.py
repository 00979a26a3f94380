"""The word game's pages: mat, score pad, paper dice, table for ordinary dice and rule card."""

import math

from toutcourt.mot import nets
from toutcourt.mot.events import Options
from toutcourt.mot.letters import CONSONANTS, FACES, JOKER, SHORTEST, VOWEL_FACES
from toutcourt.printing.booklet import WHITE, Booklet, Theme
from toutcourt.printing.layout import Box, Type, square
from toutcourt.printing.parts import ground, pip_die, rule_card

THEME = Theme(
    regular="Nunito-Medium",
    bold="Nunito-Black",
    ground="#17603f",
    on_ground="#fffaea",
    panel="#fbf4df",
    trim="#d9b85c",
    ink="#17301f",
    accent="#c8402a",
)
D20_SIDE, D6_SIDE = 28.0, 22.0
_TARGET = Options().target
_PAD_PLAYERS = 8
_LOOK_ALIKES = "NZMWC"  # turned, they read as other letters
_TAB_GREY = "#e4e4e4"


def draw(booklet: Booklet) -> None:
    _rules(booklet)
    _mat(booklet)
    for pad in booklet.page(booklet.say("mot.pad")).grid(1, 2, gap=8):
        _score_pad(booklet, pad)
    _consonant_dice(booklet)
    page = booklet.page(booklet.say("mot.other_dice"))
    _vowel_die(booklet, page.band(0, 100))
    _ordinary_dice(booklet, page.band(102, page.height - 104))


def _rules(booklet: Booklet) -> None:
    theme = booklet.theme
    columns = (("aim", "roll", "scoring", "end"), ("words", "mixed", "rulings"))
    strip = rule_card(booklet, "mot", "d20.svg", columns)
    booklet.box(strip, theme.panel, theme.trim, radius=3)
    dice, rest = strip.inset(4, 2).split(66)
    for box, letter in zip(dice.grid(3), "CHT", strict=True):
        _lettered_die(booklet, square(box.centre, 21), letter)
    example = booklet.say("mot.example")
    booklet.text(rest.split(4)[1], example, Type(theme.regular, 10.5, theme.ink, "left"))


def _lettered_die(booklet: Booklet, box: Box, letter: str) -> None:
    booklet.picture(box, "d20.svg")
    booklet.text(box, letter, Type(booklet.theme.bold, box.width * 0.95, booklet.theme.ink))


def _mat(booklet: Booklet) -> None:
    theme = booklet.theme
    page = booklet.page(booklet.say("mot.mat"), landscape=True)
    ground(booklet, page)
    _score_track(booklet, page.inset(13))
    middle = page.inset(26)
    booklet.text(middle.band(0, 18), booklet.title, Type(theme.bold, 38, theme.on_ground))
    booklet.picture(middle.band(18, 8), "flourish.svg")
    *consonants, vowel = middle.band(30, 56).grid(4)
    for place in consonants:
        booklet.picture(square(place.centre, 50), "d20.svg")
    booklet.box(square(vowel.centre, 36), line=theme.trim, radius=6, weight=0.7, dashes=(2, 1.5))
    label = Type(theme.regular, 10, theme.on_ground)
    booklet.text(square(vowel.centre, 30), booklet.say("mot.vowel_place"), label)
    reminders = middle.band(93, 38).grid(3, gap=4)
    for box, name in zip(reminders, ("right", "wrong", "impossible"), strict=True):
        booklet.box(box, theme.panel, theme.trim, radius=3)
        title, text = booklet.say(f"mot.mat.{name}").split("\n")
        booklet.text(box.band(4, 9), title, Type(theme.bold, 16, theme.accent))
        booklet.text(box.inset(4).band(9, 21), text, Type(theme.regular, 11.5, theme.ink))


def _score_track(booklet: Booklet, edge: Box) -> None:
    """From 0 to the target, clockwise, for a coin or a pawn each."""
    theme = booklet.theme
    across, down = 11, 8
    right, below = edge.width / across, 1j * edge.height / down
    steps = [right] * across + [below] * down + [-right] * across + [-below] * down
    centre = complex(edge.x, edge.y)
    for score, step in enumerate(steps[: _TARGET + 1]):
        goal = score == _TARGET and not booklet.ink_saving
        place = square(centre, 15)
        booklet.box(place, theme.accent if goal else theme.panel, theme.trim, 7.5, weight=0.5)
        booklet.text(place, str(score), Type(theme.bold, 16, WHITE if goal else theme.ink))
        centre += step


def _score_pad(booklet: Booklet, pad: Box) -> None:
    theme = booklet.theme
    head = pad.band(0, 13)
    booklet.box(head, theme.ground, theme.trim)
    title, hint = head.inset(4, 0).split(75)
    booklet.text(title, booklet.title, Type(theme.bold, 17, theme.on_ground, "left"))
    advice = booklet.say("mot.pad.hint", target=_TARGET)
    booklet.text(hint, advice, Type(theme.regular, 9.5, theme.on_ground, "left"))
    for seat, name in enumerate(pad.band(13, 12).grid(_PAD_PLAYERS)):
        booklet.box(name, theme.panel, theme.ink)
        booklet.icon(Box(name.x + 1, name.y + 1, 3.5, 3.5), f"emblem-{seat}", theme.accent)
    # Even a player who only ever scores the smallest number has enough rows.
    rows = math.ceil(_TARGET / SHORTEST)
    totals = pad.band(25, pad.height - 25)
    for row in totals.grid(1, rows):
        booklet.box(row, line="#aaaaaa", weight=0.15)
    for column in totals.grid(_PAD_PLAYERS):
        booklet.box(column, line=theme.ink)


def _heading(booklet: Booklet, area: Box, key: str) -> None:
    theme = booklet.theme
    title, text = booklet.say(key).split("\n")
    booklet.text(area.band(0, 8), title, Type(theme.bold, 17, theme.accent, "left"))
    booklet.text(area.band(8, 13), text, Type(theme.regular, 9.5, theme.ink, "left"))


def _consonant_dice(booklet: Booklet) -> None:
    page = booklet.page(booklet.say("mot.dice"))
    _heading(booklet, page, "mot.dice.how")
    for row in page.band(23, page.height - 23).grid(1, 3):
        corner = row.centre - D20_SIDE * complex(5.5, 1.5 * math.sqrt(3)) / 2
        _net(booklet, nets.icosahedron(corner, D20_SIDE), CONSONANTS, 28)


def _vowel_die(booklet: Booklet, area: Box) -> None:
    _heading(booklet, area, "mot.vowel.how")
    corner = area.band(22, area.height - 22).centre - D6_SIDE * (2 + 1.5j)
    _net(booklet, nets.cube(corner, D6_SIDE), VOWEL_FACES, 36)


def _net(booklet: Booklet, net: nets.Net, letters: str, size: float) -> None:
    theme = booklet.theme
    for tab in net.tabs:
        booklet.polygon(tab, _TAB_GREY)
    for face, letter in zip(net.faces, letters, strict=True):
        booklet.polygon(face, theme.panel)
        centre = sum(face) / len(face)
        turned = len(face) == 3 and face[0].imag > centre.imag
        _face(booklet, square(centre, size / 2.2), letter, size, turned)
        if letter in _LOOK_ALIKES:
            under = centre + (-5.2j if turned else 5.2j)
            booklet.polygon((under - 3, under + 3), line=theme.accent, weight=0.7)
    for edge, folded in net.lines():
        if folded:
            booklet.polygon(edge, line="#777777", weight=0.2, dashes=(1.2, 1))
        else:
            booklet.polygon(edge, line=theme.ink, weight=0.35)


def _face(booklet: Booklet, box: Box, letter: str, size: float, turned: bool = False) -> None:
    theme = booklet.theme
    if letter == JOKER:
        booklet.icon(square(box.centre, size / 3), "emblem-0", theme.accent)
    else:
        booklet.text(box, letter, Type(theme.bold, size, theme.ink), turned)


def _ordinary_dice(booklet: Booklet, area: Box) -> None:
    theme = booklet.theme
    _heading(booklet, area, "mot.table.how")
    cells = area.band(23, 98).grid(5, 4, gap=2)
    faces = zip(cells, FACES["printed"], FACES["gentle"], strict=True)
    for number, (cell, printed, gentle) in enumerate(faces, 1):
        booklet.box(cell, theme.panel, theme.trim, radius=2)
        die, letters = cell.inset(1).split(18)
        booklet.picture(die, "d20.svg")
        booklet.text(die, str(number), Type(theme.bold, 12.5, theme.ink))
        _face(booklet, letters.band(1, 14), printed, 30)
        booklet.text(letters.band(14.5, 5), f"({gentle})", Type(theme.regular, 10, theme.accent))
    vowels = zip(area.band(126, 20).grid(6, gap=2), VOWEL_FACES, strict=True)
    for number, (cell, vowel) in enumerate(vowels, 1):
        booklet.box(cell, theme.panel, theme.trim, radius=2)
        die, letter = cell.inset(1.5).grid(2)
        pip_die(booklet, square(die.centre, 11), number)
        _face(booklet, letter, vowel, 30)
