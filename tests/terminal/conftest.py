import pytest

from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """Where tokens are kept, on Linux and on macOS."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TOUTCOURT_LANG", "en")
    return tmp_path / "data"
