"""Days in a list of words: "Lundi : jardin" gives Monday's word, "lundi : monday" a meaning."""

import re
from itertools import pairwise

_WEEKDAY = (
    "(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
_SHORT = "lun|mar|mer|jeu|ven|sam|dim|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"
MONTH = (
    "jan(?:v|vier|uary)?|f[ée]v(?:r|rier)?|feb(?:ruary)?|mar(?:s|ch)?|a[pv]r(?:il)?|ma[iy]|juin"
    "|june?|juil(?:let)?|july?|ao[uû]t|aug(?:ust)?|(?:sept?|nov|d[ée]c)(?:emb(?:re|er))?"
    "|oct(?:ob(?:re|er))?"
)
_NAME = rf"(?:{_WEEKDAY}|(?:{_SHORT})\.|(?:jour|day)(?= \d))"
_TIME = "matin|midi|après-midi|soir|morning|afternoon"
_WHEN = rf"(?: \d[^:]*+| (?:{_TIME})| ?(?:/|et |and ) ?{_NAME})?"
_CAPITAL_DAY = re.compile(rf"(?=[A-Z])(?i:{_WEEKDAY})")
_DAY = re.compile(rf"(?:pour |for )?{_NAME}{_WHEN}", re.IGNORECASE)
_UNDOTTED_DAY = re.compile(rf"(?=[A-Z])((?i:{_SHORT})|[LMJVTWF]|Th)(?: \d[^:]*+)?")
_DATE = re.compile(
    rf"{_NAME} \d[\d/.-]*+(?:er|st|nd|rd|th)?(?: (?:{MONTH})\.?(?: \d++)?)?", re.IGNORECASE
)
_DAY_OR_MONTH = re.compile(f"{_WEEKDAY}|{MONTH}", re.IGNORECASE)
_MONTH_OR_SHORT_DAY = re.compile(rf"(?:{MONTH}|{_SHORT})\.?", re.IGNORECASE)
# A comma with a space after it was typed, as in "Monday, Friday", and parts words, not columns.
_CELL = re.compile(r'[^\s;|,"](?:[^\t;|,"]|, )*+')
# In Spanish, Italian, Portuguese, German and Dutch too, a list of days is a lesson on their names.
_ABOUT_DAYS = re.compile(
    rf"\b(?:{_WEEKDAY}|jour|journée|semaine|day|week"
    r"|lunes|martes|mi[ée]rcoles|jueves|viernes|s[áa]ba[dt]o|dom[ie]n(?:go|ica)"
    r"|(?:lune|marte|mercole|giove|vener)d[ìi]|segunda|ter[çc]a|quarta|quinta|sexta"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend"
    r"|(?:maan|dins|woens|donder|vrij|zater|zon)dag)\b",
    re.IGNORECASE,
)


def is_day(label: str) -> bool:
    return bool(_DAY.fullmatch(label.strip()))


def may_be_day(label: str) -> bool:
    return is_day(label) or bool(_UNDOTTED_DAY.fullmatch(label.strip()))


def is_date(line: str) -> bool:
    """As "Lundi 4 janvier" is. A day's name alone may be a word to learn."""
    return bool(_DATE.fullmatch(line))


def is_day_or_month(word: str) -> bool:
    return bool(_DAY_OR_MONTH.fullmatch(word))


def heading_days(lines: dict[int, str]) -> set[int]:
    """The lines that hold only days, with words under them.

    A day alone heads words only if the list opens with one, and has several.
    """
    marks = "".join("d" if _CAPITAL_DAY.fullmatch(line.strip()) else "w" for line in lines.values())
    if re.fullmatch("w?(?:dw+){2,}", marks):  # a title may come first
        return {number for number, mark in zip(lines, marks, strict=True) if mark == "d"}
    rows = [(number, _CELL.findall(line)) for number, line in lines.items()]
    tops = {number: below for (number, row), (_, below) in pairwise(rows) if _is_row_of_days(row)}
    return set() if any(map(_is_about_the_calendar, tops.values())) else set(tops)


def with_days_as_labels(lines: dict[int, str]) -> dict[int, str]:
    """A timetable whose rows begin with days, with a colon after each."""
    rows = {number: _CELL.findall(line) for number, line in lines.items()}
    rows = {n: row for n, row in rows.items() if len(row) > 1 and _is_only_a_day(row[0])}
    if len(rows) < 2 or _is_about_the_calendar([row[1] for row in rows.values()]):
        return lines
    return lines | {n: f"{day} : {', '.join(words)}" for n, (day, *words) in rows.items()}


def _is_only_a_day(cell: str) -> bool:
    return bool(_CAPITAL_DAY.fullmatch(cell.strip())) or is_date(cell.strip())


def _is_row_of_days(row: list[str]) -> bool:
    """A longer row may shorten them, and have a heading of its own in the corner."""
    if len(row) > 3:
        return all(
            _is_only_a_day(cell) or _UNDOTTED_DAY.fullmatch(cell.strip()) for cell in row[1:]
        )
    return len(row) > 1 and all(map(_is_only_a_day, row))


def _is_about_the_calendar(cells: list[str]) -> bool:
    """Beside such words, days are words to learn too."""
    found = [c for c in cells if _ABOUT_DAYS.search(c) or _MONTH_OR_SHORT_DAY.fullmatch(c.strip())]
    return 2 * len(found) > len(cells)


def has_words_by_day(lines: list[tuple[str, str]]) -> bool:
    """Whether most labels are days, and half of those are neither translated nor defined."""
    # "Mer", "Jeu" and "Sun" are words too, so it takes three such to make a week.
    undotted = {day[1] for left, _ in lines if (day := _UNDOTTED_DAY.fullmatch(left.strip()))}
    names_a_day = may_be_day if len(undotted) >= 3 else is_day
    under_days = [right for left, right in lines if names_a_day(left)]
    explained = [right for right in under_days if _ABOUT_DAYS.search(right)]
    return 2 * len(under_days) > len(lines) and 2 * len(explained) <= len(under_days)
