"""Line by line, and moving a game between the terminal and the browser."""

import asyncio
import re

import pytest
from click.testing import CliRunner

from tests.serving import Device, Server
from tests.terminal.terminals import Terminal, piped, saved_tables
from toutcourt.cli import main
from toutcourt.mot.events import Options
from toutcourt.table.identity import new_token
from toutcourt.versailles.settings import Settings


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"


def test_plain_mode_counts_down_and_sends_a_terminal_no_escape(db):
    flags = "mot --plain -p Ana -p Abel --count-seconds 0.15 --silence-seconds 600"
    with Terminal(db, flags) as terminal:
        terminal.wait("Press Enter to roll")
        terminal.press("\n", then="Type your name")
        terminal.press("a 9\n", then="enough of it")
        terminal.press("ab 9\n", then="Abel, type your word")
        assert re.search(r"^[1-8]\r$", terminal.raw, re.MULTILINE)
        terminal.press("zzz\n", then=r"Ana scores 9")
        terminal.quit()
        assert "The game is saved" in terminal.raw
        assert "\x1b" not in terminal.raw


@pytest.mark.parametrize(("typed", "word"), [("qqq", "qqq"), ("an qqq", "qqq"), ("a qq", "a qq")])
def test_a_word_can_be_typed_again_once_its_verdict_is_undone(db, typed, word):
    piped(db, "mot -p Ana -p Bo --count-seconds 0.1", f"\nAna zzz\n/undo\n{typed}\n".encode())
    assert [line.word for line in saved_tables(db)[0].match.play.grid] == [word]


def test_a_pipe_plays_a_whole_game_and_stops_at_its_end(db):
    every_answer = b"\n1\n2\n3\n4\n5\n6\n7\n" * 100
    done = piped(db, "versailles --solo --rounds 1 --lang fr", every_answer)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("/rejouer") == 1
    assert len(done.stdout.partition("/rejouer")[2].splitlines()) <= 2
    assert saved_tables(db)[0].match.outcome


def test_looking_at_a_finished_game_of_versailles_says_how_it_ended(db):
    with Terminal(db, "versailles --plain --solo --rounds 1") as terminal:
        terminal.until(lambda: "/again" in terminal.raw or terminal.press("\n1\n2\n3\n4\n5\n6\n"))
        terminal.press("/look\n")
        terminal.until(lambda: terminal.raw.count("and the target was") == 2)


def test_a_script_saved_by_notepad_plays_and_bad_lines_cost_nothing(db, tmp_path):
    script = tmp_path / "moves.txt"
    script.write_text(f"\r\n/nonsense\r\n{'x' * 5000}\r\n3\r\nété\x1b[2J\r\n", "utf-16", newline="")
    with script.open("rb") as stdin:
        done = piped(db, "mot -b child --bot-pace 10 --count-seconds 0.01", stdin=stdin)
    assert "not a command" in done.stdout and "over the limit" in done.stdout
    assert "\x1b" not in done.stdout
    assert saved_tables(db)[0].match.play.grid[0].word == "été[2J"


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-16", "\r\n"), ("utf-32", "\n"), ("cp1252", "\r")]
)
def test_a_pipe_is_read_however_it_was_written(db, encoding, end):
    moves = end.join(["", "3", "été", ""]).encode(encoding)
    piped(db, "mot -b child --bot-pace 10 --count-seconds 0.01", moves)
    assert saved_tables(db)[0].match.play.grid[0].word == "été"


def test_a_code_may_be_typed_as_screens_show_it(db):
    piped(db, "versailles --solo")
    code = saved_tables(db)[0].code
    assert f"--resume {code}" in piped(db, f"--resume {code[:4]} {code[4:]}").stdout


def test_ctrl_d_quits_at_once(db):
    with Terminal(db, "versailles --solo --plain") as terminal:
        terminal.wait("press Enter to throw")
        terminal.quit("\x04")


def test_every_flag_reaches_the_table(db, tmp_path):
    (tmp_path / "words.txt").write_text("zorglub\n")
    piped(
        db,
        "mot -p Ana -p Bo -b hard --preset family --no-bluff-guard --words fr --target 20 "
        f"--easier bo --harder Robot --doubles once --no-names --add {tmp_path}/words.txt",
    )
    piped(
        db,
        "versailles --setup difficult --blitz --vengeance --rotate-first --king-gives-two "
        "--land-price 0 --white-dice fill --turn-seconds 90 --hints --no-pencil",
    )
    court, mot = saved_tables(db)
    assert mot.match.options == Options("fr", 20, (1,), (2,), "once", bluff_guard=False)
    settings = mot.info.settings
    assert (settings.dice, settings.proper_nouns, settings.added) == ("gentle", False, ("zorglub",))
    assert court.info.settings == Settings(
        "difficult", 4, None, True, True, False, 0, "fill", hints=True, turn_seconds=90
    )


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("mot -b genius", "child, easy"),
        ("mot --easier Zed", "Nobody is called “Zed”"),
        ("mot --count-seconds 0", "count_seconds"),
        ("mot --add nowhere.txt", "Cannot read"),
        ("versailles --rounds 13", "rounds"),
        ("versailles" + " -b easy" * 6, "seats 6"),
        ("versailles --solo -b easy", "--solo"),
        ("--resume", "no unfinished game"),
        ("--resume", ".db."),
        ("--resume 123", "8 digits"),
    ],
)
def test_a_refused_game_is_explained_and_leaves_no_table(db, flags, said):
    result = CliRunner().invoke(
        main, ["play", *flags.split(), "--db", str(db)], env={"TOUTCOURT_LANG": "en"}
    )
    assert result.exit_code != 0
    assert said in result.stderr
    assert not saved_tables(db)


@pytest.mark.parametrize("code", [[], ["23456790"]])
def test_resuming_from_a_mistyped_file_names_it_and_makes_none(tmp_path, code):
    db = tmp_path / "gmaes" / "games.db"
    flags = ["play", "--resume", *code, "--db", str(db)]
    result = CliRunner().invoke(main, flags, env={"TOUTCOURT_LANG": "en"})
    assert result.exit_code == 1 and f"does not exist: {db}" in result.stderr
    assert not db.parent.exists()


async def test_games_move_between_the_terminal_and_the_browser(db, tmp_path):
    def play(flags, lines=b""):
        return asyncio.to_thread(piped, db, flags, lines)

    with Server(tmp_path, db=db) as server:
        said = (await play("versailles --solo", b"\n")).stdout
        code, secret = re.search(r"#/t/(\d+)\?pass=(\S+)", said).groups()
        async with Device(server.url, code) as phone:
            await phone.do("use_pass", secret=secret)
            await phone.do("resume")
            face = phone.play["view"]["state"]["own"][0]
            assert (await phone.act(0, "place", face=face))["type"] == "update"

        token = new_token()
        code = server.open_table("mot", token)
        async with Device(server.url, code, token) as ana, Device(server.url, code) as bo:
            await ana.do("configure", settings={"count_seconds": 0.01, "result_seconds": 600})
            await ana.do("sit", name="Ana")
            await bo.do("sit", name="Bo")
            await ana.do("start")
            await ana.do("pause")
            assert "open in a browser" in (await play(f"--resume {code}")).stderr
            async with Device(server.url, code) as tv:
                await ana.close()
                await bo.close()
                await tv.until(lambda: not any(seat["present"] for seat in tv.room["seats"]))
            done = await play(f"--resume {code}", b"\nbo 3\nzzzzz\n/undo\nzz\n")
            assert "taken back" in done.stdout, done
            await ana.connect()
            await ana.until(lambda: ana.room["house"]["mode"] == "phones" and ana.room["pause"])
            assert ana.room["seats"][0]["device"] == ana.handle
            assert ana.play["view"]["state"]["scores"] == [3, 0]
