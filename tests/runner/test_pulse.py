"""Tables play on one pulse. Pulses are made endless here, so that no result hangs on timing."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from tests.runner.test_runner import Guest, until
from toutcourt.native import NativeRunner
from toutcourt.runner import pulse
from toutcourt.store import open_store
from toutcourt.table import lobby, messages

ENDLESS = 3600


async def some_turns_of_the_loop():
    await asyncio.sleep(0.05)


def new_pulse(*, dear):
    store = SimpleNamespace(commits_are_dear=dear)
    return pulse.Pulse(SimpleNamespace(store=store, last_commit_seconds=0))


async def just_played(*codes, dear):
    played, pace = [], new_pulse(dear=dear)
    for code in codes:
        pace.play_next(code, partial(played.append, code))
    await until(lambda: played)
    played.clear()
    return pace, played


async def test_a_table_that_is_alone_waits_for_nobody_but_a_second_one_does(monkeypatch):
    monkeypatch.setattr(pulse, "SECONDS", ENDLESS)
    pace, played = await just_played("A", dear=False)
    pace.play_next("A", partial(played.append, "A"))
    await until(lambda: played)
    pace.play_next("B", partial(played.append, "B"))
    await some_turns_of_the_loop()
    assert played == ["A"]


@pytest.mark.parametrize("last", ["one more", "busy"])
async def test_where_commits_are_dear_a_few_wait_for_more_unless_one_is_busy(monkeypatch, last):
    monkeypatch.setattr(pulse, "LONG_SECONDS", ENDLESS)
    pace, played = await just_played("busy", dear=True)
    few = [str(n) for n in range(pulse.FEW - 1 if last == "one more" else 1)]
    for code in few:
        pace.play_next(code, partial(played.append, code))
    await some_turns_of_the_loop()
    assert not played
    pace.play_next(last, partial(played.append, last))
    await until(lambda: played == [*few, last])


async def test_messages_are_read_in_order_before_any_table_plays():
    done, pace = [], new_pulse(dear=False)
    pace.play_next("A", partial(done.append, "A"))
    for data in (b"first", b"second"):
        pace.read_next(done.append, data)
    assert not done
    await until(lambda: len(done) == 3)
    assert done == [b"first", b"second", "A"]


async def test_the_last_commits_time_is_taken_from_the_wait(tmp_path, monkeypatch):
    async with NativeRunner(open_store(str(tmp_path / "db"))) as runner:
        codes = [await runner.open_table(lobby.opening("mot", "ana")) for _ in range(2)]
        first, second = [await Guest().join(runner, code, "ana") for code in codes]
        await first.ask(messages.Sit("Ana"))
        assert 0 < runner.journal.last_commit_seconds < runner.journal.commit_seconds
        monkeypatch.setattr(pulse, "SECONDS", ENDLESS)
        runner.journal.last_commit_seconds = ENDLESS
        second.client.submit(messages.Sit("Ana"))
        await until(lambda: second.table.seats)


async def test_moves_that_come_one_by_one_share_a_dear_commit(tmp_path, monkeypatch):
    monkeypatch.setattr(pulse, "LONG_SECONDS", ENDLESS)
    store = open_store(str(tmp_path / "db"))
    store.commits_are_dear = True
    async with NativeRunner(store) as runner:
        codes = [await runner.open_table(lobby.opening("mot", "ana")) for _ in range(pulse.FEW + 1)]
        first, *others = [await Guest().join(runner, code, "ana") for code in codes]
        await first.ask(messages.Sit("Ana"))
        for guest in others:
            await guest.ask()
        before = runner.journal.commits
        for guest in others:
            guest.client.submit(messages.Sit("Ana"))
            await asyncio.sleep(0.001)
        await until(lambda: all(guest.table.seats for guest in others))
        assert runner.journal.commits == before + 1
