"""The routes by which a home server's own machine starts and stops its public link."""

import sys

import msgspec
from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.native.tunnels import TUNNELS
from toutcourt.service.calls import decode
from toutcourt.web.context import CONTEXT
from toutcourt.web.replies import json_reply, read_body
from toutcourt.web.sharing import Sharing
from toutcourt.web.visitor import call_for

routes = web.RouteTableDef()


class Wanted(msgspec.Struct):
    tunnel: str | None  # None stops it


_WANTED = msgspec.json.Decoder(Wanted)


@routes.get("/api/public-link")
async def public_link(request: web.Request) -> web.Response:
    """Open pages ask this every few seconds, so it does far less than `api/info`."""
    return json_reply({"public_link": request.app[CONTEXT].sharing.link})


@routes.get("/api/share")
async def show_share(request: web.Request) -> web.Response:
    return _describe(_sharing(request))


@routes.post("/api/share")
async def change_share(request: web.Request) -> web.Response:
    sharing = _sharing(request)
    wanted = decode(await read_body(request, 1000), _WANTED)
    if wanted.tunnel is None:
        await sharing.stop()
    else:
        sharing.start(wanted.tunnel)
    return _describe(sharing)


def _sharing(request: web.Request) -> Sharing:
    if not call_for(request).visitor.at_server:
        raise Refused("server_machine_only")
    return request.app[CONTEXT].sharing


def _describe(sharing: Sharing) -> web.Response:
    offered = {name: TUNNELS[name].company for name in sharing.installed()}
    more = {"installed": offered, "system": sys.platform}
    return json_reply(msgspec.structs.asdict(sharing.share) | more)
