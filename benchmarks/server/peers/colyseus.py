"""A client of Colyseus's protocol, for the server in colyseus.mjs.

That server pings every socket every 3 s, and aiohttp answers as a browser would.
"""

from msgspec import msgpack

from benchmarks.server.load import SEATS, LoadTable

_JOIN_ROOM, _ROOM_DATA = b"\x0a", b"\x0d"


class ColyseusTable(LoadTable):
    async def set_up(self) -> None:
        self._moves = 0
        way_in = "create/dice"
        for _ in range(SEATS):
            async with self.session.post(f"{self.url}matchmake/{way_in}", json={}) as reply:
                seat = await reply.json()
            way_in = f"joinById/{seat['roomId']}"
            socket = await self.session.ws_connect(
                f"{self.url}{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
            )
            await socket.receive()
            await socket.send_bytes(_JOIN_ROOM)
            await socket.receive()  # the whole state
            self.sockets.append(socket)
        self.listen()

    async def read(self, seat: int, data: bytes) -> None:
        self.weigh(seat, data)

    async def move(self) -> float:
        turn, placing = divmod(self._moves, 2)
        self._moves += 1
        name, key = map(msgpack.encode, ("place" if placing else "roll", f"k{self._moves}"))
        return await self.exchange(turn % SEATS, _ROOM_DATA + name + key, key)
