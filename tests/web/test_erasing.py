"""Erasing a table leaves nothing of its players in the store."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest

from tests.services import new_location
from tests.web.hosted import eventually
from toutcourt.director import LEADER
from toutcourt.store import Row, open_store
from toutcourt.table.erasing import BLANK
from toutcourt.table.identity import new_token

TRACE = b"zorglub"


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return new_location(request.param, tmp_path)


def stored(db):
    """PostgreSQL's rows, or every byte of SQLite's files."""
    if not db.startswith("postgresql"):
        files = Path(db).parent.glob(f"{Path(db).name}*")
        return b"".join(file.read_bytes() for file in files if file.is_file()).lower()
    with closing(open_store(db)) as store:
        return b"".join(body for (body,) in store._query("SELECT body FROM entries")).lower()


async def lesson(hosted, pupils=4):
    """A roll has been played in teams, and every name and word holds the trace."""
    token = new_token()
    leader = await hosted.device(await hosted.open_table("mot", token), token).connect()
    await leader.do("configure", settings={"variant": "everybody"}, house={"led": True})
    seated = [await hosted.device(leader.code).connect() for _ in range(pupils)]
    for pupil in seated:
        await pupil.do("sit", name="Zorglub")
    await leader.do("deal_teams", teams=2)
    await leader.do("edit_seat", seat=0, name="Zorglub’s team")
    await leader.do("start")
    await leader.act(LEADER, "next")
    for pupil in seated:
        await pupil.sync()
        [seat] = map(int, pupil.private)
        assert (await pupil.act(seat, "hand_in", word="zorglubs"))["type"] == "update"
    return leader, seated


async def test_names_and_answers_are_gone_on_every_server(serve, db):
    east, west = await serve(db=db), await serve(db=db)
    leader, [pupil, *_] = await lesson(east)
    code, neighbour = leader.code, (await east.lobby("mot", "Ana"))[0]
    elsewhere = await west.device(code, pupil.token).connect()
    copy_in_the_west = west.runner.live_tables[code]  # once closed, it may be put away at any time
    asked = {"token": leader.token, "codes": [code]}
    assert (await west.request("api/summaries", asked)).json[0]["names"]
    assert TRACE in stored(db)

    assert (await pupil.ask("erase"))["code"] == "owner_only"
    await leader.do("erase")
    assert TRACE not in stored(db)

    await eventually(lambda: copy_in_the_west.closed)
    await elsewhere.connect()
    assert (elsewhere.room["seats"], elsewhere.room["settings"]["variant"]) == ([], "everybody")
    assert (await west.request("api/summaries", asked)).json[0]["names"] == []
    assert (await west.request(f"api/tables/{code}/games")).json == []
    assert (await west.request(f"api/tables/{code}/replay?game=0")).status == 404
    await elsewhere.do("sit", name="Next class")
    await leader.until(lambda: leader.room["seats"])
    assert (leader.room["number"], leader.room["owner"]) == (1, leader.handle)
    assert (await west.request(f"api/tables/{neighbour.code}")).json["room"]["seats"]


async def test_an_erased_table_comes_back_empty_and_can_be_erased_again(serve):
    hosted = await serve()
    leader, _ = await lesson(hosted, pupils=2)
    await leader.do("erase")
    assert (await leader.do("erase"))["type"] == "ack"
    await leader.do("sit", name="Zorglub again")
    await leader.do("erase")
    async with asyncio.timeout(30):
        while TRACE in stored(hosted.context.settings.db):
            await asyncio.sleep(0.05)
    again = await serve()
    assert (await again.request(f"api/tables/{leader.code}")).json["room"] == leader.room


async def test_only_the_leader_downloads_the_words_that_nobody_else_saw(hosted):
    leader, [pupil, *_] = await lesson(hosted, pupils=2)
    keys = ("", "%E9%00", pupil.heard[0]["key"], leader.heard[0]["key"])
    replies = [await hosted.request(f"api/tables/{leader.code}/record?key={key}") for key in keys]
    assert [reply.status for reply in replies] == [403, 403, 403, 200]


def test_a_long_log_among_others_leaves_no_trace_and_a_rival_write_wins_whole(db):
    with closing(open_store(db)) as store:
        bodies = {"1": b"kept", "2": TRACE, "3": b"kept"}
        rows = (
            Row(code, seq, 0, body * (1 + seq % 190))
            for seq in range(600)
            for code, body in bodies.items()
        )
        store.extend(list(rows))
        assert not store.erase(Row("2", 599, 0, b"late"), 0, BLANK)
        assert store.read("2", 0, 1)[0].body == TRACE
        assert store.erase(Row("2", 600, 0, b"fresh"), 0, BLANK)
        assert TRACE not in stored(db)
        assert store.lengths(["1", "2", "3"]) == {"1": 600, "2": 601, "3": 600}
        assert store.read("3", 0, 1)[0].body == b"kept"
