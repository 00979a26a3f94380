"""What the server draws: the print-and-play PDFs, and a table's QR code."""

import asyncio
import io

import msgspec
import segno
from aiohttp import web

from toutcourt import printing
from toutcourt.service.calls import decode
from toutcourt.table.identity import clean_code, digest
from toutcourt.web.replies import json_reply, read_body
from toutcourt.web.visitor import call_for, invitation_url

routes = web.RouteTableDef()


class Pass(msgspec.Struct):
    secret: str


_PASS = msgspec.json.Decoder(Pass)


@routes.get("/api/print/{game}.pdf")
async def print_and_play(request: web.Request) -> web.Response:
    variant = (
        request.match_info["game"],
        request.query.get("lang", "en").lower(),
        request.query.get("paper", "a4").lower(),
        request.query.get("ink", "colour").lower(),
    )
    document = await asyncio.to_thread(printing.pdf, *variant)
    disposition = f'inline; filename="{printing.file_name(*variant)}"'
    return web.Response(
        body=document, content_type="application/pdf", headers={"Content-Disposition": disposition}
    )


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
    call_for(request).visitor.spend("slow_requests")
    picture = io.BytesIO()
    # Trying all eight masks would take eight times as long, for no gain on a screen.
    segno.make_qr(link, error="m", mask=2).save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
