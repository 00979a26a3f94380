import asyncio
import base64
import json

import pytest

from tests.serving import Device, Server
from toutcourt.table.identity import new_token
from toutcourt.versailles.routes import MAX_REVIEW_BYTES

THROW = {"type": "rolled", "own": [1, 2, 2, 6], "white": [3, 6]}
BLUNDER = {"type": "place", "seat": 0, "face": 6}
DUEL = [
    {"type": "rolled_off", "faces": [6, 1]},
    {"type": "rolled", "own": [6, 6], "white": [1, 2]},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("advice")) as running:
        yield running


def record(seats, events, game="versailles", **options):
    written = {"format": 1, "game": game, "seats": seats, "options": options, "events": events}
    return json.dumps(written, ensure_ascii=False)


def table_from(server, written, token=None):
    packed = base64.b64encode(written.encode()).decode()
    code = server.open_table(None, token or new_token(), record=packed)
    return code, f"api/tables/{code}/"


def test_solo_always_gets_exact_advice(server):
    _, table = table_from(server, record(["Ana"], [THROW], rounds=4))
    advice = server.request(table + "advice").json
    assert (advice["events"], advice["exact"], advice["seat"]) == (1, True, 0)
    assert advice["moves"][0] == {
        "move": {"type": "place", "seat": 0, "face": 3},
        "chance": pytest.approx(advice["chances"][0]),
    }
    assert server.request(table + "chances").json == {**advice, "moves": []}


async def test_a_table_gets_advice_only_if_it_allows_hints(server):
    token = new_token()
    code, table = table_from(server, record(["Ana", "Bo"], DUEL), token)
    for route in ("chances", "advice", "review"):
        assert server.request(table + route).error == "hints_off"
    async with Device(server.url, code, token) as host:
        await host.do("configure", settings={"hints": True})
        advice = server.request(table + "advice").json
        assert (advice["exact"], len(advice["chances"]), len(advice["moves"])) == (False, 2, 3)
        assert len(server.request(table + "review").json["points"]) == 3
        await host.do("configure", settings={"hints": False})
    assert server.request(table + "advice").error == "hints_off"


def test_a_finished_game_is_reviewed_without_hints(server):
    all_on_one = {"type": "rolled", "own": [1, 1], "white": [1, 1]}
    events = [DUEL[0], all_on_one, {**BLUNDER, "face": 1}, all_on_one]
    events.append({"type": "place", "seat": 1, "face": 1})
    _, table = table_from(server, record(["Ana", "Bo"], events, rounds=1))
    review = server.request(table + "review").json
    assert (review["over"], review["winners"], review["points"][-1]["chances"]) == (
        True,
        [],
        [0, 0],
    )
    assert server.request(table + "review?game=1").error == "no_such_game"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_uploaded_record_is_reviewed(server, encoding):
    written = record(["Zoé"], [THROW, BLUNDER], rounds=4) + "\r\n"
    (seat,) = server.request("api/review", written.encode(encoding)).json["seats"]
    (mistake,) = seat["costliest"]
    assert (seat["name"], mistake["played"], mistake["better"]["face"]) == ("Zoé", BLUNDER, 3)
    assert seat["start"] + seat["luck"] + seat["mistakes"] == pytest.approx(seat["end"])


async def test_devices_that_ask_together_share_one_review(server):
    """Forty reviews would be past both the queue and the address's allowance."""
    written = record(["Together"], [THROW, BLUNDER]).encode()
    asking = [asyncio.to_thread(server.request, "api/review", written) for _ in range(40)]
    assert {reply.status for reply in await asyncio.gather(*asking)} == {200}


@pytest.mark.parametrize(
    ("body", "code", "event"),
    [
        (b"{", "not_json", None),
        (record(["Ana"], [THROW, THROW]).encode(), "not_due", 1),
        (record(["Ana", "Bo"], [], game="mot").encode(), "other_game", None),
        (record(["Ana"], [{}] * 2001).encode(), "too_long_to_review", None),
        (b" " * (MAX_REVIEW_BYTES + 1), "too_large", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_upload_is_refused(server, body, code, event):
    error = server.request("api/review", body).json["error"]
    assert (error["code"], error["event"]) == (code, event)


def test_there_is_no_advice_in_a_lobby_or_for_the_word_game(server):
    lobby = f"api/tables/{server.open_table('versailles', new_token())}/"
    _, words = table_from(server, record(["Ana", "Bo"], [], game="mot"))
    for route in ("chances", "advice", "review"):
        assert server.request(lobby + route).error == "no_such_game"
        assert server.request(words + route).error == "other_game"
