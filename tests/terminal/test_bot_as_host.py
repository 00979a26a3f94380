"""At a table that a TV opened, the first to sit is the host, even if it is somebody's bot."""

import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from tests.serving import Device
from tests.terminal.remote import Hosted
from tests.terminal.terminals import environment

pytestmark = pytest.mark.usefixtures("data_folder")


async def test_bots_that_sat_first_leave_the_table_to_a_person(server):
    table = Hosted(server, "versailles", host=False)
    async with Device(server.url, table.code) as ana, AsyncExitStack() as stack:
        for count, level in enumerate(("easy", "random"), 1):
            command = (sys.executable, "-m", "toutcourt", "bot", table.link, level)
            bot = await asyncio.create_subprocess_exec(*command, env=environment())
            stack.push_async_callback(bot.wait)
            stack.callback(bot.kill)
            await ana.until(lambda count=count: len(ana.room["seats"]) == count)
        await ana.do("sit", name="Ana")
        await ana.until(lambda: ana.room["owner"] == ana.room["seats"][2]["device"])
        await ana.do("start")
        assert ana.room["phase"] == "playing"
