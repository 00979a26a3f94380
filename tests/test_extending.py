"""docs/extending.md, carried out."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import examples.pig
import toutcourt
from examples.pig import rules
from tests.table.driver import Driver
from tests.terminal.terminals import Terminal, environment, saved_tables
from tests.third_game import PIG, add_line, copy_package, with_pig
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


@pytest.fixture
def bare_pig(pig, monkeypatch):
    monkeypatch.setattr(examples.pig, "GAME", catalog.Descriptor())


@pytest.fixture(scope="module")
def three_games(tmp_path_factory):
    return with_pig(tmp_path_factory.mktemp("three_games"))


def program(env, *arguments, given=""):
    command = [sys.executable, "-m", "toutcourt", *map(str, arguments)]
    return subprocess.run(
        command, input=given, capture_output=True, encoding="utf-8", env=environment(**env)
    )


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


def winning_score(db):
    result = engines.replay(saved_tables(db)[0].record())
    return result.seats[result.winners[0]]["score"]


def test_pig_is_played_to_its_end_on_the_full_screen(pig, three_games, tmp_path):
    db = tmp_path / "games.db"
    with Terminal(db, "pig -p Ana -p Bo --target 10", **three_games) as terminal:
        terminal.wait("First to 10")

        def move():
            if "Ctrl+N" in terminal.text:
                return re.search("(Ana|Bo) wins!", terminal.text)
            return terminal.press("b" if re.search(r" \+\d", terminal.text) else " ")

        terminal.until(move)
        terminal.quit()
    assert winning_score(db) >= 10


@pytest.mark.parametrize(("language", "won"), [("en", "wins!"), ("fr", "gagne\u202f!")])
def test_pig_is_played_to_its_end_line_by_line(pig, three_games, tmp_path, language, won):
    db = tmp_path / "games.db"
    game = f"play pig -p Ana -p Bo --target 10 --plain --lang {language}".split()
    done = program(three_games, *game, "--db", db, given="/help\n/look\n" + "\nb\n" * 200)
    assert done.returncode == 0 and won in done.stdout, done.stderr
    assert winning_score(db) >= 10


def test_a_game_with_no_panel_is_played_line_by_line(tmp_path):
    env = with_pig(tmp_path)
    descriptor = tmp_path / "toutcourt/pig/__init__.py"
    descriptor.write_text(re.sub("panel=.*", "", descriptor.read_text()))
    with Terminal(tmp_path / "games.db", "pig -p Ana", **env) as terminal:
        terminal.wait("Robot: 0 of 50")
        terminal.quit("/quit\r")


@pytest.mark.parametrize(("language", "variant"), [("en", "First to 100"), ("fr", "en 100 points")])
def test_pig_is_simulated(three_games, tmp_path, language, variant):
    report = tmp_path / "pig.html"
    env = three_games | {"TOUTCOURT_LANG": language}
    done = program(env, "simulate", "pig", "--games", 400, "--json", "--report", report)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert found["bots"] == ["medium", "easy"] and sum(found["wins"]) == 400
    assert found["wins"][0] > found["wins"][1]
    assert variant in report.read_text("utf-8")


def test_pig_has_the_same_messages_in_both_languages():
    def placeholders(language):
        messages = json.loads((PIG / "text" / language / "pig.json").read_bytes())
        return {key: set(re.findall(r"{\w+}", text)) for key, text in messages.items()}

    assert placeholders("en") == placeholders("fr")


def test_shared_code_names_no_game():
    package = Path(toutcourt.__file__).parent
    allowed = {*catalog.GAMES, "catalog.py", "__init__.py", "adapters"}
    # In French, a "mot de passe" is a password.
    names = re.compile(rf"(?<![a-z])({'|'.join(catalog.GAMES)})(?![a-z]| de passe)", re.IGNORECASE)
    files = [
        file
        for file in package.rglob("*")
        if file.suffix in (".py", ".js", ".ts", ".css", ".html", ".json", ".svg", ".webmanifest")
        and file.relative_to(package).parts[0] not in allowed
    ]
    lines = [(file, line) for file in files for line in file.read_text("utf-8").splitlines()]
    assert len(files) > 100
    assert not [f"{file.name}: {line}" for file, line in lines if names.search(line)]


def test_replay_shows_scores_that_have_no_translation(pig, monkeypatch):
    truffles = replace(rules.RULES, scores=lambda state: [{"truffles": n} for n in state.scores])
    monkeypatch.setattr(rules, "RULES", truffles)
    events = [{"type": "rolled", "face": 5}, {"type": "hold", "seat": 0}]
    game = {"format": 1, "game": "pig", "seats": ["Ana", "Bo"], "events": events}
    assert "Ana  truffles 5" in command("replay", "-", input=json.dumps(game)).stdout


def test_a_game_with_no_terminal_front_is_refused_there_and_left_untouched(bare_pig, tmp_path):
    db = str(tmp_path / "games.db")

    async def open_table():
        async with Runner(open_store(db)) as runner:
            return await runner.open_table(first_entry(NewGame("pig", ["Ana"], ["medium"])))

    named = command("play", "--resume", asyncio.run(open_table()), "--db", db)
    assert named.exit_code == 1 and "“pig” cannot be played in a terminal" in named.stderr
    assert "no unfinished game" in command("play", "--resume", "--db", db).stderr
    assert saved_tables(db)[0].length == 1


def test_a_game_with_no_arena_is_refused_by_name(bare_pig):
    with pytest.raises(toutcourt.Refused, match="“pig” cannot be simulated"):
        arena_of("pig")


def test_a_third_language_needs_a_folder_and_a_plural_rule(tmp_path):
    package = copy_package(tmp_path)
    messages = shutil.copytree(package / "i18n/en", package / "i18n/es") / "errors.json"
    translated = json.loads(messages.read_bytes()) | {"error.not_a_record": "No es una partida."}
    messages.write_text(json.dumps(translated))
    rule = '    "es": lambda count: count == 1,'
    add_line(package / "i18n/__init__.py", '"en": lambda count: count == 1,', rule)

    def run(*arguments, given=b""):
        command = [sys.executable, "-m", "toutcourt", *arguments]
        spanish = os.environ | {"TOUTCOURT_LANG": "es"}
        return subprocess.run(command, input=given, capture_output=True, cwd=tmp_path, env=spanish)

    assert b"No es una partida." in run("replay", "-", given=b"{}").stderr
    assert run("print", "mot", "--lang", "es").returncode == 0
    assert run("print", "mot", "--level", "easy", "-o", "-").stdout.startswith(b"%PDF")
    assert b"English words" in run("play", "mot", "--db", "games.db").stdout
