"""What is typed while a terminal's link is down."""

from contextlib import contextmanager

import pytest

from tests.terminal.remote import Hosted, Relay, unknown_word
from tests.terminal.terminals import ENTER
from tests.terminal.test_joining import joined
from tests.terminal.test_pausing import either_front

pytestmark = pytest.mark.usefixtures("data_folder")

PATIENT = {"target": 99, "count_seconds": 0.4, "grace_seconds": 0.1, "result_seconds": 600}


@contextmanager
def racing(server, front, **settings):
    """Ana has just rolled, from behind a relay. The host plays Bo."""
    table = Hosted(server, "mot", **PATIENT | settings)
    with Relay(server) as relay, joined(f"{relay.url}#/t/{table.code}", f"-p Ana {front}") as ana:
        ana.wait("Waiting for the host")
        table.do("sit", name="Bo")
        table.do("start")
        ana.wait("(?i)Space +roll|Enter to roll")
        ana.press(" " + ENTER, "Roll: ")
        yield table, relay, ana


def press_unheard(terminal, relay, keys):
    sent = len(relay.swallowed)
    terminal.press(keys)
    terminal.until(lambda: len(relay.swallowed) > sent + 50)


def expect_an_unheard_word_to_be_named(table, relay, terminal):
    press_unheard(terminal, relay, "table" + ENTER)
    terminal.until(lambda: table.events("reveal"))
    relay.cut()
    terminal.wait("“table” did not reach the table in time")


def undo_unheard(table, relay, terminal):
    table.do("ask_undo")
    terminal.wait("/undo to agree")
    relay.swallow = "down"
    terminal.press("/undo" + ENTER)
    terminal.until(lambda: not table.room["undo"])


@either_front
def test_a_word_that_follows_an_unanswered_number_is_shown_for_it(server, front):
    with racing(server, front) as (table, relay, ana):
        relay.swallow = "up"
        press_unheard(ana, relay, "5" + ENTER * bool(front))
        press_unheard(ana, relay, "table" + ENTER)
        relay.cut()
        ana.until(lambda: table.events("reveal"))
    assert table.events("reveal")[0]["word"] == "table"


@either_front
def test_a_verdict_that_fell_meanwhile_is_told_once(server, front):
    with racing(server, front) as (table, relay, ana):
        relay.swallow = "down"
        ana.press("3" + ENTER * bool(front))
        ana.until(lambda: table.events("reveal"))
        relay.cut()
        ana.wait("(?s)connection is back.*No word was shown.*Bo scores 3")
        relay.cut()
        ana.until(lambda: ana.text.count("connection is back") == 2)
        assert ana.text.count("Bo scores 3") == 1


@either_front
def test_a_verdict_is_told_though_the_next_roll_has_begun(server, front):
    with racing(server, front) as (table, relay, ana):
        relay.swallow = "down"
        table.act(1, "announce", letters=3, text="zzz")
        ana.until(lambda: table.events("reveal"))
        table.act(1, "roll")
        relay.cut()
        dice = ", ".join(table.events("rolled")[-1]["consonants"])
        ana.wait(f"(?s)connection is back.*Bo shows “zzz”. Refused.*Ana scores 3.*Roll: {dice}")


def test_a_game_that_ended_meanwhile_names_its_winner(server):
    with racing(server, "--plain", target=1) as (table, relay, ana):
        relay.swallow = "down"
        table.act(1, "announce", letters=3)
        ana.until(lambda: table.room["phase"] == "over")
        relay.cut()
        ana.wait("(?s)connection is back.*Ana wins!")


def test_a_move_that_arrives_late_in_a_pause_is_told_in_the_past(server):
    with racing(server, "--plain") as (table, relay, ana):
        relay.swallow = "up"
        ana.press("3" + ENTER + "/look" + ENTER, "(?s)Roll: .*Ana 0.*Roll: ")
        table.do("pause")
        relay.cut()
        ana.wait("Your move arrived during a pause")


@either_front
@pytest.mark.parametrize("swallow", ["up", "both"])
def test_a_word_that_came_too_late_is_named(server, swallow, front):
    with racing(server, front) as (table, relay, ana):
        ana.press("5" + ENTER * bool(front), "Ana says 5")
        relay.swallow = swallow
        expect_an_unheard_word_to_be_named(table, relay, ana)


def test_a_correction_that_came_too_late_is_named(server):
    with racing(server, "--plain") as (table, relay, ana):
        ana.press(unknown_word(table) + ENTER, "Ana says 5")
        relay.swallow = "up"
        expect_an_unheard_word_to_be_named(table, relay, ana)


def test_a_correction_that_counted_is_not_called_late(server):
    with racing(server, "--plain") as (table, _, ana):
        ana.press("table" + ENTER + unknown_word(table) + ENTER, "Bo scores 5")
        assert table.events("reveal")[0]["word"] == unknown_word(table)
        assert "did not reach" not in ana.raw


def test_a_word_that_was_rubbed_out_is_not_called_late(server):
    with racing(server, "") as (_, _, ana):
        ana.press("5ta" + "\x7f" * 2, "Bo scores 5")
        assert "did not reach" not in ana.raw


def test_a_key_after_showing_the_word_is_not_called_late(server):
    with racing(server, "", grace_seconds=30) as (table, relay, ana):
        ana.press("3qqq", "Last chance")
        relay.swallow = "down"
        ana.press(ENTER + "s", "QQQS")
        ana.until(lambda: table.events("reveal"))
        relay.cut()
        ana.wait("Bo scores 3")
        assert "did not reach" not in ana.raw


def test_a_word_typed_after_stop_and_lost_is_named(server):
    with racing(server, "--plain", grace_seconds=3) as (table, relay, ana):
        ana.press("3" + ENTER, "Ana, type your word")
        relay.swallow = "up"
        press_unheard(ana, relay, "cat" + ENTER)
        ana.wait("“cat” did not reach the table in time")
        assert not table.events("reveal")[0]["word"]


def test_a_missed_vote_that_refuses_the_word_is_told_once(server):
    with racing(server, "--plain") as (table, relay, ana):
        ana.press(unknown_word(table) + ENTER, "Bo scores 5")
        ana.press("+" + ENTER, "Does the table accept")
        relay.swallow = "down"
        table.act(1, "vote", yes=False)
        relay.cut()
        ana.wait("(?s)connection is back.*The table does not accept this word")
        relay.swallow = "down"
        table.do("pause")
        relay.cut()
        ana.wait("Bo paused the game")
        assert ana.raw.count("does not accept") == 1
        assert "taken back" not in ana.raw


@pytest.mark.parametrize("is_voted", [False, True])
def test_a_missed_undo_is_told(server, is_voted):
    # With a short grace, the word that was taken back would be shown again before Ana is back.
    with racing(server, "--plain", grace_seconds=30) as (table, relay, ana):
        ana.press(unknown_word(table) + ENTER, "Bo scores 5")
        if is_voted:
            ana.press("+" + ENTER, "Does the table accept")
            table.act(1, "vote", yes=True)
            ana.wait("Ana scores 5")
        undo_unheard(table, relay, ana)
        relay.cut()
        ana.wait("(?s)connection is back.*taken back")


def test_a_missed_undo_is_told_though_the_claim_was_judged_again(server):
    with racing(server, "--plain", grace_seconds=30) as (table, relay, ana):
        table.act(1, "announce", letters=3)
        ana.until(lambda: table.events("expired"))
        table.act(1, "reveal", word="zzz")
        ana.wait("Ana scores 3")
        undo_unheard(table, relay, ana)
        table.act(1, "reveal", word="qqq")
        relay.cut()
        ana.wait("(?s)connection is back.*taken back.*qqq")


def test_a_vote_is_told_if_missed_and_its_undoing_is_not_told_again(server):
    with racing(server, "--plain") as (table, relay, ana):
        word = unknown_word(table)
        ana.press(word + ENTER, "Bo scores 5")
        ana.press("+" + ENTER, "Does the table accept")
        relay.swallow = "down"
        table.act(1, "vote", yes=True)
        relay.cut()
        ana.wait(f"(?s)connection is back.*Ana shows “{word}”. Accepted.*Ana scores 5")
        table.do("ask_undo")
        ana.wait("/undo to agree")
        ana.press("/undo" + ENTER, "taken back")
        relay.swallow = "down"
        table.do("pause")
        relay.cut()
        ana.wait("Bo paused the game")
        assert ana.raw.count("Bo scores 5") == ana.raw.count("taken back") == 1


@either_front
def test_a_move_that_waits_for_the_store_says_so_once_and_is_then_made(server, front):
    with racing(server, front) as (table, _, ana):
        refusals = 'toutcourt_refusals_total{code="store_unavailable"}'
        before = server.metric(refusals)
        with server.unplugged():
            ana.press("5" + ENTER * bool(front), "The server cannot save")
            ana.until(lambda: server.metric(refusals) >= before + 3)
        assert ana.text.count("The server cannot save") == 1
        ana.until(lambda: table.events("announce"))
