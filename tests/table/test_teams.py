"""A team is one seat with several members."""

import pytest

from tests.table.driver import Driver, device
from tests.table.test_led import led, names
from toutcourt.table import clock, views
from toutcourt.table import messages as m
from toutcourt.table.identity import new_token

PUPILS = [f"pupil{n}" for n in range(7)]


def dealt(teams=2, pupils=PUPILS, *, start=True, **options):
    table = led(pupils, start=False, **options)
    table.send("teacher", m.DealTeams(teams))
    if start:
        table.send("teacher", m.Start())
    return table


def members(table):
    return [[member.name.lower() for member in seat.members] for seat in table.room.seats]


@pytest.mark.parametrize("teams", [1, 2, 3, 7, 9])
def test_dealing_is_even_and_loses_nobody(teams):
    table = dealt(4, start=False)
    table.send("teacher", m.EditSeat(0, "Les Bleus"))
    table.send("teacher", m.DealTeams(teams))
    sizes = list(map(len, members(table)))
    assert (len(sizes), max(sizes) - min(sizes)) in ((teams, 0), (teams, 1))
    assert names(table)[0] == "Les Bleus"
    assert len(set(names(table))) == teams
    table.send("teacher", m.DealTeams(0))
    held = {seat.device: seat.name for seat in table.table.seats}
    assert held == {device(who): who.title() for who in PUPILS}
    assert table.shown(table.reloaded()) == table.shown()


@pytest.mark.parametrize("seed", range(4))
def test_people_have_their_seats_back_after_playing_in_teams(seed):
    table = Driver.started("mot", seed=seed, target=5)
    table.act("ana", "roll")
    table.act("ana", "announce", letters=5)
    while table.table.running:
        table.ring()
    table.send("ana", m.ToLobby())
    table.send("ana", m.EditSeat(1, profile={"role": "easier"}))
    before = table.room.seats
    assert [seat.wins for seat in before] == [0, 1]
    for message in (m.DealTeams(2), m.Start(), m.ToLobby(), m.DealTeams(3)):
        table.send("ana", message)
    table.table = table.reloaded()
    table.send("ana", m.DealTeams(0))
    assert table.room.seats == before


def test_teams_fit_the_game_and_are_the_hosts_to_make():
    table = dealt(start=False)
    assert table.refusal(table.send, "teacher", m.DealTeams(25)) == "too_many_teams"
    assert table.refusal(table.send, "pupil0", m.DealTeams(3)) == "host_only"
    assert table.refusal(table.send, "pupil0", m.MoveMember(1, 1)) == "host_only"
    assert table.refusal(table.send, "pupil0", m.Remove(0)) == "not_your_seat"
    assert table.refusal(table.send, "teacher", m.MoveMember(99, 1)) == "no_such_member"
    assert table.refusal(table.send, "teacher", m.MoveMember(1, 5)) == "no_such_team"
    table.send("teacher", m.Start())
    assert table.refusal(table.send, "teacher", m.DealTeams(3)) == "already_started"


def test_in_a_race_any_member_announces_for_the_team_and_no_other():
    table = dealt()
    ours, theirs = members(table)
    table.act(ours[0], "roll")
    assert table.refusal(table.act, theirs[0], "announce", seat=0, letters=9) == "not_your_seat"
    table.act(ours[-1], "announce", letters=9)
    assert table.state.claim.seat == 0


def test_a_latecomer_joins_the_smallest_team_and_plays_at_once():
    table = dealt()
    table.act(members(table)[0][0], "roll")
    table.send("late", m.Sit("Late", team=0))
    table.act("late", "announce", letters=9)
    assert (table.state.claim.seat, list(map(len, members(table)))) == (1, [4, 4])


def test_pupils_choose_a_team_when_allowed():
    table = dealt(2, [], start=False, players_choose=True)
    table.send("ana", m.Sit("Ana", team=1))
    table.send("bo", m.Sit("Bo"))
    table.send("bo", m.MoveMember(2, 1))
    assert members(table) == [[], ["ana", "bo"]]


def test_members_are_renamed_moved_and_removed_in_mid_game():
    table = dealt(2, ["ana", "bo"])
    table.send("teacher", m.MoveMember(1, 0))
    table.send("teacher", m.MoveMember(2, 0))
    table.send("teacher", m.EditSeat(0, "Bo", member=1))
    table.send("teacher", m.Remove(0, member=2))
    table.send("cy", m.Sit("Cy"))
    assert members(table) == [["bo 2"], ["cy"]]
    assert table.table.member_names == {1: "Bo 2", 2: "Bo", 3: "Cy"}
    assert table.refusal(table.act, "bo", "give_up", seat=0) == "not_your_seat"


def test_the_host_plays_for_teams_without_devices_through_a_restart():
    table = Driver("mot", "ana")
    table.send("ana", m.DealTeams(3))
    table.send("ana", m.Start())
    table.act("ana", "roll", seat=0)
    table.lose_node()
    assert table.room.pause.reason == "interrupted"
    table.connect("ana")
    table.wait(20)
    table.act("ana", "announce", seat=2, letters=9)
    assert list(views.private(table.table, device("ana"))) == [0, 1, 2]


def test_after_a_restart_teams_with_no_leader_wait_a_moment_for_a_member():
    table = Driver.started("mot", ("ana", "bo", "cy"))
    table.send("ana", m.ToLobby())
    table.send("ana", m.DealTeams(2))
    table.send("ana", m.Start())
    table.lose_node()
    table.connect("ana")
    table.connect("bo")
    table.wait(clock.RETURN_SECONDS - 1)
    assert table.room.pause
    table.wait(1.1)
    assert table.room.pause is None


def test_a_member_takes_their_place_to_another_device():
    table, secret = dealt(), new_token()
    before, seats = members(table), table.table.seats_of(device("pupil3"))
    table.send("pupil3", m.OfferPass(secret))
    table.send("tablet", m.UsePass(secret))
    assert (members(table), table.table.seats_of(device("tablet"))) == (before, seats)
    assert not table.table.is_member(device("pupil3"))


def test_a_stranger_who_joins_a_team_is_not_trusted_with_the_table():
    table = Driver("mot", "ana")
    for who in ("ana", "bo"):
        table.send(who, m.Sit(who))
    table.send("ana", m.DealTeams(2))
    table.send("ana", m.Start())
    table.send("stranger", m.Sit("Stranger"))
    assert [table.table.is_trusted(device(who)) for who in ("bo", "stranger")] == [True, False]
    for who in ("ana", "bo"):
        table.disconnect(who)
    table.wait(60)
    assert (table.table.host, table.room.pause.reason) == (device("ana"), "away")
