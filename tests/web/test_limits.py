"""Real use fits within the limits. Past one, the refusal is clear and others play on."""

import asyncio
import json
import socket
from unittest.mock import AsyncMock

import aiohttp
import pytest

from tests.web.hosted import eventually, from_address
from toutcourt import record
from toutcourt.mot.lexicon import MAX_LIST_WORDS
from toutcourt.mot.settings import MAX_TYPED
from toutcourt.table.identity import new_token
from toutcourt.web import limits
from toutcourt.web.settings import Limits

SCHOOL, ELSEWHERE = from_address("203.0.113.7"), from_address("198.51.100.9")
FULL_LISTS = {
    name: [f"{name}{number}".ljust(MAX_TYPED, "z") for number in range(MAX_LIST_WORDS)]
    for name in ("added", "banned")
}


async def last_words(device):
    """The final error, and the code with which the socket then closed."""
    with pytest.raises(ConnectionError):
        await device.until(lambda: False)
    assert device.heard[-1]["final"]
    return device.heard[-1]["code"], device.socket.close_code


async def test_a_school_behind_one_address_fits(hosted):
    classes = [await hosted.game("mot", *(f"Pupil {n}" for n in range(24))) for _ in range(2)]
    for _ in range(30):
        assert (await hosted.request("api/tables/00000000")).error == "no_such_table"

    async def type_away(seat, pupil):
        for length in range(1, 41):
            action = {"type": "draft", "text": "a" * length}
            await pupil.send(
                {"type": "act", "seat": seat, "turn": pupil.play["turn"], "action": action}
            )
        await pupil.do("react", seat=seat, reaction="wow")
        assert (await pupil.connect()).private == {str(seat): {"draft": "a" * 40}}
        assert not [message for message in pupil.heard if message["type"] == "error"]

    await asyncio.gather(*(type_away(*pair) for pupils in classes for pair in enumerate(pupils)))


async def test_two_full_word_lists_fit_in_a_message_and_more_does_not(hosted):
    [ana] = await hosted.lobby("mot", "Ana")
    await ana.do("configure", settings=FULL_LISTS)
    limit = Limits().message_bytes
    answer = await ana.ask("sit", name="é" * (limit // 6))
    assert (answer["code"], answer["details"]) == ("too_large", {"limit": limit})
    await ana.socket.send_str(
        json.dumps({"type": "sit", "name": "é" * (limit // 2)}, ensure_ascii=False)
    )
    assert (await ana.receive())["code"] == "too_large"
    assert (await ana.ask("sit", name="x" * 25))["code"] == "name_too_long"


async def test_a_huge_message_closes_its_socket_unread(serve):
    hosted = await serve(message_bytes=1000)
    ana, bo = await hosted.lobby("mot", "Ana", "Bo")
    await bo.send("x" * 5000)
    with pytest.raises(ConnectionError, match="1009"):
        await bo.until(lambda: False)
    await ana.until(lambda: not ana.room["seats"][1]["present"])


async def test_a_body_over_its_limit_is_refused_before_it_is_sent(hosted):
    reader, writer = await asyncio.open_connection("127.0.0.1", hosted.context.port)
    writer.write(b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 4000001\r\n\r\n")
    assert b" 413 " in await reader.readline()
    writer.close()

    async def unannounced():
        for _ in range(record.MAX_BYTES // 100_000 + 1):
            yield b" " * 100_000

    async with aiohttp.request("POST", f"{hosted.url}api/replay", data=unannounced()) as reply:
        assert (await reply.json())["error"]["code"] == "too_large"


async def test_a_flood_closes_its_own_socket_only(serve):
    hosted = await serve(messages_per_minute=30)
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    for _ in range(60):
        await bo.send({"type": "ping"})
    assert await last_words(bo) == ("too_fast", 1013)
    await ana.do("pause")


async def test_many_sockets_do_not_multiply_an_addresss_allowance(serve):
    hosted = await serve(proxied=True, address_messages_per_minute=4, upload_kb_per_minute=4)
    code = await hosted.open_table("mot", new_token())
    first, second = [await hosted.device(code, headers=SCHOOL).connect() for _ in range(2)]
    assert (await first.ask("sit", name="Ana", padding=" " * 5000))["code"] == "too_many_requests"
    await first.do("sit", name="Ana")
    assert (await second.ask("sit", name="Bo"))["code"] == "too_many_requests"
    assert (await hosted.request("api/replay", b" " * 5000, SCHOOL)).status == 429
    await (await hosted.device(code, headers=ELSEWHERE).connect()).do("sit", name="Cy")


async def test_guessing_codes_is_stopped_but_a_neighbour_keeps_their_seat(serve):
    hosted = await serve(proxied=True, wrong_codes_per_minute=3)
    [ana] = await hosted.lobby("mot", "Ana")
    guesses = [hosted.request(f"api/tables/0000000{n}/record", None, SCHOOL) for n in range(5)]
    assert sorted(r.status for r in await asyncio.gather(*guesses)) == [404] * 3 + [429] * 2
    for code in (ana.code, "00000009"):  # a right guess now looks like a wrong one
        reply = await hosted.request(f"api/tables/{code}", None, SCHOOL)
        assert reply.error == "too_many_guesses" and int(reply.headers["Retry-After"]) > 0
        assert (await hosted.device(code, headers=SCHOOL).hello())["code"] == "too_many_guesses"
        wanted = {"token": new_token(), "codes": [code]}
        assert (await hosted.request("api/summaries", wanted, SCHOOL)).json == []
    await hosted.device(ana.code, ana.token, SCHOOL).connect()
    await hosted.device(ana.code, headers=ELSEWHERE).connect()


async def test_look_ups_that_count_no_guess_hide_how_long_they_took(serve, monkeypatch):
    hosted, beats = await serve(wrong_codes_per_minute=1), []

    async def next_beat(since):
        beats.append(since)

    monkeypatch.setattr("toutcourt.web.visitor.next_beat", next_beat)
    [ana] = await hosted.lobby("mot", "Ana")
    await hosted.request("api/tables/00000000")
    await hosted.request("api/summaries", {"token": ana.token, "codes": [ana.code]})
    await ana.connect()
    assert not beats
    for code in (ana.code, "00000000"):
        await hosted.request("api/summaries", {"token": new_token(), "codes": [code]})
        await hosted.device(code).hello()
    assert len(beats) == 4


@pytest.mark.parametrize(("took", "beats"), [(0.001, 1), (0.15, 1), (0.21, 2)])
async def test_a_quick_look_up_and_a_slow_one_end_on_the_same_beat(monkeypatch, took, beats):
    sleep = AsyncMock()
    with monkeypatch.context() as frozen:
        frozen.setattr(limits.time, "monotonic", lambda: 1000 + took)
        frozen.setattr(limits.asyncio, "sleep", sleep)
        await limits.next_beat(1000)
    assert took + sleep.await_args.args[0] == pytest.approx(beats * limits.BEAT_SECONDS)


async def test_wrong_codes_on_sockets_count_too(serve):
    hosted = await serve(wrong_codes_per_minute=1)
    first = hosted.device("00000000")
    await first.hello()
    assert await last_words(first) == ("no_such_table", 1008)
    assert (await hosted.device("00000001").hello())["code"] == "too_many_guesses"


@pytest.mark.parametrize(
    ("limit", "path", "code"),
    [
        ("tables_per_minute", "api/tables", "too_many_tables"),
        ("requests_per_minute", "api/info", "too_many_requests"),
        ("slow_requests_per_minute", "api/tables/00000000/qr.svg", "too_many_requests"),
    ],
)
async def test_requests_are_counted_by_address(serve, limit, path, code):
    hosted = await serve(proxied=True, **{limit: 2})
    body = {"game": "mot", "token": new_token()} if path == "api/tables" else None
    # What a client writes to the left of the proxy's own entry is not believed.
    claims = [from_address(f"10.0.0.{n}, 2001:db8::{n}") for n in range(3)]
    *allowed, refused = [await hosted.request(path, body, headers) for headers in claims]
    assert all(reply.status < 300 for reply in allowed)
    assert (refused.status, refused.error) == (429, code)
    assert (await hosted.request(path, body, ELSEWHERE)).status < 300


async def test_an_address_past_a_limit_is_logged_without_flooding_the_log(serve, caplog):
    hosted = await serve(proxied=True, requests_per_minute=1)
    for _ in range(10):
        await hosted.request("healthz", None, from_address("192.0.2.1"))
    assert caplog.text.count("Refusing 192.0.2.1: too_many_requests") in (1, 2)


async def test_the_pages_files_have_an_allowance_of_their_own(serve):
    hosted = await serve(files_per_ten_minutes=2, requests_per_minute=2)
    paths = ("client/main.js", "colours.css", "api/info", "client/main.js", "client/main.js")
    assert [(await hosted.request(path)).status for path in paths] == [200, 200, 200, 200, 429]


async def test_forwarded_addresses_are_ignored_without_a_trusted_proxy(serve):
    hosted = await serve(requests_per_minute=1)
    replies = [await hosted.request("api/info", None, headers) for headers in (SCHOOL, ELSEWHERE)]
    assert [reply.status for reply in replies] == [200, 429]


async def test_sockets_are_counted_by_address_and_given_back(serve):
    hosted = await serve(proxied=True, sockets_per_address=2, connections_per_address=1)
    code = await hosted.open_table("mot", new_token())
    first, _ = [await hosted.device(code, headers=SCHOOL).connect() for _ in range(2)]
    third = await hosted.device(code, headers=SCHOOL).open()
    assert await last_words(third) == ("too_many_connections", 1013)
    await hosted.device(code, headers=ELSEWHERE).connect()
    await first.close()
    await eventually(lambda: hosted.context.guards.sockets.total == 2)
    await third.connect()


@pytest.mark.parametrize(
    ("limit", "answer"),
    [
        ("connections_per_address", (429, "too_many_connections")),
        ("connections", (503, "server_busy")),
    ],
)
async def test_connections_that_say_nothing_are_counted_and_cut_off(serve, limit, answer):
    hosted = await serve(**{limit: 2})
    idle = [await asyncio.open_connection("127.0.0.1", hosted.context.port) for _ in range(2)]
    reply = await hosted.request("healthz")
    assert (reply.status, reply.error) == answer
    for _, writer in idle:
        writer.close()
    await eventually(lambda: not hosted.context.guards.connections.total)
    assert (await hosted.request("healthz")).status == 200


@pytest.mark.parametrize(
    "start",
    [b"", b"GET / HT", b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"],
)
async def test_a_request_that_never_ends_is_cut_off(serve, start):
    hosted = await serve(hello_seconds=0.2, request_seconds=0.2)
    reader, writer = await asyncio.open_connection("127.0.0.1", hosted.context.port)
    writer.write(start)
    await asyncio.wait_for(asyncio.gather(reader.read(), return_exceptions=True), 60)
    assert hosted.context.guards.connections.total == 0
    writer.close()


async def test_a_socket_that_never_says_hello_is_closed(serve):
    hosted = await serve(hello_seconds=1)
    assert await last_words(await hosted.device("00000000").open()) == ("no_hello", 1013)


async def test_a_crowd_of_spectators_does_not_keep_a_player_out(serve):
    hosted = await serve(sockets_per_table=2)
    [ana] = await hosted.lobby("mot", "Ana")
    await hosted.device(ana.code).connect()
    assert (await hosted.device(ana.code).hello())["code"] == "table_crowded"
    await hosted.device(ana.code, ana.token).connect()
    assert (await hosted.device(ana.code, ana.token).hello())["code"] == "table_crowded"


async def test_a_reader_that_falls_behind_is_dropped_and_the_table_goes_on(serve):
    hosted = await serve(unread_bytes=300_000)
    ana, bo = await hosted.lobby("mot", "Ana", "Bo", **FULL_LISTS)
    bo.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    for number in range(200):  # each update carries the word lists, and Bo reads none
        await ana.do("edit_seat", seat=0, name=f"Ana {number}")
        if not ana.room["seats"][1]["present"]:
            break
    assert b'code="slow_reader"} 1.0' in (await hosted.request("metrics")).body
    assert (await bo.connect()).room["seats"][1]["present"]


async def test_the_system_does_not_hide_megabytes_from_the_limit_on_unread_bytes(serve):
    hosted = await serve(unread_bytes=300_000)
    ana, bo = await hosted.lobby("mot", "Ana", "Bo", **FULL_LISTS)
    bo.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    for number in range(3_000_000 // len(str(FULL_LISTS))):
        await ana.do("edit_seat", seat=0, name=f"Ana {number}")
    assert b'code="slow_reader"} 1.0' in (await hosted.request("metrics")).body


async def test_a_socket_that_died_silently_shows_as_away_and_a_live_one_stays(serve):
    hosted = await serve(silence_seconds=2)
    ana, _ = await hosted.lobby("mot", "Ana", "Bo")
    # Only a client that is reading answers pings.
    await ana.until(lambda: not ana.room["seats"][1]["present"])
    assert (await ana.do("edit_seat", seat=0, name="Anna"))["room"]["seats"][0]["present"]


def test_an_allowance_comes_back_over_a_minute(monkeypatch):
    now = 1000.0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    allowance = limits.Allowance(60)
    assert sum(allowance.spend() for _ in range(100)) == 60
    now += 10
    assert sum(allowance.spend() for _ in range(100)) == 10
    now += 1000
    assert sum(allowance.spend() for _ in range(100)) == 60
