"""The rulings that belong to the table rather than to the rules engine."""

import msgspec
import pytest

from tests.mot.tables import claim, last_ending, table_of, throw
from toutcourt.director import ABSENT_SECONDS
from toutcourt.mot.lexicon import MAX_LIST_WORDS
from toutcourt.table import clock, messages, views


def test_typing_the_last_text_received_counts_without_enter():
    table = throw(table_of())
    table.act("ana", "draft", text="ch")
    table.act("ana", "announce", letters=4)
    table.act("ana", "draft", text="cha")
    table.wait(4 + 2.9)
    table.act("ana", "draft", text="chat")
    table.wait(0.2)
    assert table.state.scores == (4, 0)


@pytest.mark.parametrize("leaves", [False, True], ids=["agrees", "leaves"])
def test_undoing_a_rivals_number_keeps_what_was_typed_since(leaves):
    table = throw(table_of())
    table.act("ana", "announce", letters=4, text="ch")
    table.act("bo", "announce", letters=3)
    table.act("ana", "draft", text="chat")
    table.send("bo", messages.AskUndo())
    if leaves:
        table.disconnect("ana")
        while table.table.undo_poll:
            table.ring()
    else:
        table.send("ana", messages.AnswerUndo(yes=True))
    assert table.state.claim.letters == 4
    table.table = table.reloaded()
    table.ring()
    table.ring()
    assert table.state.scores == (4, 0)


def test_a_word_that_came_with_a_number_is_taken_back_with_it():
    table = throw(table_of())
    table.act("ana", "announce", letters=6, text="chaton")
    table.act("bo", "announce", letters=5)
    table.act("ana", "announce", letters=4, text="chat")
    for _ in range(2):
        table.send("bo", messages.AskUndo())
        table.send("ana", messages.AnswerUndo(yes=True))
    table.ring()
    table.ring()
    assert table.state.scores == (6, 0)


def test_typing_after_the_grace_changes_nothing():
    table = throw(table_of())
    table.act("ana", "announce", letters=4, text="cha")
    table.wait(7.1)
    assert table.act("ana", "draft", text="chat") is None
    assert (last_ending(table), table.state.scores) == ("wrong_length", (0, 4))


def test_typing_is_shown_to_nobody_else_and_is_not_judged_before_the_reveal():
    table = throw(table_of())
    before = msgspec.json.encode(table.shown()[1:]), table.table.version
    table.act("ana", "draft", text="chat")
    assert (msgspec.json.encode(table.shown()[1:]), table.table.version) == before
    seats = table.table.seats
    assert views.private(table.table, seats[0].device) == {0: {"draft": "chat"}}
    assert views.private(table.table, seats[1].device) == {1: {"draft": ""}}


def test_typing_does_not_carry_over_to_the_next_roll():
    table = claim(table_of(), "ana", "chat")
    throw(table).act("ana", "announce", letters=4)
    table.wait(7.1)
    assert last_ending(table) == "no_word"


@pytest.mark.parametrize("mode", ["shared", "referee"])
def test_typing_around_one_screen_comes_after_stop_and_is_untimed(mode):
    table = table_of(mode=mode)
    table.rng.faces = "CHT"
    table.act("ana", "roll", **({"consonants": "cht"} if mode == "referee" else {}))
    table.act("bo", "announce", letters=4)
    assert table.refusal(table.act, "bo", "reveal", word="chat") == "not_due"
    table.wait(3600)
    table.act("bo", "reveal", word="chat")
    assert table.state.scores == (0, 4)


def test_time_is_one_second_a_count_then_three_of_grace():
    table = throw(table_of())
    start = table.now
    table.act("ana", "announce", letters=5)
    assert [(alarm.kind, alarm.at - start) for alarm in (table.ring(), table.ring())] == [
        ("expire", 5),
        ("reveal", 8),
    ]


def test_time_can_be_slowed_and_a_chosen_seat_has_more_grace():
    table = table_of(count_seconds=2)
    table.send("ana", messages.EditSeat(1, profile={"extra_seconds": 10}))
    throw(table).act("bo", "announce", letters=4)
    start = table.now
    assert [table.ring().at - start, table.ring().at - start] == [8, 21]


def test_time_forbids_impossible_in_the_first_five_seconds():
    table = throw(table_of())
    table.wait(4.9)
    assert table.refusal(table.act, "ana", "impossible") == "impossible_too_soon"
    table.wait(0.2)
    table.act("ana", "impossible")
    table.wait(9.9)
    assert table.state.scores == (0, 0)
    table.wait(0.2)
    assert table.state.scores == (3, 0)


def test_time_pauses_the_table_after_two_silent_rolls():
    table = table_of()
    table.wait(3600)
    assert [line.ending for line in table.view.grid] == ["silence", "silence"]
    assert table.room.pause.reason == "silence"
    table.send("bo", messages.Resume())
    table.wait(11)
    assert (table.room.pause, table.state.phase) == (None, "search")


def test_time_is_no_part_of_the_record():
    slow, fast = (claim(table_of(count_seconds=pace), "ana", "chat") for pace in (5, 0.1))
    assert slow.table.record() == fast.table.record()


def test_time_goes_on_from_where_a_pause_stopped_it():
    table = throw(table_of())
    table.act("ana", "announce", letters=6)
    table.wait(4)
    table.send("bo", messages.Pause())
    table.wait(100)
    table.send("bo", messages.Resume())
    assert table.view.deadline == table.now + 2


def test_nobody_speaks_for_a_minute_and_the_next_player_rolls():
    table = throw(table_of())
    table.wait(59.9)
    assert table.state.phase == "search"
    table.wait(0.2)
    assert (last_ending(table), table.state.scores, table.view.throwers) == ("silence", (0, 0), [1])


def test_giving_up_skips_the_wait_once_every_human_has():
    table = throw(table_of())
    table.act("ana", "give_up")
    table.wait(1)
    assert (table.state.phase, table.view.gave_up) == ("search", [0])
    table.act("bo", "give_up")
    table.wait(0)
    assert last_ending(table) == "silence"


def test_giving_up_lets_a_bot_say_its_word_at_once():
    table = throw(table_of("ana", bots=["master"]))
    table.act("ana", "give_up")
    table.wait(0)
    assert table.state.claim.seat == 1


def test_giving_up_does_not_wait_for_somebody_who_is_away_nor_pause_the_table():
    table = table_of()
    table.disconnect("bo")
    throw(table).act("ana", "give_up")
    table.wait(ABSENT_SECONDS)
    for _ in range(2):
        throw(table).act("ana", "give_up")
        table.wait(0)
    assert (len(table.view.grid), table.room.pause) == (3, None)


def test_a_reload_is_not_giving_up():
    table = throw(table_of())
    table.act("ana", "give_up")
    table.wait(20)
    table.disconnect("bo")
    table.wait(ABSENT_SECONDS - 1)
    table.connect("bo")
    table.wait(20)
    assert (table.state.phase, table.room.pause) == ("search", None)


@pytest.mark.parametrize("request_", [messages.Remove(1), messages.StandIn(1)])
def test_a_roll_ends_when_the_last_one_searching_loses_the_seat(request_):
    table = throw(table_of())
    table.act("ana", "give_up")
    table.wait(20)
    table.disconnect("bo")
    table.send("ana", request_)
    table.wait(0)
    assert (last_ending(table), table.room.pause) == ("silence", None)


def test_giving_up_still_lets_that_player_announce():
    table = throw(table_of())
    table.act("ana", "give_up")
    table.act("ana", "announce", letters=4)
    assert table.state.claim.seat == 0


def test_giving_up_around_one_screen_is_for_everybody():
    table = throw(table_of(mode="shared"))
    table.act("ana", "give_up")
    table.wait(0)
    assert last_ending(table) == "silence"


def test_two_announcements_at_once_are_taken_in_arrival_order_without_penalty():
    table = throw(table_of())
    table.act("bo", "announce", letters=5)
    assert table.refusal(table.act, "ana", "announce", letters=5) == "not_smaller"
    table.act("ana", "announce", letters=4, text="chat")
    table.wait(7.1)
    assert table.state.scores == (4, 0)


def test_joining_late_is_at_the_next_roll_with_no_points():
    table = throw(table_of())
    table.send("cy", messages.Sit("Cy", {"role": "easier"}))
    assert table.refusal(table.act, "cy", "announce", letters=4) == "not_in_yet"
    table.act("ana", "announce", letters=4)
    table.wait(7.1)
    assert (table.state.scores, table.view.next_has_vowel) == ((0, 4), True)
    throw(table)
    assert (table.state.scores, table.state.roles[2]) == ((0, 4, 0), "easier")
    assert table.state.vowel


def test_joining_late_waits_out_a_tie_break_in_which_only_the_leaders_play():
    table = claim(table_of("ana", "bo", "cy", target=4), "ana", "", letters=4)
    table.send("di", messages.Sit("Di"))
    throw(table)
    assert (table.state.finalists, table.room.seats[3].waiting) == ((1, 2), True)
    assert (table.view.highest, table.view.impossible_at) == ([0, 30, 30], None)
    assert table.refusal(table.act, "ana", "give_up") == "not_in_tie_break"


def test_only_the_roller_throws_early_and_the_table_throws_for_them():
    table = claim(table_of(), "ana", "chat")
    assert table.refusal(table.act, "ana", "roll") == "not_your_turn"
    assert table.refusal(table.act, "bo", "roll", consonants="RST") == "table_rolls"
    table.wait(10.1)
    assert table.state.rolls == 2


def test_a_referee_enters_the_dice_and_undo_mends_them():
    table = table_of(mode="referee")
    assert table.refusal(table.act, "bo", "roll", consonants="CHT") == "host_only"
    assert table.refusal(table.act, "ana", "roll", consonants="CAT") == "bad_consonants"
    table.act("ana", "roll", consonants="CHR")
    table.send("ana", messages.AskUndo())
    table.send("bo", messages.AnswerUndo(yes=True))
    table.act("ana", "roll", consonants="cht")
    table.act("bo", "impossible")
    assert (table.state.rolls, table.state.consonants, table.state.claim.seat) == (1, "CHT", 1)


def test_the_gentle_dice_have_no_awkward_letter():
    table = table_of(dice="gentle")
    for _ in range(40):
        table.ring()
        for who in ("ana", "bo"):
            table.act(who, "give_up")
        table.wait(0)
    assert not set("".join(line.consonants for line in table.view.grid)) & set("JKQWXZ")


def test_each_kind_of_player_is_shown_the_shortest_words_for_them():
    table = table_of()
    table.send("cy", messages.Sit("Cy", {"role": "easier"}))
    throw(table, "MSN").wait(61)
    solutions = table.view.result.solutions
    assert solutions["easier"].known_length < solutions["normal"].known_length
    assert solutions["normal"].best_known.word == solutions["normal"].known_words[0]


def test_house_words_are_judged_and_limited_like_a_list_file():
    table = claim(table_of(added=["chtu"], banned=["chat"]), "ana", "chtu")
    assert claim(table, "ana", "chat").state.scores == (4, 4)
    too_many = messages.Configure(settings={"added": ["mot"] * (MAX_LIST_WORDS + 1)})
    assert table.refusal(table.send, "ana", too_many) == "bad_settings"


@pytest.mark.parametrize("mode", ["phones", "shared"])
def test_bots_left_alone_finish_a_game_that_a_restart_finds_unchanged(mode):
    table = table_of("ana", bots=["hard", "easy"], mode=mode)
    table.send("ana", messages.StandIn(0))
    while clock.next_alarm(table.table):
        table.ring()
    assert max(table.state.scores) >= 36
    assert table.shown(table.reloaded()) == table.shown()


def test_the_same_dice_in_another_order_have_the_same_answers_under_their_own_name():
    first, second = (
        claim(table_of(), "ana", "chat", faces=faces).view.result.solutions["normal"]
        for faces in ("CHT", "THC")
    )
    assert (first.roll, second.roll) == ("CHT", "THC")
    assert first.words and (first.words, first.best) == (second.words, second.best)
