"""What the server writes is read by a client that shares none of its framing."""

import json

import pytest

from toutcourt.service import session


@pytest.mark.parametrize("size", [125, 126, 65_535, 65_536])
async def test_a_message_is_whole_on_each_side_of_a_longer_header(hosted, monkeypatch, size):
    [ana] = await hosted.lobby("versailles", "Ana")
    await ana.sync()
    pong = session.Pong
    monkeypatch.setattr(session, "Pong", lambda t, now: pong(t, 0))
    echoed = "x" * (size - len('{"type":"pong","t":"","now":0}'))
    for _ in range(2):
        await ana.send({"type": "ping", "t": echoed})
        text = await ana.socket.receive_str()
        assert (len(text), json.loads(text)["t"]) == (size, echoed)
