"""A server inside the test's own process: quick to start, and its tables can be looked into."""

import asyncio

from tests.serving import PATIENCE, Device, request
from toutcourt.table.identity import new_token


class Hosted:
    def __init__(self, context, exits):
        self.context = context
        self.runner = context.runner
        self.url = context.own_url()
        self._exits = exits

    async def request(self, path, body=None, headers=None):
        return await asyncio.to_thread(request, self.url + path, body, headers)

    async def open_table(self, game, token):
        return (await self.request("api/tables", {"game": game, "token": token})).json["code"]

    def device(self, code, token=None, headers=None):
        """Not yet connected. It is closed with the server."""
        device = Device(self.url, code, token, headers)
        self._exits.push_async_callback(device.close)
        return device

    async def lobby(self, game, *names, **settings):
        """A seated device for each name. The first is the host."""
        token = new_token()
        code = await self.open_table(game, token)
        devices = [self.device(code, None if n else token) for n in range(len(names))]
        for device, name in zip(devices, names, strict=True):
            await device.connect()
            await device.do("sit", name=name)
        await devices[0].do("configure", settings=settings)
        return devices

    async def game(self, game, *names, mode="phones", **settings):
        """Like `lobby`, once the first dice are due (Versailles) or thrown (the word game)."""
        quick = {"bot_seconds": 0} if game == "versailles" else {"silence_seconds": 600}
        host, *_ = devices = await self.lobby(game, *names, **quick | settings)
        await host.do("configure", house={"mode": mode})
        await host.do("start")
        if game == "mot":
            await host.act(0, "roll", **({"consonants": "CHT"} if mode == "referee" else {}))
        due = ("roll_off", "search") if mode == "referee" else ("throw", "search")
        for device in devices:
            await device.until(lambda d=device: d.play and phase(d) in due)
        return devices

    def length(self, device):
        """Of the log of this device's table. If it has not grown, nothing has changed."""
        return self.runner.live_tables[device.code].table.length


def phase(device):
    return device.play["view"]["state"]["phase"]


def from_address(address):
    """Headers that work with a server that trusts loopback as its proxy."""
    return {"X-Forwarded-For": address}


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)
