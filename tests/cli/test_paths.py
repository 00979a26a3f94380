"""A path that the system cannot even look at gets a message, and no traceback."""

import pytest
from click.testing import CliRunner

from toutcourt.cli import main
from toutcourt.store import open_store

COMMANDS = [
    "backup PATH --db games.db",
    "backup PATH --restore --db games.db",
    "backup monday.db --db PATH",
    "backup games.db --restore --db PATH",
    "print mot -o PATH",
    "check chat --add PATH",
    "replay PATH",
    "simulate mot --games 1 --csv PATH",
    "site PATH",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_store("games.db").close()
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "~no-such-user").touch()


@pytest.mark.parametrize("parent", ["a" * 300, "loop", "~no-such-user"], ids=lambda name: name[:9])
@pytest.mark.parametrize("command", COMMANDS)
def test_an_impossible_path_is_refused_by_name(command, parent):
    arguments = command.replace("PATH", f"{parent}/file").split()
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code in (1, 2) and parent[:40] in result.stderr
