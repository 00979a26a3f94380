"""Nets of the paper dice, as plane geometry. Points are complex numbers, in millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

Polygon = tuple[complex, ...]
Edge = tuple[complex, complex]

_TAB_DEPTH = 5.0
_TAB_SHOULDER = 5.5  # slanted enough to lie inside a triangular face


@dataclass(frozen=True)
class Net:
    """Faces run clockwise on the page. A tab's first two points are the edge that it hangs from."""

    faces: tuple[Polygon, ...]
    tabs: tuple[Polygon, ...]

    def lines(self) -> Iterator[tuple[Edge, bool]]:
        """Every edge once, and whether it is folded rather than cut."""
        sharing: dict[frozenset[tuple[float, float]], list[Edge]] = {}
        for polygon in self.faces + self.tabs:
            for edge in edges(polygon):
                ends = frozenset((round(end.real, 3), round(end.imag, 3)) for end in edge)
                sharing.setdefault(ends, []).append(edge)
        return ((same[0], len(same) == 2) for same in sharing.values())


def edges(polygon: Polygon) -> list[Edge]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def icosahedron(corner: complex, side: float) -> Net:
    """A belt of ten triangles with five above and five below: 5.5 sides wide, 2.6 high."""

    def point(across: float, row: int) -> complex:
        return corner + side * complex(across, row * math.sqrt(3) / 2)

    faces: list[Polygon] = []
    tabs = [_tab(point(0.5, 2), point(0, 1))]
    for x in range(5):
        top, bottom = point(x + 0.5, 0), point(x + 1, 3)
        a, b, c, d = point(x, 1), point(x + 1, 1), point(x + 0.5, 2), point(x + 1.5, 2)
        faces += [(top, b, a), (c, a, b), (b, d, c), (bottom, c, d)]
        tabs += [_tab(top, b), _tab(bottom, c)]
    return Net(tuple(faces), tuple(tabs))


def cube(corner: complex, side: float) -> Net:
    """A cross lying on its side: four sides wide, three high."""
    cells = (1j, 1 + 1j, 2 + 1j, 3 + 1j, 1 + 0j, 1 + 2j)
    faces = tuple(
        tuple(corner + side * (cell + step) for step in (0, 1, 1 + 1j, 1j)) for cell in cells
    )
    last, lid, base = (edges(face) for face in faces[3:])
    glued = (last[1], lid[3], lid[0], lid[1], base[1], base[2], base[3])
    return Net(faces, tuple(_tab(*edge) for edge in glued))


def _tab(start: complex, end: complex) -> Polygon:
    """On the outside of a clockwise edge."""
    along = (end - start) / abs(end - start)
    out = -1j * along * _TAB_DEPTH
    return start, end, end + out - along * _TAB_SHOULDER, start + out + along * _TAB_SHOULDER
