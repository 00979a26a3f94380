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


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("replay none.json", "ce fichier ou ce dossier n’existe pas"),
        ("print mot -o loop/file", "des liens symboliques tournent en rond"),
        (f"backup {'a' * 300} --db games.db", "le nom est trop long"),
        ("backup games.db --restore --db .", "c’est un dossier"),
        ("backup games.db --restore --db games.db/new.db", "un fichier qui n’est pas un dossier"),
        ("backup monday.db --db notes.txt", "ce fichier n’est pas une base de données"),
    ],
    ids=lambda text: text[:30],
)
def test_the_systems_reason_is_given_in_french(command, reason, tmp_path):
    (tmp_path / "notes.txt").write_text("Notes for Monday", encoding="utf-8")
    result = CliRunner().invoke(main, command.split(), env={"TOUTCOURT_LANG": "fr"})
    assert result.stderr.endswith(f"{reason}.\n")
