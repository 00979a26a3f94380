"""boardgame.io under the same load: its server, and a client of its protocol."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from benchmarks.server.load import SEATS, LoadTable

PACKAGE = "boardgame.io@0.50.2"


def install(folder: Path) -> None:
    if (folder / "node_modules" / "boardgame.io").exists():
        return
    if not (npm := shutil.which("npm")):
        raise click.ClickException("The comparison needs Node.js and npm.")
    folder.mkdir(parents=True, exist_ok=True)
    quiet = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
    subprocess.run([npm, "install", "--prefix", str(folder), *quiet, PACKAGE], check=True)


@contextmanager
def serving(folder: Path) -> Iterator[tuple[int, str]]:
    """The server's process id and URL."""
    env = os.environ | {"NODE_ENV": "production", "NODE_PATH": str(folder / "node_modules")}
    script = Path(__file__).with_suffix(".cjs")
    with subprocess.Popen(["node", str(script)], env=env, stdout=subprocess.PIPE) as node:
        assert node.stdout
        try:
            yield node.pid, f"http://127.0.0.1:{int(node.stdout.readline())}/"
        finally:
            node.kill()


class DiceTable(LoadTable):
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

    async def read(self, seat: int, text: str) -> None:
        if text == "2":
            await self.sockets[seat].send_str("3")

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
