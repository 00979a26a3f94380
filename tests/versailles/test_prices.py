from itertools import product

import numpy as np
import pytest

from toutcourt.versailles.favours import GIFTS, KINGS_SMALLER_GIFTS, offer
from toutcourt.versailles.prices import prices
from toutcourt.versailles.state import MAX_SCORE, Sheet

SHEETS = [
    Sheet(influence=4, lands=lands, titles=titles, charges=charges)
    for lands, titles, charges in product(range(MAX_SCORE + 1), repeat=3)
]


@pytest.mark.parametrize(
    ("take", "amount"), sorted(set(KINGS_SMALLER_GIFTS).union(*GIFTS.values()))
)
def test_arrays_are_priced_as_single_sheets_are(take, amount):
    offers = [offer(sheet, take, amount) for sheet in SHEETS]
    reaches = np.array([one.reaches for one in offers])
    lands, titles = np.array([(sheet.lands, sheet.titles) for sheet in SHEETS]).T
    score = Sheet.__struct_fields__.index(take)
    for named in (score, np.full(len(SHEETS), score)):
        assert prices(named, reaches, lands, titles).tolist() == [one.price for one in offers]
