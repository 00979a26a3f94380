"""docs/extending.md, carried out."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import toutcourt
from tests.table.driver import Driver
from toutcourt import catalog, record
from toutcourt.table import views


def test_a_third_game_needs_a_folder_and_a_line_in_the_catalog(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "pig", "examples.pig")
    table = Driver.started("pig", ["ana"], ["medium"], target=30)
    while table.table.running:
        table.act("ana", "bank" if table.view.at_stake else "throw")
        table.wait(60)
    saved = record.parse_record(record.dump_record(table.table.record()))
    result = catalog.replay(saved)
    assert result.seats[result.winners[0]]["score"] >= 30
    assert table.shown(table.reloaded()) == table.shown()
    assert views.games()["pig"].most == 4


def test_a_third_language_needs_a_folder_and_a_plural_rule(tmp_path):
    package = shutil.copytree(Path(toutcourt.__file__).parent, tmp_path / "toutcourt")
    messages = shutil.copytree(package / "i18n/en", package / "i18n/es") / "errors.json"
    translated = json.loads(messages.read_bytes()) | {"error.not_a_record": "No es una partida."}
    messages.write_text(json.dumps(translated))
    languages = package / "i18n/__init__.py"
    rule = '"es": lambda count: count == 1, "en":'
    languages.write_text(languages.read_text("utf-8").replace('"en":', rule, 1), "utf-8")

    def run(*arguments):
        command = [sys.executable, "-m", "toutcourt", *arguments]
        spanish = os.environ | {"TOUTCOURT_LANG": "es"}
        return subprocess.run(command, input=b"{}", capture_output=True, cwd=tmp_path, env=spanish)

    assert b"No es una partida." in run("replay", "-").stderr
    assert run("print", "mot", "--lang", "es").returncode == 0
