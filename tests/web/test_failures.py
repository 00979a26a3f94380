"""Kills, full disks, lost databases and damaged games."""

import asyncio
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import pytest

from tests import killing
from tests.serving import Device, Server
from tests.web.hosted import eventually, phase
from toutcourt.table.identity import new_token


async def test_twenty_kills_under_load_lose_no_move_and_double_none(tmp_path, size):
    kills = size(20, quick=3)
    with Server(tmp_path, *killing.FLAGS) as server:
        tally = await killing.kill_repeatedly(server, kills=kills, tables=8, rng=Random(7))
    assert (tally.lost, tally.doubled) == (0, 0)
    assert tally.resent == 8 * kills and tally.broadcast > tally.acknowledged > kills
    assert "Traceback" not in server.log


@pytest.mark.parametrize("kill", [True, False], ids=["killed", "stopped"])
async def test_a_countdown_waits_for_its_players_then_starts_again_in_full(tmp_path, kill):
    with Server(tmp_path) as server:
        token = new_token()
        code = server.open_table("mot", token)
        async with Device(server.url, code, token) as ana, Device(server.url, code) as bo:
            await ana.do("sit", name="Ana")
            await bo.do("sit", name="Bo")
            await ana.do("configure", settings={"count_seconds": 10})
            await ana.do("start")
            await ana.act(0, "roll")
            await ana.act(0, "announce", letters=9, text="half")
            before = ana.play["view"]["state"]
            server.restart(kill=kill)

            await ana.connect()
            assert ana.room["pause"] == {"reason": "interrupted", "by": None, "awaited": [1]}
            assert ana.private == {"0": {"draft": "half"}}
            back_at = time.time()
            await bo.connect()
            await ana.until(lambda: not ana.room["pause"])
            assert ana.play["view"]["state"] == before
            assert ana.play["view"]["deadline"] >= back_at + 90


async def test_workers_die_with_a_killed_server(tmp_path):
    with Server(tmp_path) as server:
        assert server.request("api/replay", b"{}").error == "not_a_record"
        children = psutil.Process(server.process.pid).children()
        assert children
        server.kill()
        await eventually(lambda: not any(map(is_running, children)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_full_disk_refuses_moves_and_costs_nobody_their_countdown(hosted, caplog):
    ana, _ = await hosted.game("mot", "Ana", "Bo", count_seconds=10)
    journal = hosted.runner.journal
    await ana.act(0, "announce", letters=9)
    deadline = ana.play["view"]["deadline"]
    await journal.call(journal.store._query, "PRAGMA max_page_count = 1")  # it cannot grow

    for attempt in range(200):  # until the last page is full
        before, again = hosted.length(ana), {"seat": 0, "reaction": "wow", "key": f"r{attempt}"}
        if (refusal := await ana.ask("react", **again))["type"] == "error":
            break
    assert refusal["code"] == "disk_full" and "disk is full" in refusal["message"]
    assert hosted.length(ana) == before and "disk is full" in caplog.text

    await journal.call(journal.store._query, "PRAGMA max_page_count = 1000000")
    await ana.until(
        lambda: (ana.play["view"]["deadline"] or 0) > deadline and not ana.room["pause"]
    )
    assert ana.play["view"]["state"]["phase"] == "countdown"
    await ana.do("react", **again)


async def outage(hosted, lose, bring_back):
    devices = await hosted.game("versailles", "Ana", "Bo", "Cy")
    seat = devices[0].play["view"]["state"]["turn"]
    mover, leaver = devices[seat], (seat + 1) % 3
    lose()
    try:
        assert (await mover.act(seat, "throw"))["code"] == "store_unavailable"
        assert (await hosted.request("healthz")).status == 503
        opening = {"game": "mot", "token": new_token()}
        assert (await hosted.request("api/tables", opening)).error == "store_unavailable"
        await devices[leaver].close()
        await mover.connect()  # the table can still be seen
    finally:
        bring_back()
    await mover.until(lambda: not mover.room["seats"][leaver]["present"])
    assert (await mover.act(seat, "throw"))["news"][0]["type"] == "rolled"
    assert (await hosted.request("healthz")).status == 200


async def test_play_goes_on_when_a_lost_file_is_back(serve, tmp_path):
    drive, unplugged = tmp_path / "drive", tmp_path / "unplugged"
    hosted = await serve(db=str(drive / "games.db"))
    await outage(hosted, lambda: drive.rename(unplugged), lambda: unplugged.rename(drive))


async def test_a_deleted_file_is_restored_under_the_running_server(hosted, tmp_path):
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    db, copy = hosted.context.settings.db, str(tmp_path / "copy.db")

    def backup(*flags):
        subprocess.run(
            [sys.executable, "-m", "toutcourt", "backup", "--db", db, *flags], check=True
        )

    await asyncio.to_thread(backup, copy)
    await ana.act(0, "announce", letters=30)
    Path(db).unlink()
    assert (await ana.ask("pause"))["code"] == "store_unavailable"
    await asyncio.to_thread(backup, copy, "--restore")
    await ana.until(lambda: ana.heard[-1].get("code") == "table_reloading")
    assert phase(await ana.connect()) == "search"
    await ana.do("pause")


async def test_play_goes_on_when_a_crashed_postgres_is_back(serve, postgres_server):
    hosted = await serve(db=postgres_server.new_database())
    await outage(hosted, postgres_server.crash, postgres_server.start)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = x'00ff' WHERE code = ? AND seq = 2",
        "UPDATE entries SET body = 7 WHERE code = ? AND seq = 2",
        "UPDATE entries SET body = replace(body, 'mot', 'chess') WHERE code = ? AND seq = 0",
        "DELETE FROM entries WHERE code = ? AND seq = 2",
    ],
)
async def test_one_damaged_game_leaves_the_others_alone(serve, damage):
    first = await serve()
    (ana, _), (cy, _) = [await first.game("mot", "Ana", "Bo") for _ in range(2)]
    await first.runner.close()
    with closing(sqlite3.connect(first.context.settings.db)) as db, db:
        db.execute(damage, [ana.code])

    hosted = await serve()
    assert (await hosted.device(ana.code, ana.token).hello())["code"] == "table_damaged"
    assert (await hosted.request(f"api/tables/{ana.code}")).error == "table_damaged"
    wanted = {"token": cy.token, "codes": [ana.code, cy.code]}
    assert len((await hosted.request("api/summaries", wanted)).json) == 1
    await (await hosted.device(cy.code, cy.token).connect()).do("resume")
