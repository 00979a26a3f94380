"""Make the kept fixture of the current store version: `python -m tools.store_fixture`.

It plays at a real server, and keeps the store beside what each table showed. Run it once for each
new version, and never again: a fixture stands for the files that people already have.

A second fixture gives each table a past, so that its log has checkpoints, shelves and erased rows.
"""

import asyncio
import json
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from tests.moves import court_request
from tests.serving import Device, Server
from toutcourt.store import open_store, postgres, sqlite
from toutcourt.store.copying import back_up
from toutcourt.table.past import SHELF_GAMES

FOLDER = Path(__file__).parents[1] / "tests" / "store" / "fixtures"
ANA, BO, PASS, LINK = "ana" * 8, "bo" * 12, "pass" * 6, "link" * 6
QUICK_WORDS = {"count_seconds": 0.01, "result_seconds": 0.01, "bot_pace": 0.01}


async def seat(ana: Device, bo: Device, settings: dict[str, Any]) -> None:
    """Most of what can happen in a lobby."""
    await ana.do("sit", name="Anaïs")
    await ana.do("sit", name="Bo")
    await bo.do("claim", seat=1)
    await ana.do("answer_claim", device=bo.handle, yes=True)
    await ana.do("add_bot")
    await ana.do("add_bot", level="easy")
    await ana.do("remove", seat=2)
    await ana.do("offer_pass", secret=PASS)
    await bo.do("react", seat=1, reaction="bravo")
    await ana.do("configure", settings=settings)
    await ana.do("start")


async def live_long(ana: Device, bo: Device, games: int) -> None:
    """A class that is erased, then games in teams. It leaves the lobby empty."""
    game = ana.room["game"]
    await ana.do("sit", name="Gone")
    await ana.do("erase")
    await ana.do("sit", name="Anaïs")
    await bo.do("sit", name="Bo")
    await ana.do("offer_pass", secret=LINK, lasting=True)
    await ana.do("configure", game="mot", settings={"week": {"words": ["cheval", "jardin"]}})
    await ana.do("deal_teams", teams=2)
    for _ in range(games):
        await ana.do("start")
        await ana.sync()
        await ana.act(int(min(ana.private)), "roll")
        await ana.do("to_lobby")
    await ana.do("deal_teams", teams=0)
    await ana.do("configure", settings={"week": None})
    await ana.do("configure", game=game)
    for device in (bo, ana):
        await device.sync()
        holders = [each["device"] for each in device.room["seats"]]
        await device.do("remove", seat=holders.index(device.handle))


async def finish(ana: Device, bo: Device) -> None:
    await ana.do("stand_in", seat=0, level="easy")
    await bo.do("stand_in", seat=1)
    await ana.until(lambda: ana.room["phase"] == "over")


async def finished_words(ana: Device, bo: Device) -> None:
    await seat(ana, bo, QUICK_WORDS | {"target": 8, "silence_seconds": 0.5})
    await finish(ana, bo)


async def finished_court(ana: Device, bo: Device) -> None:
    """Twice, so that the first game is put away."""
    await seat(ana, bo, {"bot_seconds": 0, "rounds": 2})
    await finish(ana, bo)
    await ana.do("start")
    await ana.until(lambda: ana.room["phase"] == "over")


async def unfinished_words(ana: Device, bo: Device) -> None:
    """A word accepted by vote, a latecomer, then a countdown with a word half typed."""
    patient = {"count_seconds": 0.01, "grace_seconds": 60, "bot_pace": 10, "added": ["zorglub"]}
    await seat(ana, bo, patient)
    await ana.act(0, "roll")
    word = ana.play["view"]["state"]["consonants"].lower() + "qqq"
    await ana.act(0, "give_up")
    await ana.act(0, "announce", letters=6)
    await ana.until(lambda: ana.play["view"]["state"]["phase"] == "reveal")
    await ana.act(0, "reveal", word=word)
    await ana.act(0, "appeal")
    await ana.act(0, "vote", yes=True)
    await bo.sync()
    await bo.act(1, "vote", yes=True)
    await bo.do("sit", name="Cy", profile={"role": "easier"})
    await ana.do("configure", settings={"count_seconds": 10})
    await bo.act(1, "roll")
    await bo.act(1, "announce", letters=9, text="half")


async def unfinished_court(ana: Device, bo: Device) -> None:
    """A placement that is undone, then a pause."""
    await seat(ana, bo, {"bot_seconds": 0})
    await ana.until(lambda: ana.play["view"]["state"]["phase"] == "throw")
    await ana.do("configure", settings={"bot_seconds": 0.2})
    rng = Random(0)
    while True:
        await ana.sync()
        number, request = court_request(ana.play, rng)
        if number < 2:
            await (ana, bo)[number].do(request.pop("type"), **request)
            if request["action"]["type"] == "place":
                await ana.sync()
                if (await ana.ask("ask_undo"))["type"] != "error":
                    break
    await bo.do("answer_undo", yes=True)
    await ana.do("pause")


async def play(server: Server, with_past: bool) -> dict[str, Any]:
    tables = {}
    for script in (finished_words, finished_court, unfinished_words, unfinished_court):
        code = server.open_table("mot" if "words" in script.__name__ else "versailles", ANA)
        async with Device(server.url, code, ANA) as ana, Device(server.url, code, BO) as bo:
            if with_past:
                await live_long(ana, bo, SHELF_GAMES + 1 if script is unfinished_words else 1)
            await script(ana, bo)
            await bo.connect()
            numbers = range(bo.room["first"], bo.room["number"] + 1)
            tables[code] = {
                "about": script.__name__,
                "token": BO,
                "phase": bo.room["phase"],
                "seats": [[each["name"], each["wins"]] for each in bo.room["seats"]],
                "private": bo.private,
                "records": [
                    server.request(f"api/tables/{code}/record?game={n}").json for n in numbers
                ],
            }
            server.restart(kill=True)  # with both still connected
    return tables


def _keep_sqlite(kept: Path, with_past: bool) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        tables = asyncio.run(play(server, with_past))
        with closing(open_store(server.db)) as store:
            back_up(store, kept)
    lines = ",\n".join(f"{json.dumps(code)}: {json.dumps(table)}" for code, table in tables.items())
    kept.with_suffix(".json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, with_past in (("sqlite", False), ("checkpoints", True)):
        if not (kept := FOLDER / f"{name}-{len(sqlite.MIGRATIONS)}.db").exists():
            _keep_sqlite(kept, with_past)
    version = len(postgres.MIGRATIONS)
    schema = [
        "CREATE SCHEMA toutcourt",
        "SET search_path = toutcourt",
        f"CREATE TABLE version AS SELECT {version} AS number",
        *(" ".join(statement.split()) for statement in postgres.MIGRATIONS),
    ]
    (FOLDER / f"postgres-{version}.sql").write_text(";\n".join(schema) + ";\n", encoding="utf-8")


if __name__ == "__main__":
    main()
