import asyncio
import json

import pytest
from click.testing import CliRunner

from tests.services import new_location
from tests.serving import Device
from toutcourt.cli import main
from toutcourt.store import open_store
from toutcourt.table import lobby
from toutcourt.table.identity import digest, new_token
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
