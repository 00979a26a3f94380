"""Reading a PDF back with PDFium, the engine of Chrome's viewer."""

import itertools

import pypdfium2 as pdfium
import pytest
from reportlab.lib.units import mm

from toutcourt import printing


def words(page):
    return page.get_textpage().get_text_range()


def pixels(page, scale=0.5):
    return page.render(scale=scale, rev_byteorder=True).to_numpy()[..., :3].astype(int)


def page_texts(document):
    return [" ".join(words(page).split()) for page in pdfium.PdfDocument(document)]


def check_page(page, paper):
    """It has the paper's size, a clear margin, and no text over text."""
    size = sorted(side / mm for side in page.get_size())
    assert size == pytest.approx(printing.PAPERS[paper], abs=0.01)
    image, margin = pixels(page), int(9 * mm * 0.5)
    assert image.min() < 128
    image[margin:-margin, margin:-margin] = 255
    assert image.min() == 255
    lines = [line.get_bounds() for line in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT])]
    for a, b in itertools.combinations(lines, 2):
        assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])
