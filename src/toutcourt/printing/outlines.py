"""SVG shapes as lists of absolute moves, lines and cubic curves, which is all that PDF knows."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

# A point is a complex number. One point after "M" or "L", three after "C", none after "Z".
Step = tuple[str, tuple[complex, ...]]

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "A": 7, "Z": 0}


def numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def outline(tag: str, attributes: Mapping[str, str]) -> list[Step]:
    """The outline of a `path`, `circle`, `ellipse` or `rect` element."""
    if tag == "path":
        return path(attributes["d"])

    def read(*names: str) -> list[float]:
        return [float(attributes.get(name, 0)) for name in names]

    if tag == "rect":
        x, y, width, height, r = read("x", "y", "width", "height", "rx")
        corner = f"a{r},{r} 0 0 1"
        return path(
            f"M{x + r},{y}H{x + width - r}{corner} {r},{r}V{y + height - r}{corner} {-r},{r}"
            f"H{x + r}{corner} {-r},{-r}V{y + r}{corner} {r},{-r}Z"
        )
    radii = {"circle": ("r", "r"), "ellipse": ("rx", "ry")}[tag]
    x, y, rx, ry = read("cx", "cy", *radii)
    half = f"A{rx},{ry} 0 0 1"
    return path(f"M{x + rx},{y}{half} {x - rx},{y}{half} {x + rx},{y}Z")


def path(data: str) -> list[Step]:
    steps: list[Step] = []
    here = start = 0j
    for letter, values in _commands(data):
        kind = letter.upper()
        origin = here if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
        if kind == "H":
            steps.append(("L", (complex(origin.real + values[0], here.imag),)))
        elif kind == "V":
            steps.append(("L", (complex(here.real, origin.imag + values[0]),)))
        elif kind == "S":
            before, controls = steps[-1]
            steps.append(("C", (2 * here - controls[1] if before == "C" else here, *points)))
        elif kind == "Q":
            control, end = points
            steps.append(("C", ((here + 2 * control) / 3, (end + 2 * control) / 3, end)))
        elif kind == "A":
            steps.extend(_arc(here, origin + complex(*values[5:]), *values[:5]))
        else:
            steps.append((kind, tuple(points)))
        here = start if kind == "Z" else steps[-1][1][-1]
        if kind == "M":
            start = here
    return steps


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        arity, values = _ARITY[letter.upper()], numbers(arguments)
        if not arity:
            yield letter, []
        for index in range(0, len(values), arity or 1):
            yield letter, values[index : index + arity]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> list[Step]:
    if tilt:
        raise ValueError("tilted arcs are not supported")
    if not rx or not ry or start == end:
        return [("L", (end,))]
    # Work where the ellipse is a circle, enlarged if it cannot span the two points.
    a, b = (complex(point.real / rx, point.imag / ry) for point in (start, end))
    half = (b - a) / 2
    radius = max(1, abs(half))
    side = 1j if large != sweep else -1j
    centre = a + half + side * half / abs(half) * math.sqrt(radius**2 - abs(half) ** 2)
    extent = math.degrees(cmath.phase((b - centre) / (a - centre))) % 360
    turn = math.radians(extent if sweep else extent - 360)
    pieces = math.ceil(abs(turn) / (math.pi / 2) - 1e-9)
    handle = 4j / 3 * math.tan(turn / pieces / 4)
    spokes = [(a - centre) * cmath.rect(1, turn * index / pieces) for index in range(pieces + 1)]
    curves = [(u * (1 + handle), v * (1 - handle), v) for u, v in pairwise(spokes)]
    return [
        ("C", tuple(complex((centre + p).real * rx, (centre + p).imag * ry) for p in curve))
        for curve in curves
    ]


def bounds(steps: list[Step]) -> tuple[float, float, float, float]:
    """Left, top, width and height, with each curve sampled at eighths."""
    points: list[complex] = []
    for kind, controls in steps:
        if kind == "C":
            a, (b, c, d) = points[-1], controls
            for t in (eighth / 8 for eighth in range(1, 9)):
                u = 1 - t
                points.append(u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d)
        else:
            points.extend(controls)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
