"""A client of boardgame.io's protocol, for the server in boardgame.cjs."""

import json

from benchmarks.server.load import SEATS, LoadTable


class BoardgameTable(LoadTable):
    """It speaks Socket.IO over a bare WebSocket, which is that server's cheapest transport."""

    async def set_up(self) -> None:
        self._moves = 0
        self._match = (await self._post("create", {"numPlayers": SEATS}))["matchID"]
        self._secrets = []
        for seat in map(str, range(SEATS)):
            joined = await self._post(f"{self._match}/join", {"playerID": seat, "playerName": seat})
            self._secrets.append(joined["playerCredentials"])
            socket = await self.session.ws_connect(
                f"{self.url}socket.io/?EIO=4&transport=websocket"
            )
            await socket.receive()
            await socket.send_str("40/dice,")
            await socket.receive()
            await socket.send_str(_event("sync", self._match, seat, self._secrets[-1], SEATS))
            await socket.receive()
            self.sockets.append(socket)
        self.listen()

    async def _post(self, path: str, body: object) -> dict[str, str]:
        async with self.session.post(f"{self.url}games/dice/{path}", json=body) as reply:
            return dict(await reply.json())

    async def read(self, seat: int, data: str) -> None:
        if data == "2":  # the server's heartbeat
            await self.sockets[seat].send_str("3")
        else:
            self.weigh(seat, data)

    async def move(self) -> float:
        turn, placing = divmod(self._moves, 2)
        seat = turn % SEATS
        payload: dict[str, object] = {
            "type": "place" if placing else "roll",
            "args": [],
            "playerID": str(seat),
            "credentials": self._secrets[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        text = _event("update", action, self._moves, self._match, str(seat))
        self._moves += 1
        return await self.exchange(seat, text, f'"_stateID":{self._moves}')


def _event(*parts: object) -> str:
    return "42/dice," + json.dumps(parts)
