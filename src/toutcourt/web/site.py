"""The page and its files, and what a server says about itself."""

import hmac
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from toutcourt import art, catalog, i18n
from toutcourt.errors import Refused
from toutcourt.web.assets import Asset, file_asset
from toutcourt.web.context import CONTEXT
from toutcourt.web.replies import json_reply

STATIC = Path(__file__).parents[1] / "client"
_NOT_FOR_BROWSERS = ("cli", "terminal", "print")

routes = web.RouteTableDef()


@routes.get("/")
async def page(request: web.Request) -> web.Response:
    return file_asset(STATIC, "index.html").reply(request)


@routes.get("/{path:manifest\\.webmanifest}")
@routes.get("/static/{path:.+}")
@routes.get("/client/{path:.+}")
async def static_file(request: web.Request) -> web.Response:
    """A game's `browser/` folder is served as `client/GAME/`."""
    path = request.match_info["path"]
    game, _, rest = path.partition("/")
    if game in catalog.GAMES:
        return file_asset(catalog.folder(game) / "browser", rest).reply(request)
    return file_asset(STATIC, path).reply(request)


@routes.get("/colours.css")
async def colours(request: web.Request) -> web.Response:
    """Every game's, so that its menu has them before the game itself has loaded."""
    files = [catalog.folder(game) / "browser/colours.css" for game in catalog.GAMES]
    sheets = [file.read_bytes() for file in files if file.is_file()]
    return Asset(b"".join(sheets), ".css").reply(request)


@routes.get("/art/{path:.+}")
async def picture(request: web.Request) -> web.Response:
    for folder in art.folders():
        with suppress(web.HTTPNotFound):
            return file_asset(folder, request.match_info["path"]).reply(request)
    raise web.HTTPNotFound


@routes.get("/i18n/{language}.json")
async def catalogue(request: web.Request) -> web.Response:
    language = request.match_info["language"]
    if language not in i18n.LANGUAGES:
        raise web.HTTPNotFound
    wanted = request.query.get("areas")
    files = [
        file
        for file in i18n.files(language)
        if not file.stem.startswith(_NOT_FOR_BROWSERS)
        and (wanted is None or file.stem in wanted.split(","))
    ]
    return _merged(tuple((file, file.stat().st_mtime_ns) for file in files)).reply(request)


@lru_cache(64)
def _merged(versions: tuple[tuple[Path, int], ...]) -> Asset:
    messages: dict[str, i18n.Message] = {}
    for file, _ in versions:
        messages |= msgspec.json.decode(file.read_bytes())
    return Asset(msgspec.json.encode(messages), ".json")


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    """A full disk is not counted: only a move would show that it has room again."""
    journal = request.app[CONTEXT].runner.journal
    await journal.call(journal.store.poll)
    return json_reply({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    if token := context.settings.metrics_token:
        shown = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(shown, f"Bearer {token}".encode()):
            raise Refused("metrics_token")
    body = generate_latest(context.metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
