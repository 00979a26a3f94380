"""Tables with a long past, on real stores. Their logs are as version 1.0 wrote them."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from tests.cli.test_backup import backup
from tests.killing import stored_entries
from tests.services import new_location
from tests.store import pages
from tests.table.driver import Driver
from tests.web.test_club import TOKEN, as_owner
from toutcourt.cli.backup import _replays
from toutcourt.native import NativeRunner
from toutcourt.native.closing import close_table
from toutcourt.record import as_json
from toutcourt.runner import reading
from toutcourt.store import Row, open_store
from toutcourt.store.copying import back_up, copy_tables, open_backup
from toutcourt.store.inspection import Inspection
from toutcourt.table import budget, log, views
from toutcourt.table import messages as m

ANA = "ana".ljust(22, "_")
GAMES = 63


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return new_location(request.param, tmp_path)


class OldTable(Driver):
    stores_checkpoints = False


@cache
def played():
    table, records = OldTable.started("versailles", bot_seconds=0), []
    for _ in range(GAMES):
        table.ring()
        records.append(as_json(table.table.record()))
        table.send("ana", m.ToLobby())
        table.send("ana", m.Start())
    table.send("ana", m.Pause())
    return table, records


def old_table(db):
    """Its code, and the records of its past games. One more has just started."""
    table, records = played()
    code = table.table.code
    with closing(open_store(db)) as store:
        store.extend([Row(code, seq, table.now, body) for seq, body in enumerate(table.stored)])
    return code, records


async def rows_replayed(hosted, code, monkeypatch):
    """To open a table afresh. It must then be the one that the server holds."""
    live, rows, apply_row = hosted.runner.live_tables[code], [], reading.apply_row
    await live.settled()
    with monkeypatch.context() as patch:
        patch.setattr(reading, "apply_row", lambda *given: rows.append(apply_row(*given)))
        table, _ = await reading.read_table(hosted.runner.journal, code)
    assert (table.version, views.room(table)) == (live.table.version, views.room(live.table))
    return len(rows)


async def test_an_old_table_is_read_whole_once_and_keeps_its_past(serve, db, monkeypatch):
    code, records = old_table(db)
    hosted = await serve(db=db)
    assert (await hosted.request(f"api/tables/{code}")).json["room"]["number"] == GAMES
    assert await rows_replayed(hosted, code, monkeypatch) < 5

    other = await serve(db=db)

    async def numbers(query):
        games = (await other.request(f"api/tables/{code}/games{query}")).json
        return [game["number"] for game in games]

    assert await numbers("") == list(range(GAMES + 1))
    assert await numbers(f"?before={GAMES}") == list(range(GAMES - 50, GAMES))
    assert await numbers("?before=13") == list(range(13))
    assert await numbers("?before=0") == []
    assert (await other.request(f"api/tables/{code}/games?before=-1")).error == "no_such_game"
    for number in (0, 9, 10, 59, 60, GAMES - 1):
        found = await other.request(f"api/tables/{code}/record?game={number}")
        assert found.json == records[number]
        ordinal = f"-{number + 1}" if number else ""
        assert f'"versailles-{code}{ordinal}.json"' in found.headers["Content-Disposition"]
    missing = await other.request(f"api/tables/{code}/record?game={GAMES + 1}")
    assert missing.error == "no_such_game"


async def test_two_servers_store_one_checkpoint_a_game(serve, db):
    code, _ = old_table(db)
    east, west = await serve(db=db), await serve(db=db)
    ana = await east.device(code, ANA).connect()
    tv = await west.device(code).connect()
    for _ in range(4):
        await ana.do("to_lobby")
        await ana.do("start")
    await ana.sync()
    await tv.until(lambda: tv.room["number"] == GAMES + 4)
    changes = [change for entry in stored_entries(db, code) for change in entry.changes]
    shelved = [game.number for each in changes if type(each) is log.Shelved for game in each.games]
    assert shelved == list(range(60))
    assert sum(type(change) is log.Checkpoint for change in changes) == 1 + 2 * 4


async def test_a_table_that_was_worn_out_plays_on(serve, db, monkeypatch):
    code, _ = old_table(db)
    monkeypatch.setattr(budget, "MAX_ENTRIES", len(stored_entries(db, code)))
    ana = await (await serve(db=db)).device(code, ANA).connect()
    await ana.do("resume")
    await ana.until(lambda: ana.play["view"]["state"]["phase"] == "throw")


async def test_erasing_takes_the_checkpoints_and_leaves_a_new_one(serve, db, monkeypatch):
    code, _ = old_table(db)
    hosted = await serve(db=db)
    ana = await hosted.device(code, ANA).connect()
    await ana.do("erase")
    assert await rows_replayed(hosted, code, monkeypatch) == 1
    assert not [each for each in stored_entries(db, code) if b'"Bo"' in log.encode_entry(each)]
    assert (await hosted.request(f"api/tables/{code}/games")).json == []
    assert (await hosted.request(f"api/tables/{code}/record?game=0")).error == "no_such_game"


async def test_a_backup_keeps_the_past_the_checkpoint_and_the_closing(serve, db, tmp_path):
    code, records = old_table(db)
    first = await serve(db=db)
    await first.device(code, ANA).connect()
    await close_table(first.runner, code)
    inspection, target = Inspection(_replays), str(tmp_path / "restored.db")
    with closing(open_store(db)) as store:
        back_up(store, tmp_path / "backup.db", inspection)
    with open_backup(tmp_path / "backup.db") as saved, closing(open_store(target)) as store:
        assert copy_tables(saved, store, inspection).tables == 1
    assert stored_entries(target, code)[-1].checkpoint
    hosted = await serve(db=target)
    assert (await hosted.request(f"api/tables/{code}/record?game=3")).json == records[3]
    ana = await hosted.device(code, ANA).open()
    assert (await ana.hello())["code"] == "table_closed"


async def with_a_checkpoint(db):
    code, records = old_table(db)
    async with NativeRunner(open_store(db)) as runner:
        await runner.table(code)
    return code, records


async def records_after_a_restore(serve, db, code, folder):
    """Each past game's record, or else its error. The table must play on."""
    file, target = folder / "monday.db", str(folder / "restored.db")
    counted = json.loads(backup(file, "--db", db, "--json").stdout)
    assert (counted["tables"], counted["damaged_past"]) == (1, [code])
    assert "Restored 1 table" in backup(file, "--restore", "--db", target).stdout
    again = backup(folder / "tuesday.db", "--db", target).stdout
    assert f"1 table still plays, but part of its past is damaged: {code}." in again
    hosted = await serve(db=target)
    ana = await hosted.device(code, ANA).connect()
    await ana.do("resume")
    await ana.until(lambda: ana.play["view"]["state"]["phase"] == "throw")
    answers = [await hosted.request(f"api/tables/{code}/record?game={n}") for n in (0, 1, 40)]
    return [answer.json if answer.status == 200 else answer.error for answer in answers]


@pytest.mark.parametrize("damage", ["DELETE FROM entries", "UPDATE entries SET body = 'x'"])
async def test_a_backup_keeps_a_table_whose_damage_is_in_an_earlier_game(
    serve, db, tmp_path, damage
):
    code, records = await with_a_checkpoint(db)
    with closing(open_store(db)) as store:
        store._query(f"{damage} WHERE seq = 8")
    found = await records_after_a_restore(serve, db, code, tmp_path)
    assert found == [records[0], "table_damaged", records[40]]


async def test_a_backup_keeps_a_table_whose_first_page_is_lost(serve, tmp_path):
    code, records = await with_a_checkpoint(db := str(tmp_path / "games.db"))
    pages.zero(db, *pages.leaves(db, played()[0].stored[1]))
    found = await records_after_a_restore(serve, db, code, tmp_path)
    assert found == ["table_damaged", "table_damaged", records[40]]


async def test_the_owners_backup_keeps_a_table_with_a_gap_in_its_past(serve, db, tmp_path):
    code, records = await with_a_checkpoint(db)
    with closing(open_store(db)) as store:
        store._query("DELETE FROM entries WHERE seq = 8")
    reply = await as_owner(await serve(db=db, owner_token=TOKEN), "backup")
    (copy := tmp_path / "copy.db").write_bytes(reply.body)
    found = await records_after_a_restore(serve, str(copy), code, tmp_path)
    assert found == [records[0], "table_damaged", records[40]]


def flip(db, seq, change):
    """As a disk would, with the row left in its place. `change` is given the row's key."""
    table, data = played()[0], Path(db).read_bytes()
    key = table.table.code.encode() + bytes([seq])
    assert key in data
    Path(db).write_bytes(data.replace(key, change(key)))


def another_code(key):
    return b"9" + key[1:]


async def test_a_row_that_ends_a_read_early_does_not_cut_a_backup_short(serve, tmp_path):
    code, records = await with_a_checkpoint(db := str(tmp_path / "games.db"))
    flip(db, 100, another_code)
    assert (await records_after_a_restore(serve, db, code, tmp_path))[2] == records[40]


async def test_a_row_that_ends_a_read_early_does_not_send_a_table_back_in_time(serve, tmp_path):
    code, _ = old_table(db := str(tmp_path / "games.db"))
    flip(db, 100, another_code)
    assert (await (await serve(db=db)).request(f"api/tables/{code}")).error == "table_damaged"


async def test_an_earlier_game_whose_read_ends_early_is_damaged_not_unplayed(
    serve, tmp_path, caplog
):
    code, records = await with_a_checkpoint(db := str(tmp_path / "games.db"))
    flip(db, 100, another_code)
    hosted = await serve(db=db)
    answers = [await hosted.request(f"api/tables/{code}/record?game={n}") for n in range(40)]
    assert {answer.error for answer in answers if answer.status != 200} == {"table_damaged"}
    assert answers[0].json == records[0] and f"Table {code} is damaged" in caplog.text


async def test_a_row_whose_number_is_damaged_is_restored_in_its_place(tmp_path):
    code, _ = old_table(db := str(tmp_path / "games.db"))
    flip(db, 100, lambda key: key[:-1] + bytes([101]))
    assert "Restored 1 table" in backup(db, "--restore", "--db", tmp_path / "new.db").stdout
    assert stored_entries(tmp_path / "new.db", code) == [*map(log.decode_entry, played()[0].stored)]


async def test_the_games_after_a_damaged_shelf_are_still_listed(serve, db):
    code, _ = await with_a_checkpoint(db)
    kinds = [{*map(type, entry.changes)} for entry in stored_entries(db, code)]
    with closing(open_store(db)) as store:
        store._query("DELETE FROM entries WHERE seq = ?", kinds.index({log.Shelved}) + 3)
    hosted = await serve(db=db)
    games = (await hosted.request(f"api/tables/{code}/games?before={GAMES}")).json
    assert [game["number"] for game in games] == list(range(40, GAMES))
    for query in ("", "?before=40"):
        assert (await hosted.request(f"api/tables/{code}/games{query}")).error == "table_damaged"


async def test_reading_the_past_counts_as_slow_work_and_the_present_does_not(serve, tmp_path):
    code, _ = old_table(str(tmp_path / "games.db"))
    hosted = await serve()
    hosted.context.guards.slow_requests.of("127.0.0.1").owe(10**6)
    assert (await hosted.request(f"api/tables/{code}/record")).status == 200
    for path in ("games", "record?game=0", "bouts?game=0"):
        assert (await hosted.request(f"api/tables/{code}/{path}")).error == "too_many_requests"
