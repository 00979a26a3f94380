"""The application: every route, behind the checks and headers that they all share."""

import logging
from importlib import import_module, util

from aiohttp import web
from aiohttp.typedefs import Handler

from toutcourt.errors import Refused
from toutcourt.web import visitor
from toutcourt.web.context import CONTEXT, Context, address_of, json_reply
from toutcourt.web.routes import printing, site, socket, tables, words
from toutcourt.web.wire import Wires

_STATUSES = {
    401: ("metrics_token",),
    403: ("foreign_origin",),
    404: ("no_such_table", "no_such_game", "not_found"),
    413: ("too_large",),
    429: ("too_many_requests", "too_many_tables", "too_many_guesses", "too_many_connections"),
    500: ("server_error", "table_damaged"),
    503: ("server_busy", "server_stopping", "store_unavailable", "disk_full"),
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes}

# Older Safari does not count a socket to the page's own host as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

logger = logging.getLogger(__name__)


def make_app(context: Context, wires: Wires) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[CONTEXT], app[socket.WIRES] = context, wires
    for module in (site, tables, socket, words, printing):
        app.add_routes(module.routes)
    if util.find_spec("toutcourt.web.routes.advice"):
        app.add_routes(import_module("toutcourt.web.routes.advice").routes)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = request.app[CONTEXT]
    resource = request.match_info.route.resource
    route = resource.canonical if resource else "other"
    try:
        context.guards.requests.spend(address_of(request))
        if request.method == "POST":
            visitor.check_origin(request, context.settings)
        response = await handler(request)
    except Refused as refusal:
        response = _refuse(context, refusal)
    except web.HTTPException as error:
        known = error.status == 404
        refusal = Refused("not_found") if known else Refused("bad_request", reason=error.reason)
        response = _refuse(context, refusal, error.status)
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
    error = {
        "code": refusal.code,
        "message": str(refusal),
        "details": refusal.details,
        "event": refusal.event,
    }
    response = json_reply({"error": error}, status or _STATUS_OF.get(refusal.code, 400))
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
