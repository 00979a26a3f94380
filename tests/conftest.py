"""What every test shares."""

import logging

import pytest


@pytest.fixture(autouse=True)
def default_log_level():
    """`serve`, run in this process, would leave its level to whichever test reads logs next."""
    yield
    logging.getLogger("toutcourt").setLevel(logging.NOTSET)
