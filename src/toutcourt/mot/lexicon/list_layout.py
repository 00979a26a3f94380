"""How people lay out a list of words: headings, numbers, bullets, columns and explanations."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from toutcourt.mot.lexicon.list_days import (
    MONTH,
    has_words_by_day,
    heading_days,
    is_date,
    is_day,
    may_be_day,
    with_days_as_labels,
)
from toutcourt.mot.lexicon.typed import tidy


class Piece(NamedTuple):
    """A `line` or a `cell` between separators holds words. The other roles are only noted."""

    line: int
    text: str
    role: Literal["line", "cell", "heading", "aside", "columns"]


_Style = Literal["labels", "meanings", "unsure"]

_ANY_SPACE = re.compile(r"[^\S\t]")  # a tab separates columns
_COMMENT = re.compile(r"(?!^#[,;])#.*|(?:^|\s)//.*|^\s*(?:%|/\*|<!--).*|^```\w*$")
_ARROWS = "→⇒⇨⟶⟹↔⇔➔➜➝➞➡"
_MARKER = re.compile(
    rf"""(?:
        [-–—*+>•◦▪■●○·‣⁃{_ARROWS}➢➤✓✔☐☑☒□\ufe0f\uf000-\uf8ff]+  # Word's are in a private range
        | \[[ xX]?\] | o\t
        | \(?\d+(?:\.\d+)*(?:\s*(?:[.)°:/,;]+|[-–—]\s)|[-–—](?=\D)|\s(?!(?i:{MONTH})\.?\s*:))
        | \(?(?:[a-zA-Z]|[ivx]+|[IVX]+)\) | (?:[a-z]|[ivx]+)\.\s(?!\w\.) | [A-Z]\.\s(?=[a-zà-ÿ])
    )\s*""",
    re.VERBOSE,
)
_RULE = re.compile(r"[-=_~*|:+\s]{3,}")
_FRAMED = re.compile(r"[^:]+:[\W_]*|\[[^,\"']+\]|[=~-]{2}.+[=~-]{2}|sep=.|personal_ws-.*")
_TITLE = re.compile(
    r"\W*(?:(?:les|mes|nos|ma|notre|my|our|the) )?(?:list|liste|mot|word|vocabulaire|vocabulary"
    r"|(?:unit|unité|période)(?= \d)"
    r"|semaine|week|leçon|lesson|dictée|spelling|chapitre|chapter|thème|interdit|banned)s?(?![\w'-])",
    re.IGNORECASE,
)
_CLASS_TITLE = re.compile(r"(?=[A-Z\d])(?=[^:=(]*?\d)\S++ .+")  # "Year 3 Spellings", "Dictée CE2"
_PART_OF_SPEECH = r"(?:nom|noun|verbe?|adjecti(?:f|ve)|adverbe?|invariable)"
_LABEL = re.compile(rf"{_PART_OF_SPEECH}s\b", re.IGNORECASE)
_WORD_OR_LABEL = re.compile(rf"{_PART_OF_SPEECH}\s*", re.IGNORECASE)
_NUMBERED = re.compile(r"[A-Z][^\d]*+\d[\d/.-]*+\W*|\d++ \w++\.?\s*")  # "Groupe 1", "11 janvier"
_EXTRA = re.compile(
    r"(?:bonus|extra|en plus|défi|challenge|r[ée]vision|review|devoir|homework|week-?end"
    r"|mots? \w+|\w+ word)s?\s*",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"[^s][sx]\s*$")
_ONE_WORD = re.compile(r"(?:(?:le|la|the) )?[a-zà-ÿ]+(?<!s)\s*")
_COUNTED = re.compile(r"\d+ (?:mots|words)\b", re.IGNORECASE)
_WORD_COLUMN = re.compile(r"(?:mot|word|terme?|lemme|lemma|ortho|vocabula(?:ire|ry))s?\b.*", re.I)
_OTHER_COLUMN = re.compile(
    r"(?:d[ée]finition|traduction|translation|meaning|sens|nature|cat[ée]gor(?:ie|y)|comment"
    r"|commentaire|fr[ée]quenc[ey]|exemple|example|français|anglais|french|english)s?",
    re.IGNORECASE,
)
_INDEX_COLUMN = re.compile(r"#?|id|n[°o]?\.?|num[ée]ro|number|rang|rank|date", re.IGNORECASE)
_DASH = re.compile(r"\s[-–—]\s")
_ARROW = re.compile(rf"<?(?:=|--?)>|=|\s>\s|[{_ARROWS}]\ufe0f?")
_GLOSS = re.compile(rf":(?!//)|{_ARROW.pattern}|{_DASH.pattern}")
# Brackets, endings, parts of speech and "etc."
_ASIDES = re.compile(
    r"""\([^()]*\) | \[[^][\"',]*\]
    | (?<=\w)(?:,\ ?-|/-?)(?:e|ne|le|te|se|ve|ère|euse|trice|rice|ive|ienne|elle|aux|s|x)\b(?!\ \w)
    | (?<=[\w,])\ (?:n\.\ ?[mf]\b\.?|(?:n|v|adj|adv)\.|etc\b\.?)""",
    re.VERBOSE,
)
_SEPARATOR = re.compile(r"[,;\t|•·、，]|\s(?=\d+[.)]\s)")
_AFFIX_FLAGS = re.compile(r"(?<=[a-zà-ÿ])/(?![^\W\d_][a-zà-ÿ]{2})\S{1,40}(?: \w\w:\S{1,40}){0,9}$")
_OFFICE_PREAMBLE = re.compile(r"OOoUserDict1|(?:lang|type|title): .*")


def pieces(text: str) -> Iterator[Piece]:
    """All that a list says, less its comments, numbers, bullets and rules."""
    written = [_ANY_SPACE.sub(" ", line.strip("\ufeff")) for line in text.splitlines()]
    uncommented = enumerate((_COMMENT.sub("", line).rstrip() for line in written), start=1)
    lines = {number: line for number, line in uncommented if any(map(str.isalnum, line))}
    if not lines:
        return
    first = lines[min(lines)].strip()
    if first.isdigit() and len(lines) > 1:
        # A spelling checker's list: a count, then words with their flags.
        yield Piece(min(lines), first, "heading")
        lines = {
            n: re.split(r"(?<=\w)/|(?<=\S)\s+\w\w:", line)[0] for n, line in list(lines.items())[1:]
        }
    if not (columns := _columns(lines)):
        lines = with_days_as_labels(lines)
    days = heading_days(lines)
    widths = {len(_cells(_GLOSS.split(_unmarked(line))[0])) for line in lines.values()}
    if not (columns or days) and len(lines) > 1 and len(widths) == 1 and min(widths) > 1:
        yield Piece(min(lines), first, "columns")
    numbers, style = list(lines), _style([_unmarked(line) for line in lines.values()])
    for number, following in zip(numbers, [*numbers[1:], 0], strict=True):
        line = lines[number].strip()
        may_introduce = following and not (style == "labels" and _is_extra(line))
        if columns and number >= columns.header:
            yield from columns.read(number, lines[number])
        elif (
            columns
            or number in days
            or (first == "OOoUserDict1" and _OFFICE_PREAMBLE.fullmatch(line))
            or _is_heading(line, number == numbers[0], written[number : number + 2])
            or (may_introduce and _introduces(line, lines[following].strip(), number == numbers[0]))
        ):
            yield Piece(number, line, "heading")
        else:
            yield from _in_line(number, _unmarked(line), style)


def _style(lines: list[str]) -> _Style:
    """What a colon means in this list or, if it has none, a dash or an arrow.

    Beside "Lundi : chat, chien", "Jeudi : fromage" is no word with its meaning. Among lines
    like "chat : cat", "vacances : holidays, vacation" is one.
    """
    if _has_words_by_day(lines):
        return "labels"
    with_colon = [line for line in lines if ":" in line and not _FRAMED.fullmatch(line)]
    sides = [line.split(":", 1) for line in with_colon]
    for left, right in sides:
        may_be_label = _LABEL.match(left) or _WORD_OR_LABEL.fullmatch(left) or is_day(left)
        if may_be_label and _is_series(_undashed(right)):
            return "labels"
    if not sides:
        sides = [pair for line in lines if ":" not in line and len(pair := _GLOSS.split(line)) == 2]
    meanings = [
        not _is_series(right) or (left[:1].islower() and not _PLURAL.search(left))
        for left, right in sides
        if not _is_label(left, "unsure")
    ]
    return "meanings" if meanings.count(True) > meanings.count(False) else "unsure"


def _has_words_by_day(lines: list[str]) -> bool:
    """Extras aside. A dash or an arrow may follow a day, as a colon does."""
    labelled = []
    for line in lines:
        label, *rest = _GLOSS.split(_ASIDES.sub("", line))
        is_usual = rest and not _is_extra(line) and not _FRAMED.fullmatch(line)
        if is_usual and (":" in line or may_be_day(label)):
            labelled.append((label, _SEPARATOR.split(rest[0])[0]))
    return has_words_by_day(labelled)


def _is_extra(line: str) -> bool:
    """Whether it begins as "Défi : crocodile" does."""
    label, colon, _ = line.partition(":")
    return bool(colon and _EXTRA.fullmatch(label))


def _unmarked(text: str) -> str:
    text = text.strip()
    for _ in range(3):  # as in "- [x] 1. chat"
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
    return text


def _is_heading(line: str, is_first: bool, below: list[str]) -> bool:
    if _FRAMED.fullmatch(line) or _COUNTED.match(line) or is_date(line):
        return True
    under, after = (each.strip(" ,;\t") for each in [*below, "", ""][:2])
    if _SEPARATOR.search(line.rstrip(",;\t")) or _MARKER.match(line):
        return False
    is_phrase = line[0].isupper() and any(word.islower() for word in line.split()[1:])
    return is_first and bool(_RULE.fullmatch(under) or (is_phrase and after and not under))


def _introduces(line: str, following: str, is_first: bool) -> bool:
    """Whether this line is the title of what follows."""
    if _SEPARATOR.search(line.rstrip(",;\t")) or _MARKER.match(line):
        return False
    if title := _TITLE.match(line):
        rest = line[title.end() :]
        if re.match(r" \d.*:", rest) and ":" in following and following.startswith(title[0]):
            return False  # "Semaine 1 : chat", then "Semaine 2 : loup"
        if any(c.isalnum() for c in rest):
            return line[0].isupper() or any(c.isdigit() for c in rest)
        return is_first and bool(_WORD_COLUMN.fullmatch(line.strip('"')))
    if _is_class_title(line) and not re.search(r"\d", _unmarked(following)):
        return True
    return line[0].isupper() and bool(_MARKER.match(following))


def _is_class_title(line: str) -> bool:
    """It has a number, and is no labelled word, as "Groupe 1 : chat" and "Jour 2 - loup" are."""
    label, *rest = _GLOSS.split(line, maxsplit=1)
    names_a_list = any(map(_TITLE.match, rest))
    return bool(_CLASS_TITLE.fullmatch(line)) and (not rest or names_a_list) and not is_day(label)


def _in_line(number: int, line: str, style: _Style = "unsure") -> Iterator[Piece]:
    line = _AFFIX_FLAGS.sub("", line)
    if any(c.isalpha() for c in _ASIDES.sub("", line)):
        yield from (Piece(number, aside, "aside") for aside in _ASIDES.findall(line))
        line = _ASIDES.sub("", line)
    if label := _outer_label(line, style):
        yield Piece(number, label, "heading")
        line = line[len(label) :].lstrip(" :-–—")
    if len(sides := _GLOSS.split(line)) > 1:
        left, right = sides[0], _GLOSS.split(line, maxsplit=1)[1].lstrip(f" :=->–—{_ARROWS}")
        if len(sides) > 2 and ":" not in line and not _SEPARATOR.search(line):
            if style == "labels" and may_be_day(left):
                yield Piece(number, sides.pop(0), "heading")
            line = ",".join(sides)  # "chat - chien - oiseau"
        elif len(pairs := _cells(line)) > 1 and all(map(_GLOSS.search, pairs)):
            for cell in pairs:  # "chat = cat, chien = dog"
                before, after = _GLOSS.split(cell, maxsplit=1)
                if style == "labels" and may_be_day(before):
                    yield from (Piece(number, before, "heading"), Piece(number, after, "cell"))
                else:
                    yield from (Piece(number, before, "cell"), Piece(number, after, "aside"))
            return
        elif _is_label(left, style) or (
            ":" in line and _is_series(right) and _is_group(left, style)
        ):
            yield Piece(number, left, "heading")
            line = _undashed(right)
        else:
            yield Piece(number, right, "aside")
            line = left
    cells = _cells(line)
    for cell in cells:
        yield Piece(number, _unmarked(cell), "cell" if len(cells) > 1 else "line")


def _outer_label(line: str, style: _Style) -> str:
    """The label of a line with two marks, such as "Lundi : chien = dog"."""
    label, _, rest = line.partition(":")
    first, *second = _DASH.split(label, maxsplit=1)
    if not (rest and (second or _ARROW.search(rest)) and _is_label(first, style)):
        return ""
    # "Unit 2 - school: école" has a word where "Semaine 1 - Lundi : chat" has more of its label.
    is_word = second and second[0].islower() and not is_day(second[0]) and not _is_series(rest)
    return first if is_word else label


def _is_group(text: str, style: _Style) -> bool:
    """Whether this names the several words that follow it, as "Animaux" does in any list."""
    return style != "meanings" or (text[:1].isupper() and bool(_PLURAL.search(text)))


def _is_label(text: str, style: _Style) -> bool:
    if style == "meanings" and _ONE_WORD.fullmatch(text):  # "semaine : week"
        return False
    is_sure = _TITLE.match(text) or _LABEL.match(text) or _NUMBERED.fullmatch(text)
    may_be = _WORD_OR_LABEL.fullmatch(text) or _EXTRA.fullmatch(text) or may_be_day(text)
    return bool(is_sure or (style == "labels" and may_be))


def _cells(line: str) -> list[str]:
    return [cell for cell in _SEPARATOR.split(line) if any(c.isalnum() for c in cell)]


def _undashed(text: str) -> str:
    """One dash may bring a meaning. Several separate words."""
    parts = _DASH.split(text)
    return ",".join(parts) if len(parts) > 2 and not _SEPARATOR.search(text) else text


def _is_series(text: str) -> bool:
    """Whether these are several short entries, rather than a definition."""
    sizes = [len(cell.split()) for cell in _cells(text)]
    return len(sizes) > 1 and sum(sizes) <= 2 * len(sizes)


class _Columns(NamedTuple):
    header: int  # its line
    delimiter: str
    words: int  # their column

    def read(self, number: int, line: str) -> Iterator[Piece]:
        if number == self.header:
            yield Piece(number, line, "heading")
            return
        cells = _row(line, self.delimiter)
        is_sum = cells[0] in ("Total", "TOTAL")
        if self.words < len(cells) and cells[self.words] and not is_sum:
            yield from _in_line(number, _unmarked(cells.pop(self.words)))
        if rest := ", ".join(filter(None, cells)):
            yield Piece(number, rest, "aside")


def _columns(lines: dict[int, str]) -> _Columns | None:
    """The layout of a spreadsheet, if one of its first rows names its columns."""
    rows = list(lines.items())[:6]
    for delimiter in "\t;|,":
        wide = [
            (n, cells) for n, line in rows if sum(map(bool, cells := _row(line, delimiter))) > 1
        ]
        for (number, names), (_, below) in pairwise(wide):
            if len(names) != len(below) or any(map(_GLOSS.search, names)):
                continue
            named = [i for i, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)]
            has_others = any(map(_OTHER_COLUMN.fullmatch, names))
            if number == wide[0][0] and has_others and not named:
                named = [i for i, name in enumerate(names) if not _INDEX_COLUMN.fullmatch(name)]
            # Further down, "mot" alone may be one of the words.
            if named and (number == wide[0][0] or has_others):
                return _Columns(number, delimiter, named[0])
    return None


def _row(line: str, delimiter: str) -> list[str]:
    return [
        tidy(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    ]
