"""A report as a spreadsheet's rows: one for each pupil and roll."""

from collections.abc import Iterator

from toutcourt.i18n import translate
from toutcourt.mot.afterwards.report import Report
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon import Verdict

_COLUMNS = (
    *("roll", "dice", "number", "pupil", "team", "answer", "letters", "mark", "points"),
    *("meaning", "taught", "taught_meaning"),
)


def rows(report: Report, language: str) -> Iterator[list[str | int | None]]:
    yield [translate(language, f"print.mot.column.{column}") for column in _COLUMNS]
    by_roll: list[list[list[str | int | None]]] = [[] for _ in report.rolls]
    for number, pupil in enumerate(report.pupils, 1):
        for index, roll, given, points in report.answers_of(pupil):
            letters = fold(given.word)
            same = (each.verdict for each in roll.found if fold(each.verdict.word) == letters)
            mark = translate(language, f"print.mot.mark.{given.mark}")
            answer = (given.word, len(letters) or None, mark, points, _sense(next(same, None)))
            by_roll[index - 1].append([number, pupil.name, pupil.team, *answer])
    for index, (roll, answers) in enumerate(zip(report.rolls, by_roll, strict=True), 1):
        taught = (roll.taught.word if roll.taught else None, _sense(roll.taught))
        # A roll of a race on which nobody spoke still has a word to learn.
        for cells in answers or [[None] * (len(_COLUMNS) - 4)]:
            yield [index, " ".join(roll.dice), *cells, *taught]


def _sense(verdict: Verdict | None) -> str | None:
    return verdict.definitions[0] if verdict and verdict.definitions else None
