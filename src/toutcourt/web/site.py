"""The page and its files, and what a server says about itself."""

import hmac
import re
from collections.abc import Iterable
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
_NOT_FOR_BROWSERS = ("cli", "terminal", "print", "names")
_SHOWN_BY_THE_SHELL = ("game.", "credits.", "page.", "variant.", "level.", "end.", "error.")
# What a page can ask for at a time: the shell's text or a game's, and that of their later pages.
TEXT_PARTS = tuple(home + when for home in ("", *catalog.GAMES) for when in ("", "-later"))
_IMPORT = re.compile(r'@import "([\w/-]+\.css)";')
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RELATIVE_URL = re.compile(r'url\("(?![#/]|\w+:)')

Versions = tuple[tuple[Path, int], ...]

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
    folder, name = (
        (catalog.folder(game) / "browser", rest) if game in catalog.GAMES else (STATIC, path)
    )
    return client_asset(folder, name).reply(request)


def client_asset(folder: Path, name: str) -> Asset:
    asset = file_asset(folder, name)
    if name.endswith(".css") and (parts := _imports(folder / name)):
        return _joined(_versions(parts), (folder / name).parent)
    return asset


@routes.get("/colours.css")
async def colours(request: web.Request) -> web.Response:
    return colours_asset().reply(request)


def colours_asset() -> Asset:
    """Every game's, so that its menu has them before the game itself has loaded."""
    files = [catalog.folder(game) / "browser/colours.css" for game in catalog.GAMES]
    return _joined(_versions(filter(Path.is_file, files)))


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
    wanted, game = request.query.get("areas"), request.query.get("game")
    if game and game not in TEXT_PARTS:
        raise web.HTTPNotFound
    return catalogue_asset(language, game, wanted).reply(request)


def catalogue_asset(language: str, game: str | None, wanted: str | None = None) -> Asset:
    files = [
        file
        for file in i18n.files(language)
        if file.stem.partition("_")[0] not in _NOT_FOR_BROWSERS
        and (wanted is None or file.stem in wanted.split(","))
    ]
    return _merged(_versions(files), game)


def _versions(files: Iterable[Path]) -> Versions:
    return tuple((file, file.stat().st_mtime_ns) for file in files)


@lru_cache(64)
def _merged(versions: Versions, game: str | None) -> Asset:
    """With a game, the part of its text that can wait for its screen. With "", all the rest."""
    owners = {catalog.folder(name): name for name in catalog.GAMES}
    messages: dict[str, i18n.Message] = {}
    for file, _ in versions:
        owner = owners.get(file.parents[2], "") + "-later" * file.stem.startswith("later_")
        for key, text in msgspec.json.decode(file.read_bytes()).items():
            if game in (None, "" if key.startswith(_SHOWN_BY_THE_SHELL) else owner):
                messages[key] = text
    return Asset(msgspec.json.encode(messages), ".json")


def _imports(sheet: Path) -> list[Path]:
    """The parts of a stylesheet that does nothing but import them."""
    text = _COMMENT.sub("", sheet.read_text("utf-8"))
    parts = [] if _IMPORT.sub("", text).strip() else _IMPORT.findall(text)
    return [sheet.parent / part for part in parts]


@lru_cache(64)
def _joined(versions: Versions, home: Path | None = None) -> Asset:
    """Stylesheets as one in the folder `home`, which is smaller and comes sooner."""
    whole = ""
    for file, _ in versions:
        text = _COMMENT.sub("", file.read_text("utf-8"))
        way = file.parent.relative_to(home or file.parent).as_posix()
        whole += _RELATIVE_URL.sub(rf"\g<0>{way}/", text)
    return Asset(re.sub(r"\n\s+", "\n", whole).encode(), ".css")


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
