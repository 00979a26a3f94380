"""The floor: aiohttp, a group commit to SQLite and a broadcast, with no rules and no limits.

`python -m benchmarks.server.peers.relay FILE` is the server, and `RelayTable` is its client.
"""

import asyncio
import socket
import sqlite3
import sys
import time
from collections import Counter, defaultdict

from aiohttp import web
from msgspec import json

from benchmarks.server.load import SEATS, LoadTable
from toutcourt.runner import pulse
from toutcourt.store.sqlite import MIGRATIONS
from toutcourt.web import process

_MOVE_BYTES = 200


class Relay:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {MIGRATIONS[0]}"
        )
        self._sockets: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)
        self._lengths: Counter[str] = Counter()
        self._waiting: list[tuple[str, int, float, str]] = []

    async def listen(self, request: web.Request) -> web.WebSocketResponse:
        code, client = request.match_info["code"], web.WebSocketResponse(compress=False)
        await client.prepare(request)
        self._sockets[code].append(client)
        async for received in client:
            message = json.decode(received.data)
            if message["type"] == "ping":
                pong = {"type": "pong", "t": message["t"], "now": time.time()}
                await client.send_str(json.encode(pong).decode())
            else:
                self._lengths[code] += 1
                self._waiting.append((code, self._lengths[code], time.time(), received.data))
        self._sockets[code].remove(client)
        return client

    async def commit_for_ever(self) -> None:
        while True:
            due = time.monotonic() + pulse.SECONDS
            rows, self._waiting = self._waiting, []
            if rows:
                await asyncio.to_thread(self._commit, rows)
            for code, _, _, text in rows:
                for client in self._sockets[code]:
                    await client.send_str(text)
            await asyncio.sleep(due - time.monotonic())

    def _commit(self, rows: list[tuple[str, int, float, str]]) -> None:
        with self._db:
            self._db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)


class RelayTable(LoadTable):
    pings = "after_silence"

    async def set_up(self) -> None:
        self._moves = 0
        for _ in range(SEATS):
            self.sockets.append(await self.session.ws_connect(f"{self.url}{self.number}"))
        self.listen()

    async def read(self, seat: int, data: str) -> None:
        if not data.startswith('{"type":"pong"'):
            self.weigh(seat, data)

    async def move(self) -> float:
        self._moves += 1
        key = f'"k{self._moves}"'
        text = f'{{"type":"act","key":{key}}}'.ljust(_MOVE_BYTES)
        return await self.exchange(self._moves % SEATS, text, key)


async def _serve(path: str) -> None:
    relay, app = Relay(path), web.Application()
    app.router.add_get("/{code}", relay.listen)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener).start()
    print(listener.getsockname()[1], flush=True)
    await asyncio.gather(relay.commit_for_ever(), process.collect_garbage())


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=process.new_loop) as loop:
        loop.run(_serve(sys.argv[1]))
