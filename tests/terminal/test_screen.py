"""The full screen, through a real pseudo-terminal."""

import re
import signal

import pytest

from tests.terminal.terminals import CTRL_N, CTRL_Z, ENTER, ESCAPE, Terminal, saved_tables
from toutcourt.mot.terminal import glyphs

ANSWERS_ANY_ROLL = "abcdfghlmnprstv"
COLOUR = r"\x1b\[(\d+;)*([34][0-8]|9[0-7]|10[0-7])[;m]"
LEAVE_FULL_SCREEN = "\x1b[?1049l"
PATIENT = "--dice gentle --silence-seconds 600 --result-seconds 600 --grace-seconds 120"


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"


def numeral_shown(terminal):
    """The large number beside the dice, if there is one."""
    shown = [line[56:].strip() for line in terminal.screen.display[4:11]]
    return next((n for n in range(1, 31) if shown == [r.strip() for r in glyphs.numeral(n)]), None)


def answer_what_is_shown(terminal):
    """Play Versailles to its end. A key that answers a half-drawn screen does no harm."""
    answered = None

    def answer():
        nonlocal answered
        shown = terminal.text
        if shown != answered:
            answered = shown
            if "your throw" in shown:
                terminal.press(" ")
            elif key := re.search(r"[★○] ([1-6])|(\d)  Decline", shown):
                terminal.press(key[key.lastindex] + ENTER)
        return "rematch" in shown

    terminal.until(answer)


def test_one_person_types_a_word_and_wins_against_a_bot(db, tmp_path):
    (tmp_path / "words.txt").write_text(ANSWERS_ANY_ROLL)
    rules = f"--doubles once --add {tmp_path}/words.txt --target 3 --count-seconds 0.05"
    with Terminal(db, f"mot -p Ana -b child --bot-pace 10 {rules} {PATIENT}") as terminal:
        terminal.wait("Ana rolls first")
        dice = terminal.press(" ", then=r"Roll: (\w), (\w), (\w)").groups()
        assert glyphs.consonant_die(dice[0])[3] in terminal.wait("(?s).*Find the shortest")[0]
        terminal.press(f"{ANSWERS_ANY_ROLL}x\x7f{ENTER}", then="Last chance")
        terminal.press(ENTER, then="★ Ana wins")
        terminal.wait(f"Ana scores {len(ANSWERS_ANY_ROLL)}")
        terminal.press(CTRL_N, then="Ana rolls first")
        terminal.quit()
        assert re.search(COLOUR, terminal.raw)
    assert saved_tables(db)[0].number == 1


def test_two_people_buzz_and_interrupt_a_live_countdown_in_french(db):
    flags = f"mot -p Léa -p Noé --lang fr --buzz-seconds 600 --count-seconds 0.4 {PATIENT}"
    with Terminal(db, flags) as terminal:
        terminal.wait("Espace")
        terminal.press(" ", then="Buzzez")
        terminal.press("4", then="Appuyez d’abord sur votre touche")
        terminal.press("s", then="Léa, combien de lettres")
        terminal.press("29" + ENTER)
        first = terminal.until(lambda: numeral_shown(terminal))
        terminal.until(lambda: (numeral_shown(terminal) or first) < first)
        terminal.press('l"', then="STOP ! Noé")  # a French keyboard's 3, without Shift
        terminal.press("été" + ENTER, then="Léa marque 3")
        terminal.quit()
    assert saved_tables(db)[0].match.play.state.scores == (3, 0)


def test_versailles_is_played_saved_and_finished_later_without_colour(db):
    flags = "versailles -p [b]Ana -b easy --rounds 1 --bot-seconds 0"
    with Terminal(db, flags, NO_COLOR="1") as terminal:
        terminal.wait(r"\[b\]Ana, your throw")
        face = terminal.press(" ", then=r"[★○] ([1-6])")[1]
        terminal.press(face, then=f"┏━ {face}")
        terminal.press(ESCAPE, then="Paused")
        terminal.quit()
        code = terminal.wait(r"play --resume (\d{8})")[1]
        assert not re.search(COLOUR, terminal.raw)
    before = saved_tables(db)[0].match.play.events
    with Terminal(db, "--resume") as terminal:
        terminal.wait(f"Table {code[:4]} {code[4:]}")
        answer_what_is_shown(terminal)
        terminal.wait("wins!|Everybody loses")
        terminal.quit()
        assert "--resume" not in terminal.text
    table = saved_tables(db)[0]
    assert table.match.outcome and table.match.play.events[: len(before)] == before


def test_a_placement_is_undone(db):
    with Terminal(db, "versailles --solo") as terminal:
        terminal.wait("your throw")
        face = terminal.press(" ", then=r"[★○] ([1-6])")[1]
        terminal.press(face * 2, then="places")
        terminal.press(CTRL_Z, then="taken back")
        terminal.quit()
    assert not any(map(any, saved_tables(db)[0].match.play.state.board))


def test_a_newcomer_is_told_the_aim_and_the_odds_of_solo_blitz(db):
    with Terminal(db, "versailles --solo --blitz") as terminal:
        terminal.wait("(?s)Throw your dice, pick a number.*one game in eight")


def test_a_kill_gives_the_terminal_back_and_says_how_to_resume(db):
    with Terminal(db, "versailles --solo", TOUTCOURT_PROGRAM="py run.py") as terminal:
        terminal.wait("your throw")
        terminal.child.kill(signal.SIGTERM)
        terminal.quit("")
        assert "py run.py play --resume" in terminal.raw.partition(LEAVE_FULL_SCREEN)[2]


@pytest.mark.parametrize("hangup", [signal.SIG_DFL, signal.SIG_IGN], ids=["heard", "ignored"])
@pytest.mark.parametrize("display", ["", "--plain"])
def test_closing_the_window_leaves_the_table_paused(db, display, hangup):
    with Terminal(db, f"versailles --solo {display}", hangup) as terminal:
        terminal.wait("your throw|Enter to throw")
        terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
    [table] = saved_tables(db)
    assert table.pause and table.house.mode == "phones"


def test_a_terminal_that_cannot_draw_the_board_gets_lines(db):
    with Terminal(db, "versailles --solo", PYTHONIOENCODING="ascii") as terminal:
        terminal.wait("(?s)Grand Maitre.*press Enter to throw")


def test_no_pencil_is_taken_before_the_game_after_it_and_on_resuming(db):
    for arguments in ("--no-pencil versailles", "versailles --no-pencil", "--no-pencil --resume"):
        with Terminal(db, arguments) as terminal:
            terminal.wait("2 ⚁")
            terminal.quit()
