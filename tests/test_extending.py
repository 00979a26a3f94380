"""docs/extending.md, carried out."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import toutcourt
from examples.pig import rules
from tests.table.driver import Driver
from tests.terminal.terminals import saved_tables
from toutcourt import catalog, engines, record
from toutcourt.cli import main
from toutcourt.native import NativeRunner as Runner
from toutcourt.simulate.arena import arena_of
from toutcourt.store import open_store
from toutcourt.table import views
from toutcourt.terminal.opening import NewGame, first_entry


@pytest.fixture
def pig(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "pig", "examples.pig")


def command(*arguments, **more):
    return CliRunner().invoke(main, arguments, env={"TOUTCOURT_LANG": "en"}, **more)


def test_a_third_game_needs_a_folder_and_a_line_in_the_catalog(pig):
    table = Driver.started("pig", ["ana"], ["medium"], target=30)
    while table.table.running:
        table.act("ana", "bank" if table.view.at_stake else "throw")
        table.wait(60)
    saved = record.parse_record(record.dump_record(table.table.record()))
    result = engines.replay(saved)
    assert result.seats[result.winners[0]]["score"] >= 30
    assert table.shown(table.reloaded()) == table.shown()
    assert views.games()["pig"].most == 4


def test_replay_shows_scores_that_have_no_translation(pig, monkeypatch):
    truffles = replace(rules.RULES, scores=lambda state: [{"truffles": n} for n in state.scores])
    monkeypatch.setattr(rules, "RULES", truffles)
    events = [{"type": "rolled", "face": 5}, {"type": "hold", "seat": 0}]
    game = {"format": 1, "game": "pig", "seats": ["Ana", "Bo"], "events": events}
    assert "Ana  truffles 5" in command("replay", "-", input=json.dumps(game)).stdout


def test_a_game_with_no_terminal_front_is_refused_there_and_left_untouched(pig, tmp_path):
    db = str(tmp_path / "games.db")

    async def open_table():
        async with Runner(open_store(db)) as runner:
            return await runner.open_table(first_entry(NewGame("pig", ["Ana"], ["medium"])))

    named = command("play", "--resume", asyncio.run(open_table()), "--db", db)
    assert named.exit_code == 1 and "“pig” cannot be played in a terminal" in named.stderr
    assert "no unfinished game" in command("play", "--resume", "--db", db).stderr
    assert saved_tables(db)[0].length == 1


def test_a_game_with_no_arena_is_refused_by_name(pig):
    with pytest.raises(toutcourt.Refused, match="“pig” cannot be simulated"):
        arena_of("pig")


def test_a_third_language_needs_a_folder_and_a_plural_rule(tmp_path):
    package = shutil.copytree(Path(toutcourt.__file__).parent, tmp_path / "toutcourt")
    messages = shutil.copytree(package / "i18n/en", package / "i18n/es") / "errors.json"
    translated = json.loads(messages.read_bytes()) | {"error.not_a_record": "No es una partida."}
    messages.write_text(json.dumps(translated))
    languages = package / "i18n/__init__.py"
    rule = '"es": lambda count: count == 1, "en":'
    languages.write_text(languages.read_text("utf-8").replace('"en":', rule, 1), "utf-8")

    def run(*arguments, given=b""):
        command = [sys.executable, "-m", "toutcourt", *arguments]
        spanish = os.environ | {"TOUTCOURT_LANG": "es"}
        return subprocess.run(command, input=given, capture_output=True, cwd=tmp_path, env=spanish)

    assert b"No es una partida." in run("replay", "-", given=b"{}").stderr
    assert run("print", "mot", "--lang", "es").returncode == 0
    assert b"English words" in run("play", "mot", "--db", "games.db").stdout
