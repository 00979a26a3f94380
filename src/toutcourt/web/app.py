"""The application: every route, behind the checks and headers that they all share."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from toutcourt import catalog
from toutcourt.errors import Refused
from toutcourt.web import connections, visitor
from toutcourt.web.context import CONTEXT, Context, address_of, error_body, json_reply, status_of
from toutcourt.web.routes import printing, site, socket, tables
from toutcourt.web.summaries import Summaries
from toutcourt.web.wire import Wires

# Older Safari does not count a socket to the page's own host as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

logger = logging.getLogger(__name__)


def make_app(context: Context, wires: Wires) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[CONTEXT], app[socket.WIRES] = context, wires
    app[tables.SUMMARIES] = Summaries(context.runner)
    for module in (site, tables, socket, printing):
        app.add_routes(module.routes)
    for game in catalog.having("routes"):
        app.add_routes(catalog.part(game, "routes"))
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = request.app[CONTEXT]
    resource = request.match_info.route.resource
    route = resource.canonical if resource else "other"
    connections.close_in(request, context.settings.limits.request_seconds)
    try:
        context.guards.requests.spend(address_of(request))
        if request.method == "POST":
            visitor.check_origin(request, context.settings)
        response = await handler(request)
    except Refused as refusal:
        response = _refuse(context, refusal)
    except web.HTTPException as error:
        code = "not_found" if error.status == 404 else "bad_request"
        response = _refuse(context, Refused(code, reason=error.reason), error.status)
        if allowed := error.headers.get("Allow"):
            response.headers["Allow"] = allowed
    except ConnectionError:
        response = _refuse(context, Refused("incomplete_request"))
    except Exception:
        logger.exception("%s %s failed", request.method, route)
        response = _refuse(context, Refused("server_error"))
    if not response.prepared:
        _add_headers(request, response)
    context.metrics.responses.labels(route, response.status).inc()
    logger.debug("%s %s %d", request.method, route, response.status)
    return response


def _refuse(context: Context, refusal: Refused, status: int | None = None) -> web.Response:
    context.metrics.refusals.labels(refusal.code).inc()
    response = json_reply(error_body(refusal), status or status_of(refusal))
    if response.status == 429 and "seconds" in refusal.details:
        response.headers["Retry-After"] = str(refusal.details["seconds"])
    return response


def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    headers["Server"] = "toutcourt"
    headers["X-Content-Type-Options"] = "nosniff"
    # With no-referrer, browsers send "Origin: null" to the page's own server.
    headers["Referrer-Policy"] = "same-origin"
    headers.setdefault("Cache-Control", "no-store")
    # Browsers show a PDF in a viewer of their own, which the policy would block.
    if response.content_type != "application/pdf":
        host = visitor.host(request, request.app[CONTEXT].settings)
        headers["Content-Security-Policy"] = _POLICY.format(
            host="localhost" if "[" in host else host
        )
