import gzip
import re
from xml.etree import ElementTree

import pytest

from toutcourt.art import FOLDER, find, folders
from toutcourt.mot.rules import RULES
from toutcourt.versailles.state import Sheet

FILES = sorted(file for folder in folders() for file in folder.rglob("*.svg"))
# No style, script or text: the pages' security policy and the PDF reader allow none.
TAGS = {"svg", "defs", "symbol", "g", "use", "path", "circle", "ellipse", "rect", "stop"}
TAGS |= {"linearGradient", "radialGradient"}


def ids(file):
    return re.findall(r' id="([^"]+)"', file.read_text("utf-8"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_picture_is_plain_shapes_and_needs_no_other_file(file):
    for element in ElementTree.parse(file).iter():
        assert element.tag.rpartition("}")[2] in TAGS
        assert "style" not in element.attrib
    links = re.findall(r'(?:href="|url\()([^")]+)', file.read_text("utf-8"))
    assert set(links) <= {f"#{name}" for name in ids(file)}
    assert len(set(ids(file))) == len(ids(file))


def test_every_score_has_an_icon_and_every_seat_an_emblem():
    emblems = [f"emblem-{seat}" for seat in range(RULES.seats[-1])]
    assert set(emblems) <= set(ids(FOLDER / "icons.svg"))
    assert set(Sheet.__struct_fields__) <= set(ids(find("icons-versailles.svg")))


def test_the_art_is_light():
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in FILES) < 35_000
