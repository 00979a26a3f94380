"""Stores written by every earlier version still open, and their games go on.

If this fails, saved games would be lost: mend the code. tools/store_fixture.py adds a new version.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.serving import Device
from toutcourt.record import as_json
from toutcourt.runner import history
from toutcourt.store import postgres, sqlite
from toutcourt.table import log
from toutcourt.web.server import running
from toutcourt.web.settings import Settings

FIXTURES = Path(__file__).parent / "fixtures"


async def check_games(location, name):
    tables = json.loads((FIXTURES / f"{name}.json").read_bytes())
    kinds = {(table["records"][-1]["game"], table["phase"]) for table in tables.values()}
    assert len(kinds) == 4
    async with running(Settings("127.0.0.1", 0, str(location))) as server:
        for code, then in tables.items():
            table = await server.runner.table(code)
            for number, record in enumerate(then["records"], table.past.first):
                game = await history.find(server.runner.journal, table, number)
                now = as_json(await history.record(server.runner.journal, table, game))
                assert (now["seats"], now["events"]) == (record["seats"], record["events"])
                assert record["options"].items() <= now["options"].items()
            async with Device(server.own_url(), code, then["token"]) as bo:
                assert (bo.room["phase"], bo.private) == (then["phase"], then["private"])
                assert [[seat["name"], seat["wins"]] for seat in bo.room["seats"]] == then["seats"]
                if then["phase"] == "playing":
                    assert bo.room["pause"]
                    await bo.do("resume")


@pytest.mark.parametrize("version", range(1, len(sqlite.MIGRATIONS) + 1))
async def test_sqlite(version, tmp_path):
    await check_games(shutil.copy(FIXTURES / f"sqlite-{version}.db", tmp_path), f"sqlite-{version}")


@pytest.mark.parametrize("version", range(1, len(sqlite.MIGRATIONS) + 1))
async def test_checkpoints(version, tmp_path, caplog):
    """A table would survive a checkpoint that no longer reads, so look for the warning too."""
    name = f"checkpoints-{version}"
    file = shutil.copy(FIXTURES / f"{name}.db", tmp_path)
    with closing(sqlite3.connect(file)) as rows:
        entries = [log.decode_entry(body) for (body,) in rows.execute("SELECT body FROM entries")]
    stored = {type(change) for entry in entries for change in entry.changes}
    assert {log.Checkpoint, log.Shelved, log.Erased} <= stored
    await check_games(file, name)
    assert "replayed whole" not in caplog.text


@pytest.mark.parametrize("version", range(1, len(postgres.MIGRATIONS) + 1))
async def test_postgres(version, tmp_path, postgres_server):
    """That version's schema, filled with the rows of the first SQLite fixture."""
    url = postgres_server.new_database()
    file = shutil.copy(FIXTURES / "sqlite-1.db", tmp_path)
    with psycopg.connect(url) as db, closing(sqlite3.connect(file)) as rows:
        db.execute((FIXTURES / f"postgres-{version}.sql").read_bytes())
        with db.cursor().copy("COPY entries FROM STDIN") as copy:
            for row in rows.execute("SELECT * FROM entries"):
                copy.write_row(row)
    await check_games(url, "sqlite-1")
