import pytest

from toutcourt.printing.outlines import bounds, outline, path


def test_relative_and_repeated_commands_become_absolute():
    assert path("m1,1 2,0v2h-2zl.5-.5") == path("M1,1L3,1L3,3L1,3ZL1.5,0.5")


def test_smooth_and_quadratic_curves_become_cubic():
    assert path("M0,0c0,1 1,2 2,2s2,-1 2,-2")[-1] == ("C", (3 + 2j, 4 + 1j, 4 + 0j))
    assert path("M0,0Q3,3 6,0")[-1] == ("C", (2 + 2j, 4 + 2j, 6 + 0j))


@pytest.mark.parametrize(
    ("data", "box"),
    [
        ("M0,0A5,5 0 0 1 10,0", (0, -5, 10, 5)),
        ("M0,0A5,5 0 0 0 10,0", (0, 0, 10, 5)),
        ("M0,0A1,2 0 0 0 10,0", (0, 0, 10, 10)),  # radii too small are enlarged
        ("M0,-5A5,5 0 0 1 5,0", (0, -5, 5, 5)),
        ("M0,-5A5,5 0 1 0 5,0", (-5, -5, 10, 10)),
    ],
)
def test_arcs_follow_their_flags(data, box):
    assert bounds(path(data)) == pytest.approx(box, abs=0.02)


def test_shapes_have_their_size():
    ellipse = outline("ellipse", {"cx": "5", "cy": "6", "rx": "2", "ry": "3"})
    assert bounds(ellipse) == pytest.approx((3, 3, 4, 6), abs=0.01)
    rounded = outline("rect", {"x": "1", "width": "8", "height": "4", "rx": "1"})
    assert bounds(rounded) == pytest.approx((1, 0, 8, 4), abs=0.01)
