"""A table whose host leads without playing."""

import pytest

from tests.table.driver import Driver, device, handle_of
from toutcourt import i18n
from toutcourt.director import LEADER
from toutcourt.table import clock, views
from toutcourt.table import messages as m
from toutcourt.table.identity import MAX_NAME, new_token

PUPILS = ("ana", "bo", "cy")


def led(pupils=PUPILS, *, start=True, settings=None, **house):
    table = Driver("mot", "teacher")
    table.send("teacher", m.Configure(settings=settings or {}, house={"led": True, **house}))
    for who in pupils:
        table.send(who, m.Sit(who.title()))
    if start:
        table.send("teacher", m.Start())
    return table


def names(table):
    return [seat.name for seat in table.room.seats]


@pytest.mark.parametrize("start", [False, True])
def test_an_absent_leader_is_never_replaced(start):
    table = led(start=start)
    table.disconnect("teacher")
    table.wait(600)
    assert (table.room.host, table.room.owner) == (handle_of("teacher"),) * 2


def test_the_role_does_not_go_with_a_seat_that_the_leader_held():
    table = led(["teacher", "ana"], start=False)
    table.send("bo", m.ClaimSeat(0))
    table.send("teacher", m.AnswerClaim(handle_of("bo"), yes=True))
    table.send("teacher", m.Sit("Cy"))
    table.send("teacher", m.Remove(2))
    assert table.refusal(table.send, "teacher", m.HandOver(1)) == "leader_only"
    assert table.room.owner == table.room.host == handle_of("teacher")


def test_the_leader_can_move_to_another_device():
    table, secret = led(), new_token()
    table.send("teacher", m.OfferPass(secret))
    table.send("tablet", m.UsePass(secret))
    assert table.table.leader == device("tablet")


@pytest.mark.parametrize(
    "asked",
    [m.Pause(), m.AskUndo(), m.EditSeat(0, "Boss"), m.StandIn(0), m.React(0, "laugh")],
    ids=lambda asked: type(asked).__name__,
)
def test_what_a_pupil_may_not_do(asked):
    table = led()
    assert table.refusal(table.send, "ana", asked) == "leader_only"


def test_a_pupil_has_one_seat_and_no_say_in_its_handicap():
    table = led([], start=False)
    table.send("ana", m.Sit("Ana", {"role": "easier"}))
    assert table.room.seats[0].profile.role == "normal"
    assert table.refusal(table.send, "ana", m.Sit("Again")) == "already_seated"


def test_pupils_who_may_pause_cannot_end_the_leaders_pause():
    table = led(players_pause=True)
    table.send("ana", m.Pause())
    table.send("bo", m.Resume())
    table.send("teacher", m.Pause())
    assert table.refusal(table.send, "ana", m.Resume()) == "leader_only"


def test_the_leader_alone_decides_to_undo():
    table = led(players_undo=True)
    table.act("ana", "roll")
    table.act("ana", "announce", letters=9)
    table.send("bo", m.AskUndo())
    assert table.room.undo.awaited == [handle_of("teacher")]
    table.send("teacher", m.AnswerUndo(yes=True))
    assert table.state.claim is None
    table.act("teacher", "announce", seat=2, letters=9)
    table.send("teacher", m.AskUndo())
    assert (table.state.claim, table.room.undo) == (None, None)


def test_locked_phones_do_not_stop_the_class():
    table = led()
    for who in PUPILS:
        table.disconnect(who)
    table.wait(30)
    assert table.room.pause is None
    assert table.state.phase == "search"


def test_after_a_restart_the_class_waits_for_its_leader_and_then_a_moment_for_its_pupils():
    table = led()
    table.lose_node()
    table.connect("ana")
    table.wait(60)
    assert (table.room.pause.reason, table.room.pause.awaited) == ("interrupted", [])
    for who in ("teacher", "bo"):
        table.connect(who)
        table.wait(clock.RETURN_SECONDS - 1)
        assert table.room.pause
    table.wait(1.1)
    assert table.room.pause is None


def test_after_a_restart_only_the_leader_can_turn_the_wait_into_a_pause():
    table = led()
    table.send("teacher", m.Configure(house={"players_pause": True}))
    table.lose_node()
    table.connect("ana")
    table.send("ana", m.Pause())
    assert table.room.pause.reason == "interrupted"
    table.connect("teacher")
    table.send("teacher", m.Pause())
    table.wait(60)
    assert table.room.pause.reason == "asked"


def test_a_roll_ended_during_an_outage_still_takes_the_answers_of_those_who_come_back_later():
    table = led(settings={"variant": "everybody"})
    table.act("teacher", "next", seat=LEADER)
    table.lose_node()
    table.connect("teacher")
    table.wait(3)
    assert table.refusal(table.act, "teacher", "end_roll", seat=LEADER) == "paused"
    for who in PUPILS:
        table.connect(who)
    table.wait(0)
    table.act("teacher", "end_roll", seat=LEADER)
    for who in PUPILS:
        table.act(who, "hand_in", word="chat")
    table.wait(0)
    assert len(table.state.rounds[-1].answers) == len(PUPILS)


def test_a_pupil_is_renamed_and_removed_in_mid_game():
    table = led(settings={"variant": "everybody"})
    table.send("teacher", m.EditSeat(0, "Anaïs"))
    table.send("teacher", m.Remove(1))
    assert table.table.listed().names == ("Anaïs", "Bo", "Cy")
    gone = table.table.info.players[1]
    assert (gone.left, gone.present, gone.bot) == (True, False, None)
    assert table.shown(table.reloaded()) == table.shown()


def test_only_the_leader_commands_and_has_the_leaders_view():
    table = led(settings={"variant": "everybody"})
    assert table.refusal(table.act, "ana", "roll", seat=LEADER) == "host_only"
    assert list(views.private(table.table, device("teacher"))) == [LEADER]
    assert list(views.private(table.table, device("ana"))) == [0]


def test_sixty_gather_but_start_only_a_game_that_seats_them():
    table = led([f"pupil{n}" for n in range(60)], start=False)
    assert table.refusal(table.send, "late", m.Sit("Late")) == "table_full"
    assert table.refusal(table.send, "teacher", m.Start()) == "seat_count"
    table.send("teacher", m.Configure(settings={"variant": "everybody"}))
    table.send("teacher", m.Start())
    assert (table.room.phase, table.room.most) == ("playing", 60)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_names_are_handed_out_in_the_tables_language(language):
    table = led(start=False, language=language)
    table.send("teacher", m.Configure(house={"given_names": True}))
    for n in range(57):
        table.send(f"pupil{n}", m.Sit("Rude"))
    pool = i18n.translate(language, "names.players").split(", ")
    assert len(set(names(table))) == 60
    assert set(names(table)) <= set(pool)
    assert max(map(len, pool)) <= MAX_NAME
