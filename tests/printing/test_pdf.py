"""Reads every variant back with PDFium, the engine of Chrome's viewer."""

import itertools

import numpy as np
import pypdfium2 as pdfium
import pytest
from reportlab.lib.units import mm

from tests.printing.reading import check_page, pixels, words
from toutcourt import catalog, printing
from toutcourt.art import FOLDER
from toutcourt.i18n import LANGUAGES, areas
from toutcourt.mot.letters import CONSONANTS
from toutcourt.mot.printing import THEME
from toutcourt.printing.booklet import Booklet
from toutcourt.printing.layout import Box, Type, font

VARIANTS = list(
    itertools.product(catalog.having("booklet"), LANGUAGES, printing.PAPERS, printing.INKS)
)
FRENCH = "àâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ«»’…−\u00a0\u202f"


def pages(*variant):
    return list(pdfium.PdfDocument(printing.pdf(*variant)))


def blank():
    booklet = Booklet("mot", "fr", printing.PAPERS["a4"], THEME, ink_saving=False)
    return booklet, booklet.page("Essai")


@pytest.mark.parametrize("variant", VARIANTS, ids="-".join)
def test_pages_have_the_paper_s_size_a_clear_margin_and_no_text_over_text(variant):
    found = pages(*variant)
    assert len(found) == 5
    for page in found:
        check_page(page, variant[2])


@pytest.mark.parametrize(
    ("game", "language"), list(itertools.product(catalog.having("booklet"), LANGUAGES))
)
def test_the_rule_card_holds_every_rule_on_one_page(game, language):
    card = "".join(words(pages(game, language)[0]).split())
    rules = [text for key, text in areas(language)["print"].items() if f"{game}.rules." in key]
    assert len(rules) >= 7
    for text in rules:
        assert "".join(text.split()) in card


@pytest.mark.parametrize("game", catalog.having("booklet"))
def test_ink_saving_is_grey_and_light(game):
    for page in pages(game, "fr", "a4", "saving"):
        image = pixels(page)
        assert np.ptp(image, axis=2).max() <= 8
        assert image.mean() > 0.9 * 255  # about as much ink as a page of text


@pytest.mark.parametrize("paper", printing.PAPERS)
def test_real_dice_fit_on_the_board_and_the_score_row(paper):
    for page, expected in zip(pages("versailles", "en", paper)[1:4], (48, 48, 36), strict=True):
        dashed = [
            np.array(shape.get_bounds()) / mm
            for shape in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])
            if pdfium.raw.FPDFPageObj_GetDashCount(shape)
        ]
        places = [box for box in dashed if np.allclose(box[2:] - box[:2], 17.5, atol=1)]
        assert len(places) == expected
        for a, b in itertools.combinations(places, 2):
            assert np.abs(a - b).max() > 16.5


def test_each_paper_die_has_every_consonant():
    page = pages("mot", "fr")[3]
    text = page.get_textpage()
    large = [
        text.get_text_range(index, 1)
        for index in range(text.count_chars())
        if pdfium.raw.FPDFText_GetFontSize(text, index) > 20
    ]
    assert sorted(large) == sorted(CONSONANTS * 3)


def test_every_font_is_embedded_and_has_every_french_character():
    for file in (FOLDER.parent / "printing" / "fonts").glob("*.ttf"):
        glyphs = font(file.stem).face.charToGlyph
        assert all(glyphs.get(ord(character)) for character in FRENCH), file.name
    for game in catalog.having("booklet"):
        document = printing.pdf(game, "fr")
        assert document.count(b"/BaseFont") == document.count(b"/FontFile2") > 0


def test_text_that_would_overflow_or_print_a_gap_is_an_error():
    booklet, page = blank()
    style = Type(THEME.regular, 12, "#000000")
    for box, text in ((Box(0, 0, 20, 6), "trop long pour tenir"), (Box(0, 0, 5, 50), "large")):
        with pytest.raises(ValueError, match="does not fit"):
            booklet.text(box, text, style)
    with pytest.raises(ValueError, match="lacks"):
        booklet.text(page, "李", style)


def test_french_punctuation_never_starts_a_line():
    lines = Type(THEME.regular, 12, "#000000").lines("Quoi\u202f? «\u00a0Oui\u00a0»", 1)
    assert lines == ["Quoi\u202f?", "«\u00a0Oui\u00a0»"]


@pytest.mark.parametrize(
    ("text", "printed"),
    [("Łukasz Nguyễn Даша", "Łukasz Nguyễn Даша"), ("Le\u0301a\n🦊", "Léa"), ("Li 李", "Li ?")],
)
def test_somebody_else_s_text_keeps_what_the_font_has(text, printed):
    assert Type(THEME.regular, 12, "#000000").fitted(text, Box(0, 0, 80, 6))[0] == printed


@pytest.mark.parametrize("text", ["W" * 64, "mot " * 500])
def test_somebody_else_s_text_is_cut_to_fit(text):
    box = Box(0, 0, 30, 9)
    cut, style = Type(THEME.regular, 12, "#000000").fitted(text, box)
    assert style.fits(cut, box) and len(cut) > 5 and text.startswith(cut.removesuffix("…"))
