"""Opening a table, a whole game over sockets, and what HTTP tells of it."""

import base64
import codecs
import json
from random import Random

import pytest

from tests.moves import court_request
from toutcourt import engines
from toutcourt.errors import Refused
from toutcourt.record import parse_record
from toutcourt.runner import outgoing
from toutcourt.service import replays
from toutcourt.table.identity import new_token

MARKUP = "<b>&\"'\u202e;--"


async def play_to_the_end(devices):
    rng, host = Random(1), devices[0]
    while host.room["phase"] != "over":
        seat, request = court_request(host.play, rng)
        version = (await devices[seat].do(request.pop("type"), **request))["version"]
        await host.until(lambda version=version: host.version >= version)


async def test_a_game_is_played_downloaded_replayed_and_opened_again(hosted):
    ana, bo = await hosted.game("versailles", "Ana", MARKUP)
    await play_to_the_end([ana, bo])
    versions = [message["version"] for message in ana.heard if "version" in message]
    assert versions == list(range(versions[0], versions[-1] + 1))

    download = await hosted.request(f"api/tables/{ana.code}/record")
    assert download.headers["Content-Disposition"].endswith(f'"versailles-{ana.code}.json"')
    result = engines.replay(parse_record(download.body))
    assert list(result.winners) == ana.play["outcome"]["winners"]
    assert result.names == ("Ana", MARKUP.replace("\u202e", ""))

    replay = (await hosted.request(f"api/tables/{ana.code}/replay?game=0")).json
    assert len(replay["frames"]) == len(download.json["events"]) + 1
    assert replay["frames"][-1]["play"]["view"] == ana.play["view"]
    resaved = codecs.BOM_UTF16_LE + download.body.decode().replace("\n", "\r\n").encode("utf-16-le")
    assert (await hosted.request("api/replay", resaved)).json == replay

    opening = {"token": ana.token, "record": base64.b64encode(resaved).decode()}
    code = (await hosted.request("api/tables", opening)).json["code"]
    assert (await hosted.request(f"api/tables/{code}/record")).body == download.body

    for wrong in ("1", "-1", "x", "9" * 5000):
        reply = await hosted.request(f"api/tables/{ana.code}/record?game={wrong}")
        assert reply.error == "no_such_game"
    events = download.json["events"]
    bad = download.json | {"events": [*events, events[-1]]}
    assert (await hosted.request("api/replay", bad)).json["error"]["event"] == len(events)


def test_a_replay_is_bounded_in_size(monkeypatch):
    monkeypatch.setattr(replays, "MAX_REPLAY_BYTES", 10_000)
    events = [{"type": "rolled", "consonants": "CHT"}, {"type": "expired"}] * 50
    game = {"format": 1, "game": "mot", "seats": ["Ana", "Bo"], "events": events}
    with pytest.raises(Refused, match="too long"):
        replays.packed_replay(json.dumps(game).encode())


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "bad_message"),
        ({"token": new_token()}, "bad_message"),
        ({"token": "short", "game": "mot"}, "bad_token"),
        ({"token": new_token(), "game": "chess"}, "unknown_game"),
        ({"token": new_token(), "record": "not base64"}, "bad_message"),
    ],
    ids=range(5),
)
async def test_a_bad_opening_is_refused_with_its_cause(hosted, body, code):
    reply = await hosted.request("api/tables", body)
    assert (reply.status, reply.error, hosted.runner.journal.entries) == (400, code, 0)


async def test_a_code_is_found_as_people_type_it(hosted):
    reply = await hosted.request("api/tables", {"game": "mot", "token": new_token(), "host": False})
    code = reply.json["code"]
    room = (await hosted.request(f"api/tables/{code[:4]}%20{code[4:]}")).json["room"]
    assert (room["code"], room["host"]) == (code, None)
    assert (await hosted.request("api/tables/12")).error == "bad_code"


async def test_summaries_list_my_tables_and_follow_them(hosted):
    devices = await hosted.game("versailles", "Ana", "Bo")
    ana = devices[0]
    foreign = await hosted.open_table("mot", new_token())

    async def summary(device):
        wanted = {"token": device.token, "codes": [foreign, ana.code, ana.code, "x", "00000000"]}
        [only] = (await hosted.request("api/summaries", wanted)).json
        return only

    turn = ana.play["view"]["state"]["turn"]
    found = [await summary(device) for device in devices]
    assert [(each["mine"], each["my_turn"]) for each in found] == [([n], n == turn) for n in (0, 1)]
    await ana.do("to_lobby")
    assert (await summary(ana))["phase"] == "lobby"


async def test_a_device_is_present_until_its_last_socket_closes(hosted):
    ana, bo = await hosted.lobby("mot", "Ana", "Bo")
    second_tab = await hosted.device(bo.code, bo.token).connect()
    await bo.close()
    await second_tab.send({"type": "ping", "t": [1, "a"]})
    assert (await second_tab.receive())["t"] == [1, "a"]
    await ana.sync()
    assert ana.room["seats"][1]["present"]
    await second_tab.close()
    await ana.until(lambda: not ana.room["seats"][1]["present"])


@pytest.mark.parametrize("size", [125, 126, 2**16 - 1, 2**16])
async def test_a_message_of_each_kind_of_length_arrives_whole(hosted, size):
    [ana] = await hosted.lobby("mot", "Ana")
    text = "x" * (size - len('{"type":"ack","key":""}'))
    hosted.runner.live_tables[ana.code].clients[0].tell(outgoing.Ack(text))
    assert await ana.receive() == {"type": "ack", "key": text}
