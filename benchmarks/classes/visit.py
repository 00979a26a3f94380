"""The files that a pupil's browser fetches on a first visit."""

import asyncio
import posixpath
import re
from collections.abc import Sequence

import aiohttp

_CONNECTIONS = 6  # as a browser opens
_SCRIPTS = (
    "/client/main.js",
    "/client/group/index.js",
    "/client/mot/index.js",
    "/client/mot/everybody/screen.js",
)
_OTHERS = (
    *("/", "/api/info", "/colours.css", "/art/cover-mot.svg"),
    *(f"/client/{name}.css" for name in ("css/shell", "css/later", "mot/mot", "mot/later")),
    *(f"/i18n/fr.json?game={part}" for part in ("", "-later", "mot", "mot-later")),
)
_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*from "(\.[^"]+)"', re.MULTILINE)


async def first_visit(http: aiohttp.ClientSession) -> list[str]:
    scripts = list(_SCRIPTS)
    for path in scripts:
        async with http.get(path, raise_for_status=True) as reply:
            for relative in _IMPORT.findall(await reply.text()):
                found = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
                if found not in scripts:
                    scripts.append(found)
    return [*_OTHERS, *scripts]


async def load(http: aiohttp.ClientSession, files: Sequence[str]) -> None:
    async def fetch(paths: Sequence[str]) -> None:
        for path in paths:
            async with http.get(path, raise_for_status=True, auto_decompress=False) as reply:
                await reply.read()

    await asyncio.gather(*(fetch(files[n::_CONNECTIONS]) for n in range(_CONNECTIONS)))
