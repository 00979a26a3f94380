"""A PDF being drawn: pages, shapes, text and pictures, in millimetres from the top left."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from toutcourt.i18n import catalogue, translate
from toutcourt.printing.layout import Box, Type, font
from toutcourt.printing.pictures import LINE_ART_INK, Picture

# The printed area leaves 10 mm on both A4 and Letter, so one layout serves both at true size.
SHORT_SIDE, LONG_SIDE = 190.0, 259.0
WHITE = "#ffffff"
_FOOTER = 5.0
_CAP_HEIGHT = 0.68  # of the type size; text is centred on its capitals


@dataclass(frozen=True)
class Theme:
    regular: str
    bold: str
    ground: str  # large dark areas
    on_ground: str
    panel: str  # light areas that carry text
    trim: str
    ink: str
    accent: str

    def saving_ink(self) -> "Theme":
        ink, line = "#222222", LINE_ART_INK
        return replace(
            self, ground=WHITE, on_ground=ink, panel=WHITE, trim=line, ink=ink, accent=line
        )


class Booklet:
    def __init__(
        self, game: str, language: str, paper: tuple[float, float], theme: Theme, ink_saving: bool
    ) -> None:
        self.theme = theme.saving_ink() if ink_saving else theme
        self.ink_saving = ink_saving
        self.language = language
        self._paper = paper
        self._pages = 0
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            invariant=True,
            pageCompression=True,
            lang=language,
            # Or the file would name Helvetica, unembedded. The type stub is wrong.
            initialFontName=font(theme.regular).fontName,  # type: ignore[arg-type]
        )
        self.title = self.say(f"{game}.title")
        self._canvas.setTitle(self.title)
        self._canvas.setAuthor(self.say(f"{game}.credit"))
        self._canvas.setViewerPreference("PrintScaling", "None")

    def say(self, key: str, /, **values: object) -> str:
        """The printed pages' own message if there is one, or else the browser's."""
        own = f"print.{key}"
        return translate(self.language, own if own in catalogue("en") else key, **values)

    def page(self, name: str, landscape: bool = False) -> Box:
        """Start a page, and give the area above its footer."""
        canvas = self._canvas
        if self._pages:
            canvas.showPage()
        self._pages += 1
        order = -1 if landscape else 1
        paper_width, paper_height = self._paper[::order]
        width, height = (SHORT_SIDE, LONG_SIDE)[::order]
        canvas.setPageSize((paper_width * mm, paper_height * mm))
        canvas.bookmarkPage(str(self._pages))
        canvas.addOutlineEntry(name, str(self._pages))
        left, top = (paper_width - width) / 2, (paper_height + height) / 2
        canvas.transform(mm, 0, 0, -mm, left * mm, top * mm)
        footer = Box(0, height - _FOOTER + 1, width, _FOOTER - 1)
        line = self.say("footer", title=self.title, page=name)
        self.text(footer, line, Type(self.theme.regular, 7.5, "#555555"))
        return Box(0, 0, width, height - _FOOTER)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def box(
        self,
        box: Box,
        fill: str | None = None,
        line: str | None = None,
        radius: float = 0,
        weight: float = 0.25,
        dashes: Sequence[float] = (),
    ) -> None:
        self._pen(fill, line, weight, dashes)
        if radius:
            self._canvas.roundRect(*box, radius, stroke=bool(line), fill=bool(fill))
        else:
            self._canvas.rect(*box, stroke=bool(line), fill=bool(fill))

    def polygon(
        self,
        points: Sequence[complex],
        fill: str | None = None,
        line: str | None = None,
        weight: float = 0.25,
        dashes: Sequence[float] = (),
    ) -> None:
        """Two points make a line."""
        self._pen(fill, line, weight, dashes)
        shape = self._canvas.beginPath()
        shape.moveTo(points[0].real, points[0].imag)
        for point in points[1:]:
            shape.lineTo(point.real, point.imag)
        if len(points) > 2:
            shape.close()
        self._canvas.drawPath(shape, stroke=bool(line), fill=bool(fill))

    def text(self, box: Box, text: str, style: Type, turned: bool = False) -> None:
        """Wrapped, and centred between top and bottom. Raises rather than overflow or print a gap.

        `turned` text is upside down.
        """
        if missing := set(map(ord, text)).difference(font(style.font).face.charToGlyph, b"\n"):
            raise ValueError(f"{style.font} lacks {''.join(map(chr, missing))!r}")
        if not style.fits(text, box):
            raise ValueError(f"{text!r} does not fit in {box}")
        lines = style.lines(text, box.width)
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(box.centre.real, box.centre.imag)
        canvas.rotate(180 * turned)
        canvas.scale(1 / mm, -1 / mm)
        canvas.setFont(style.font, style.size)
        canvas.setFillColor(style.colour)
        for index, line in enumerate(lines):
            width = box.width if style.align == "left" else style.width(line)
            middle = ((len(lines) - 1) / 2 - index) * style.line_height
            canvas.drawString(-width / 2 * mm, middle * mm - style.size * _CAP_HEIGHT / 2, line)
        canvas.restoreState()

    def any_text(self, box: Box, text: str, style: Type) -> None:
        """Text that we did not write, such as a name or a definition. It is made to fit."""
        self.text(box, *style.fitted(text, box))

    def picture(self, box: Box, name: str, colour: str = "#000000") -> None:
        """As large as fits, centred. `colour` is for icons."""
        picture = Picture(name, self._canvas, colour, line_art=self.ink_saving)
        scale = min(box.width / picture.width, box.height / picture.height)
        corner = box.centre - complex(picture.width, picture.height) * scale / 2
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, corner.real, corner.imag)
        picture.draw()
        self._canvas.restoreState()

    def icon(self, box: Box, name: str, colour: str) -> None:
        self.picture(box, f"icons.svg#{name}", colour)

    def _pen(
        self, fill: str | None, line: str | None, weight: float, dashes: Sequence[float]
    ) -> None:
        if fill:
            self._canvas.setFillColor(fill)
        if line:
            self._canvas.setStrokeColor(line)
            self._canvas.setLineWidth(weight)
            self._canvas.setLineJoin(1)
            self._canvas.setDash(list(dashes))
