"""Sitting down, the host, and moving a seat to a bot or to another device."""

import msgspec
import pytest

from tests.table.driver import Driver, device, handle_of
from toutcourt.errors import Refused
from toutcourt.table import identity
from toutcourt.table.messages import (
    AddBot,
    AnswerClaim,
    ClaimSeat,
    Configure,
    EditSeat,
    OfferPass,
    Remove,
    Sit,
    StandIn,
    Start,
    TakeBack,
    UsePass,
)

SECRET = "s" * 22


def lobby(*people, game="mot"):
    table = Driver(game)
    for who in people:
        table.send(who, Sit(who.title()))
    return table


def holders(table):
    return [seat.device for seat in table.room.seats]


def test_two_players_with_one_name_stay_distinct():
    table = lobby()
    for who, name in [("ana", "Léa"), ("bo", " le\u0301a "), ("cy", "Léa\u200b")]:
        table.send(who, Sit(name))
    assert [seat.name for seat in table.room.seats] == ["Léa", "léa 2", "Léa\u200b 3"]
    assert [seat.colour for seat in table.room.seats] == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "name_missing"), (" \u200b\u3164", "name_missing"), ("x" * 25, "name_too_long")],
)
def test_a_name_is_visible_and_short(name, code):
    table = lobby()
    assert table.refusal(table.send, "ana", Sit(name)) == code


def test_a_name_is_one_printable_line():
    assert identity.clean_name("<b>A\x1b\u202e\r\nna</b> 👩‍👧") == "<b>A na</b> 👩‍👧"


def test_codes_are_digits_never_rude_and_read_as_typed():
    codes = [identity.new_code() for _ in range(2000)]
    assert all(identity.clean_code(f" {code[:4]}-{code[4:]} ") == code for code in codes)
    assert not any(rude in code for code in codes for rude in ("69", "88", "666", "420"))
    with pytest.raises(Refused, match="8 digits"):
        identity.clean_code("1234")


def test_neither_the_log_nor_a_view_holds_a_token():
    table = lobby("ana", "bo")
    table.send("ana", OfferPass(SECRET))
    assert b"ana___" not in b"".join(table.stored)
    assert SECRET.encode() not in b"".join(table.stored)
    assert device("ana").encode() not in msgspec.json.encode(table.shown())


def test_a_device_can_hold_several_seats_up_to_the_games_limit():
    table = lobby(*["ana"] * 6, game="versailles")
    assert holders(table) == [handle_of("ana")] * 6
    assert table.refusal(table.send, "bo", Sit("Bo")) == "table_full"


def test_a_freed_colour_is_given_again():
    table = lobby("ana", "bo", "cy")
    table.send("bo", Remove(1))
    table.send("di", Sit("Di"))
    assert [seat.colour for seat in table.room.seats] == [0, 2, 1]


def test_the_first_to_sit_hosts_a_table_that_a_tv_opened():
    table = Driver("mot", host=None)
    table.send("bo", Sit("Bo"))
    assert table.room.host == handle_of("bo")


@pytest.mark.parametrize("message", [AddBot(), Configure(), Start()])
@pytest.mark.parametrize("who", ["bo", "stranger"])
def test_only_the_host_sets_the_table(who, message):
    table = lobby("ana", "bo")
    assert table.refusal(table.send, who, message) == "host_only"


@pytest.mark.parametrize("message", [Remove(0), EditSeat(0, "Fool"), TakeBack(0)])
def test_nobody_touches_anothers_seat(message):
    table = lobby("ana", "bo")
    assert table.refusal(table.send, "bo", message) == "not_your_seat"


def test_the_host_role_passes_on_after_a_while_but_not_for_a_reload():
    table = lobby("ana", "bo")
    table.disconnect("ana")
    table.wait(2)
    table.connect("ana")
    table.wait(60)
    assert table.room.host == handle_of("ana")
    table.disconnect("ana")
    assert [seat.present for seat in table.room.seats] == [False, True]
    table.wait(9)
    table.send("bo", Start())
    assert table.room.phase == "playing"


def test_a_host_who_leaves_their_seat_hands_the_role_on():
    table = lobby("ana", "bo")
    table.send("ana", Remove(0))
    assert table.room.host == handle_of("bo")


def test_a_locked_table_seats_nobody_new():
    table = lobby("ana")
    table.send("ana", Configure(house={"locked": True}))
    assert table.refusal(table.send, "bo", Sit("Bo")) == "table_locked"


def test_a_player_removed_from_a_game_leaves_a_bot():
    table = Driver.started("versailles")
    table.send("ana", Remove(1))
    assert (table.room.seats[1].device, table.room.seats[1].bot) == (None, "medium")
    assert table.refusal(table.act, "bo", "throw", seat=1) == "not_your_seat"


def test_a_bot_stands_in_for_an_absent_player_until_they_take_the_seat_back():
    table = Driver.started("versailles")
    assert table.refusal(table.send, "ana", StandIn(1)) == "still_here"
    table.disconnect("bo")
    table.send("ana", StandIn(1, "easy"))
    table.connect("bo")
    assert table.refusal(table.act, "bo", "throw") == "bot_is_playing"
    table.send("bo", TakeBack(1))
    assert table.room.seats[1].bot is None


@pytest.mark.parametrize("approver", ["ana", "bo"])
def test_a_seat_is_claimed_from_another_browser_if_its_holder_or_the_host_agrees(approver):
    table = Driver.started("mot", ["ana", "bo", "cy"])
    table.send("bo2", ClaimSeat(1))
    yes = AnswerClaim(handle_of("bo2"), True)
    assert table.refusal(table.send, "bo2", yes) == "not_your_seat"
    assert table.refusal(table.send, "cy", yes) == "not_your_seat"
    table.send(approver, yes)
    assert holders(table)[1] == handle_of("bo2")
    assert table.room.seats[1].present
    assert table.refusal(table.act, "bo", "give_up", seat=1) == "not_your_seat"


def test_the_host_cannot_take_the_seat_of_somebody_who_is_there():
    table = Driver.started("mot")
    table.send("ana", ClaimSeat(1))
    assert table.refusal(table.send, "ana", AnswerClaim(handle_of("ana"), True)) == "still_here"


def test_a_claim_follows_its_seat_and_lapses():
    table = lobby("ana", "bo", "cy")
    table.send("cy2", ClaimSeat(2))
    table.send("bo", Remove(1))
    assert [claim.seat for claim in table.room.claims] == [1]
    table.wait(121)
    assert table.room.claims == []


def test_a_pass_moves_a_devices_seats_once():
    table = lobby("ana", "bo", "ana")
    table.send("ana", OfferPass(SECRET))
    assert table.refusal(table.send, "tablet", UsePass("t" * 22)) == "bad_pass"
    table.send("tablet", UsePass(SECRET))
    assert holders(table) == [handle_of(who) for who in ("tablet", "bo", "tablet")]
    assert table.room.host == handle_of("tablet")
    assert table.refusal(table.send, "stranger", UsePass(SECRET)) == "bad_pass"


def test_a_pass_expires():
    table = lobby("ana")
    table.send("ana", OfferPass(SECRET))
    table.wait(901)
    assert table.refusal(table.send, "tablet", UsePass(SECRET)) == "bad_pass"


def test_a_latecomer_joins_the_word_game_at_the_next_roll_but_not_versailles():
    table = Driver.started("mot")
    table.act("ana", "roll")
    table.send("cy", Sit("Cy", {"role": "easier"}))
    assert table.refusal(table.act, "cy", "announce", letters=4) == "not_in_yet"
    table.wait(71)
    assert (table.state.roles[2], table.room.seats[2].waiting) == ("easier", False)
    assert table.table.record().seats == ("Ana", "Bo")
    court = Driver.started("versailles")
    assert court.refusal(court.send, "cy", Sit("Cy")) == "already_started"
