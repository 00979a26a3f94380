"""The limits that apply to a connection before it has made any request."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

import msgspec
from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.service.calls import error_body
from toutcourt.web import headers
from toutcourt.web.context import Context
from toutcourt.web.replies import status_of

CROWD = 400  # sockets; fewer seldom have two messages to read on one pulse
_SMALL_BYTES = 1000  # more is read at once, so that an upload cannot pile up
_LINGER_SECONDS = 0.5


class GuardedConnection(asyncio.Protocol):
    """Counts a connection, bounds how long it may dawdle, and hands its bytes to aiohttp."""

    __slots__ = (
        *("_address", "_context", "_handler", "_make_handler"),
        *("_timer", "_transport", "heard_at", "is_socket"),
    )

    def __init__(self, context: Context, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self.is_socket = False
        self.heard_at = 0.0  # when bytes last arrived, which may be a pulse before they are read
        self._context = context
        self._make_handler = make_handler
        self._handler: asyncio.Protocol | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = (transport.get_extra_info("peername") or ("",))[0]
        self._address = headers.household(peer)
        is_proxy = headers.is_trusted(peer, self._context.settings.trusted_proxies)
        try:
            self._context.guards.connections.take(self._address, shared=is_proxy)
        except Refused as refusal:
            self._turn_away(refusal)
            return
        self.close_in(self._context.settings.limits.hello_seconds)
        self._handler = self._make_handler()
        self._handler.connection_made(transport)

    def _turn_away(self, refusal: Refused) -> None:
        self._context.metrics.refusals.labels(refusal.code).inc()
        body = msgspec.json.encode(error_body(refusal))
        head = (
            f"HTTP/1.1 {status_of(refusal)} Refused\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self._transport.write(head.encode() + body)
        # Closing with the request unread would reset the connection, and lose the answer.
        self.close_in(_LINGER_SECONDS)

    def close_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def keep_as_socket(self) -> None:
        self.close_in(None)
        self.is_socket = True

    def data_received(self, data: bytes) -> None:
        self.heard_at, context = time.monotonic(), self._context
        if not self._handler:
            self._transport.close()
        elif self.is_socket and context.guards.sockets.total >= CROWD and len(data) <= _SMALL_BYTES:
            context.runner.pulse.read_next(self._handler.data_received, data)
        else:
            self._read_what_is_held()
            self._handler.data_received(data)

    def _read_what_is_held(self) -> None:
        if self.is_socket:
            self._context.runner.pulse.read_now()

    def eof_received(self) -> bool | None:
        self._read_what_is_held()
        return self._handler.eof_received() if self._handler else None

    def pause_writing(self) -> None:
        if self._handler:
            self._handler.pause_writing()

    def resume_writing(self) -> None:
        if self._handler:
            self._handler.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._read_what_is_held()
        self.close_in(None)
        if self._handler:
            self._context.guards.connections.release(self._address)
            self._handler.connection_lost(error)
            self._handler = None


def close_in(request: web.BaseRequest, seconds: float | None) -> None:
    """Set when this request's connection is cut off, whatever it is doing by then."""
    if connection := connection_of(request):
        connection.close_in(seconds)


def connection_of(request: web.BaseRequest) -> GuardedConnection | None:
    """None once it has ended."""
    connection = request.transport.get_protocol() if request.transport else None
    return connection if isinstance(connection, GuardedConnection) else None
