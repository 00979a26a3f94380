"""The print-and-play PDFs."""

import asyncio

from aiohttp import web

from toutcourt import printing

routes = web.RouteTableDef()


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
