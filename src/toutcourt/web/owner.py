"""What the server's owner can see and do. The token comes in a body, since proxies log URLs."""

import asyncio
import heapq
import hmac
import logging
import re
import shutil
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from aiohttp import web
from msgspec import Struct

from toutcourt import __version__
from toutcourt.errors import Refused
from toutcourt.native.closing import close_table, delete_table
from toutcourt.service.calls import decode
from toutcourt.service.summaries import Listing
from toutcourt.store import Head, SqliteStore, open_store
from toutcourt.store.copying import back_up
from toutcourt.store.inspection import Inspection
from toutcourt.table.identity import clean_code
from toutcourt.web import connections, passwords
from toutcourt.web.context import CONTEXT, Context
from toutcourt.web.replies import json_reply, read_body
from toutcourt.web.visitor import address_of

LISTED = 50
PASS_SECONDS = 300
_COOKIE = "toutcourt-backup"
_MAX_BODY = 5000
_CHUNK_BYTES = 256_000

routes = web.RouteTableDef()
logger = logging.getLogger(__name__)


class Asked(Struct):
    token: str
    code: str = ""


class Overview(Struct):
    version: str
    store: str
    stored_tables: int
    stored_bytes: int
    free_bytes: int | None  # unknown for a database on another machine
    keep_days: float
    tables: list[Listing]


_ASKED = msgspec.json.Decoder(Asked)


@routes.post("/api/owner/overview")
async def overview(request: web.Request) -> web.Response:
    """The tables last played at, or the one with this code."""
    context, asked = request.app[CONTEXT], await _owner_asks(request)
    wanted = clean_code(asked.code) if asked.code else None
    journal, store = context.runner.journal, context.runner.journal.store
    count, after = 0, ""
    latest: list[Head] = []
    while page := await journal.call(store.heads, after):
        count, after = count + len(page), page[-1].code
        shown = (head for head in page if wanted in (None, head.code))
        latest = heapq.nlargest(LISTED, [*latest, *shown], key=lambda head: head.at)
    size, free = await journal.call(store.size), _free_bytes(context)
    tables = await context.service.summaries.listings(latest)
    reply = json_reply(
        Overview(__version__, store.name, count, size, free, context.settings.keep_days, tables)
    )
    # A plain link can then fetch a backup, with no secret in its address. With no Path, the cookie
    # goes only to the owner's routes, under whatever sub-path they are served.
    value = _pass(_token(request), int(time.time()) + PASS_SECONDS)
    terms = f"Max-Age={PASS_SECONDS}; HttpOnly; SameSite=Strict"
    reply.headers["Set-Cookie"] = f"{_COOKIE}={value}; {terms}"
    return reply


@routes.post("/api/owner/close")
async def close(request: web.Request) -> web.Response:
    code = clean_code((await _owner_asks(request)).code)
    await close_table(request.app[CONTEXT].runner, code)
    logger.info("The owner closed table %s", code)
    return json_reply({})


@routes.post("/api/owner/delete")
async def delete(request: web.Request) -> web.Response:
    code = clean_code((await _owner_asks(request)).code)
    await delete_table(request.app[CONTEXT].runner, code)
    logger.info("The owner deleted table %s", code)
    return json_reply({})


@routes.get("/api/owner/backup", allow_head=False)
@routes.post("/api/owner/backup")
async def backup(request: web.Request) -> web.StreamResponse:
    if request.method == "GET":
        _check_pass(request)
    else:
        await _owner_asks(request)
    context = request.app[CONTEXT]
    connections.close_in(request, None)  # a large store takes longer than a request may
    try:
        with tempfile.TemporaryDirectory(prefix="toutcourt-", ignore_cleanup_errors=True) as folder:
            path = Path(folder) / time.strftime("toutcourt-%Y-%m-%d-%H%M.db")
            damaged = await context.runner.slow_workers.run(_back_up, context.settings.db, path)
            if damaged:
                logger.warning("The backup cannot restore damaged tables: %s", ", ".join(damaged))
            logger.info("The owner is fetching a backup")
            return await _send(request, path)
    finally:
        connections.close_in(request, context.settings.limits.request_seconds)


async def _owner_asks(request: web.Request) -> Asked:
    token = _token(request)
    asked = decode(await read_body(request, _MAX_BODY), _ASKED)
    _check(request, asked.token, token)
    return asked


def _token(request: web.Request) -> str:
    if not (token := request.app[CONTEXT].settings.owner_token):
        raise Refused("owner_page_off")
    return token


def _check(request: web.Request, given: str, secret: str) -> None:
    guesses = request.app[CONTEXT].guards.wrong_tokens
    if not passwords.is_right(given, secret, guesses, address_of(request)):
        raise Refused("wrong_owner_token")


def _pass(token: str, until: int) -> str:
    """It is signed and not stored, so any server that has the token can check it."""
    key = token.encode(errors="surrogatepass")
    return f"{until}.{hmac.digest(key, b'backup until %d' % until, 'sha256').hex()}"


def _check_pass(request: web.Request) -> None:
    token, given = _token(request), request.cookies.get(_COOKIE, "")
    found = re.match("[0-9]{1,12}", given)
    if not found or int(found[0]) < time.time():
        raise Refused("wrong_owner_token")
    _check(request, given, _pass(token, int(found[0])))


def _free_bytes(context: Context) -> int | None:
    if isinstance(store := context.runner.journal.store, SqliteStore):
        with suppress(OSError):
            return shutil.disk_usage(store.path.parent).free
    return None


def _back_up(location: str | None, path: Path) -> list[str]:
    """On a connection of its own, so that no move waits for it. Gives the damaged tables."""
    inspection = Inspection()
    with closing(open_store(location, create=False)) as store:
        back_up(store, path, inspection)
    return inspection.damaged


async def _send(request: web.Request, path: Path) -> web.StreamResponse:
    response = web.StreamResponse(
        headers={
            "Content-Type": "application/vnd.sqlite3",
            "Content-Disposition": f'attachment; filename="{path.name}"',
            "Content-Length": str(path.stat().st_size),
            "Cache-Control": "no-store",
            "Server": "toutcourt",
        }
    )
    await response.prepare(request)
    with path.open("rb") as file, suppress(ConnectionError):
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            await response.write(chunk)
    return response
