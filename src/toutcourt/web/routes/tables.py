"""Opening a table, and reading one without sitting at it."""

import asyncio
import gzip
import io
import logging
from contextlib import suppress
from typing import Annotated

import msgspec
import segno
from aiohttp import web
from msgspec import Meta, Struct

from toutcourt import record
from toutcourt.errors import Refused
from toutcourt.table import lobby, views
from toutcourt.table.identity import clean_code, digest
from toutcourt.web import replays
from toutcourt.web.assets import takes_gzip
from toutcourt.web.context import (
    CONTEXT,
    address_of,
    decode,
    find_table,
    game_number,
    in_worker,
    invitation_url,
    is_at_server,
    json_reply,
    read_body,
)
from toutcourt.web.summaries import Summaries

SUMMARIES = web.AppKey("summaries", Summaries)
MAX_SUMMARIES = 100
_MAX_OPENING_BYTES = record.MAX_BYTES * 4 // 3 + 1000  # a record in base64

routes = web.RouteTableDef()
logger = logging.getLogger(__name__)


class Opening(Struct):
    token: str
    game: str | None = None
    host: bool = True
    record: bytes | None = None


class SummariesWanted(Struct):
    token: str
    codes: Annotated[list[str], Meta(max_length=MAX_SUMMARIES)]


class Pass(Struct):
    secret: str


_PASS = msgspec.json.Decoder(Pass)
_OPENING = msgspec.json.Decoder(Opening)
_SUMMARIES_WANTED = msgspec.json.Decoder(SummariesWanted)


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    context.guards.tables.spend(address_of(request))
    opening = decode(await read_body(request, _MAX_OPENING_BYTES), _OPENING)
    device = digest(opening.token)
    if opening.record is not None:
        changes = await in_worker(request, replays.opening_of, opening.record, device)
    elif opening.game is not None:
        changes = lobby.opening(opening.game, device if opening.host else None)
    else:
        raise Refused("bad_message", reason="it needs a `game` or a `record`")
    code = await context.runner.open_table(changes)
    logger.debug("Table %s opened from %s", code, address_of(request))
    return json_reply({"code": code}, 201)


@routes.get("/api/tables/{code}")
async def show_table(request: web.Request) -> web.Response:
    return json_reply({"room": views.room(await find_table(request))})


@routes.post("/api/summaries")
async def summarise(request: web.Request) -> web.Response:
    wanted = decode(await read_body(request, 100 * MAX_SUMMARIES), _SUMMARIES_WANTED)
    device, codes = digest(wanted.token), {}
    for written in wanted.codes:
        with suppress(Refused):
            codes[clean_code(written)] = True
    request.app[CONTEXT].guards.slow_requests.spend(address_of(request), 1 + len(codes) / 20)
    return json_reply(await request.app[SUMMARIES].of(device, list(codes)))


@routes.get("/api/recent")
async def list_recent(request: web.Request) -> web.Response:
    """For a family that has lost its tokens, and the table's code with them."""
    if not is_at_server(request):
        raise Refused("server_machine_only")
    return json_reply(await request.app[SUMMARIES].recent())


@routes.get("/api/tables/{code}/games")
async def list_games(request: web.Request) -> web.Response:
    table = await find_table(request)
    return json_reply([*table.results, table.result()] if table.match else table.results)


@routes.get("/api/tables/{code}/record")
async def download_record(request: web.Request) -> web.Response:
    table = await find_table(request)
    found = table.record(game_number(request))
    disposition = f'attachment; filename="{found.game}-{table.code}.json"'
    return web.Response(
        body=record.dump_record(found),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@routes.get("/api/tables/{code}/replay")
async def replay_game(request: web.Request) -> web.Response:
    found = (await find_table(request)).record(game_number(request))
    return await _replay(request, found)


@routes.post("/api/replay")
async def replay_file(request: web.Request) -> web.Response:
    return await _replay(request, await read_body(request, record.MAX_BYTES))


async def _replay(request: web.Request, source: record.Record | bytes) -> web.Response:
    packed = await in_worker(request, replays.packed_replay, source)
    if takes_gzip(request):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, content_type="application/json", headers=headers)
    body = await asyncio.to_thread(gzip.decompress, packed)
    return web.Response(body=body, content_type="application/json")


@routes.get("/api/tables/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """It is drawn for any code, and so tells nothing of which tables exist."""
    return web.Response(body=_qr_picture(request), content_type="image/svg+xml")


@routes.post("/api/tables/{code}/pass-qr")
async def pass_qr_code(request: web.Request) -> web.Response:
    """The secret comes in the body, since proxies log addresses."""
    secret = decode(await read_body(request, 1000), _PASS).secret
    digest(secret)  # refuses what could not be one
    return json_reply({"svg": _qr_picture(request, f"?pass={secret}").decode()})


def _qr_picture(request: web.Request, query: str = "") -> bytes:
    link = f"{invitation_url(request)}#/t/{clean_code(request.match_info['code'])}{query}"
    request.app[CONTEXT].guards.slow_requests.spend(address_of(request))
    picture = io.BytesIO()
    # Trying all eight masks would take eight times as long, for no gain on a screen.
    segno.make_qr(link, error="m", mask=2).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
