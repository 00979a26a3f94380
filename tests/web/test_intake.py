"""A crowded server reads in batches, and loses neither a message nor their order."""

import socket

import pytest

from tests.web.hosted import eventually
from toutcourt.web import intake
from toutcourt.web.limits import Gauge


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(intake, "CROWD", 0)


async def test_a_server_with_few_sockets_reads_at_once():
    read = []
    intake.Intake(Gauge(1, 1)).add(read.append, b"first")
    assert read == [b"first"]


async def test_small_messages_wait_together_and_a_large_one_does_not_overtake_them(crowded):
    read, batches = [], intake.Intake(Gauge(1, 1))
    sent = [b"first", b"second", b"x" * 5000, b"last"]
    for data, count in zip(sent, (0, 0, 3, 3), strict=True):
        batches.add(read.append, data)
        assert read == sent[:count]
    await eventually(lambda: read == sent)


async def test_a_move_that_is_held_when_its_connection_ends_is_played(hosted, monkeypatch):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    monkeypatch.setattr(intake, "CROWD", 0)
    monkeypatch.setattr(intake, "HOLD_SECONDS", 3600)
    action = {"type": "announce", "letters": 30}
    await ana.send({"type": "act", "seat": 0, "turn": ana.play["turn"], "action": action})
    ana.socket.get_extra_info("socket").shutdown(socket.SHUT_WR)
    await bo.until(lambda: bo.play["view"]["state"]["claim"])
    assert bo.play["view"]["state"]["claim"] == {"seat": 0, "letters": 30}


async def test_a_crowded_server_plays_a_roll(crowded, hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    await ana.act(0, "announce", letters=30)
    await bo.act(1, "announce", letters=29)
    assert bo.play["view"]["state"]["interrupted"] == {"seat": 0, "letters": 30}
