"""Players of one table on different servers that share a store."""

import asyncio
from random import Random

import psutil
import pytest

from tests import killing
from tests.services import new_location
from tests.serving import Device, Server
from tests.web.hosted import phase
from toutcourt.table.identity import new_token


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return new_location(request.param, tmp_path)


def updates(device, after):
    heard = [m for m in device.heard if m["type"] == "update" and m["version"] > after]
    return [message | {"now": 0} for message in heard]


async def test_in_a_race_across_servers_one_wins_and_the_other_is_told(serve, db):
    east, west = await serve(db=db), await serve(db=db)
    players = await east.game("mot", "Ana", "Bo", "Cy", "Di", count_seconds=10)
    for seat in (1, 3):
        await players[seat].close()
        players[seat] = await west.device(players[0].code, players[seat].token).connect()
    ana, bo = players[0], players[3]
    since = bo.version
    for letters in range(20, 10, -1):
        answers = await asyncio.gather(
            *(player.act(seat, "announce", letters=letters) for seat, player in enumerate(players))
        )
        assert sorted(answer["type"] for answer in answers) == ["error"] * 3 + ["update"]
    last = (await ana.do("pause"))["version"]
    await bo.until(lambda: bo.version == last)
    assert updates(ana, since) == updates(bo, since)


async def test_timers_and_bots_fire_once(serve, db):
    east, west = await serve(db=db), await serve(db=db)
    token = new_token()
    code = await east.open_table("mot", token)
    here = await east.device(code, token).connect()
    there = await west.device(code).connect()
    quick = {
        "count_seconds": 0.01,
        "result_seconds": 0.01,
        "bot_pace": 0.01,
        "silence_seconds": 0.3,
    }
    await here.do("configure", settings=quick)
    for _ in range(2):
        await here.do("add_bot", level="medium")
    await here.do("start")
    for screen in (here, there):
        await screen.until(lambda s=screen: s.play and len(s.play["view"]["grid"]) >= 3)
    seen = min(len(updates(screen, 0)) for screen in (here, there))
    assert updates(here, 0)[:seen] == updates(there, 0)[:seen]
    # Each roll has one throw and one ending, although both servers keep the time.
    news = [item["type"] for update in updates(there, 0) for item in update["news"]]
    marks = [kind for kind in news if kind in ("rolled", "roll_ended")]
    assert marks[:6] == ["rolled", "roll_ended"] * 3


async def test_a_killed_servers_player_goes_on_at_another(serve, db, tmp_path):
    survivor = await serve(db=db)
    ana, bo = await survivor.game("mot", "Ana", "Bo", count_seconds=10)
    await bo.close()
    with Server(tmp_path / "doomed", db=db) as doomed:
        async with Device(doomed.url, bo.code, bo.token) as far:
            await far.act(1, "announce", letters=9, text="half")
            doomed.kill()
    await ana.until(lambda: ana.room["pause"])
    assert ana.room["pause"]["awaited"] == [1]
    await bo.connect()
    await bo.until(lambda: not bo.room["pause"])
    assert (phase(bo), bo.private) == ("countdown", {"1": {"draft": "half"}})
    assert (await ana.act(0, "announce", letters=8))["type"] == "update"
    assert "hunter2" not in doomed.log


async def test_a_frozen_server_is_given_up_and_rejoins_when_it_wakes(
    serve, tmp_path, postgres_server
):
    db = postgres_server.new_database()
    ana, bo = await (await serve(db=db)).game("mot", "Ana", "Bo")
    await bo.close()
    with Server(tmp_path, db=db) as server:
        async with Device(server.url, bo.code, bo.token) as far:
            process = psutil.Process(server.process.pid)
            process.suspend()
            try:
                await ana.until(lambda: ana.room["pause"])
            finally:
                process.resume()
            await ana.until(lambda: not ana.room["pause"])
            assert (await far.act(1, "announce", letters=9))["type"] == "update"


async def test_kills_lose_nothing_on_postgres(tmp_path, postgres_server):
    with Server(tmp_path, *killing.FLAGS, db=postgres_server.new_database()) as server:
        tally = await killing.kill_repeatedly(server, kills=3, tables=4, rng=Random(7))
    assert (tally.lost, tally.doubled, tally.resent) == (0, 0, 12)
