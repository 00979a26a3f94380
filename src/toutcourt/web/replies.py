"""Between HTTP and the service: a request's body one way, and an answer or a refusal the other."""

import asyncio
import gzip

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from toutcourt.errors import Refused
from toutcourt.service import Route
from toutcourt.web.assets import takes_gzip
from toutcourt.web.context import CONTEXT
from toutcourt.web.visitor import address_of, call_for

_STATUSES = {
    401: ("metrics_token",),
    403: (
        *("foreign_origin", "hints_off", "host_only", "server_machine_only"),
        *("password_needed", "wrong_password", "wrong_owner_token"),
    ),
    404: ("no_such_table", "no_such_game", "not_found", "owner_page_off"),
    413: ("too_large",),
    429: (
        *("too_many_requests", "too_many_tables", "too_many_guesses"),
        *("too_many_passwords", "too_many_connections"),
    ),
    500: ("server_error", "table_damaged"),
    503: ("server_busy", "server_stopping", "store_unavailable", "disk_full"),
}


def handler_for(route: Route) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        sent = await read_body(request, route.max_body) if route.max_body else b""
        parameters = {name: request.query[name] for name in request.query} | request.match_info
        file = await route.answer(call_for(request), parameters, sent)
        body, name, gzipped = file
        headers = {"Content-Type": file.media_type}
        if name:
            headers["Content-Disposition"] = f'attachment; filename="{name}"'
        if gzipped and takes_gzip(request):
            headers["Content-Encoding"] = "gzip"
        elif gzipped:
            body = await asyncio.to_thread(gzip.decompress, body)
        return web.Response(body=body, status=201 if route.creates else 200, headers=headers)

    return handle


async def read_body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise Refused("too_large", limit=limit)
    body, uploads = bytearray(), request.app[CONTEXT].guards.uploads
    try:
        while len(body) <= limit and (chunk := await request.content.readany()):
            uploads.spend(address_of(request), len(chunk) / 1000)
            body += chunk
    except (ConnectionError, web.RequestPayloadError) as error:
        # The stream keeps its error, whose traceback would keep the body until a full collection.
        raise Refused("incomplete_request") from error.with_traceback(None)
    if len(body) > limit:
        raise Refused("too_large", limit=limit)
    return bytes(body)


def json_reply(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def status_of(refusal: Refused) -> int:
    return next((status for status, codes in _STATUSES.items() if refusal.code in codes), 400)
