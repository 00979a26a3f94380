"""A WebSocket, within its limits, carrying a `service.Session`."""

import asyncio

from aiohttp import WSMsgType, web

from toutcourt.errors import Refused
from toutcourt.service import Session
from toutcourt.web import headers
from toutcourt.web.connections import GuardedConnection, connection_of
from toutcourt.web.context import CONTEXT, Context
from toutcourt.web.limits import Allowance
from toutcourt.web.round_trip import RoundTrip
from toutcourt.web.visitor import address_of, call_for
from toutcourt.web.wire import Wire, Wires

WIRES = web.AppKey("wires", Wires)
# An oversized message gets an error that says so; only one far over is cut off unread.
_READ_BEYOND_LIMIT = 2
_BYTES_A_MESSAGE = 1000
_WHILE_OPEN = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/socket", allow_head=False)
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    """A browser cannot read a failed handshake's status, so refusals come on the socket."""
    context, wires, address = request.app[CONTEXT], request.app[WIRES], address_of(request)
    limits = context.settings.limits
    headers.check_origin(request, context.settings)
    socket = web.WebSocketResponse(
        compress=False,  # it would cost more memory than all the rest of a table
        autoping=False,
        autoclose=False,
        max_msg_size=_READ_BEYOND_LIMIT * limits.message_bytes,
    )
    await socket.prepare(request)
    if request.transport is None or (connection := connection_of(request)) is None:
        return socket
    connection.keep_as_socket()
    wire = Wire(request.transport, wires)
    session = Session(call_for(request), request.match_info["code"], wire.send)
    wires.open.add(wire)
    try:
        context.guards.sockets.take(address)
    except Refused as refusal:
        wire.refuse(refusal, final=True)
    counted = not wire.closing
    timer = asyncio.get_running_loop().call_later(
        limits.hello_seconds, _expect_hello, session, wire
    )
    try:
        # As a task, or each message would resume every one of aiohttp's coroutines above this one.
        await asyncio.create_task(_listen(socket, connection, wire, session, context, address))
    finally:
        timer.cancel()
        wires.open.discard(wire)
        session.close()
        if counted:
            context.guards.sockets.release(address)
    return socket


def _expect_hello(session: Session, wire: Wire) -> None:
    if not session.greeted:
        wire.refuse(Refused("no_hello"), final=True)


async def _listen(
    socket: web.WebSocketResponse,
    connection: GuardedConnection,
    wire: Wire,
    session: Session,
    context: Context,
    address: str,
) -> None:
    allowance = Allowance(context.settings.limits.messages_per_minute)
    round_trip = RoundTrip(wire, session)
    while True:
        received = await socket.receive()
        kind, data = received.type, received.data
        wire.heard_at = connection.heard_at
        if kind not in _WHILE_OPEN:
            wire.hang_up()
            return
        if wire.closing:
            continue
        if not allowance.spend(1 + len(data) // _BYTES_A_MESSAGE):
            wire.refuse(Refused("too_fast"), final=True)
        elif kind is WSMsgType.PING:
            wire.pong(bytes(data))
        elif kind is WSMsgType.PONG:
            round_trip.hear_pong(bytes(data))
        else:
            try:
                _count(data, context, address)
            except Refused as refusal:
                session.refuse(data, refusal)
            else:
                await session.hear(data)
                round_trip.measure_if_due()


def _count(data: str | bytes, context: Context, address: str) -> None:
    limit = context.settings.limits.message_bytes
    size = len(data.encode() if isinstance(data, str) and not data.isascii() else data)
    if size > limit:
        raise Refused("too_large", limit=limit)
    context.guards.messages.spend(address)
    if size > _BYTES_A_MESSAGE:
        context.guards.uploads.spend(address, size / 1000)
