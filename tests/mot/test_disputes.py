"""The ruling on who judges."""

import pytest

from tests.mot.tables import claim, last_ending, table_of, throw
from toutcourt import engines
from toutcourt.table import log, messages


def test_who_judges_the_dictionary_at_once():
    table = claim(table_of(), "ana", "chat")
    assert (table.state.scores, table.view.result.verdict.accepted) == ((4, 0), True)
    claim(table, "ana", "chtu")
    assert (table.state.scores, table.view.result.verdict.reason) == ((4, 4), "unknown")


def test_who_judges_a_majority_of_the_humans_with_the_claimant_can_accept_a_word():
    table = claim(table_of("ana", "bo", "cy", bots=["child", "child"]), "ana", "chtu")
    table.act("ana", "appeal")
    assert (table.view.ballot.voters, table.view.throwers) == ([0, 1, 2], [])
    table.act("ana", "vote", yes=True)
    table.act("cy", "vote", yes=True)
    assert table.state.scores == (4, 0, 0, 0, 0)
    assert [line.ending for line in table.view.grid] == ["accepted"]
    assert [seat["score"] for seat in engines.replay(table.table.record()).seats] == [4, 0, 0, 0, 0]
    assert table.shown(table.reloaded()) == table.shown()


def test_who_judges_on_a_split_the_dictionary_stands():
    table = claim(table_of(), "ana", "chtu")
    table.act("ana", "appeal")
    table.act("bo", "vote", yes=False)
    assert (table.state.scores, table.view.ballot) == ((0, 4), None)
    assert table.refusal(table.act, "ana", "appeal") == "nothing_to_dispute"


def test_who_judges_after_twenty_seconds_the_dictionary_stands():
    table = claim(table_of(), "ana", "chtu")
    table.wait(9)
    table.act("ana", "appeal")
    table.wait(19.9)
    assert table.view.ballot
    table.wait(0.2)
    assert (table.state.scores, table.view.ballot, table.state.phase) == ((0, 4), None, "roll")


def test_who_judges_nobody_can_throw_past_a_word_that_its_claimant_may_appeal():
    table = claim(table_of(), "ana", "chtu")
    assert table.refusal(table.act, "bo", "roll") == "not_your_turn"
    assert throw(table).state.rolls == 2


def test_who_judges_an_accepted_word_falls_only_if_its_claimant_concedes():
    table = claim(table_of(), "ana", "chat")
    assert table.refusal(table.act, "bo", "appeal") == "nothing_to_dispute"
    assert table.refusal(table.act, "bo", "vote", yes=False) == "nothing_to_answer"
    assert table.refusal(table.act, "bo", "concede") == "nothing_to_dispute"
    table.act("ana", "concede")
    assert table.state.scores == (0, 4)


def test_who_judges_a_bot_never_concedes():
    table = throw(table_of("ana", bots=["master"]))
    while not table.view.grid:
        table.ring()
    assert (last_ending(table), table.view.result.conceder) == ("accepted", None)


@pytest.mark.parametrize(("word", "letters"), [("chats", 4), ("char", 4), ("", 4)])
def test_who_judges_a_vote_never_excuses_a_wrong_length_or_missing_letters(word, letters):
    table = claim(table_of(), "ana", word, letters)
    assert table.refusal(table.act, "ana", "appeal") == "nothing_to_dispute"


def test_who_judges_the_tables_verdict_holds_for_the_rest_of_the_game():
    table = claim(table_of(), "ana", "chtu")
    table.act("ana", "appeal")
    for who in ("ana", "bo"):
        table.act(who, "vote", yes=True)
    assert last_ending(claim(table, "bo", "CHTÛ")) == "accepted"
    claim(table, "ana", "chtz").act("ana", "appeal")
    table.act("bo", "vote", yes=False)
    assert last_ending(claim(table, "bo", "chtz")) == "refused"
    assert not table.view.result.can_appeal


def test_who_judges_a_withdrawn_word_can_be_played_again():
    table = claim(table_of(), "ana", "chat")
    table.act("ana", "concede")
    assert (table.view.result.ruling, table.view.result.can_appeal) == (False, False)
    assert table.shown(table.reloaded()) == table.shown()
    assert last_ending(claim(table, "bo", "chat")) == "accepted"
    assert (table.view.result.ruling, table.view.result.conceder) == (None, 1)


def test_who_judges_asking_for_a_vote_is_not_a_vote_and_a_vote_can_be_changed():
    table = claim(table_of("ana", "bo", "cy"), "ana", "chtu")
    table.act("bo", "appeal")
    assert table.view.ballot.votes == {}
    table.wait(5)
    table.act("cy", "appeal")
    table.act("bo", "vote", yes=True)
    table.act("bo", "vote", yes=False)
    table.act("ana", "vote", yes=True)
    assert (table.view.ballot.votes, table.view.deadline) == ({0: True, 1: False}, table.now + 15)


def test_older_logs_keep_their_meaning():
    """An appeal was stored as a first vote, and a withdrawal as the table's verdict."""

    def store(step):
        table.commit(log.Entry(table.now, [log.Played((step,), 0)]))

    table = claim(table_of(), "ana", "chat")
    store({"type": "ruled", "accepted": False})
    assert last_ending(claim(table, "bo", "chat")) == "refused"
    claim(table, "ana", "chtu").wait(2)
    store({"type": "voted", "seat": 0, "yes": True})
    assert (table.view.ballot.votes, table.view.deadline) == ({0: True}, table.now + 20)


def test_who_judges_a_show_of_hands_on_a_shared_screen():
    table = claim(table_of(mode="shared"), "bo", "chtu")
    assert table.refusal(table.act, "bo", "show_of_hands", accepted=True) == "host_only"
    table.act("ana", "show_of_hands", accepted=True)
    assert table.state.scores == (0, 4)
    phones = claim(table_of(), "ana", "chtu")
    assert phones.refusal(phones.act, "ana", "show_of_hands", accepted=True) == "vote_by_seat"


def test_a_vote_on_the_last_word_can_change_the_winner():
    table = claim(table_of(target=4), "ana", "chtu")
    assert [seat.wins for seat in table.room.seats] == [0, 1]
    table.act("ana", "appeal")
    for who in ("ana", "bo"):
        table.act(who, "vote", yes=True)
    assert [seat.wins for seat in table.room.seats] == [1, 0]


def test_a_restart_during_a_vote_gives_it_its_full_time_again():
    table = claim(table_of(), "ana", "chtu")
    table.act("ana", "appeal")
    table.act("ana", "vote", yes=True)
    table.wait(15)
    table.lose_node()
    table.wait(600)
    for who in ("ana", "bo"):
        table.connect(who)
    table.wait(0)
    assert (table.view.ballot.votes, table.view.deadline) == ({0: True}, table.now + 20)


def test_undo_mends_a_mistyped_word():
    table = claim(table_of(mode="shared"), "ana", "chta")
    table.send("ana", messages.AskUndo())
    table.send("bo", messages.AnswerUndo(yes=True))
    table.act("ana", "reveal", word="chat")
    assert (table.state.scores, len(table.view.grid)) == ((4, 0), 1)
