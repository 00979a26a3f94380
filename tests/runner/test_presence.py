"""Devices coming and going, on a real store."""

import time

import pytest
from msgspec.structs import replace

from tests.killing import stored_entries
from tests.runner.test_runner import Guest, seated, until
from toutcourt.native import NativeRunner
from toutcourt.store import Row, open_store
from toutcourt.table import log, messages


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games.db")


async def test_devices_that_come_and_go_together_share_a_row(db):
    names = ["ana", "bo", "cy"]
    async with seated(db, "versailles", names) as (runner, *guests):
        table, live = guests[0].table, guests[0].client.live
        await guests[0].ask(messages.Pause())
        before = table.length
        for guest in guests:
            guest.client.leave()
        await live.settled()
        assert not table.nodes and table.length == before + 1
        heard = []
        for name in names:
            await runner.join(table.code, name, heard.append)
        await live.settled()
        assert table.length == before + 2
        assert [all(seat.present for seat in each.room.seats) for each in heard] == [True] * 3


async def test_a_guest_who_arrives_with_players_pays_for_a_row_of_their_own(db):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, bo):
        late = await Guest().join(runner, ana.table.code, "cy")
        await late.ask(messages.Sit("cy"))
        await ana.ask(messages.Pause())
        for guest in (ana, bo, late):
            guest.client.leave()
        await ana.ask()
        for name in ("ana", "cy", "bo"):
            await runner.join(ana.table.code, name, lambda message: None)
        await ana.ask()
        rows = stored_entries(db, ana.table.code)[-2:]
        arrivals = {row.by_guest: {change.device for change in row.changes} for row in rows}
        assert arrivals == {False: {"ana", "bo"}, True: {"cy"}}


@pytest.mark.parametrize("newcomer", ["bo", "spectator"])
async def test_a_welcome_shows_another_nodes_write_that_was_not_announced(db, newcomer):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, bo):
        bo.client.leave()
        await ana.ask(messages.Pause())
        entry = log.Entry(time.time(), [log.SeatSet(0, replace(ana.table.seats[0], name="Anne"))])
        row = Row(ana.table.code, ana.table.length, entry.at, log.encode_entry(entry))
        # The store does not tell a node of what it has written itself.
        assert await runner.journal.append(row)
        welcome = (await Guest().join(runner, ana.table.code, newcomer)).heard[0]
        assert welcome.room.seats[0].name == "Anne"


async def test_a_move_sent_again_with_the_hello_is_not_met_by_the_restarts_pause(db):
    async with seated(db, "versailles", ["ana"], {"bot_seconds": 0}) as (_, ana):
        await until(lambda: ana.table.match.play.state.phase == "throw")
        throw = ana.act(0, "throw")
    assert ana.table.pause.reason == "interrupted"
    async with NativeRunner(open_store(db)) as runner:
        heard = []
        client = await runner.join(ana.table.code, "ana", heard.append)
        client.submit(throw)
        await client.live.settled()
        welcome, update = heard
        assert welcome.room.pause is None
        assert update.play.view.state.phase == "place"
