"""A crowded server reads on the pulse, and loses neither a message nor their order."""

import asyncio
import socket
import time

import pytest

from tests.web.hosted import eventually, phase
from toutcourt.director import Alarm
from toutcourt.web import connections
from toutcourt.web.wire import Wire


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(connections, "CROWD", 0)


@pytest.fixture
def hold(hosted, monkeypatch):
    """From then on, no pulse comes until the function that it returns is called."""

    def start():
        monkeypatch.setattr(connections, "CROWD", 0)
        pace, plan = hosted.runner.pulse, hosted.runner.pulse._plan
        pace._plan = lambda gap: None

        def strike():
            pace._plan = plan
            plan(0)

        return strike

    return start


def announcement(device, seat, letters):
    action = {"type": "announce", "letters": letters}
    return {"type": "act", "seat": seat, "turn": device.play["turn"], "action": action}


def held(hosted):
    return [data for _, data in hosted.runner.pulse._held]


async def test_a_server_with_few_sockets_reads_at_once(hosted, hold, monkeypatch):
    [ana] = await hosted.lobby("mot", "Ana")
    crowd = connections.CROWD
    hold()
    monkeypatch.setattr(connections, "CROWD", crowd)
    await ana.send({"type": "ping", "t": "now"})
    await ana.until(lambda: ana.heard[-1].get("t") == "now")
    assert not held(hosted)


async def test_a_crowded_server_plays_a_roll(crowded, hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    await ana.act(0, "announce", letters=30)
    await bo.act(1, "announce", letters=29)
    assert bo.play["view"]["state"]["interrupted"] == {"seat": 0, "letters": 30}


async def test_a_move_that_is_held_when_its_connection_ends_is_played(hosted, hold):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    hold()
    await ana.send(announcement(ana, 0, 30))
    ana.socket.get_extra_info("socket").shutdown(socket.SHUT_WR)
    await bo.until(lambda: bo.play["view"]["state"]["claim"])
    assert bo.play["view"]["state"]["claim"] == {"seat": 0, "letters": 30}


async def test_a_large_message_does_not_wait_and_does_not_overtake(hosted, hold):
    ana, _ = await hosted.lobby("mot", "Ana", "Bo")
    hold()
    sent = ["small", "large" * 300]
    await ana.send({"type": "ping", "t": sent[0]})
    await eventually(lambda: held(hosted))
    await ana.send({"type": "ping", "t": sent[1]})
    await ana.until(lambda: ana.heard[-1].get("t") == sent[1])
    assert [message["t"] for message in ana.heard if message["type"] == "pong"] == sent


async def test_a_move_that_came_before_stop_is_not_too_late_for_having_been_held(hosted, hold):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    await ana.act(0, "announce", letters=30)
    strike, clock = hold(), hosted.runner.live_tables[ana.code]._clock
    await bo.send(announcement(bo, 1, 29) | {"key": "in time"})
    await eventually(lambda: any(len(data) > 50 for data in held(hosted)))
    clock.set(Alarm(time.time(), clock.alarm.kind))
    strike()
    await bo.until(lambda: "in time" in bo.heard[-1].get("ack", bo.heard[-1].get("key", "")))
    assert (phase(bo), bo.play["view"]["state"]["claim"]["seat"]) == ("countdown", 1)


async def test_the_wait_for_the_pulse_is_not_taken_for_a_slow_link(hosted, hold, monkeypatch):
    [ana] = await hosted.lobby("mot", "Ana")
    await ana.sync()
    trips, timed = [], Wire.round_trip
    monkeypatch.setattr(Wire, "round_trip", lambda *given: trips.append(timed(*given)))
    wire = hosted.runner.live_tables[ana.code].clients[0].listener.__self__
    strike, started = hold(), time.monotonic()
    wire.ping()
    answering = asyncio.create_task(ana.receive())
    await eventually(lambda: held(hosted))
    arrived_within = time.monotonic() - started
    await asyncio.sleep(0.05)
    strike()
    await eventually(lambda: trips)
    answering.cancel()
    assert 0 < trips[0] <= arrived_within
