"""A device's socket at a table: hello, then requests one way and updates the other."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.runner import Client
from toutcourt.runner.audience import Visit
from toutcourt.table.identity import Place, clean_code, digest
from toutcourt.table.messages import MAX_KEY, Message
from toutcourt.table.table import Table
from toutcourt.web import connections, visitor
from toutcourt.web.context import CONTEXT, Context, address_of, decode, guessing, is_at_server
from toutcourt.web.limits import Allowance, ChangeMeter, next_beat
from toutcourt.web.wire import Wire, Wires

WIRES = web.AppKey("wires", Wires)
# An oversized message gets an error that says so; only one far over is cut off unread.
_READ_BEYOND_LIMIT = 2
_BYTES_A_MESSAGE = 1000

routes = web.RouteTableDef()


class Hello(Struct, tag="hello", tag_field="type"):
    token: str
    tv: bool = False
    watchers: bool = False  # as host, it wants to know who is watching


class Ping(Struct, tag="ping", tag_field="type"):
    t: msgspec.Raw = msgspec.Raw(b"null")


class Pong(Struct, tag="pong", tag_field="type"):
    t: Any
    now: float


class _Keyed(Struct):
    key: str = ""


_INCOMING: msgspec.json.Decoder[Message | Hello | Ping] = msgspec.json.Decoder(
    Message | Hello | Ping
)
_KEYED = msgspec.json.Decoder(_Keyed)


@routes.get("/api/tables/{code}/socket", allow_head=False)
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    """A browser cannot read a failed handshake's status, so refusals come on the socket."""
    context, wires, address = request.app[CONTEXT], request.app[WIRES], address_of(request)
    limits = context.settings.limits
    visitor.check_origin(request, context.settings)
    socket = web.WebSocketResponse(
        compress=False,  # it would cost more memory than all the rest of a table
        autoping=False,
        autoclose=False,
        max_msg_size=_READ_BEYOND_LIMIT * limits.message_bytes,
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    connections.close_in(request, None)
    wire = Wire(request.transport, wires)
    session = _Session(context, wire, address, request.match_info["code"])
    wires.open.add(wire)
    try:
        session.begin()
        while True:
            received = await socket.receive()
            kind, data = received.type, received.data
            wire.heard_at = time.monotonic()
            if kind not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                wire.hang_up()
                return socket
            if wire.closing:
                continue
            if not session.allowance.spend(1 + len(data) // _BYTES_A_MESSAGE):
                wire.refuse(Refused("too_fast"), final=True)
            elif kind is WSMsgType.PING:
                wire.pong(bytes(data))
            elif kind is not WSMsgType.PONG and (hello := session.hear(data)):
                await session.join(hello, "server" if is_at_server(request) else "elsewhere")
    finally:
        wires.open.discard(wire)
        session.end()


class _Session:
    __slots__ = ("address", "allowance", "client", "code", "context", "counted", "timer", "wire")

    def __init__(self, context: Context, wire: Wire, address: str, code: str) -> None:
        self.context = context
        self.wire = wire
        self.address = address
        self.code = code
        self.allowance = Allowance(context.settings.limits.messages_per_minute)
        self.client: Client | None = None
        self.counted = False
        self.timer: asyncio.TimerHandle | None = None

    def begin(self) -> None:
        try:
            self.context.guards.sockets.take(self.address)
        except Refused as refusal:
            self.wire.refuse(refusal, final=True)
            return
        self.counted = True
        self.timer = asyncio.get_running_loop().call_later(
            self.context.settings.limits.hello_seconds,
            lambda: self.wire.refuse(Refused("no_hello"), final=True),
        )

    def end(self) -> None:
        if self.timer:
            self.timer.cancel()
        if self.counted:
            self.context.guards.sockets.release(self.address)
        if self.client:
            self.client.leave()

    def hear(self, data: str | bytes) -> Hello | None:
        """Deal with any message but the first hello, which has to be awaited."""
        guards, limit = self.context.guards, self.context.settings.limits.message_bytes
        try:
            size = len(data.encode() if isinstance(data, str) and not data.isascii() else data)
            if size > limit:
                raise Refused("too_large", limit=limit)
            guards.messages.spend(self.address)
            if size > _BYTES_A_MESSAGE:
                guards.uploads.spend(self.address, size / 1000)
            message = decode(data, _INCOMING)
            if isinstance(message, Ping):
                self.wire.send(Pong(message.t, time.time()))
            elif self.client is None and isinstance(message, Hello):
                return message
            elif self.client is None or isinstance(message, Hello):
                raise Refused("hello_first")
            else:
                self.client.submit(message)
        except Refused as refusal:
            self.wire.refuse(refusal, _key_of(data))
        return None

    async def join(self, hello: Hello, place: Place) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None
        try:
            code, device = clean_code(self.code), digest(hello.token)
            table = await self._find(code, device)
            self._check_crowd(code, device, table.is_member(device))
            meter = ChangeMeter(self.context.guards, self.address)
            visit = Visit(place, hello.tv, hello.watchers, meter)
            self.client = await self.context.runner.join(code, device, self.wire.send, visit)
        except Refused as refusal:
            self.wire.refuse(refusal, final=True)

    async def _find(self, code: str, device: str) -> Table:
        """A neighbour's wrong codes do not keep a player from their own table."""
        runner, started = self.context.runner, time.monotonic()
        try:
            return await guessing(self.context, self.address, lambda: runner.table(code))
        except Refused as refusal:
            if refusal.code == "too_many_guesses":
                with suppress(Refused):
                    if (table := await runner.peek(code)).is_member(device):
                        return table
                await next_beat(started)
            raise

    def _check_crowd(self, code: str, device: str, is_member: bool) -> None:
        """A crowd of spectators does not keep a player out."""
        live = self.context.runner.live_tables.get(code)
        most = self.context.settings.limits.sockets_per_table
        if live is None or len(live.clients) < most:
            return
        if not is_member or sum(client.caller.device == device for client in live.clients) > 1:
            raise Refused("table_crowded", limit=most)


def _key_of(data: str | bytes) -> str:
    """A malformed request's key, so that its sender can stop sending it again."""
    try:
        key = decode(data, _KEYED).key
    except Refused:
        return ""
    return key if len(key) <= MAX_KEY else ""
