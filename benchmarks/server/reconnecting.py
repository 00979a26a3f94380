"""A device that loses its server and comes back, as `client/table/connection.js` does."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from itertools import count
from random import random
from typing import Any

import aiohttp
from msgspec import Raw, Struct, json

from benchmarks.server.load import HEARTBEAT_SECONDS, heartbeat
from toutcourt.table.identity import new_token

_SCRIPT = files("toutcourt").joinpath("client/table/connection.js").read_text(encoding="utf-8")
_RETRY_MS = json.decode(re.findall(r"const RETRY_MS = (.*);", _SCRIPT)[0])
_SILENCE_SECONDS = 2 * HEARTBEAT_SECONDS
_REFUSED = 1008

_keys = count()


class Heard(Struct):
    """The views and patches are left unread, since four devices get the same ones."""

    type: str
    version: int = 0
    room: Raw = Raw()
    play: Raw = Raw()
    patch: Raw = Raw()
    device: str = ""
    ack: str = ""
    key: str = ""
    code: str = ""


_decode = json.Decoder(Heard).decode


class Device:
    def __init__(self, on_heard: Callable[[Heard], None]) -> None:
        self.token = new_token()
        self.handle = ""
        self.version = 0
        self.online = False
        self.resent: set[str] = set()  # the keys of requests that were sent, then sent again
        self._on_heard = on_heard
        self._socket: aiohttp.ClientWebSocketResponse
        self._failures = 0
        self._sent: set[str] = set()
        self._unanswered: dict[str, tuple[str, asyncio.Future[Heard]]] = {}

    async def ask(self, request: dict[str, Any]) -> Heard:
        """Its answer: an update, an ack or an error."""
        key = request.get("key") or f"k{next(_keys)}"
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[key] = json.encode(request | {"key": key}).decode(), answer
        if self.online:
            with suppress(ConnectionError):
                await self._send(key)
        heard: Heard = await answer
        return heard

    async def stay(self, session: aiohttp.ClientSession, url: str, address: str) -> None:
        """Keep a socket open, unless the server says that trying again would not help."""
        while True:
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                async with asyncio.timeout(_SILENCE_SECONDS):
                    socket = await session.ws_connect(url, headers={"X-Forwarded-For": address})
                self._socket = socket
                await socket.send_json(
                    {"type": "hello", "token": self.token, "watchers": True, "patches": True}
                )
                await self._listen()
                if socket.close_code == _REFUSED:
                    self.online = False
                    return
            self.online = False
            wait = _RETRY_MS[min(self._failures, len(_RETRY_MS) - 1)] * (0.5 + random() / 2)
            self._failures += 1
            await asyncio.sleep(wait / 1000)

    async def _listen(self) -> None:
        beating = asyncio.create_task(self._beat())
        try:
            while (frame := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
                await self._hear(_decode(frame.data))
        finally:
            beating.cancel()

    async def _beat(self) -> None:
        """With news or without, which is more than the browser sends."""
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await self._socket.send_str(heartbeat())

    async def _hear(self, heard: Heard) -> None:
        self.version = heard.version or self.version
        if heard.type == "welcome":
            self.online, self.handle, self._failures = True, heard.device, 0
            for key in list(self._unanswered):
                await self._send(key)
        elif waiting := self._unanswered.pop(self._own_key(heard), None):
            waiting[1].set_result(heard)
        self._on_heard(heard)

    def _own_key(self, heard: Heard) -> str:
        return heard.ack.removeprefix(f"{self.handle}:") or heard.key

    async def _send(self, key: str) -> None:
        (self.resent if key in self._sent else self._sent).add(key)
        await self._socket.send_str(self._unanswered[key][0])
