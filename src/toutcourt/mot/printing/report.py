"""A game's report. The words come first, on pages with no name, so that they can be handed out."""

from functools import partial

from toutcourt.mot.afterwards.report import Found, Given, Pupil, Report, Roll
from toutcourt.mot.printing.handout import RULE, SOFT, dice, headed_page, meaning, underline
from toutcourt.printing import document
from toutcourt.printing.booklet import Booklet
from toutcourt.printing.layout import Box, Type, square

_TAUGHT, _FOUND = 15.0, 5.2  # heights on the pages of words
_NAME, _ANSWER, _GAP = 11.0, 4.3, 3.0  # and on those of answers
_ANSWERS_A_CARD = 50

_Answer = tuple[int, Roll, Given, int]


def pdf(report: Report, day: str, language: str, paper: str, ink: str) -> bytes:
    def draw(booklet: Booklet) -> None:
        year, month, of_month = day.split("-")
        date = booklet.say("mot.report.date", year=year, month=month, day=of_month)
        detail = f"{booklet.say('mot.report.rolls', count=len(report.rolls))} · {date}"
        words = _Flow(booklet, booklet.say("mot.report.words"), detail, columns=1)
        for number, roll in enumerate(report.rolls, 1):
            _words(booklet, words, number, roll)
        cards = _Flow(booklet, booklet.say("mot.report.answers"), detail, columns=2)
        for number, pupil in enumerate(report.pupils, 1):
            _pupil(booklet, cards, number, pupil, list(report.answers_of(pupil)))

    return document("mot", language, paper, ink, draw)


class _Flow:
    """Room down the columns of as many pages as it takes."""

    def __init__(self, booklet: Booklet, name: str, detail: str, columns: int) -> None:
        self._start_page = partial(headed_page, booklet, name, detail)
        self._columns = columns
        self._free = self._new_page()

    def _new_page(self) -> list[Box]:
        return self._start_page().grid(self._columns, gap=_GAP + 1)

    def take(self, height: float, gap: float = 0) -> Box:
        if self._free[0].height < height:
            self._free = self._free[1:] or self._new_page()
        column = self._free[0]
        self._free[0] = column.band(height + gap, column.height - height - gap)
        return column.band(0, height)


def _words(booklet: Booklet, flow: _Flow, number: int, roll: Roll) -> None:
    theme, taught = booklet.theme, roll.taught
    head = flow.take(_TAUGHT, gap=1)
    booklet.box(head, theme.panel, theme.trim, radius=2.5)
    label, rest = head.split(9)
    thrown, entry = rest.split(38)
    booklet.any_text(label, str(number), Type(theme.bold, 12, theme.accent))
    dice(booklet, thrown.inset(0.5, 1.5), roll.dice)
    word, sense = entry.inset(3, 1).split(40)
    if taught:
        booklet.any_text(word, taught.word, Type(theme.regular, 16, theme.accent, "left"))
    text = meaning(booklet, taught) if taught else booklet.say("mot.report.none")
    booklet.any_text(sense, text, Type(theme.regular, 9.5, theme.ink, "left"))
    for found in roll.found:
        is_taught = found.verdict == taught
        _found(booklet, flow, found, "" if is_taught else meaning(booklet, found.verdict))
    flow.take(0, gap=2.5)


def _found(booklet: Booklet, flow: _Flow, found: Found, sense: str) -> None:
    ink = booklet.theme.ink
    small = Type(booklet.theme.regular, 8.5, SOFT, "left")
    two_lines = small.width(sense) > 95
    times, rest = flow.take(_FOUND + 3.8 * two_lines).split(50)
    word, room = rest.split(40)
    booklet.text(times.split(22)[1], booklet.say("mot.report.found", count=found.times), small)
    booklet.any_text(word, found.verdict.word, Type(booklet.theme.regular, 11, ink, "left"))
    booklet.any_text(room.split(97)[0], sense, small)


def _pupil(
    booklet: Booklet, flow: _Flow, number: int, pupil: Pupil, answers: list[_Answer]
) -> None:
    right = sum(given.mark == "right" for _, _, given, _ in answers)
    points = sum(points for *_, points in answers)
    scored = booklet.say(f"mot.report.{'team_' * bool(pupil.team)}points", count=points)
    summary = f"{booklet.say('mot.report.right', count=right)} · {scored}"
    for start in range(0, len(answers) or 1, _ANSWERS_A_CARD):
        part = answers[start : start + _ANSWERS_A_CARD]
        card = flow.take(_NAME + _ANSWER * len(part) + 1, _GAP)
        booklet.box(card.band(0, _NAME), booklet.theme.panel, radius=2)
        booklet.box(card, line=booklet.theme.trim, radius=2)
        _name(booklet, card.inset(2.5, 0).band(0.5, _NAME - 1), number, pupil, summary)
        for index, answer in enumerate(part):
            row = card.inset(2.5, 0).band(_NAME + 0.3 + index * _ANSWER, _ANSWER)
            _answer(booklet, row, *answer)
            if index < len(part) - 1:
                underline(booklet, row, "#dddddd")


def _name(booklet: Booklet, box: Box, number: int, pupil: Pupil, summary: str) -> None:
    theme = booklet.theme
    style = Type(theme.regular, 12, theme.ink, "left")
    is_legible = style.spells(pupil.name) and style.fitted(pupil.name, box)[0]
    name = pupil.name if is_legible else booklet.say("mot.report.unnamed", number=number)
    booklet.any_text(box.band(0, 5.8), f"{number}. {name}", style)
    team = f"{pupil.team} · " if pupil.team else ""
    booklet.any_text(box.band(5.8, 4.2), team + summary, Type(theme.regular, 8.5, SOFT, "left"))


def _answer(booklet: Booklet, row: Box, number: int, roll: Roll, given: Given, points: int) -> None:
    theme = booklet.theme
    small = Type(theme.regular, 8, SOFT, "left")
    label, rest = row.split(6)
    letters, rest = rest.split(12)
    mark, rest = rest.split(5)
    said, score = rest.split(rest.width - 6)
    booklet.any_text(label, str(number), small)
    booklet.any_text(letters, roll.dice, Type(theme.bold, 8.5, theme.ink, "left"))
    booklet.any_text(score, str(points), Type(theme.bold, 8.5, theme.ink if points else RULE))
    word, why = (said, None) if given.mark == "right" else said.split(32 if given.word else 0)
    if given.word:
        _tick(booklet, square(mark.centre - 0.5, 2), is_right=why is None)
        booklet.any_text(word, given.word, Type(theme.regular, 9.5, theme.ink, "left"))
    if why:
        booklet.any_text(why, booklet.say(f"mot.mark.{given.mark}"), small)


def _tick(booklet: Booklet, box: Box, is_right: bool) -> None:
    """A tick or a cross, which a grey copy still tells apart."""
    strokes = ((0.55j, 0.35 + 1j), (0.35 + 1j, 1.1)) if is_right else ((0, 1 + 1j), (1j, 1))
    colour = booklet.theme.ink if is_right else booklet.theme.accent
    for stroke in strokes:
        points = [complex(box.x, box.y) + box.width * point for point in stroke]
        booklet.polygon(points, line=colour, weight=0.4)
