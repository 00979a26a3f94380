"""Boxes, type styles and line breaking. Lengths are in millimetres, and type sizes in points."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

LEADING = 1.24
# Of its size, for type that shrinks to fit. A word is better small than cut.
_SHARES = (1, 0.9, 0.8)
_SHARES_FOR_A_WORD = (*_SHARES, 0.7, 0.6, 0.5)


class Box(NamedTuple):
    """Measured from the top left of the printed area."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, offset: float, height: float) -> "Box":
        """The full-width strip that starts `offset` below the top."""
        return Box(self.x, self.y + offset, self.width, height)

    def split(self, width: float) -> tuple["Box", "Box"]:
        """The leftmost `width`, and the rest."""
        return self._replace(width=width), self._replace(x=self.x + width, width=self.width - width)

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


def square(centre: complex, side: float) -> Box:
    return Box(centre.real - side / 2, centre.imag - side / 2, side, side)


@cache
def font(name: str) -> TTFont:
    loaded = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
    pdfmetrics.registerFont(loaded)
    return loaded


@dataclass(frozen=True)
class Type:
    font: str
    size: float
    colour: str
    align: Literal["left", "centre"] = "centre"

    @property
    def line_height(self) -> float:
        return self.size * LEADING / mm

    def width(self, text: str) -> float:
        return float(font(self.font).stringWidth(text, self.size)) / mm

    def lines(self, text: str, width: float) -> list[str]:
        """Broken at plain spaces only, so that French punctuation stays with its word."""
        return [line for paragraph in text.split("\n") for line in self._fill(paragraph, width)]

    def spells(self, text: str) -> bool:
        """Whether the font has all its letters and digits."""
        return all(map(self._has, filter(str.isalnum, unicodedata.normalize("NFC", text))))

    def fitted(self, text: str, box: Box) -> tuple[str, "Type"]:
        """Any text, made to fit: in smaller type, and then cut short.

        A letter that the font lacks becomes "?", and a symbol that it lacks is left out.
        """
        whole = unicodedata.normalize("NFC", " ".join(filter(None, re.split("[ \t\r\n]", text))))
        text = "".join(c if self._has(c) else "?" * c.isalnum() for c in whole).strip()
        for share in _SHARES if " " in text else _SHARES_FOR_A_WORD:
            style = replace(self, size=self.size * share)
            if style.fits(text, box):
                return text, style
        too_long = bisect_left(
            range(len(text)), True, key=lambda kept: not style.fits(f"{text[:kept]}…", box)
        )
        return f"{text[: max(0, too_long - 1)].rstrip()}…", style

    def fits(self, text: str, box: Box) -> bool:
        lines = self.lines(text, box.width)
        too_tall = len(lines) * self.line_height > box.height + 1e-6
        return not too_tall and max(map(self.width, lines)) <= box.width

    def _has(self, character: str) -> bool:
        return bool(font(self.font).face.charToGlyph.get(ord(character)))

    def _fill(self, paragraph: str, width: float) -> Iterator[str]:
        line, *words = paragraph.split(" ")
        for word in words:
            if self.width(f"{line} {word}") > width:
                yield line
                line = word
            else:
                line += f" {word}"
        yield line
