import pytest

from tests.services import new_location
from toutcourt.store import open_store


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    return new_location(request.param, tmp_path)


@pytest.fixture
def opened():
    """Opens stores, and closes them after the test."""
    stores = []

    def open_one(location):
        stores.append(open_store(location))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()
