"""A keystroke costs no row, and yet what was typed is there whenever it is needed."""

import time
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from tests.killing import stored_entries
from tests.runner.test_runner import Guest, until
from toutcourt.director import LEADER
from toutcourt.errors import Refused
from toutcourt.native import NativeRunner
from toutcourt.runner import drafts, outgoing
from toutcourt.store import open_store
from toutcourt.table import lobby, log, views
from toutcourt.table import messages as m

PATIENT = {"count_seconds": 10, "grace_seconds": 120}
PATIENT |= dict.fromkeys(["silence_seconds", "answer_seconds", "result_seconds"], 600)
KINDS = ["race", "everybody", "race in teams", "everybody in teams"]
every_kind = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture(autouse=True)
def long_hold(monkeypatch):
    """So that no test passes, or fails, because the time ran out."""
    monkeypatch.setattr(drafts, "HOLD_SECONDS", 3600)


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games.db")


class Player(Guest):
    @property
    def seat(self):
        return self.table.seats_of(self.client.caller.device)[0]

    async def do(self, kind, key="", **fields):
        await self.ask(replace(self.act(self.seat, kind, **fields), key=key))

    async def type(self, word):
        """As version 1.0's page does: the whole word so far, at each key."""
        for length in range(1, len(word) + 1):
            await self.do("draft", text=word[:length])

    def stored(self, table=None):
        return views.private(table or self.table, self.client.caller.device)[self.seat]["draft"]


@asynccontextmanager
async def rolled(db, kind="race"):
    """A runner, a leader and four players, with the dice thrown."""
    async with NativeRunner(open_store(db)) as runner:
        code = await runner.open_table(lobby.opening("mot", "leader"))
        leader = await Guest().join(runner, code, "leader")
        settings = PATIENT | {"variant": kind.split()[0]}
        await leader.ask(m.Configure(settings=settings, house={"led": True}))
        players = [await Player().join(runner, code, name) for name in ("ana", "bo", "cy", "di")]
        for player in players:
            await player.ask(m.Sit("Player"))
        if "teams" in kind:
            await leader.ask(m.DealTeams(2))
        await leader.ask(m.Start())
        await leader.ask(leader.act(LEADER, "next" if "everybody" in kind else "roll"))
        assert leader.table.match.play.state.phase in ("search", "answer")
        yield runner, leader, players


@asynccontextmanager
async def second_node(db):
    async with NativeRunner(open_store(db)) as runner:
        yield runner


def skip_to(monkeypatch, moment):
    """Set the clock forward, and let it run on from there."""
    wall_clock = time.time
    ahead = moment - wall_clock()
    monkeypatch.setattr(time, "time", lambda: wall_clock() + ahead)


@every_kind
@pytest.mark.parametrize(("hold", "rows"), [(True, 1), (False, 8)], ids=["held", "row a key"])
async def test_a_word_and_the_move_that_plays_it_take_one_row(db, kind, hold, rows, monkeypatch):
    if not hold:
        monkeypatch.setattr(drafts.Drafts, "may_hold", lambda *given: False)
    async with rolled(db, kind) as (_, _, [ana, *_]):
        before = ana.table.length
        await ana.type("chateau")
        if "race" in kind:
            await ana.do("announce", letters=7)
        else:
            await ana.do("hand_in", word="chateau")
        assert (ana.table.length - before, ana.stored(), ana.errors) == (rows, "chateau", [])


@every_kind
async def test_the_words_of_a_table_share_one_row_when_they_have_waited_long_enough(
    db, kind, monkeypatch
):
    async with rolled(db, kind) as (_, leader, players):
        before, heard = leader.table.length, [len(each.heard) for each in (leader, *players)]
        for number, player in enumerate(players):
            await player.type(f"word{number}")
        assert leader.table.length == before
        monkeypatch.setattr(drafts, "HOLD_SECONDS", 0)
        leader.client.live.refresh()
        await until(lambda: leader.table.length > before)
        await leader.ask()
        assert [each.stored() for each in players] == [f"word{n}" for n in range(4)]
        assert leader.table.length == before + 1
        assert [len(each.heard) for each in (leader, *players)] == heard


async def test_nobody_is_shown_a_word_or_told_that_it_is_safe_before_it_is_stored(db):
    async with rolled(db) as (runner, _, [ana, *_]):
        other_tab = await Player().join(runner, ana.table.code, "ana")
        await ana.type("chat")
        assert len(other_tab.heard) == 1
        await ana.do("draft", key="safe", text="chat")
        assert ana.heard[-1] == outgoing.Ack("safe")
        assert stored_entries(db, ana.table.code)[-1].changes[0].steps[0]["text"] == "chat"
        assert other_tab.heard[-1] == outgoing.Private({0: {"draft": "chat"}})


async def test_a_word_that_is_rubbed_out_or_refused_leaves_nothing(db):
    async with rolled(db) as (_, _, [ana, bo, *_]):
        await ana.type("chat")
        await ana.do("draft", text="")
        await ana.do("draft", text="x" * 65)
        await ana.ask(ana.act(1, "draft", text="hers"), m.Act(0, "0.0.0", {"type": "draft"}))
        await bo.do("give_up")
        assert ana.errors == ["bad_message", "not_your_seat", "bad_message"]
        assert ana.table.match.play.drafts == {}


@every_kind
@pytest.mark.parametrize("hangs_up", [True, False], ids=["closed", "left dangling"])
async def test_a_reload_finds_the_word(db, kind, hangs_up):
    async with rolled(db, kind) as (runner, _, [ana, *_]):
        await ana.type("cha")
        if hangs_up:
            ana.client.leave()
        again = await Player().join(runner, ana.table.code, "ana")
        assert again.heard[0].private[again.seat]["draft"] == "cha"


@every_kind
@pytest.mark.parametrize("hangs_up", [True, False], ids=["closed", "left dangling"])
async def test_a_reload_that_lands_on_another_node_gets_the_word(db, kind, hangs_up):
    async with rolled(db, kind) as (_, _, [ana, *_]), second_node(db) as other:
        await ana.type("cha")
        if hangs_up:
            ana.client.leave()
        again = await Player().join(other, ana.table.code, "ana")
        await until(lambda: again.client.private[again.seat]["draft"] == "cha")


async def test_an_old_word_does_not_replace_one_typed_since_on_another_node(db, monkeypatch):
    async with rolled(db) as (_, _, [ana, bo, *_]), second_node(db) as other:
        await ana.type("cha")
        monkeypatch.setattr(ana.client.live, "refresh", lambda: None)  # this node is slow to hear
        again = await Player().join(other, ana.table.code, "ana")
        await again.type("chien")
        await bo.do("give_up")
        assert (ana.stored(), bo.errors) == ("chien", [])


@every_kind
async def test_a_clean_stop_stores_the_word(db, kind):
    async with rolled(db, kind) as (_, _, [ana, *_]):
        await ana.type("cha")
    async with second_node(db) as other:
        assert ana.stored(await other.peek(ana.table.code)) == "cha"


def word_played(table):
    play = table.match.play
    if hasattr(play, "grid"):
        return play.grid and play.grid[-1].word
    return next((each.word for each in play.state.rounds[-1].answers), None)


@every_kind
@pytest.mark.parametrize("ended_by", ["this node", "another node"])
async def test_the_word_counts_when_the_time_is_up(db, kind, ended_by, monkeypatch):
    async with rolled(db, kind) as (_, _, [ana, *_]), second_node(db) as other:
        live, tv = ana.client.live, await Guest().join(other, ana.table.code, "tv")
        if "race" in kind:
            await ana.do("announce", letters=4)
            skip_to(monkeypatch, views.play(ana.table).view.deadline)
            live.check_clock()
            await until(lambda: ana.table.match.play.state.phase == "reveal")
        await ana.type("chat")
        assert ana.stored() == ""
        end = views.play(ana.table).view.deadline
        if ended_by == "this node":
            monkeypatch.setattr(drafts.Drafts, "plan", lambda self: None)
            tv.client.live._clock.stop()
            ringer = live
        else:
            monkeypatch.setattr(drafts, "MARGIN_SECONDS", 60)
            live._clock.stop()
            skip_to(monkeypatch, end - drafts.MARGIN_SECONDS)
            live.check_clock()
            await until(lambda: ana.stored(tv.table) == "chat")
            ringer = tv.client.live
        skip_to(monkeypatch, end)
        ringer.check_clock()
        await until(lambda: word_played(tv.table))
        assert word_played(tv.table) == "chat"


async def test_a_word_outlasts_a_store_that_fails(db, monkeypatch):
    async def refuse(row):
        raise Refused("disk_full")

    async with rolled(db) as (runner, _, [ana, bo, *_]):
        await ana.type("cha")
        with monkeypatch.context() as failing:
            failing.setattr(runner.journal, "append", refuse)
            await bo.do("give_up")
        assert (bo.errors, ana.stored()) == (["disk_full"], "")
        await bo.ask(m.OfferPass("p" * 22))
        assert ana.stored() == "cha"


async def test_erasing_takes_the_words_that_were_not_yet_stored(db):
    async with rolled(db) as (_, leader, [ana, *_]):
        await ana.type("zorglub")
        await leader.ask(m.Erase())
    assert b"zorglub" not in b"".join(map(log.encode_entry, stored_entries(db, ana.table.code)))


async def test_a_latecomers_word_is_paid_for_by_the_guests(db):
    async with rolled(db) as (runner, leader, players):
        eve = await Player().join(runner, leader.table.code, "eve")
        await eve.ask(m.Sit("Eve"))
        for player in players:
            await player.do("give_up")
        await until(lambda: leader.table.match.play.grid)
        await leader.ask(leader.act(LEADER, "roll"))
        await eve.type("cha")
        await players[0].do("give_up")
        assert eve.stored() == "cha" and stored_entries(db, eve.table.code)[-1].by_guest
