"""The report's plots. Their SVG is placed in per cent, so text keeps its size on any screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from toutcourt.simulate.results import Rate

_COLOURS = 8  # the classes c0 to c7 of report.css


@dataclass(frozen=True)
class Bar:
    label: str
    rate: Rate
    value: str
    range: str
    colour: str = "plain"


def colour(index: int) -> str:
    return f"c{index % _COLOURS}"


def scale_for(rates: Sequence[Rate]) -> float:
    return min(1.0, max(rate.interval[1] for rate in rates) * 1.05)


def bar(rate: Rate, scale: float, shade: str, mark: float | None = None) -> str:
    """A share, with its interval as a whisker and maybe a dashed mark to compare it with."""
    low, high, end = (f"{100 * share / scale:.2f}%" for share in (*rate.interval, rate.share))
    shapes = [
        '<rect class="track" y="5" width="100%" height="18" rx="3"/>',
        f'<rect class="{shade}" y="5" width="{end}" height="18" rx="3"/>',
        _line("whisker", low, 14, high, 14),
        _line("whisker", low, 10, low, 18),
        _line("whisker", high, 10, high, 18),
    ]
    if mark is not None:
        at = f"{100 * mark / scale:.2f}%"
        shapes.append(_line("mark", at, 0, at, 28))
    return f'<svg class="bar" height="28" aria-hidden="true">{"".join(shapes)}</svg>'


def bars(rows: Sequence[Bar], mark: float | None = None) -> str:
    scale = max(scale_for([row.rate for row in rows]), mark or 0)
    lines = [
        f'<tr><th scope="row">{escape(row.label)}</th>'
        f'<td class="wide">{bar(row.rate, scale, row.colour, mark)}</td>'
        f"<td><b>{row.value}</b><small>{row.range}</small></td></tr>"
        for row in rows
    ]
    return f'<table class="bars">{"".join(lines)}</table>'


def histogram(title: str, columns: Sequence[tuple[str, float, str]], top: float, shade: str) -> str:
    """Columns of (label, share, the share in words), `top` being the share at full height."""
    width, base, tallest = 100 / len(columns), 118, 98
    shapes = [_line("axis", "0", base, "100%", base)]
    for index, (label, share, words) in enumerate(columns):
        height, middle = tallest * share / top, f"{(index + 0.5) * width:.2f}%"
        shapes += [
            f'<rect class="{shade}" x="{(index + 0.1) * width:.2f}%" width="{0.8 * width:.2f}%" '
            f'y="{base - height:.1f}" height="{height:.1f}" rx="2"/>',
            f'<text class="value" x="{middle}" y="{base - height - 5:.1f}">{words}</text>',
            f'<text x="{middle}" y="{base + 16}">{escape(label)}</text>',
        ]
    spoken = escape(", ".join(f"{label}: {words}" for label, _, words in columns if words))
    drawing = f'<svg height="140" role="img" aria-label="{spoken}">{"".join(shapes)}</svg>'
    return f"<figure><figcaption>{escape(title)}</figcaption>{drawing}</figure>"


def _line(kind: str, x1: str, y1: int, x2: str, y2: int) -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'
