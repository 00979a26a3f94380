"""A terminal in a team, and at a teacher's table."""

import copy

import pytest

from tests.terminal.remote import Hosted, Relay
from tests.terminal.terminals import ENTER
from tests.terminal.test_joining import joined
from tests.terminal.test_outages import PATIENT
from tests.terminal.test_pausing import either_front
from toutcourt.table.identity import new_token

pytestmark = pytest.mark.usefixtures("data_folder")


def start_in_teams(table):
    """Ana, who is seated, against Bo. Her team mate is returned."""
    mate = copy.copy(table)
    mate.token = new_token()
    table.do("sit", name="Bo")
    mate.do("sit", name="Cy")
    table.do("deal_teams", teams=2)
    for seat in table.room["seats"]:
        for member in seat["members"]:
            table.do("move_member", member=member["id"], seat=int(member["name"] == "Bo"))
    table.do("start")
    return mate


def test_a_team_mates_number_asks_nothing_of_us(server):
    table = Hosted(server, "mot", **PATIENT | {"grace_seconds": 1})
    with joined(table.link, "-p Ana") as ana:
        ana.wait("Waiting for the host")
        mate = start_in_teams(table)
        ana.wait("Space +roll")
        ana.press(" ", "Roll: ")
        mate.act(0, "announce", letters=5)
        ana.wait("No word was shown")
        assert "A team mate said 5" in ana.raw and "shows a word of 5 letters" in ana.raw
        assert "Last chance" not in ana.raw


@either_front
def test_a_word_typed_during_a_team_mates_countdown_is_answered(server, front):
    table = Hosted(server, "mot", **PATIENT)
    with joined(table.link, f"-p Ana {front}") as ana:
        ana.wait("Waiting for the host")
        mate = start_in_teams(table)
        ana.wait("Enter" if front else "Space +roll")
        ana.press(ENTER if front else " ", "Roll: ")
        mate.act(0, "announce", letters=20)
        ana.wait("says 20")
        ana.press("chut" + ENTER, "A team mate has already spoken")


def test_a_team_mates_missed_claim_does_not_make_our_word_late(server):
    table = Hosted(server, "mot", **PATIENT)
    with Relay(server) as relay, joined(f"{relay.url}#/t/{table.code}", "-p Ana") as ana:
        ana.wait("Waiting for the host")
        mate = start_in_teams(table)
        ana.wait("Space +roll")
        ana.press(" ", "Roll: ")
        ana.press("table", "TABLE")
        relay.swallow = "down"
        mate.act(0, "announce", letters=3)
        ana.until(lambda: table.events("reveal"))
        table.act(1, "roll")
        relay.cut()
        ana.wait("(?s)connection is back.*No word was shown")
        assert "did not reach" not in ana.raw


def test_a_veiled_word_has_its_verdict(server):
    table = Hosted(server, "mot", **PATIENT)
    table.do("configure", house={"led": True})
    with joined(table.link, "-p Ana --plain") as ana:
        ana.wait("Waiting for the host")
        table.do("sit", name="Bo")
        table.do("start")
        table.act(-1, "roll")
        ana.wait("Roll: ")
        ana.press("zzzqq" + ENTER, "(?s)Refused.*Bo scores 5")
