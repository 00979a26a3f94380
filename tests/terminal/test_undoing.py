"""The word that is being typed, when a server's table takes a move back."""

import pytest

from tests.terminal.remote import unknown_word
from tests.terminal.terminals import CTRL_Z, ENTER
from tests.terminal.test_outages import racing
from tests.terminal.test_pausing import either_front

pytestmark = pytest.mark.usefixtures("data_folder")


def undo(table, ana, front=""):
    table.do("ask_undo")
    ana.wait("agree")
    ana.press("/undo" + ENTER if front else CTRL_Z, "taken back")


def test_the_word_is_still_in_the_field(server):
    with racing(server, "", grace_seconds=30) as (table, _, ana):
        word = unknown_word(table)
        ana.press(word + ENTER, "Last chance")
        ana.press(ENTER, "Bo scores 5")
        undo(table, ana)
        ana.wait("Last chance")
        ana.press(ENTER)
        ana.until(lambda: table.events("reveal"))
        assert table.events("reveal")[0]["word"] == word


def test_what_was_typed_after_the_undone_number_counts(server):
    with racing(server, "", grace_seconds=1) as (table, _, ana):
        ana.press("pl9", "Ana says 9")
        table.act(1, "announce", letters=8)
        ana.press("ant", "PLANT")
        undo(table, ana)
        ana.until(lambda: table.events("reveal"))
        assert table.events("reveal")[0]["word"] == "plant"


def test_a_number_that_comes_back_has_its_own_word_in_plain_lines(server):
    with racing(server, "--plain") as (table, _, ana):
        ana.press("tableautin" + ENTER, "Ana says 10")
        table.act(1, "announce", letters=9)
        ana.press("tableaux" + ENTER, "Ana says 8")
        undo(table, ana, "--plain")
        table.do("ask_undo")
        ana.wait("(?s)taken back.*agree")
        ana.press("/undo" + ENTER)
        ana.until(lambda: table.events("reveal"))
        assert table.events("reveal")[0]["word"] == "tableautin"
        ana.wait("scores")
        assert "did not reach" not in ana.raw


@pytest.mark.parametrize(("refused", "grace"), [("tableautins", 0), ("tableautez", 120)])
def test_a_word_that_was_refused_does_not_count_after_an_undo(server, refused, grace):
    """With no grace the table takes its own copy. With a long one, the terminal shows its word."""
    with racing(server, "--plain", grace_seconds=grace) as (table, _, ana):
        ana.press("tableautin" + ENTER, "Ana says 10")
        table.act(1, "announce", letters=9)
        ana.wait("Bo says 9")
        ana.press(refused + ENTER, "only a smaller number")
        undo(table, ana, "--plain")
        ana.wait("scores")
        assert table.events("reveal")[0]["word"] == "tableautin"
        assert "did not reach" not in ana.raw


@either_front
def test_a_word_that_was_taken_back_is_not_called_late(server, front):
    with racing(server, front) as (table, _, ana):
        ana.press("tableaux" + ENTER, "Ana says 8")
        undo(table, ana, front)
        ana.press("3" + ENTER * bool(front), "Bo scores 3")
        assert "did not reach" not in ana.raw
