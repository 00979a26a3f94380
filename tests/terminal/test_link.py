"""What becomes of a terminal's requests when its server dies."""

import asyncio
from functools import partial

import pytest

from tests.runner.test_runner import until
from tests.serving import PATIENCE, Device
from toutcourt.errors import Refused
from toutcourt.remote.address import read_link
from toutcourt.remote.connection import Connection
from toutcourt.table import messages
from toutcourt.table.identity import new_token


def first_seats_move(link, kind, **fields):
    return messages.Act(0, link.mirror.turn, {"type": kind, **fields})


async def test_a_move_that_a_restart_overtook_waits_for_the_game_to_go_on(server):
    token = new_token()
    code = server.open_table("mot", token)
    address = read_link(f"{server.url}#/t/{code}")
    async with Connection(address, token) as ana, Device(server.url, code) as bo:
        act = partial(first_seats_move, ana)
        await ana.ask(messages.Sit("Ana"))
        await bo.do("sit", name="Bo")
        await ana.ask(messages.Configure(settings={"count_seconds": 10, "silence_seconds": 600}))
        await ana.ask(messages.Start())
        await ana.ask(act("roll"))
        server.restart(kill=True)  # it blocks the loop, so she has yet to notice
        overtaken = ana.submit(act("announce", letters=6))
        await until(lambda: ana.online and ana.mirror.room.pause)
        with pytest.raises(Refused) as made_in_the_pause:
            await ana.ask(act("announce", letters=5))
        assert made_in_the_pause.value.code == "paused" and not overtaken.done()
        await bo.connect()
        assert await asyncio.wait_for(overtaken, PATIENCE) is None
        assert ana.mirror.play.view.state.claim.letters == 6


async def test_a_keystroke_that_a_dead_socket_delivers_late_does_not_replace_the_word(server):
    token = new_token()
    code = server.open_table("mot", token)
    async with Connection(read_link(f"{server.url}#/t/{code}"), token) as ana:
        act = partial(first_seats_move, ana)
        await ana.ask(messages.Sit("Ana"))
        await ana.ask(messages.Sit("Bo"))
        await ana.ask(messages.Configure(settings={"silence_seconds": 600}))
        await ana.ask(messages.Start())
        await ana.ask(act("roll"))
        server.restart(kill=True)
        ana.type(act("draft", text="ch"))
        await ana.ask(messages.Resume())
        ana.type(act("draft", text="chat"))
        await ana.ask(act("draft", text="chat"))
        async with Device(server.url, code, token) as old_socket:
            await old_socket.act(0, "draft", text="ch")
            await old_socket.until(lambda: old_socket.private["0"]["draft"] == "ch")
            await old_socket.until(lambda: old_socket.private["0"]["draft"] == "chat")
