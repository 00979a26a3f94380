"""The price of a gift on many sheets at once. `favours.offer` is the same for one sheet."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from toutcourt.versailles.state import Sheet

Numbers = NDArray[Any]

_TITLES, _CHARGES = map(Sheet.__struct_fields__.index, ("titles", "charges"))


def prices(score: int | Numbers, reaches: Numbers, lands: Numbers, titles: Numbers) -> Numbers:
    """In Fortune, to raise a score to `reaches`. A score is named by its place in `Sheet`."""
    short = (score == _TITLES) * (reaches - lands) + (score == _CHARGES) * (reaches - titles)
    return np.asarray(np.maximum(short, 0))
