"""Files for the browser: compressed once, and read again only when they change."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from aiohttp import web

# Not the system's table: Windows can call a script plain text, and the browser then refuses it.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
# No dot starts a part, and nothing that Windows reads as a drive or a separator gets in.
_SAFE_PATH = re.compile(r"(?:[\w-]+/)*[\w-][\w.-]*", re.ASCII)
_REFUSES_GZIP = re.compile(r"gzip\s*;\s*q=0(?:\.0*)?\s*(?:,|$)")


class Asset:
    def __init__(self, body: bytes, suffix: str) -> None:
        self.body = body
        self._type = TYPES[suffix]
        self._tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        packed = gzip.compress(body, compresslevel=9, mtime=0)
        self._packed = packed if len(packed) < 0.9 * len(body) else None

    def reply(self, request: web.Request) -> web.Response:
        # Weak, since the plain and the compressed body share it.
        headers = {"ETag": f"W/{self._tag}", "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self._tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self._type
        if self._packed and takes_gzip(request):
            return web.Response(body=self._packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.body, headers=headers)


def takes_gzip(request: web.Request) -> bool:
    accepted = request.headers.get("Accept-Encoding", "").lower()
    return "gzip" in accepted and not _REFUSES_GZIP.search(accepted)


def file_asset(folder: Path, name: str) -> Asset:
    path = folder / name
    if not _SAFE_PATH.fullmatch(name) or path.suffix not in TYPES:
        raise web.HTTPNotFound
    try:
        status = path.stat()
        return _read(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise web.HTTPNotFound from error


@lru_cache(512)
def _read(path: Path, *version: int) -> Asset:
    return Asset(path.read_bytes(), path.suffix)
