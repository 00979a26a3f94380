"""The sending side of the WebSockets.

One task sends for them all, and a broadcast is encoded once for all its readers. No table ever
waits for a reader: the transport's buffer is the outbox, and a limit bounds it.
"""

import asyncio
import time
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import Limits

_CLOSING_SECONDS = 2
_STOPPING_SECONDS = 0.3

# Coming back later will help with these.
_PASSING = (
    "server_stopping",
    "server_busy",
    "table_reloading",
    "store_unavailable",
    "too_many_connections",
    "too_many_guesses",
    "too_fast",
    "no_hello",
)

_encode = msgspec.json.Encoder().encode


class Wires:
    """Every open socket, and the message last encoded, which the next reader probably wants too."""

    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.limits = limits
        self.metrics = metrics
        self.open: set[Wire] = set()
        self._last: object = None
        self._last_encoded = b""
        self._queue: deque[tuple[Wire, bytes, WSMsgType]] = deque()
        self._sender: asyncio.Task[None] | None = None

    def encoded(self, message: object) -> bytes:
        if message is not self._last:
            self._last_encoded, self._last = _encode(message), message
        return self._last_encoded

    def enqueue(self, wire: "Wire", payload: bytes, kind: WSMsgType) -> None:
        self._queue.append((wire, payload, kind))
        self._sender = self._sender or asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self._queue:
                wire, payload, kind = self._queue.popleft()
                if wire.transport.is_closing():
                    continue
                if wire.transport.get_write_buffer_size() > self.limits.unread_bytes:
                    self.metrics.refusals.labels("slow_reader").inc()
                    wire.abort()
                    continue
                with suppress(ConnectionError):
                    await wire.socket.send_frame(payload, kind)
        finally:
            self._sender = None

    async def close(self) -> None:
        """Say why, and give the other ends a moment to hang up."""
        for wire in tuple(self.open):
            wire.refuse(Refused("server_stopping"), final=True)
        deadline = time.monotonic() + _STOPPING_SECONDS
        while self.open and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
        for wire in tuple(self.open):
            wire.abort()

    async def drop_silent(self) -> None:
        """A phone that goes to sleep does not close its socket."""
        patience = self.limits.silence_seconds
        while True:
            await asyncio.sleep(patience / 6)
            for count, wire in enumerate(tuple(self.open), 1):
                silence = time.monotonic() - wire.heard_at
                if silence > patience:
                    wire.abort()
                elif silence > patience / 2:
                    wire.ping()
                if count % 100 == 0:
                    await asyncio.sleep(0.002)


class Wire:
    __slots__ = ("_wires", "closing", "heard_at", "socket", "transport")

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, wires: Wires
    ) -> None:
        self.socket = socket
        self.heard_at = time.monotonic()
        self.closing = False
        self.transport = transport
        self._wires = wires

    def send(self, message: object) -> None:
        self._write(self._wires.encoded(message), WSMsgType.TEXT)
        if type(message) is outgoing.Error:
            self._wires.metrics.refusals.labels(message.code).inc()
            if message.final:
                self._close(message.code)

    def refuse(self, refusal: Refused, key: str = "", *, final: bool = False) -> None:
        self.send(outgoing.Error.of(refusal, key, final=final))

    def ping(self, payload: bytes = b"") -> None:
        self._write(payload, WSMsgType.PING)

    def pong(self, payload: bytes) -> None:
        self._write(payload, WSMsgType.PONG)

    def hang_up(self) -> None:
        """If our close frame has gone, aiohttp must not add its own: browsers call that a fault."""
        if self.closing:
            self.transport.close()

    def abort(self) -> None:
        self.closing = True
        self.transport.abort()

    def _close(self, reason: str) -> None:
        code = WSCloseCode.TRY_AGAIN_LATER if reason in _PASSING else WSCloseCode.POLICY_VIOLATION
        self._write(code.to_bytes(2) + reason.encode(), WSMsgType.CLOSE)
        self.closing = True
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.abort)

    def _write(self, payload: bytes, kind: WSMsgType) -> None:
        if not self.closing:
            self._wires.enqueue(self, payload, kind)
