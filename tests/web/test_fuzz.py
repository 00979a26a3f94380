"""Seeded fuzzing: whatever comes in is either taken or refused by name, with nothing changed."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.moves import court_request
from tests.web.test_authority import ATTEMPTS
from toutcourt import engines
from toutcourt.errors import Refused
from toutcourt.record import as_json, parse_record
from toutcourt.runner.reading import read_table
from toutcourt.service import replays
from toutcourt.table import log, views
from toutcourt.table.table import Table

RECORDS = sorted((Path(__file__).parents[1] / "playthroughs").glob("*.json"))
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 6, 7, 31, 0.5, 1e308, 2**31, 2**63, -(2**64), 10**30),
    *("", " ", "mot", "versailles", "\0", "\ud800", "<script>", "{0}%s", "ß" * 64, "a" * 5000),
    *([], [[]], [1, 2], [-1], [7] * 50, ["a"], {}, {"type": "place"}, {"": None}),
]
SCRAPS = [b"", b"\0", b"\xff", b"\xef\xbb\xbf", b'"', b"\\", b"{", b"]", b"1e999", b"[" * 5000]
ACTIONS = [
    {"type": "roll", "consonants": "CHT", "vowel": "A"},
    {"type": "draft", "text": "chat"},
    {"type": "announce", "letters": 4, "text": "chat"},
    {"type": "reveal", "word": "chat"},
    {"type": "vote", "yes": True},
    {"type": "show_of_hands", "accepted": True},
    {"type": "throw", "own": [1, 2], "white": [3], "faces": [1, 2]},
    {"type": "reroll", "own": [1], "white": []},
    {"type": "place", "face": 3},
    {"type": "favour", "take": "disgrace", "target": 1, "amount": 1},
    *({"type": kind} for kind in ("impossible", "give_up", "appeal", "concede", "buzz", "yield")),
]


def altered(value, rng):
    """A copy with one part, somewhere inside, replaced or left out."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    place = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.15:
        del copy[place]
    else:
        copy[place] = altered(copy[place], rng)
    return copy


def mangled(value, rng):
    if rng.random() < 0.75:
        return json.dumps(altered(value, rng)).encode()
    data = json.dumps(value).encode()
    cut = rng.randrange(len(data))
    return data[:cut] + rng.choice(SCRAPS) + data[cut + rng.choice([0, 1, 5, len(data)]) :]


def read_in_every_way(data):
    engines.replay(parse_record(data))
    replays.packed_replay(data)
    table = Table("")
    stored = log.encode_entry(log.Entry(0, replays.opening_of(data, "host")))
    table.apply(log.decode_entry(stored))
    as_json([views.room(table), views.play(table), table.record()])


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_mangled_record_is_read_or_refused_by_name(path):
    rng, outcomes = Random(path.stem), Counter()
    whole = json.loads(path.read_bytes())
    options = as_json(engines.rules_of(whole["game"]).options()) | whole.get("options", {})
    for _ in range(600):
        start = whole | {"options": options, "events": whole["events"][: rng.randrange(30)]}
        try:
            read_in_every_way(mangled(start, rng))
            outcomes["read"] += 1
        except Refused as refusal:
            assert refusal.text("fr").encode() and refusal.text("en").encode()
            outcomes[refusal.code] += 1
    assert outcomes["read"] and len(outcomes) > 8


def some_request(device, seat, rng):
    kind, (fields, *_) = rng.choice(list(ATTEMPTS.items()))
    chance = rng.random()
    if chance < 0.15:
        parts = {part: device.room[part] for part in ("game", "settings", "house")}
        return {"type": "configure", **parts}
    if chance < 0.2:
        return {
            "type": "edit_seat",
            "seat": seat,
            "profile": {"role": "easier", "extra_seconds": 1},
        }
    if chance < 0.25:
        return rng.choice([{"type": "claim", "seat": 0}, {"type": "ping", "t": [1]}])
    if chance < 0.55 or not device.play:
        return {"type": kind, **fields}
    if device.room["game"] == "versailles" and (legal := court_request(device.play, rng)):
        return rng.choice([legal[1], legal[1] | {"action": rng.choice(ACTIONS)}])
    return {"type": "act", "seat": seat, "turn": device.play["turn"], "action": rng.choice(ACTIONS)}


@pytest.mark.parametrize("mode", ["phones", "referee"])
@pytest.mark.parametrize("game", ["mot", "versailles"])
async def test_a_mangled_message_is_applied_or_changes_nothing(serve, caplog, game, mode):
    hosted = await serve(messages_per_minute=10**6)
    ana, bo = await hosted.game(game, "Ana", "Bo", mode=mode)
    devices = [ana, bo, await hosted.device(ana.code).connect()]
    room, rng, refusals = hosted.runner.live_tables[ana.code], Random(game + mode), Counter()
    room._visited = False  # no alarms, so that any change is a message's doing
    for _ in range(500):
        seat = rng.randrange(3)
        device = devices[seat]
        await device.sync()
        request = some_request(device, seat, rng) | {"key": ""}
        data = json.dumps(request).encode() if rng.random() < 0.3 else mangled(request, rng)
        length, heard = room.table.length, len(device.heard)
        await device.socket.send_bytes(data)
        await device.sync()
        for message in device.heard[heard:-1]:
            if message["type"] == "error":
                refusals[message["code"]] += 1
                assert room.table.length == length, data
    assert len(refusals) > 6 and not refusals.keys() & {"server_error", "table_damaged"}
    assert not caplog.records
    stored, _ = await read_table(hosted.runner.journal, ana.code)
    assert as_json([views.room(stored), views.play(stored)]) == as_json(
        [views.room(room.table), views.play(room.table)]
    )


async def test_bytes_that_are_no_protocol_close_only_their_own_connection(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    rng, before = Random(0), hosted.length(ana)
    for _ in range(40):
        noisy = await hosted.device(ana.code).connect()
        with noisy.socket.get_extra_info("socket").dup() as raw:
            raw.send(rng.choice([b"", b"\x81\x85", b"\x89\xfe", b"\x88\x82"]) + rng.randbytes(300))
        await noisy.session.close()
    assert hosted.length(ana) == before
    await bo.do("pause")
