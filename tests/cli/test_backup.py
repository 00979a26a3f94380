import asyncio
import json
import re
import sqlite3
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.services import new_location
from tests.serving import Device
from tests.store import pages
from toutcourt.cli import main
from toutcourt.native import NativeRunner
from toutcourt.store import Row, open_store
from toutcourt.table import lobby
from toutcourt.table.identity import digest, new_token
from toutcourt.table.log import Entry, HostChanged, SeatRemoved, encode_entry
from toutcourt.web.server import running
from toutcourt.web.settings import Settings


def backup(*arguments):
    return CliRunner().invoke(main, ["backup", *map(str, arguments)], env={"TOUTCOURT_LANG": "en"})


@pytest.mark.parametrize("kinds", [("sqlite", "postgres"), ("postgres", "sqlite")], ids="-".join)
async def test_a_backup_taken_during_play_restores_the_game_and_its_seats(kinds, tmp_path):
    old, new = (new_location(kind, tmp_path) for kind in kinds)
    token, file = new_token(), tmp_path / "monday.db"
    async with running(Settings("127.0.0.1", 0, old)) as server:
        code = await server.runner.open_table(lobby.opening("mot", digest(token)))
        async with Device(server.own_url(), code, token) as ana:
            for name in ("Ana", "Bo"):
                await ana.do("sit", name=name)
            await ana.do("start")
            await ana.act(0, "roll")
            copying = asyncio.create_task(asyncio.to_thread(backup, file, "--db", old))
            while not copying.done():
                await ana.do("react", seat=0, reaction="wow")
                await asyncio.sleep(0.01)
    assert copying.result().stdout == f"Copied 1 table to {file}.\n"
    assert [path.name for path in tmp_path.glob("*monday*")] == ["monday.db"]

    restored = backup(file, "--restore", "--db", new, "--json")
    assert json.loads(restored.stdout) == {"tables": 1, "present": 0, "damaged": 0}
    assert "1 table was there already" in backup(file, "--restore", "--db", new).stdout
    async with (
        running(Settings("127.0.0.1", 0, new)) as server,
        Device(server.own_url(), code, token) as again,
    ):
        assert again.play["view"]["state"] == ana.play["view"]["state"]
        await again.do("resume")
        assert (await again.act(1, "announce", letters=5))["type"] == "update"


def test_a_restore_that_brings_nothing_back_says_what_to_try(tmp_path):
    open_store(empty := tmp_path / "empty.db").close()
    stored_tables(db := tmp_path / "games.db", 1)
    assert "holds no tables" in backup(empty, "--restore", "--db", db).stdout
    backup(file := tmp_path / "monday.db", "--db", db)
    told = backup(file, "--restore", "--db", db).stdout
    assert "restore it into a new --db" in told and "holds no tables" not in told


def test_a_slip_is_refused_and_makes_or_replaces_no_file(tmp_path):
    db, notes, missing = tmp_path / "games.db", tmp_path / "notes.txt", tmp_path / "missing.db"
    open_store(db).close()
    notes.write_text("Buy dice. " * 100)
    for arguments, reason in [
        ((notes, "--db", db), "exists already"),
        ((db, "--db", db), "exists already"),
        ((tmp_path / "no folder" / "copy.db", "--db", db), "Cannot write"),
        ((tmp_path / "copy.db", "--db", missing), "Cannot use"),
        ((missing, "--restore", "--db", db), "Cannot use"),
        ((notes, "--restore", "--db", missing), "not a database"),
    ]:
        result = backup(*arguments)
        assert result.exit_code == 1 and reason in result.stderr
    assert sorted(tmp_path.iterdir()) == [db, notes] and notes.read_text().startswith("Buy")


def stored_tables(location, count):
    """Real tables, whose codes it gives."""
    body = encode_entry(Entry(1.0, lobby.opening("mot", digest(new_token()))))
    filler = encode_entry(Entry(2.0, [HostChanged("x" * 300)]))
    codes = [f"{10_000_000 + 70_001 * n}" for n in range(count)]
    with closing(open_store(location)) as store:
        store.extend([Row(c, n, 1.0, filler if n else body) for c in codes for n in range(4)])
    return codes


def test_a_restore_writes_neither_to_the_backup_nor_beside_it(tmp_path):
    stored_tables(tmp_path / "games.db", 2)
    (shelf := tmp_path / "shelf").mkdir()
    backup(file := shelf / "monday #1?.db", "--db", tmp_path / "games.db")
    file.chmod(0o400)
    shelf.chmod(0o500)
    before = file.read_bytes(), file.stat().st_mtime_ns, shelf.stat().st_mtime_ns
    assert "Restored 2 tables" in backup(file, "--restore", "--db", tmp_path / "new.db").stdout
    assert (file.read_bytes(), file.stat().st_mtime_ns, shelf.stat().st_mtime_ns) == before


def test_a_store_that_was_not_closed_restores_with_its_latest_moves(tmp_path):
    with closing(open_store(tmp_path / "games.db")):
        stored_tables(tmp_path / "games.db", 2)
        result = backup(tmp_path / "games.db", "--restore", "--db", tmp_path / "new.db")
    assert "Restored 2 tables" in result.stdout


def test_what_is_not_a_backup_is_refused_and_left_as_it_is(tmp_path):
    stored_tables(real := tmp_path / "games.db", 20)
    with closing(sqlite3.connect(blank := tmp_path / "blank.db")) as db:
        db.execute("VACUUM")
    file, new = tmp_path / "monday.db", tmp_path / "new.db"
    for content, reason in [
        (b"\n", "not a database"),
        (blank.read_bytes(), "another program"),
        (real.read_bytes()[:9000], "cut short"),
        (b"", "empty file"),
    ]:
        file.write_bytes(content)
        result = backup(file, "--restore", "--db", new)
        assert result.exit_code == 1 and reason in result.stderr and file.name in result.stderr
        assert file.read_bytes() == content and not new.exists()
    assert "empty file" in backup(new, "--db", file).stderr
    assert not file.read_bytes() and not new.exists()


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_damaged_tables_are_counted_and_named(kind, tmp_path):
    db, file = new_location(kind, tmp_path), tmp_path / "monday.db"
    *damaged, _ = gap, garbled, senseless, _ = stored_tables(db, 4)
    with closing(open_store(db)) as store:
        store._query("DELETE FROM entries WHERE code = ? AND seq = 1", gap)
        store.append([Row(garbled, 4, 1.0, b"{\xff")])
        store.append([Row(senseless, 4, 1.0, encode_entry(Entry(3.0, [SeatRemoved(7)])))])
    counted = json.loads(backup(file, "--db", db, "--json").stdout)
    assert counted == {"tables": 1, "present": 0, "damaged": 3, "damaged_tables": damaged}
    if kind == "sqlite":  # whose backup keeps them
        told = backup(file, "--restore", "--db", tmp_path / "new.db").stdout
        assert "Restored 1 table" in told and f"cannot be restored: {', '.join(damaged)}." in told


def missing_and_named(codes, db, names):
    """The tables that `db` lacks. Each must be among these names, which may be ranges."""
    with closing(open_store(db)) as store:
        missing = set(codes) - {head.code for head in store.heads()}
    assert all(any(name[:8] <= code <= name[-8:] for name in names) for code in missing)
    return missing


@pytest.mark.parametrize("lost", [[0], [-1], [5, 20]], ids=str)
def test_a_damaged_page_loses_only_the_tables_on_it(tmp_path, lost):
    codes = stored_tables(db := tmp_path / "games.db", 100)
    leaves = pages.leaves(db)
    pages.zero(db, *(leaves[index] for index in lost))
    saved = json.loads(backup(tmp_path / "monday.db", "--db", db, "--json").stdout)
    restored = backup(tmp_path / "monday.db", "--restore", "--db", tmp_path / "new.db", "--json")
    assert json.loads(restored.stdout) == saved
    missing = missing_and_named(codes, tmp_path / "new.db", saved["damaged_tables"])
    assert 0 < len(missing) == 100 - saved["tables"] <= 5 * len(lost)
    with closing(open_store(db)) as store:
        assert {head.code for head in store.heads()} >= set(codes) - missing


@pytest.mark.parametrize("change", ["body = CAST(x'7bff' AS TEXT)", "body = 7"])
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_value_of_the_wrong_type_stops_no_restore(tmp_path, kind, change):
    damaged, sound = stored_tables(db := tmp_path / "old.db", 2)
    with closing(open_store(db)) as store:
        store._query(f"UPDATE entries SET {change} WHERE code = ? AND seq = 1", damaged)
        store._query("UPDATE entries SET at = 'x' WHERE code = ? AND seq = 1", sound)
    result = backup(db, "--restore", "--db", new_location(kind, tmp_path), "--json")
    assert json.loads(result.stdout)["damaged_tables"] == [damaged]


@pytest.mark.parametrize("garbled", [b"9", b"q", b"\xb1"])
def test_a_garbled_code_makes_no_restore_leap_over_tables(tmp_path, garbled):
    codes = stored_tables(db := tmp_path / "games.db", 100)
    # Its first row. How many bytes the row's time takes depends on SQLite's version.
    first_digit = rb'(?s)1(?=%b.{0,8}\{"at":1\.0)' % codes[5][1:].encode()
    db.write_bytes(re.sub(first_digit, garbled, db.read_bytes()))
    restored = json.loads(backup(db, "--restore", "--db", tmp_path / "new.db", "--json").stdout)
    missing = missing_and_named(codes, tmp_path / "new.db", restored["damaged_tables"])
    assert codes[5] in missing <= set(codes[4:7])  # a search for its neighbour may be sent astray


async def test_damage_neither_stops_the_deleting_of_old_tables_nor_ages_a_new_one(tmp_path):
    codes = stored_tables(db := tmp_path / "games.db", 100)
    with closing(open_store(db)) as store:
        recent = encode_entry(Entry(time.time(), []))
        store.append([Row(codes[50], 4, 1.0, recent), Row(codes[60], 4, "never", recent)])
        store.extend([Row(codes[2], seq, 1.0, b"<%d>" % seq * 80) for seq in range(4, 100)])
    pages.zero(db, pages.leaves(db, b"<50>")[0])
    async with NativeRunner(open_store(db)) as runner:
        await runner.forget_older_than(3600)
        assert set(await runner.recent(100)) == {codes[2], codes[50], codes[60]}


@pytest.mark.parametrize(
    ("kind", "copied"),
    [("sqlite", "monday.db"), ("postgres", "monday.db"), ("sqlite", "restored.db")],
)
def test_a_backup_copied_over_a_crashed_store_is_not_damaged_by_its_wal(kind, copied, tmp_path):
    codes = stored_tables(source := new_location(kind, tmp_path), 30)
    backup(tmp_path / "monday.db", "--db", source)
    backup(tmp_path / "monday.db", "--restore", "--db", tmp_path / "restored.db")
    file, db, wal = tmp_path / copied, tmp_path / "crashed.db", tmp_path / "crashed.db-wal"
    with closing(open_store(db)):
        stored_tables(db, 2)
        left_by_a_crash = wal.read_bytes()
    wal.write_bytes(left_by_a_crash)
    db.write_bytes(file.read_bytes())

    new = tmp_path / "new.db"
    for arguments in [(new, "--db", db), (db, "--restore", "--db", new)]:
        result = backup(*arguments)
        assert result.exit_code == 1 and f"move {wal} away" in result.stderr
    assert (db.read_bytes(), wal.read_bytes()) == (file.read_bytes(), left_by_a_crash)
    wal.unlink()
    with closing(open_store(db)) as store:
        assert [head.code for head in store.heads()] == codes


def test_a_folder_is_not_taken_for_the_name_of_a_backup(tmp_path):
    stored_tables(db := tmp_path / "games.db", 1)
    (shelf := tmp_path / "shelf").mkdir()
    for folder in (shelf, f"{tmp_path}/new/"):
        for arguments in [(folder,), (folder, "--restore")]:
            result = backup(*arguments, "--db", db)
            assert result.exit_code == 1 and "names a folder" in result.stderr
    assert sorted(tmp_path.rglob("*")) == [db, shelf]


def test_a_backup_does_not_replace_a_link_to_a_missing_file(tmp_path):
    stored_tables(db := tmp_path / "games.db", 1)
    (link := tmp_path / "monday.db").symlink_to(tmp_path / "unplugged" / "monday.db")
    assert "exists already" in backup(link, "--db", db).stderr
    assert link.is_symlink()
