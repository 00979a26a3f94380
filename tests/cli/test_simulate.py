import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from toutcourt.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
OWN_BOTS = """
import os
from multiprocessing import parent_process
from toutcourt.versailles.events import Place
from toutcourt.versailles.rules import legal

class Chatty:
    def choose(self, state, rng):
        print("thinking")
        return legal(state, state.turn)[0]

class Cheat:
    def choose(self, state, rng):
        return Place(state.turn, 7)

class Silent:
    def choose(self, state, rng):
        pass

class Broken:
    def choose(self, state, rng):
        return 1 / 0

class BrokenLater(Chatty):
    def choose(self, state, rng):
        return 1 / 0 if parent_process() else super().choose(state, rng)

class Quitter(Chatty):
    def choose(self, state, rng):
        return os._exit(3) if parent_process() else super().choose(state, rng)

class Idle:
    pass
"""


def simulate(*words, language="en"):
    return CliRunner().invoke(main, ["simulate", *words], env={"TOUTCOURT_LANG": language})


def simulate_in(folder, *words):
    """In a process of its own, where only our loader can put the folder on the path."""
    command = [sys.executable, "-P", "-m", "toutcourt", "simulate", *words, "--json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    file = tmp_path_factory.mktemp("bots") / "own_bots.py"
    file.write_text(OWN_BOTS)
    return file


@pytest.mark.parametrize("game", ["versailles", "mot"])
def test_the_json_line(game):
    result = simulate(game, "--bots", "easy, easy", "--games", "9", "--seed", "-3", "--json")
    line = json.loads(result.stdout)
    assert (result.exit_code, line["games"], len(line["wins"])) == (0, 9, 2)
    assert sum(line["wins"]) + line["no_winner"] == 9
    assert line["games_per_second"] > 0


def test_options_are_typed_as_in_a_record():
    flags = ["-o", "rounds=2", "-o", "vengeance=True", "--option", "setup = easy"]
    options = json.loads(simulate("versailles", "--games", "1", *flags, "--json").stdout)["options"]
    assert options.items() >= {"rounds": 2, "vengeance": True, "setup": "easy"}.items()
    flags = ["--lang", "en", "-o", "easier=[1]", "-o", "dice=gentle"]
    options = json.loads(simulate("mot", "--games", "1", *flags, "--json").stdout)["options"]
    assert options.items() >= {"language": "en", "easier": [1], "dice": "gentle"}.items()


def test_the_table_and_both_files_in_french(tmp_path):
    files = ["--csv", str(tmp_path / "é.csv"), "--report", str(tmp_path / "é.html")]
    result = simulate(
        "versailles", "--bots", "random,random", "--games", "2", *files, language="fr"
    )
    assert "random 2" in result.stdout
    assert "2 parties, graine 0" in result.stdout
    assert (tmp_path / "é.csv").read_bytes().startswith(b"\xef\xbb\xbfgame,bot,")
    assert "Ce que change chaque variante" in (tmp_path / "é.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "words", [["--games", "0"], ["-o", "rounds"], ["--csv", "no/such/folder.csv"], ["--jobs", "0"]]
)
def test_wrong_usage(words):
    result = simulate("versailles", *words, "--json")
    assert (result.exit_code, result.stdout) == (2, "")


def test_the_example_bot_loads_from_the_current_folder_and_beats_random():
    done = simulate_in(
        EXAMPLES, "versailles", "--bots", "ladder_bot:LadderBot,random", "--games=60"
    )
    mine, theirs = json.loads(done.stdout)["wins"]
    assert mine > 2 * theirs


def test_what_a_bot_prints_stays_off_standard_output(own):
    flags = ["--bots", "own_bots:Chatty,random", "--games", "6", "--jobs", "2"]
    done = simulate_in(own.parent, "versailles", *flags)
    assert json.loads(done.stdout)["games"] == 6
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("bot", "code", "cause"),
    [
        ("Easy", "unknown_entrant", "random, easy, medium, master"),
        ("no_such_module:Bot", "bot_not_loaded", "No module named 'no_such_module'"),
        ("no_such_file.py:Bot", "bot_not_loaded", "FileNotFoundError"),
        ("{own}:Absent", "bot_not_loaded", "no attribute 'Absent'"),
        ("{own}:Idle", "not_a_bot", "choose"),
        ("{own}:Cheat", "bot_illegal_move", "face=7"),
        ("{own}:Silent", "bot_illegal_move", "game 0: None"),
        ("{own}:Broken", "bot_crashed", "division by zero (own_bots.py:22)"),
        ("{own}:BrokenLater", "bot_crashed", "game 2: ZeroDivisionError"),
        ("{own}:Quitter", "worker_died", "stopped"),
    ],
)
def test_a_bad_bot_is_explained(own, monkeypatch, bot, code, cause):
    monkeypatch.setattr(sys, "path", list(sys.path))
    bots = f"{bot.format(own=own)},random"
    result = simulate("versailles", "--bots", bots, "--games", "4", "--jobs", "2", "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.exit_code, error["code"]) == (1, code)
    assert cause in error["message"]
    assert cause in result.stderr
