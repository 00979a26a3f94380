import pytest

from tests.mot.tables import table_of, throw
from toutcourt.table import clock, messages


@pytest.fixture
def table():
    """Ana's 6 has two counts left."""
    table = throw(table_of("ana", "bo", "cy", mode="shared"))
    table.act("ana", "announce", letters=6)
    table.wait(4)
    return table


def test_a_buzz_stops_the_countdown_and_keeps_the_others_quiet(table):
    table.act("bo", "buzz")
    table.wait(3.9)
    assert table.refusal(table.act, "cy", "buzz") == "buzzed_first"
    assert table.refusal(table.act, "cy", "announce", letters=3) == "buzzed_first"
    table.act("bo", "announce", letters=5)
    assert (table.view.buzz, table.view.buzzers) == (None, [0, 2])
    assert table.view.deadline == table.now + 5


def test_a_buzz_with_no_number_gives_the_countdown_back_and_cannot_be_repeated(table):
    table.act("bo", "buzz")
    table.wait(4)
    assert (table.view.buzz, table.view.deadline - table.now) == (None, 2)
    assert table.refusal(table.act, "bo", "buzz") == "not_due"
    assert table.view.buzzers == [2]
    assert table.shown(table.reloaded()) == table.shown()


def test_a_large_number_gets_time_to_be_confirmed_but_only_once():
    table = throw(table_of(mode="shared"))
    table.act("bo", "buzz")
    table.wait(3)
    assert table.act("ana", "hold") is None
    table.act("bo", "hold")
    table.wait(16)
    assert table.act("bo", "hold") is None
    assert table.view.buzz.until == table.now + 1
    assert table.shown(table.reloaded()) == table.shown()
    table.act("bo", "announce", letters=12)
    table.act("ana", "buzz")
    assert table.view.buzz.until == table.now + 4


def test_only_its_player_takes_a_buzz_back(table):
    table.act("bo", "buzz")
    table.wait(1)
    assert table.act("cy", "yield") is None
    table.act("bo", "yield")
    assert table.view.deadline - table.now == 2


def test_a_child_has_longer_to_give_a_number(table):
    table.send("ana", messages.EditSeat(1, profile={"extra_seconds": 6}))
    table.act("bo", "buzz")
    assert table.view.buzz.until == table.now + 10


def test_the_player_who_is_counting_cannot_buzz(table):
    assert table.refusal(table.act, "ana", "buzz") == "not_due"


def test_bots_wait_for_whoever_has_buzzed():
    table = throw(table_of("ana", bots=["master"], mode="shared", buzz_seconds=100))
    table.act("ana", "buzz")
    table.wait(99)
    assert table.state.claim is None


def test_a_referee_is_never_hurried():
    table = table_of(mode="referee")
    table.act("ana", "roll", consonants="CHT")
    table.act("bo", "buzz")
    assert clock.next_alarm(table.table) is None


def test_a_referee_undoes_one_entry_at_a_time_and_a_bot_waits_meanwhile():
    table = table_of("ana", bots=["master"], mode="referee")
    table.act("ana", "roll", consonants="CHT")
    table.act("ana", "buzz")
    table.act("ana", "announce", letters=20)
    table.ring()
    assert table.state.claim.seat == 1
    table.send("ana", messages.AskUndo())
    table.wait(600)
    assert (table.state.claim, table.view.buzz.seat) == (None, 0)
    table.send("ana", messages.AskUndo())
    table.wait(2)
    assert (table.state.consonants, table.state.claim, table.view.buzz) == ("CHT", None, None)
    assert table.shown(table.reloaded()) == table.shown()


def test_undo_after_giving_up_keeps_a_referees_dice():
    table = table_of("ana", bots=["child"], mode="referee")
    table.act("ana", "roll", consonants="CHT")
    table.act("ana", "give_up")
    table.wait(0)
    table.send("ana", messages.AskUndo())
    table.wait(2)
    assert (table.state.phase, table.state.consonants, table.view.gave_up) == ("search", "CHT", [])


def test_nobody_buzzes_at_a_table_of_phones():
    table = throw(table_of())
    assert table.refusal(table.act, "ana", "buzz") == "not_due"
