"""What a class is shown of the word that ends a roll of the race."""

import msgspec
import pytest

from tests.mot.everybody.test_everybody_table import classroom, command
from tests.table.driver import device
from toutcourt.director import LEADER
from toutcourt.mot.letters import fold
from toutcourt.mot.veil import VEIL
from toutcourt.table import views


def revealed(word, letters=None, **more):
    table = classroom(variant="race", **more)
    table.act("ana", "announce", letters=letters or len(fold(word)), text=word)
    while table.view.result is None:
        table.ring()
    return table


def to_check(table):
    return views.private(table.table, device("prof"))[LEADER].get("to_check")


def on_screens(table):
    return msgspec.json.encode(views.play(table.table)).decode()


@pytest.mark.parametrize(
    ("word", "letters", "ending"),
    [
        ("chiottes", 8, "accepted"),
        ("chiottes", 5, "wrong_length"),
        ("merde", 5, "missing_letters"),
        ("chiottezz", 9, "refused"),
        ("chaton", 6, "refused"),  # banned
    ],
)
def test_an_unfit_or_made_up_word_scores_as_usual_and_stays_face_down(word, letters, ending):
    table = revealed(word, letters, banned=["chaton"])
    line = table.view.grid[-1]
    assert (line.word, line.ending, table.view.result.length) == (VEIL, ending, len(word))
    assert word not in on_screens(table)
    assert to_check(table) == (word if word == "chiottezz" else None)
    command(table, "roll")
    assert word not in on_screens(table)


def test_a_real_word_is_shown_as_the_dictionary_spells_it_even_if_it_loses():
    assert revealed("CHATEAU", 5).view.grid[-1].word == "château"


def test_a_word_is_turned_up_once_the_leader_accepts_it_or_the_class_votes_on_it():
    table = revealed("tchouk", house={"players_vote": True})
    table.act("ana", "appeal")
    assert table.view.state.word == "tchouk"
    command(table, "show_of_hands", accepted=True)
    assert (table.view.grid[-1].word, table.view.grid[-1].ending) == ("tchouk", "accepted")
