"""The sending side of the WebSockets.

A broadcast is encoded and framed once for all its readers, which aiohttp's own writer cannot do.
No table ever waits for a reader: the transport's buffer is the outbox, and a limit bounds it.
"""

import asyncio
import secrets
import time
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from struct import pack

import msgspec
from aiohttp import WSCloseCode, WSMsgType

from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import Limits

_CLOSING_SECONDS = 2
_STOPPING_SECONDS = 0.3
# Left to itself, Linux holds up to 4 MB for a socket, out of sight of the limit on unread bytes.
_SYSTEM_BUFFER_BYTES = 128 * 1024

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


def frame(payload: bytes, kind: WSMsgType) -> bytes:
    """A whole, unmasked frame (RFC 6455, section 5.2)."""
    size, first = len(payload), 0x80 | kind
    if size < 126:
        return pack("!BB", first, size) + payload
    if size < 2**16:
        return pack("!BBH", first, 126, size) + payload
    return pack("!BBQ", first, 127, size) + payload


class Wires:
    """Every open socket, and the message last framed, which the next reader probably wants too."""

    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.limits = limits
        self.metrics = metrics
        self.open: set[Wire] = set()
        self.last_message: object = None
        self.last_frame = b""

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
    __slots__ = ("_ping", "_pinged_at", "_transport", "_wires", "closing", "heard_at")

    def __init__(self, transport: asyncio.Transport, wires: Wires) -> None:
        self.heard_at = time.monotonic()
        self.closing = False
        self._ping = b""  # the payload of the one that awaits its pong
        self._pinged_at = 0.0
        self._transport = transport
        self._wires = wires
        if socket := transport.get_extra_info("socket"):
            with suppress(OSError):  # the other end has already gone
                socket.setsockopt(SOL_SOCKET, SO_SNDBUF, _SYSTEM_BUFFER_BYTES)

    def send(self, message: object) -> None:
        wires = self._wires
        if message is not wires.last_message:
            wires.last_frame, wires.last_message = frame(_encode(message), WSMsgType.TEXT), message
        self._write(wires.last_frame)
        if type(message) is outgoing.Error:
            wires.metrics.refusals.labels(message.code).inc()
            if message.final:
                self._close(message.code)

    def refuse(self, refusal: Refused, key: str = "", *, final: bool = False) -> None:
        self.send(outgoing.Error.of(refusal, key, final=final))

    def ping(self) -> None:
        self._ping, self._pinged_at = secrets.token_bytes(4), time.monotonic()
        self._write(frame(self._ping, WSMsgType.PING))

    def round_trip(self, pong: bytes) -> float | None:
        """The seconds that the pong just heard has taken, if it answers the last ping."""
        if not pong or pong != self._ping:
            return None
        self._ping = b""
        return self.heard_at - self._pinged_at

    def pong(self, payload: bytes) -> None:
        self._write(frame(payload, WSMsgType.PONG))

    def hang_up(self) -> None:
        """If our close frame has gone, aiohttp must not add its own: browsers call that a fault."""
        if self.closing:
            self._transport.close()

    def abort(self) -> None:
        self.closing = True
        self._transport.abort()

    def _close(self, reason: str) -> None:
        code = WSCloseCode.TRY_AGAIN_LATER if reason in _PASSING else WSCloseCode.POLICY_VIOLATION
        self._write(frame(code.to_bytes(2) + reason.encode(), WSMsgType.CLOSE))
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
