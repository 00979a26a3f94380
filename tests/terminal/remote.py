"""A table on a real server, its host, and a relay that can lose what passes through it."""

import asyncio
import contextlib
import socket
import threading

from tests.serving import Device
from toutcourt.table.identity import new_token

QUICK = {
    "versailles": {"rounds": 1, "bot_seconds": 0},
    "mot": {
        "language": "en",
        "target": 12,
        "dice": "gentle",
        "bot_pace": 0.01,
        "count_seconds": 0.02,
        "result_seconds": 0.1,
        "impossible_seconds": 0,
    },
}


class Hosted:
    """Its host holds no seat unless told to, and connects for each request."""

    def __init__(self, server, game, host=True, **settings):
        self.server, self.token = server, new_token()
        self.code = server.open_table(game, self.token, host=host)
        self.link = f"{server.url}#/t/{self.code}"
        if host:
            self.do("configure", settings=QUICK[game] | settings, house={"host_seconds": 3600})

    def do(self, kind, **fields):
        return self._visit(lambda device: device.do(kind, **fields))

    def act(self, seat, kind, **fields):
        answer = self._visit(lambda device: device.act(seat, kind, **fields))
        assert answer["type"] != "error", answer

    def _visit(self, errand):
        async def visit():
            async with Device(self.server.url, self.code, self.token) as device:
                return await errand(device)

        return asyncio.run(visit())

    @property
    def room(self):
        return self.server.request(f"api/tables/{self.code}").json["room"]

    @property
    def names(self):
        return [seat["name"] for seat in self.room["seats"]]

    def events(self, kind):
        record = self.server.request(f"api/tables/{self.code}/record").json
        return [event for event in record["events"] if event["type"] == kind]


def unknown_word(table):
    """Five letters that answer the dice, and that no dictionary holds."""
    return table.events("rolled")[0]["consonants"].lower() + "qq"


class Relay:
    """Serves the server under /games/. `swallow` is the direction lost: "up", "down" or "both"."""

    def __init__(self, server):
        self.swallow, self.swallowed = None, b""
        self._server, self._ends = server, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/games/"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._ends.append(self._listener)
        self.cut()

    def cut(self):
        ends, self._ends = self._ends, []
        self.swallow, self.swallowed = None, b""
        for end in ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._server.port))
                self._ends += [near, far]
                for way in ((near, far, "up"), (far, near, "down")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, direction):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if self.swallow in (direction, "both"):
                    self.swallowed += data
                elif source in self._ends:  # not cut meanwhile: no real link goes on after a gap
                    sink.sendall(data.replace(b"GET /", b"GET /x/").replace(b"/x/games/", b"/"))
            sink.shutdown(socket.SHUT_WR)
