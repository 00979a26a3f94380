"""What one visitor can cost the others, and the rights of the server's own machine."""

import pytest

from tests.web.hosted import from_address
from toutcourt.table.identity import new_token

WORDS = ["".join("abcdefghij"[int(digit)] for digit in f"{n:08}") for n in range(1000)]


async def refusals(device, times, kind, fields):
    answers = [await device.ask(kind, **fields(n)) for n in range(times)]
    return [answer["code"] for answer in answers if answer["type"] == "error"]


@pytest.mark.parametrize("limit", ["table_kb_per_minute", "address_kb_per_minute"])
async def test_a_small_request_pays_for_all_that_it_makes_the_table_send(serve, limit):
    [ana] = await (await serve(**{limit: 100})).lobby("mot", "Ana", added=WORDS)
    refused = await refusals(ana, 30, "configure", lambda n: {"settings": {"target": n + 1}})
    assert set(refused) == {"too_many_changes"} and len(refused) >= 15


async def test_a_guest_who_is_held_back_does_not_hold_back_the_players(serve):
    hosted = await serve(table_kb_per_minute=20, address_kb_per_minute=20)
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    eve = await hosted.device(ana.code).connect()
    await eve.do("sit", name="Eve")
    assert await refusals(eve, 40, "edit_seat", lambda n: {"seat": 2, "name": f"Eve {n}"})
    await ana.do("remove", seat=2)


async def test_one_address_runs_out_of_claims_and_another_does_not(serve):
    hosted = await serve(proxied=True, claims_per_hour=3)
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    eve = await hosted.device(ana.code, headers=from_address("192.0.2.1")).connect()
    assert await refusals(eve, 5, "claim", lambda n: {"seat": 0}) == ["too_many_requests"] * 2
    await (await hosted.device(ana.code).connect()).do("claim", seat=1)


async def test_one_address_cannot_fill_the_list_of_claims(serve):
    hosted = await serve(proxied=True)
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    for _ in range(24):
        eve = await hosted.device(ana.code, headers=from_address("192.0.2.1")).connect()
        await eve.ask("claim", seat=0)
    await (await hosted.device(ana.code).connect()).do("claim", seat=1)


async def test_the_host_sees_a_spectator_and_sends_them_away_for_good(hosted):
    ana, bo = await hosted.game("mot", "Ana", "Bo")
    await ana.open()
    await ana.send({"type": "hello", "token": ana.token, "watchers": True})
    eve = await hosted.device(ana.code).connect()
    await ana.until(lambda: ana.heard[-1]["type"] == "watchers")
    assert ana.heard[-1]["watchers"] == [{"device": eve.handle, "tv": False}]
    await eve.do("claim", seat=1)
    assert (await ana.ask("send_away", device=bo.handle))["code"] == "has_a_seat"
    await ana.do("send_away", device=eve.handle)
    assert ana.room["claims"] == []
    await eve.until(lambda: eve.heard[-1].get("final"))
    assert eve.heard[-1]["code"] == (await eve.hello())["code"] == "sent_away"
    await ana.until(lambda: ana.heard[-1].get("watchers") == [])


async def test_a_home_servers_own_machine_finds_a_table_and_answers_its_claim(serve):
    hosted = await serve(attended=True)
    [ana] = await hosted.lobby("mot", "Ana")
    await ana.close()
    phone = await hosted.device(ana.code, headers={"Host": "192.168.1.2:8360"}).connect()
    await phone.do("claim", seat=0)
    assert (await phone.ask("answer_claim", device=phone.handle, yes=True))["type"] == "error"
    [found] = (await hosted.request("api/recent")).json
    assert found["claims"] == 1
    laptop = await hosted.device(found["code"], new_token()).connect()
    await laptop.do("answer_claim", device=phone.handle, yes=True)
    assert laptop.room["host"] == phone.handle


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({"attended": False}, {}),
        ({"proxied": True}, {}),
        ({"public_url": "https://example.org/"}, {}),
        ({}, from_address("127.0.0.1")),
        ({}, {"Forwarded": "for=192.0.2.1"}),
        ({}, {"Host": "rebound.example.org"}),
    ],
    ids=str,
)
async def test_loopback_alone_is_not_the_servers_own_machine(serve, settings, headers):
    hosted = await serve(**{"attended": True} | settings)
    assert (await hosted.request("api/recent", headers=headers)).error == "server_machine_only"
    assert not (await hosted.request("api/info", headers=headers)).json["at_server"]


async def test_a_tables_earlier_games_are_listed(hosted):
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    await ana.do("to_lobby")
    await ana.do("start", game="versailles")
    games = (await hosted.request(f"api/tables/{ana.code}/games")).json
    assert [(game["number"], game["game"]) for game in games] == [(0, "mot"), (1, "versailles")]
