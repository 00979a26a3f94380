"""The runner on a real store, with no HTTP."""

import asyncio
import math
import os
import threading
import time
from contextlib import asynccontextmanager

import pytest

from tests.killing import stored_entries
from tests.services import new_location
from tests.serving import PATIENCE
from toutcourt.director import Alarm, Job
from toutcourt.errors import Refused
from toutcourt.mot.settings import Settings
from toutcourt.native import NativeRunner as Runner
from toutcourt.native import journal
from toutcourt.native.workers import ProcessWorkers as Workers
from toutcourt.runner import drafts, outgoing
from toutcourt.runner.alarms import AlarmClock
from toutcourt.store import Row, open_store
from toutcourt.table import lobby, log, messages, views


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


class Guest:
    async def join(self, runner, code, device):
        self.heard = []
        self.client = await runner.join(code, device, self.heard.append)
        self.table = self.client.live.table
        await until(lambda: self.heard)
        return self

    async def ask(self, *requests):
        for request in requests:
            self.client.submit(request)
        await self.client.live.settled()

    def act(self, seat, kind, **fields):
        return messages.Act(seat, self.table.turn, {"type": kind, **fields})

    @property
    def errors(self):
        return [message.code for message in self.heard if isinstance(message, outgoing.Error)]


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games.db")


@asynccontextmanager
async def seated(db, game, names, settings=None, **options):
    """A runner, and a game under way with a guest for each name."""
    async with Runner(open_store(db), **options) as runner:
        code = await runner.open_table(lobby.opening(game, names[0]))
        guests = [await Guest().join(runner, code, name) for name in names]
        for guest, name in zip(guests, names, strict=True):
            await guest.ask(messages.Sit(name))
        await guests[0].ask(messages.Configure(settings=settings or {}), messages.Start())
        yield runner, *guests


async def test_nobody_hears_of_a_move_before_it_is_on_disk(db):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, _):
        on_disk = []

        def listener(message):
            on_disk.append(len(stored_entries(db, ana.table.code)) == ana.table.length)

        await runner.join(ana.table.code, "tv", listener)
        await ana.ask(messages.React(0, "wow"), messages.Pause())
        assert on_disk == [True, True, True]


async def test_a_request_sent_again_is_acknowledged_and_not_applied(db):
    async with seated(db, "mot", ["ana", "bo"]) as (_, ana, _):
        await ana.ask(*[messages.React(0, "wow", key="once")] * 2)
        assert ana.heard[-2].ack == "ana:once"
        assert ana.heard[-1] == outgoing.Ack("once")


async def test_tables_share_commits(db):
    async with Runner(open_store(db)) as runner:
        await asyncio.gather(*(runner.open_table(lobby.opening("mot", "ana")) for _ in range(50)))
        assert (runner.journal.entries, runner.journal.commits) == (50, 1)


async def test_a_full_table_typing_shares_commits_and_loses_no_keystroke(db, monkeypatch):
    monkeypatch.setattr(drafts, "MARGIN_SECONDS", math.inf)  # as in a roll's last second
    async with seated(db, "mot", [f"p{n}" for n in range(24)]) as (runner, *guests):
        host = guests[0]
        await host.ask(host.act(0, "roll"))
        await host.ask(host.act(0, "announce", letters=30))
        before, told = runner.journal.commits, len(host.heard)
        for text in ("c", "ch", "cha", "ch"):
            for seat, guest in enumerate(guests):
                guest.client.submit(guest.act(seat, "draft", text=f"{text}{seat}"))
        await host.ask()
        assert runner.journal.commits - before == 1
        await host.ask(*(host.act(0, "draft", text=text) for text in ("slip", "ch0")))
        assert len(host.heard) == told
        code = host.table.code
    async with Runner(open_store(db)) as runner:
        stored = (await runner.peek(code)).match.play.drafts
        assert stored == {seat: f"ch{seat}" for seat in range(24)}


async def test_a_clean_stop_leaves_the_game_paused(db):
    async with seated(db, "mot", ["ana", "bo"]) as (_, ana, bo):
        pass
    assert bo.errors == ["server_stopping"]
    last = stored_entries(db, ana.table.code)[-1].changes[-1]
    assert last == log.Paused("interrupted", awaited=("ana", "bo"))


async def test_a_listener_that_fails_disturbs_nobody(db):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, bo):
        await runner.join(ana.table.code, "tv", lambda message: 1 / 0)
        await ana.ask(messages.Pause())
        assert bo.heard[-1].room.pause.reason == "asked"


async def test_an_abandoned_table_leaves_memory_and_comes_back_the_same(db):
    async with seated(db, "mot", ["ana", "bo"], idle_seconds=0.01) as (runner, ana, bo):
        other = await runner.open_table(lobby.opening("mot", "cy"))
        await Guest().join(runner, other, "cy")
        await ana.ask(ana.act(0, "roll"), messages.Pause())
        ana.client.leave()
        bo.client.leave()
        await until(lambda: list(runner.live_tables) == [other])
        again = await runner.table(ana.table.code)
        assert again is not ana.table
        assert (views.room(again), views.play(again)) == (
            views.room(ana.table),
            views.play(ana.table),
        )


async def test_looking_at_a_table_does_not_make_it_play_on(db):
    async with Runner(open_store(db)) as runner:
        seats = [log.SeatSet(n, log.Seat(f"Bot {n}", n, bot="easy")) for n in range(2)]
        quick = log.Configured("versailles", {"bot_seconds": 0}, log.TableSettings())
        code = await runner.open_table([quick, *seats, log.Started({}, 2)])
        table = await runner.table(code)
        await asyncio.sleep(0.1)
        assert table.length == 1
        await Guest().join(runner, code, "tv")
        await until(lambda: not table.running)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_only_old_tables_that_nobody_has_open_are_forgotten(kind, tmp_path):
    store, day = open_store(new_location(kind, tmp_path)), 86_400
    body = log.encode_entry(log.Entry(0, lobby.opening("mot", "ana")))
    ages = {"old": 40, "open": 50, "recent": 20}
    store.extend([Row(code, 0, time.time() - age * day, body) for code, age in ages.items()])
    async with Runner(store) as runner:
        await Guest().join(runner, "open", "tv")
        assert await runner.forget_older_than(30 * day) == 1
        assert await runner.recent(5) == ["recent", "open"]


async def test_a_table_whose_log_was_replaced_is_read_again(db):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, _):
        code = ana.table.code
        await runner.journal.call(runner.journal.store._query, "DELETE FROM entries WHERE seq > 2")
        await ana.ask(messages.Pause())
        assert ana.errors == ["table_reloading"]
        assert views.phase((await Guest().join(runner, code, "ana")).table) == "lobby"


async def test_a_store_that_hangs_refuses_moves_until_it_answers_again(db, monkeypatch):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, _):
        released = threading.Event()
        with monkeypatch.context() as impatient:
            impatient.setattr(journal, "STALL_SECONDS", 0.1)
            hung = runner.journal.call(released.wait)
            await ana.ask(messages.React(0, "wow", key="k"))
        assert ana.errors == [hung.exception().code] == ["store_unavailable"]
        released.set()
        await ana.ask(messages.React(0, "wow", key="k"))
        assert [m for m in ana.heard if getattr(m, "ack", "") == "ana:k"] == ana.heard[-1:]


async def test_a_machine_that_slept_through_a_countdown_pauses_it(db, monkeypatch):
    async with seated(db, "mot", ["ana", "bo"], {"count_seconds": 10}) as (_, ana, _):
        await ana.ask(ana.act(0, "roll"))
        await ana.ask(ana.act(0, "announce", letters=30))
        wall_clock = time.time
        monkeypatch.setattr(time, "time", lambda: wall_clock() + 3600)
        await until(lambda: ana.table.pause)
        assert (ana.table.pause.reason, ana.table.match.play.state.phase) == ("asleep", "countdown")


async def test_a_bot_that_thinks_for_ever_delays_no_other_table_and_not_the_stop(db):
    async with seated(db, "mot", ["ana", "bo"]) as (runner, ana, bo):
        clock = AlarmClock(runner.bots, lambda: None)
        clock.set(Alarm(0, "move", 0, Job(time.sleep, (3600,))))
        await until(lambda: runner.bots.pending)
        await ana.ask(messages.Pause())
        assert bo.heard[-1].room.pause and not clock.is_due
        clock.stop()


@pytest.fixture
def first_uses(monkeypatch):
    """For each list of added words, the thread that first asked for its dictionary."""
    threads, dictionary = {}, Settings.dictionary

    def watched(settings):
        threads.setdefault(settings.added, threading.current_thread())
        return dictionary(settings)

    monkeypatch.setattr(Settings, "dictionary", watched)
    return threads


async def nobody_finds_a_word(ana, bo):
    await ana.ask(ana.act(0, "roll"))
    await ana.ask(ana.act(0, "give_up"))
    await bo.ask(bo.act(1, "give_up"))
    await until(lambda: ana.table.match.play.grid)  # from now on the view needs the dictionary


async def test_no_dictionary_is_built_on_the_event_loop(db, first_uses):
    async with seated(db, "mot", ["ana", "bo"]) as (_, ana, bo):
        await nobody_finds_a_word(ana, bo)
        await ana.ask(messages.ToLobby(), messages.Configure(settings={"added": ["zorglub"]}))
        await ana.ask(messages.Start())
        await nobody_finds_a_word(ana, bo)
    assert list(first_uses) == [(), ("zorglub",)]
    assert threading.current_thread() not in first_uses.values()
    first_uses.clear()
    async with Runner(open_store(db)) as runner:
        tv = await Guest().join(runner, ana.table.code, "tv")
        assert tv.heard[0].play.view.result
    assert first_uses["zorglub",] is not threading.current_thread()


async def test_a_table_that_waits_for_its_dictionary_delays_no_other_game(db):
    async with seated(db, "versailles", ["ana", "bo"]) as (runner, ana, bo):
        code = await runner.open_table(lobby.opening("mot", "cy"))
        cy, released = await Guest().join(runner, code, "cy"), threading.Event()
        runner.loader.submit(released.wait, PATIENCE)
        starting = asyncio.create_task(
            cy.ask(messages.Sit("Cy"), messages.AddBot(), messages.Start())
        )
        await until(lambda: cy.table.match)
        await ana.ask(messages.Pause())
        assert bo.heard[-1].room.pause and not starting.done()
        released.set()
        await starting
        assert any(getattr(message, "play", None) for message in cy.heard)


async def test_a_job_starts_ahead_and_counts_only_for_the_alarm_that_asked():
    workers, rung = Workers(1), []
    clock = AlarmClock(workers, lambda: rung.append((time.time(), clock.result())))
    try:
        clock.set(Alarm(0, "move", 0, Job(str, ("stale",))))
        due = time.time() + 0.3
        clock.set(Alarm(due, "move", 0, Job(str, ("fresh",))))
        await asyncio.sleep(0)
        assert workers.pending == 1
        await until(lambda: rung)
        assert rung[0][0] >= due and {result for _, result in rung} == {"fresh"}
    finally:
        workers.close()


async def test_workers_pass_on_refusals_bound_their_queue_and_outlive_a_crash():
    workers = Workers(1, most_waiting=1)
    try:
        answers = await asyncio.gather(
            *(workers.run(lobby.opening, "chess", None) for _ in range(3)), return_exceptions=True
        )
        assert [answer.code for answer in answers] == ["unknown_game"] * 2 + ["server_busy"]
        assert answers[0].details["found"] == "chess"
        with pytest.raises(Refused):
            await workers.run(os._exit, 1)
        assert await workers.run(abs, -2) == 2
    finally:
        workers.close()
