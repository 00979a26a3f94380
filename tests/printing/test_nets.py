"""Folds each net in three dimensions, as a pair of hands would."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest

from toutcourt.mot import nets
from toutcourt.mot.printing import D6_SIDE, D20_SIDE

# net, the angle between neighbouring faces, and the solid's corners
SOLIDS = {
    "d20": (nets.icosahedron(0j, D20_SIDE), math.acos(-math.sqrt(5) / 3), 12),
    "d6": (nets.cube(0j, D6_SIDE), math.pi / 2, 8),
}
each_solid = pytest.mark.parametrize(("net", "dihedral", "corners"), SOLIDS.values(), ids=SOLIDS)


def key(point):
    return tuple(np.round(point, 4) + 0.0)


def flat(polygon):
    return np.array([[point.real, point.imag, 0.0] for point in polygon])


def ends(polygon):
    return [
        frozenset(map(key, edge)) for edge in zip(polygon, np.roll(polygon, -1, 0), strict=True)
    ]


def hinge(polygon, a, b, angle):
    """The motion that bends `polygon` away from the reader about the line from a to b."""
    along = (b - a) / np.linalg.norm(b - a)
    if np.cross(along, polygon.mean(0) - a)[2] < 0:
        along = -along
    cross = np.cross(np.eye(3), along)
    turn = np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    return np.block([[turn, (a - turn @ a)[:, None]], [np.zeros(3), 1]])


def fold(net, dihedral):
    pieces = [flat(polygon) for polygon in net.faces + net.tabs]
    motions, queue = {0: np.eye(4)}, [0]
    for parent in queue:
        for index, piece in enumerate(pieces):
            shared = set(ends(piece)) & set(ends(pieces[parent]))
            if index not in motions and shared:
                a, b = (point for point in piece if key(point) in next(iter(shared)))
                motions[index] = motions[parent] @ hinge(piece, a, b, math.pi - dihedral)
                queue.append(index)
    assert len(motions) == len(pieces), "the net is in one piece"
    folded = [piece @ motions[i][:3, :3].T + motions[i][:3, 3] for i, piece in enumerate(pieces)]
    return folded[: len(net.faces)], folded[len(net.faces) :]


def lies_on(points, face):
    normal = np.cross(face[1] - face[0], face[2] - face[1])
    sides = list(zip(face, np.roll(face, -1, 0), strict=True))
    return all(
        abs((point - face[0]) @ normal) < 1e-4
        and all(np.cross(b - a, point - a) @ normal > -1e-4 for a, b in sides)
        for point in points
    )


def overlap(one, other):
    """Two convex polygons overlap unless one of their edges separates them."""
    for a, b in nets.edges(one) + nets.edges(other):
        first, second = ([((p - a) / (b - a)).imag for p in shape] for shape in (one, other))
        if max(first) < min(second) + 1e-9 or max(second) < min(first) + 1e-9:
            return False
    return True


@each_solid
def test_the_net_closes_into_a_fair_die(net, dihedral, corners):
    faces, _ = fold(net, dihedral)
    points = np.array(list({key(point) for face in faces for point in face}))
    assert len(points) == corners
    assert np.ptp(np.linalg.norm(points - points.mean(0), axis=1)) < 1e-3
    assert set(Counter(edge for face in faces for edge in ends(face)).values()) == {2}


@each_solid
def test_every_seam_has_one_tab_that_lies_flat_under_a_face(net, dihedral, corners):
    faces, tabs = fold(net, dihedral)
    # An edge of the solid is a fold of the net, or a seam. The folds join the faces in a tree.
    seams = (corners + len(faces) - 2) - (len(faces) - 1)
    assert len({ends(tab)[0] for tab in tabs}) == len(tabs) == seams
    for tab in tabs:
        assert sum(lies_on(tab, face) for face in faces) == 1


@each_solid
def test_the_net_can_be_cut_from_one_sheet(net, dihedral, corners):
    pieces = net.faces + net.tabs
    assert overlap(pieces[0], pieces[0])
    assert not any(overlap(*pair) for pair in itertools.combinations(pieces, 2))
    assert sum(folded for _, folded in net.lines()) == len(pieces) - 1
