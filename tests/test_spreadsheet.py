import csv
import io

import pytest

from toutcourt.spreadsheet import as_text, csv_file


@pytest.mark.parametrize(
    "cell",
    [
        *("=1+1", "+33 6", "-Zoé", "@Bo", "\uff1d1+1", "\u200b=A1", "#N/A"),
        *("007", "1e5", "3,5", "12%", "(4)", "$5", "5 €", "١٢"),
        *("1/2", "2027-01-31", "10:30", "3 PM", "4 mai", "MARCH1", "Sept 2", "2 août"),
        *("TRUE", "false", "vrai", "Faux"),
    ],
)
def test_what_a_spreadsheet_would_misread_gets_an_apostrophe(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["Léa 2", "mars", "R2D2", "李雷", "ليلى", "🦊", "Jean-Noé", ""])
def test_other_text_is_left_alone(cell):
    assert as_text(cell) == cell


@pytest.mark.parametrize(("written", "read"), [",,", ";;", ",;", ";,"])
def test_no_cell_is_a_formula_even_with_the_wrong_separator(written, read):
    data = csv_file([[1, "x;=1+1", 'b,"@c', "\t=d", "e\r\n=f", None]], written)
    assert data.startswith(b"\xef\xbb\xbf")
    [row] = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=read)
    assert [cell for cell in row if cell.lstrip(' "').startswith(("=", "@"))] == []
    if written == read:
        assert row == ["1", "x;'=1+1", "b,'\"@c", "'=d", "e=f", ""]
