"""A real `toutcourt serve` process on loopback, and a small client for its socket."""

import asyncio
import itertools
import json
import os
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import aiohttp

from toutcourt.table.identity import new_token

PATIENCE = 60  # seconds; only a failing test waits this long

Json = dict[str, Any]
Headers = Mapping[str, str] | None

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_keys = itertools.count()


class Server:
    """`with Server(tmp_path) as server:`. It keeps its port and its database across restarts."""

    def __init__(
        self,
        folder: str | Path,
        *flags: str,
        db: str | Path | None = None,
        env: Mapping[str, str] | None = None,
        launcher: Sequence[str] = ("-m", "toutcourt"),
    ) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.db = str(db or self.folder / "games.db")
        self.flags = flags
        self.env = dict(env or {})
        self.launcher = launcher
        self.port = 0
        self.process: subprocess.Popen[bytes]
        self._log = self.folder / "server.log"

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def log(self) -> str:
        """All that it has printed, in every run."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self) -> Self:
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--db", self.db]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TOUTCOURT_")}
        with self._log.open("ab") as log:
            printed = len(self.log)
            self.process = subprocess.Popen(
                [sys.executable, *self.launcher, "serve", *where, *self.flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=inherited | {"TOUTCOURT_LANG": "en", "PYTHONUTF8": "1"} | self.env,
            )
        deadline = time.monotonic() + PATIENCE
        while not (ready := re.search(r"ready: http://127.0.0.1:(\d+)/", self.log[printed:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log[printed:]}")
            time.sleep(0.01)
        self.port = int(ready[1])
        return self

    def stop(self) -> int:
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self, *, kill: bool = False) -> Self:
        if kill:
            self.kill()
        else:
            self.stop()
        return self.start()

    @contextmanager
    def unplugged(self) -> Iterator[None]:
        """Meanwhile, its SQLite file is not there."""
        db = Path(self.db)
        aside = db.rename(db.with_name("unplugged"))
        try:
            yield
        finally:
            aside.rename(db)

    def request(self, path: str, body: object = None, headers: Headers = None) -> "Reply":
        return request(self.url + path, body, headers)

    def open_table(self, game: str, token: str, **more: object) -> str:
        reply = self.request("api/tables", {"game": game, "token": token, **more})
        assert reply.status == 201, reply.body
        return str(reply.json["code"])

    def metric(self, name: str) -> float:
        """One sample, named as /metrics writes it. A counter that has not counted yet is 0."""
        lines = self.request("metrics").body.decode().splitlines()
        return float(dict(line.rsplit(" ", 1) for line in lines).get(name, 0))


class Reply:
    def __init__(self, response: Any) -> None:
        with response:
            self.status, self.headers, self.body = (
                response.status,
                response.headers,
                response.read(),
            )

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def error(self) -> str:
        return str(self.json["error"]["code"])


def request(url: str, body: object = None, headers: Headers = None) -> Reply:
    """GET, or POST if there is a body: bytes as they are, anything else as JSON."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    asked = urllib.request.Request(url, data, dict(headers or {}))
    try:
        return Reply(_direct.open(asked, timeout=PATIENCE))
    except urllib.error.HTTPError as error:
        return Reply(error)


class Device:
    """`async with Device(server.url, code) as ana:`. `room` and `play` follow what it has read."""

    def __init__(
        self, url: str, code: str, token: str | None = None, headers: Headers = None
    ) -> None:
        self.url = url
        self.code = code
        self.token = token or new_token()
        self.headers = headers
        self.heard: list[Json] = []
        self.handle = ""
        self.version = 0
        self.room: Any = None
        self.play: Any = None
        self.private: Any = None
        self.session: aiohttp.ClientSession | None = None
        self.socket: aiohttp.ClientWebSocketResponse

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def open(self) -> Self:
        """The socket alone, with no hello."""
        await self.close()
        self.session = aiohttp.ClientSession()
        try:
            self.socket = await self.session.ws_connect(
                f"{self.url}api/tables/{self.code}/socket", headers=self.headers
            )
        except BaseException:
            await self.close()
            raise
        return self

    async def hello(self) -> Json:
        """Open the socket and return the first answer: a welcome or an error."""
        await self.open()
        await self.send({"type": "hello", "token": self.token})
        return await self.receive()

    async def connect(self) -> Self:
        first = await self.hello()
        assert first["type"] == "welcome", first
        return self

    async def close(self) -> None:
        if self.session:
            await self.session.close()
            self.session = None

    async def send(self, message: object) -> None:
        await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))

    async def receive(self) -> Json:
        """The next message. Raises ConnectionError once the socket has closed."""
        async with asyncio.timeout(PATIENCE):
            frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError(f"The socket closed with {self.socket.close_code}")
        message: Json = json.loads(frame.data)
        self.heard.append(message)
        for name in ("room", "play", "private", "version"):
            if name in message:
                setattr(self, name, message[name])
        if message["type"] == "welcome":
            self.handle = message["device"]
        return message

    async def until(self, condition: Callable[[], object]) -> None:
        """Read until `condition()` holds."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.receive()

    async def ask(self, kind: str, **fields: Any) -> Json:
        """Send a request and return its answer: an update, an ack or an error."""
        key = fields.setdefault("key", f"k{next(_keys)}")
        await self.send({"type": kind, **fields})
        while True:
            message = await self.receive()
            if message.get("key") == key or message.get("ack") == f"{self.handle}:{key}":
                return message

    async def do(self, kind: str, **fields: Any) -> Json:
        """Like `ask`, for a request that must succeed."""
        answer = await self.ask(kind, **fields)
        assert answer["type"] != "error", answer
        return answer

    async def act(self, seat: int, kind: str, **fields: Any) -> Json:
        action = {"type": kind, **fields}
        return await self.ask("act", seat=seat, turn=self.play["turn"], action=action)

    async def sync(self) -> None:
        """Read everything that the table has sent so far."""
        await self.ask("answer_claim", device="", yes=False)
