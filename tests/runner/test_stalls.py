"""Whatever would stop a game says so, or is got over."""

import asyncio
import logging
import os
import time

import pytest

from tests.runner.test_runner import Guest, seated, until
from toutcourt.errors import Refused
from toutcourt.native import NativeRunner as Runner
from toutcourt.runner import live_table
from toutcourt.store import open_store
from toutcourt.table import lobby, messages


async def test_a_countdown_ends_although_the_clock_was_set_back(tmp_path, monkeypatch):
    settings = {"count_seconds": 0.2, "grace_seconds": 0}
    async with seated(str(tmp_path / "db"), "mot", ["ana", "bo"], settings) as (_, ana, _):
        await ana.ask(ana.act(0, "roll"))
        await ana.ask(ana.act(0, "announce", letters=8))
        wall_clock = time.time
        monkeypatch.setattr(time, "time", lambda: wall_clock() - 3600)
        await until(lambda: ana.table.match.play.grid)


async def test_a_bot_whose_process_always_dies_pauses_the_game(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(live_table, "RETRY_SECONDS", 0.01)
    async with Runner(open_store(str(tmp_path / "db")), workers=1) as runner:
        run = runner.bots.run
        ana = await Guest().join(
            runner, await runner.open_table(lobby.opening("versailles", "ana")), "ana"
        )
        with monkeypatch.context() as broken:
            broken.setattr(runner.bots, "run", lambda *_: run(os._exit, 1))
            quick = messages.Configure(settings={"bot_seconds": 0, "rounds": 1})
            await ana.ask(quick, *[messages.AddBot("medium")] * 2, messages.Start())
            await until(lambda: ana.table.pause)
        assert ana.table.pause.reason == "failed"
        [line] = [record for record in caplog.records if record.levelno >= logging.ERROR]
        assert "died" in line.getMessage() and not line.exc_info
        await ana.ask(messages.Resume())
        await until(lambda: not ana.table.running)


async def test_a_refusal_does_not_stall_a_table_whose_loop_starts_tasks_eagerly(tmp_path):
    """As the full-screen terminal's does, from Python 3.12."""
    async with seated(str(tmp_path / "db"), "mot", ["ana", "bo"]) as (_, ana, bo):
        asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
        await asyncio.sleep(0.01)
        await bo.ask(messages.AddBot())
        await ana.ask(messages.Pause())
        assert bo.errors == ["host_only"] and ana.table.pause


async def test_a_missing_row_is_logged(tmp_path, caplog):
    db = str(tmp_path / "db")
    async with seated(db, "mot", ["ana", "bo"]) as (_, ana, _):
        code = ana.table.code
    async with Runner(open_store(db)) as runner:
        await runner.journal.call(runner.journal.store._query, "DELETE FROM entries WHERE seq = 2")
        with pytest.raises(Refused):
            await runner.table(code)
    assert f"Table {code} is damaged" in caplog.text
