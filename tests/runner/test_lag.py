"""A slow link does not lose the race. Lags are long here, so that no result hangs on timing."""

import asyncio

import pytest

from tests.runner.test_runner import Guest, seated, until
from tests.serving import Device
from tests.slow_link import slow_link
from toutcourt.runner import lag
from toutcourt.table import lobby
from toutcourt.web.server import running
from toutcourt.web.settings import Limits, Settings


@pytest.fixture
async def race(tmp_path):
    async with seated(str(tmp_path / "db"), "mot", ["ana", "bo"]) as (runner, ana, bo):
        await ana.ask(ana.act(0, "roll"))
        yield runner, ana, bo


def set_lag(guest, seconds):
    guest.client.live.handicaps.set_lag(guest.client, seconds)


@pytest.mark.parametrize(("bos_lag", "winner"), [(0.3, 1), (0.01, 0)])
async def test_the_announcement_that_was_made_first_wins(race, bos_lag, winner):
    _, ana, bo = race
    set_lag(bo, bos_lag)
    ana.client.submit(ana.act(0, "announce", letters=5))
    bo.client.submit(bo.act(1, "announce", letters=5))
    await until(lambda: ana.errors or bo.errors)
    assert ana.table.match.play.state.claim.seat == winner


async def test_the_allowance_is_capped_and_a_spectator_has_none(race):
    runner, ana, bo = race
    set_lag(await Guest().join(runner, ana.table.code, "tv"), 0.2)
    assert ana.client.live.handicaps.slowest == 0
    set_lag(bo, 60)
    assert ana.client.live.handicaps.slowest == lag.MOST_LAG
    bo.client.leave()
    assert ana.client.live.handicaps.slowest == 0


async def test_held_requests_keep_their_order_and_outlast_their_socket(race):
    _, ana, bo = race
    set_lag(bo, 0.2)
    ana.client.submit(ana.act(0, "draft", text="ch"))
    set_lag(bo, 0)
    ana.client.submit(ana.act(0, "draft", text="chat"))
    ana.client.leave()
    await until(lambda: "ana" not in ana.table.nodes)
    assert ana.table.match.play.drafts == {0: "chat"}


async def test_a_game_of_turns_waits_for_nobody(tmp_path):
    async with seated(str(tmp_path / "db"), "versailles", ["ana", "bo"]) as (_, ana, bo):
        set_lag(bo, 0.3)
        assert ana.client.live.handicaps.slowest == 0


async def test_the_server_measures_a_slow_link_itself(tmp_path):
    settings = Settings(host="127.0.0.1", port=0, db=str(tmp_path / "db"))
    async with running(settings) as context, slow_link(context.port, 0.1) as url:
        code = await context.runner.open_table(lobby.opening("mot", None))
        async with Device(url, code) as bo:
            for kind, fields in (("sit", {"name": "Bo"}), ("add_bot", {}), ("start", {})):
                await bo.do(kind, **fields)
            assert 0.1 <= context.runner.live_tables[code].handicaps.slowest <= lag.MOST_LAG


async def test_a_player_who_says_nothing_is_timed_by_the_pings_for_silence(tmp_path):
    limits = Limits(silence_seconds=3)
    settings = Settings(host="127.0.0.1", port=0, db=str(tmp_path / "db"), limits=limits)
    async with running(settings) as context, slow_link(context.port, 0.05) as url:
        code = await context.runner.open_table(lobby.opening("mot", None))
        async with Device(url, code) as bo:
            for kind, fields in (("sit", {"name": "Bo"}), ("add_bot", {}), ("start", {})):
                await bo.do(kind, **fields)
            await bo.sync()
            live = context.runner.live_tables[code]
            listening = asyncio.create_task(bo.until(lambda: False))
            live.handicaps.set_lag(live.clients[0], 0)
            await until(lambda: live.handicaps.slowest >= 0.05)
            listening.cancel()
