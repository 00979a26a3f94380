"""One WebSocket's sending side.

Frames are written straight to the transport: a broadcast is encoded once for all its readers, no
table ever waits for one of them, and the transport's buffer is the outbox that a limit bounds.
"""

import asyncio
import struct
import time

import msgspec
from aiohttp import WSCloseCode

from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import Limits

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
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


def frame(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 65536:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


class Wires:
    """Every open socket, and the frame last made, which the next reader probably wants too."""

    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.limits = limits
        self.metrics = metrics
        self.open: set[Wire] = set()
        self._last: object = None
        self._last_frame = b""

    def framed(self, message: object) -> bytes:
        if message is not self._last:
            self._last_frame, self._last = frame(_TEXT, _encode(message)), message
        return self._last_frame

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
    __slots__ = ("_transport", "_wires", "closing", "heard_at")

    def __init__(self, transport: asyncio.Transport, wires: Wires) -> None:
        self.heard_at = time.monotonic()
        self.closing = False
        self._transport = transport
        self._wires = wires

    def send(self, message: object) -> None:
        self._write(self._wires.framed(message))
        if type(message) is outgoing.Error:
            self._wires.metrics.refusals.labels(message.code).inc()
            if message.final:
                self._close(message.code)

    def refuse(self, refusal: Refused, key: str = "", *, final: bool = False) -> None:
        self.send(outgoing.Error.of(refusal, key, final=final))

    def ping(self) -> None:
        self._write(frame(_PING, b""))

    def pong(self, payload: bytes) -> None:
        self._write(frame(_PONG, payload))

    def hang_up(self) -> None:
        """If our close frame has gone, aiohttp must not add its own: browsers call that a fault."""
        if self.closing:
            self._transport.close()

    def abort(self) -> None:
        self.closing = True
        self._transport.abort()

    def _close(self, reason: str) -> None:
        code = WSCloseCode.TRY_AGAIN_LATER if reason in _PASSING else WSCloseCode.POLICY_VIOLATION
        self._write(frame(_CLOSE, struct.pack("!H", code) + reason.encode()))
        self.closing = True
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.abort)

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if self.closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._wires.limits.unread_bytes:
            self._wires.metrics.refusals.labels("slow_reader").inc()
            self.abort()
        else:
            transport.write(data)
