"""Somebody's own bot at a server's table, at a local one, and asked for a hint."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.serving import PATIENCE
from tests.terminal.remote import Hosted
from tests.terminal.terminals import Terminal, environment, piped, saved_tables
from toutcourt.cli import main

pytestmark = pytest.mark.usefixtures("data_folder")

EXAMPLES = Path(__file__).parents[2] / "examples"
LADDER, QUICK = f"{EXAMPLES}/ladder_bot.py:LadderBot", f"{EXAMPLES}/quick_bot.py:QuickBot"
FAULTY = """
from toutcourt.versailles.events import Place

class Crash:
    def choose(self, state, rng):
        print("thinking")
        return 1 / 0

class Cheat:
    def choose(self, state, rng):
        return Place(state.turn, 9)

    def think(self, lexicon, need, rng):
        return "cat"
"""


@pytest.fixture
def faulty(tmp_path):
    (file := tmp_path / "Faulty.py").write_text(FAULTY)
    return file


def bot(*arguments):
    command = [sys.executable, "-m", "toutcourt", "bot", *arguments]
    return subprocess.run(
        command, env=environment(), capture_output=True, text=True, timeout=PATIENCE
    )


def handed_over(table):
    """A link whose user becomes the host."""
    table.do("offer_pass", secret="s" * 22)
    return f"{table.link}?pass={'s' * 22}"


@pytest.mark.parametrize(
    ("game", "own"), [("versailles", LADDER), ("mot", QUICK)], ids=["choose", "think"]
)
def test_an_own_bot_and_a_level_play_whole_games(server, game, own):
    table, name = Hosted(server, game), own.rpartition(":")[2]
    level = "Easy" if game == "versailles" else "Child"
    with ThreadPoolExecutor() as pool:
        first = pool.submit(bot, handed_over(table), own, "--start", "2", "--games", "2")
        runs = [bot(table.link, level, "--games", "2"), first.result()]
    for done in runs:
        assert (done.returncode, done.stderr) == (0, "")
        assert "Game 1 " in done.stdout and "Game 2 " in done.stdout
    assert sorted(table.names) == sorted([name, level]) and table.room["phase"] == "over"
    moves = table.events("place" if game == "versailles" else "reveal")
    assert table.names.index(name) in {move["seat"] for move in moves}


@pytest.mark.parametrize(
    ("game", "name", "said"),
    [
        ("versailles", "Crash", "in game 1: ZeroDivisionError: division by zero (Faulty.py:7)"),
        ("versailles", "Cheat", "illegal move in game 1: Place(seat="),
        ("mot", "Cheat", "illegal plan in game 1: 'cat'"),
    ],
)
def test_a_faulty_bot_is_reported_and_the_game_goes_on(server, faulty, game, name, said):
    table = Hosted(server, game, **({"target": 999} if game == "mot" else {}))
    table.do("add_bot", level="easy")
    done = bot(handed_over(table), f"{faulty}:{name}", "--start", "2")
    assert done.returncode == 1 and said in done.stderr and "Traceback" not in done.stderr
    assert "thinking" not in done.stdout
    assert table.room["seats"][1]["bot"] == "medium"


@pytest.mark.parametrize(
    ("entrant", "said"),
    [("wizard", "no bot called"), ("absent.py:Bot", "Cannot load"), (LADDER, "no method “think”")],
)
def test_a_bot_that_cannot_play_takes_no_seat(server, entrant, said):
    table = Hosted(server, "mot")
    result = CliRunner().invoke(main, ["bot", table.link, entrant])
    assert result.exit_code == 1 and said in result.stderr and table.names == []


def test_a_server_takes_no_bot_but_its_own(server):
    with pytest.raises(AssertionError, match="no_such_level"):
        Hosted(server, "versailles").do("add_bot", level=LADDER)


def test_a_local_game_runs_a_bot_only_when_the_command_names_it(tmp_path, faulty):
    db, moves = tmp_path / "games.db", b"\n1\n2\n3\n4\n5\n6\n" * 60
    crashed = piped(db, f"versailles -b {faulty}:Crash --rounds 2 --bot-seconds 0", moves)
    assert crashed.returncode == 1 and "ZeroDivisionError" in crashed.stderr
    assert b"Crash" in db.read_bytes() and b"Faulty" not in db.read_bytes()
    faulty.write_text("raise SystemExit")
    unnamed = piped(db, "--resume", b"/quit\n")
    assert unnamed.returncode == 0 and "?pass=" in unnamed.stdout
    assert saved_tables(db)[0].seats[1].bot == "medium"
    named = piped(db, f"--resume -b '{LADDER}'", moves)
    assert named.returncode == 0 and "Crash places" in named.stdout, named.stderr
    assert "Crash, type" not in named.stdout and saved_tables(db)[0].match.outcome


def test_a_local_word_bot_does_not_keep_a_player_waiting(tmp_path):
    flags = "--words en --dice gentle --count-seconds 0.02 --bot-pace 10 --grace-seconds 0"
    arguments = f"mot --plain -b '{QUICK}' --target 3 {flags}"
    with Terminal(tmp_path / "games.db", arguments) as terminal:
        terminal.wait("Press Enter to roll")
        terminal.press("\n", then="gives up")
        terminal.press("?\n", then="QuickBot wins")


def test_hint_asks_an_own_bot(faulty):
    events = [{"type": "rolled", "own": [1, 6], "white": [2, 2]}]
    game = {"format": 1, "game": "versailles", "seats": ["Ana", "Bo"]}
    record = json.dumps(game | {"events": [{"type": "rolled_off", "faces": [6, 1]}, *events]})

    def hint(entrant):
        result = CliRunner().invoke(main, ["hint", "-", "--json", "--bot", entrant], input=record)
        return json.loads(result.stdout)

    assert hint(LADDER)["event"] == {"type": "place", "seat": 0, "face": 6}
    assert hint(f"{faulty}:Crash")["error"]["code"] == "bot_crashed"
    assert hint(f"{faulty}:Cheat")["error"]["code"] == "bot_illegal_move"
