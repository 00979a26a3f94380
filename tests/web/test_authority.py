"""Through real sockets: nobody acts for somebody else, and secrets stay secret."""

import json
import logging
from pathlib import Path
from typing import get_args

import aiohttp
import pytest

from toutcourt.table import messages
from toutcourt.table.identity import digest, new_token

SECRET = new_token()

# Every request, aimed at seat 0 or at the host's powers, and why a rival and a spectator fail.
ATTEMPTS = {
    "add_bot": ({}, "host_only", "host_only"),
    "configure": ({"house": {"locked": False}}, "host_only", "host_only"),
    "hand_over": ({"seat": 1}, "host_only", "host_only"),
    "send_away": ({}, "host_only", "host_only"),
    "deal_teams": ({"teams": 2}, "host_only", "host_only"),
    "move_member": ({"member": 1, "seat": 0}, "no_such_member", "no_such_member"),
    "erase": ({}, "owner_only", "owner_only"),
    "start": ({}, "host_only", "host_only"),
    "to_lobby": ({}, "host_only", "host_only"),
    "edit_seat": ({"seat": 0, "name": "Fool"}, "not_your_seat", "not_your_seat"),
    "remove": ({"seat": 0}, "not_your_seat", "not_your_seat"),
    "take_back": ({"seat": 0}, "not_your_seat", "not_your_seat"),
    "react": ({"seat": 0, "reaction": "wow"}, "not_your_seat", "not_your_seat"),
    "act": ({"seat": 0, "action": {"type": "throw"}}, "not_your_seat", "not_your_seat"),
    "stand_in": ({"seat": 0}, "host_only", "not_seated"),
    "sit": ({"name": "Eve"}, "table_locked", "table_locked"),
    "use_pass": ({"secret": SECRET}, "bad_pass", "bad_pass"),
    "answer_undo": ({"yes": True}, "nothing_to_answer", "nothing_to_answer"),
    "pause": ({}, None, "not_seated"),
    "resume": ({}, None, "not_seated"),
    "ask_undo": ({}, None, "not_seated"),
    "offer_pass": ({"secret": SECRET}, None, "not_seated"),
}


def test_every_kind_of_request_is_attempted():
    kinds = {kind.__struct_config__.tag for kind in get_args(messages.Message)}
    assert kinds == {*ATTEMPTS, "claim", "answer_claim"}


@pytest.mark.parametrize("game", ["mot", "versailles"])
async def test_neither_a_rival_nor_a_spectator_acts_for_the_host(hosted, game):
    ana, bo = await hosted.game(game, "Ana", "Bo")
    await ana.do("configure", house={"locked": True})
    await ana.do("offer_pass", secret=new_token())
    eve = await hosted.device(ana.code).connect()
    before = hosted.length(ana)
    for kind, (fields, *codes) in ATTEMPTS.items():
        for device, code in zip((bo, eve), codes, strict=True):
            if code:
                # Saying whose request it is changes nothing: only the socket's token counts.
                posing = {"turn": ana.play["turn"], "device": ana.handle, "is_host": True}
                assert (await device.ask(kind, **posing | fields)).get("code") == code, kind
    assert hosted.length(ana) == before


async def test_the_host_cannot_move_for_a_player_and_no_seat_number_wraps_round(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    before = hosted.length(ana)
    assert (await ana.act(1, "announce", letters=30))["code"] == "not_your_seat"
    assert (await ana.ask("stand_in", seat=1))["code"] == "still_here"
    assert (await bo.act(-1, "announce", letters=30))["code"] == "no_such_seat"
    assert hosted.length(ana) == before
    action = {"type": "announce", "letters": 30, "seat": 0}
    told = await bo.ask("act", seat=1, turn=bo.play["turn"], action=action)
    assert [news["seat"] for news in told["news"] if news["type"] == "announce"] == [1]


async def test_a_claim_needs_the_holder_or_the_host(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    eve = await hosted.device(ana.code).connect()
    await eve.do("claim", seat=0)
    for device in (eve, bo):
        answer = await device.ask("answer_claim", device=eve.handle, yes=True)
        assert answer["code"] == "not_your_seat"
    assert (await eve.act(0, "give_up"))["code"] == "not_your_seat"


async def test_what_is_shown_or_stored_of_a_device_does_not_open_its_seat(hosted):
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    assert (await hosted.device(ana.code, ana.handle).hello())["code"] == "bad_token"
    thief = await hosted.device(ana.code, digest(ana.token)).connect()
    assert (await thief.act(0, "give_up"))["code"] == "not_your_seat"
    await thief.send({"type": "hello", "token": ana.token})
    assert (await thief.receive())["code"] == "hello_first"
    assert (await thief.act(0, "give_up"))["code"] == "not_your_seat"


async def test_a_socket_hears_and_does_nothing_before_its_hello(hosted):
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    stranger = await hosted.device(ana.code).open()
    await ana.do("pause")
    assert (await stranger.ask("resume"))["code"] == "hello_first"
    assert len(stranger.heard) == 1


async def test_nobody_can_use_up_another_devices_key(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    for key in ("k", f"{ana.handle}:k"):
        await bo.do("react", seat=1, reaction="wow", key=key)
    await ana.sync()
    assert (await ana.do("pause", key="k"))["room"]["pause"]


async def everything_public(hosted, devices):
    """All that these devices have been sent, and all that HTTP tells a stranger."""
    code = devices[0].code
    latecomer = await hosted.device(code).connect()
    for device in devices:
        await device.sync()
    paths = [f"api/tables/{code}{tail}" for tail in ("", "/record", "/replay", "/qr.svg")]
    replies = [await hosted.request(path) for path in (*paths, "api/info", "metrics")]
    replies.append(
        await hosted.request("api/summaries", {"token": devices[0].token, "codes": [code]})
    )
    assert {reply.status for reply in replies} == {200}
    heard = json.dumps([device.heard for device in (*devices, latecomer)])
    return heard + "".join(reply.body.decode() for reply in replies)


async def test_no_token_is_sent_stored_or_logged(hosted, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    await ana.do("offer_pass", secret=SECRET)
    await hosted.request("api/tables", {"game": ana.token, "token": [ana.token]})
    public = await everything_public(hosted, [bo, ana])
    stored = b"".join(map(Path.read_bytes, tmp_path.glob("games.db*l"))).decode("latin-1")
    assert ana.handle in public and digest(ana.token) in stored and "/api/tables" in caplog.text
    for secret in (ana.token, bo.token, SECRET):
        assert secret not in public + stored + caplog.text
        assert digest(secret) not in public + caplog.text


async def test_a_word_being_typed_reaches_nobody_else_until_it_is_revealed(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    tv = await hosted.device(ana.code).connect()
    await ana.sync()
    heard, version = len(ana.heard), ana.version
    assert (await bo.act(1, "draft", text="zygomatique"))["type"] == "ack"
    await ana.sync()
    assert len(ana.heard) == heard + 1  # the answer to `sync`: not even a keystroke's trace
    await bo.act(1, "announce", letters=12, text="zygomatiques")
    assert bo.version == version + 1
    assert "zygoma" not in await everything_public(hosted, [ana, tv])
    assert (await bo.connect()).private == {"1": {"draft": "zygomatiques"}}
    await ana.do("configure", settings={"count_seconds": 0.01, "grace_seconds": 0})
    await tv.until(lambda: tv.play["view"]["grid"])
    assert tv.play["view"]["grid"][0]["word"] == "zygomatiques"


async def test_the_word_follows_a_seat_to_its_new_device(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    await bo.act(1, "draft", text="zygo")
    await bo.do("offer_pass", secret=SECRET)
    laptop = await hosted.device(ana.code).connect()
    await laptop.do("use_pass", secret=SECRET)
    assert await laptop.receive() == {"type": "private", "private": {"1": {"draft": "zygo"}}}
    assert (await bo.act(1, "give_up"))["code"] == "not_your_seat"


async def test_another_sites_page_can_open_neither_a_socket_nor_a_table(serve):
    hosted = await serve(public_url="https://games.example/play/")
    code, own = await hosted.open_table("mot", new_token()), hosted.url.rstrip("/")
    for origin in (own, own.upper(), "https://games.example"):
        await hosted.device(code, headers={"Origin": origin}).connect()
    for origin in (
        "https://evil.example",
        "https://games.example.evil.example",
        "https://games.example:8443",
        "http://127.0.0.1",
        f"{own}@evil.example",
        "null",
        "http://",
        "",
    ):
        headers = {"Origin": origin, "X-Forwarded-Host": origin.partition("://")[2]}
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await hosted.device(code, headers=headers).open()
        assert refused.value.status == 403
        reply = await hosted.request("api/tables", {"game": "mot", "token": SECRET}, headers)
        assert reply.error == "foreign_origin"
