"""CSV that a spreadsheet opens rightly, and in which text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from toutcourt.text import printable

SEPARATORS = {"comma": ",", "semicolon": ";"}  # where decimals have a comma, cells have a semicolon

_FORMULA = "=+-@"
_TRUTHS = {"TRUE", "FALSE", "VRAI", "FAUX"}
_MONTHS = (
    *("JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST", "SEPTEMBER"),
    *("OCTOBER", "NOVEMBER", "DECEMBER", "JANVIER", "FEVRIER", "MARS", "AVRIL", "MAI", "JUIN"),
    *("JUILLET", "AOUT", "SEPTEMBRE", "OCTOBRE", "NOVEMBRE", "DECEMBRE"),
)
# The letters that a number, a date or a time may have: 1E5, 3 PM, 4 mai, EUR 2.
_IN_NUMBERS = {"E", "T", "Z", "H", "A", "P", "AM", "PM", "EUR", "USD", "CAD", "CHF", "GBP"} | {
    month[:length] for month in _MONTHS for length in range(3, len(month) + 1)
}
# Opened with the other separator, a row is cut here, whatever its quotation marks.
_FORMULA_INSIDE = re.compile(rf'(?<=[,;])(?=[\s"]*[{re.escape(_FORMULA)}])')


def csv_file(rows: Iterable[Sequence[str | int | None]], separator: str) -> bytes:
    """Without its byte order mark, Excel would not read it as UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """With an apostrophe in front, if it could be taken for a formula, a number or a date."""
    cell = _FORMULA_INSIDE.sub("'", printable(cell).strip())
    plain = "".join(
        sign
        for sign in unicodedata.normalize("NFKD", cell).upper()
        if unicodedata.category(sign) not in ("Mn", "Cf")
    ).strip()
    is_number = re.search(r"\d", plain) and set(re.findall(r"[^\W\d_]+", plain)) <= _IN_NUMBERS
    is_misread = is_number or plain in _TRUTHS or plain.startswith((*_FORMULA, "#"))
    return f"'{cell}" if is_misread else cell
