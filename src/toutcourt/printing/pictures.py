"""Draws the browser's SVG files on a PDF canvas, in colour or as line art.

It reads only what `toutcourt.art` uses: groups, `use`, shapes, and gradients in bounding-box units.
"""

import re
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reportlab.lib.colors import Color, toColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from toutcourt import art
from toutcourt.printing.outlines import Step, bounds, numbers, outline

LINE_ART_INK = "#444444"
_HAIRLINE = 1.3  # in a picture's own units, as are the next two
_WIDEST_LINE = 3  # in line art a wider stroke becomes an outlined band
_LARGEST_SPOT = 10  # in line art a smaller shape stays solid if it is dark: an eye, a pip
_FADE_STEPS = 20

Paint = dict[str, str]
_INHERITED: Paint = {
    "fill": "#000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "",
    "opacity": "1",
}


@cache
def _load(file: str) -> dict[str, Element]:
    """A file's elements by id, with its root under the empty id."""
    root = ElementTree.parse(art.find(file)).getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return {"": root} | {element.attrib["id"]: element for element in root.iterfind(".//*[@id]")}


class Picture:
    """A file of the shared art, such as "d20.svg", or a symbol, such as "icons.svg#sun"."""

    def __init__(self, name: str, canvas: Canvas, colour: str, line_art: bool) -> None:
        file, _, symbol = name.partition("#")
        self._elements = _load(file)
        self._root = self._elements[symbol]
        self._canvas = canvas
        self._current_colour = colour
        self._line_art = line_art and not symbol
        self.width, self.height = numbers(self._root.attrib["viewBox"])[2:]

    def draw(self) -> None:
        """Draw in the picture's own units, on a canvas whose y axis points down."""
        frame = self._canvas.beginPath()
        frame.rect(0, 0, self.width, self.height)
        self._canvas.clipPath(frame, stroke=0)
        self._element(self._root, _INHERITED)

    def _element(self, element: Element, inherited: Paint) -> None:
        if element.tag == "defs":
            return
        canvas = self._canvas
        paint = {name: element.get(name, value) for name, value in inherited.items()}
        canvas.saveState()
        for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
            _transform(canvas, name, numbers(arguments))
        if element.tag == "use":
            canvas.translate(float(element.get("x", 0)), float(element.get("y", 0)))
            self._element(self._elements[element.attrib["href"][1:]], paint)
        elif element.tag in ("svg", "symbol", "g"):
            for child in element:
                self._element(child, paint)
        elif self._line_art:
            self._trace(outline(element.tag, element.attrib), paint)
        else:
            self._paint(outline(element.tag, element.attrib), paint)
        canvas.restoreState()

    def _paint(self, steps: list[Step], paint: Paint) -> None:
        canvas, shape = self._canvas, self._shape(steps)
        rule = ("evenodd", "nonzero").index(paint["fill-rule"])
        opacity = float(paint["opacity"])
        if gradient := self._gradient(paint):
            left, top, width, height = bounds(steps)
            canvas.saveState()
            canvas.clipPath(shape, stroke=0, fillMode=rule)
            canvas.transform(width, 0, 0, height, left, top)
            _shade(canvas, gradient, opacity)
            canvas.restoreState()
        elif paint["fill"] != "none":
            canvas.setFillColor(self._colour(paint["fill"]), alpha=opacity)
            canvas.drawPath(shape, stroke=0, fill=1, fillMode=rule)
        if paint["stroke"] != "none":
            canvas.setStrokeColor(self._colour(paint["stroke"]), alpha=opacity)
            canvas.setLineWidth(float(paint["stroke-width"]))
            canvas.setLineCap(("butt", "round", "square").index(paint["stroke-linecap"]))
            canvas.setLineJoin(("miter", "round", "bevel").index(paint["stroke-linejoin"]))
            canvas.setDash(numbers(paint["stroke-dasharray"]))
            canvas.drawPath(shape)

    def _trace(self, steps: list[Step], paint: Paint) -> None:
        gradient = self._gradient(paint)
        if float(paint["opacity"]) < 1 or (gradient and _fades(gradient)):
            return  # a shadow or a glow
        width = float(paint["stroke-width"])
        line = paint | {"stroke": LINE_ART_INK, "stroke-width": str(min(width, _HAIRLINE))}
        if paint["fill"] != "none":
            small = max(bounds(steps)[2:]) <= _LARGEST_SPOT
            solid = small and not gradient and sum(self._colour(paint["fill"]).rgb()) < 1
            self._paint(steps, line | {"fill": LINE_ART_INK if solid else "#fff"})
        elif width > _WIDEST_LINE:
            self._paint(steps, line | {"stroke-width": str(width + _HAIRLINE)})
            self._paint(steps, paint | {"stroke": "#fff", "stroke-width": str(width - _HAIRLINE)})
        else:
            self._paint(steps, line)

    def _gradient(self, paint: Paint) -> list[Element]:
        """The fill's gradient followed by its stops, or nothing for a plain fill."""
        link = re.fullmatch(r"url\(#(.+)\)", paint["fill"])
        return list(self._elements[link[1]].iter()) if link else []

    def _colour(self, name: str) -> Color:
        return _colour(self._current_colour if name == "currentColor" else name)

    def _shape(self, steps: list[Step]) -> PDFPathObject:
        shape: PDFPathObject = self._canvas.beginPath()
        for kind, points in steps:
            values = [round(value, 2) for point in points for value in (point.real, point.imag)]
            if kind == "C":
                shape.curveTo(*values)
            elif kind == "Z":
                shape.close()
            else:
                (shape.moveTo if kind == "M" else shape.lineTo)(*values)
        return shape


def _transform(canvas: Canvas, name: str, values: list[float]) -> None:
    if name == "translate":
        canvas.translate(values[0], sum(values[1:]))
    elif name == "scale":
        canvas.scale(values[0], values[-1])
    elif name == "rotate":
        x, y = values[1:] or (0, 0)
        canvas.translate(x, y)
        canvas.rotate(values[0])
        canvas.translate(-x, -y)
    else:
        canvas.transform(*values)


@cache
def _colour(name: str) -> Color:
    # reportlab would read "#fff" as 0x000fff.
    colour: Color = toColor(re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", name))
    return colour


def _fades(gradient: list[Element]) -> bool:
    return "stop-opacity" in gradient[-1].attrib


def _shade(canvas: Canvas, elements: list[Element], opacity: float) -> None:
    gradient, *stops = elements
    colours = [_colour(stop.attrib["stop-color"]) for stop in stops]
    offsets = [float(stop.attrib["offset"]) for stop in stops]
    if gradient.tag == "linearGradient":
        x1, y1, x2, y2 = (float(gradient.attrib[name]) for name in ("x1", "y1", "x2", "y2"))
        canvas.linearGradient(x1, y1, x2, y2, colours, offsets)
        return
    x, y, radius = (float(gradient.attrib[name]) for name in ("cx", "cy", "r"))
    if not _fades(elements):
        canvas.radialGradient(x, y, radius, colours, offsets)
        return
    # reportlab's gradients are opaque, so a fade to nothing is a pile of faint discs.
    densest = opacity * float(stops[0].attrib["stop-opacity"])
    canvas.setFillColor(colours[0], alpha=round(1 - (1 - densest) ** (1 / _FADE_STEPS), 4))
    for step in range(_FADE_STEPS):
        reach = offsets[0] + (offsets[-1] - offsets[0]) * (step + 0.5) / _FADE_STEPS
        canvas.circle(x, y, radius * reach, stroke=0, fill=1)
