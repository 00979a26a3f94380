"""The application: every route, behind the checks and headers that they all share."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from toutcourt import service
from toutcourt.errors import Refused
from toutcourt.service.calls import error_body
from toutcourt.web import connections, far_away, headers, owner, printing, site, socket
from toutcourt.web.context import CONTEXT, Context
from toutcourt.web.replies import handler_for, json_reply, status_of
from toutcourt.web.visitor import address_of
from toutcourt.web.wire import Wires

# Older Safari does not count a socket to the page's own host as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

logger = logging.getLogger(__name__)

_FILES = (site.page, site.static_file, site.colours, site.picture)


def make_app(context: Context, wires: Wires) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[CONTEXT], app[socket.WIRES] = context, wires
    for module in (site, socket, printing, far_away, owner):
        app.add_routes(module.routes)
    for route in service.routes():
        add = app.router.add_post if route.max_body else app.router.add_get
        add(f"/{route.path}", handler_for(route))
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    context = request.app[CONTEXT]
    resource = request.match_info.route.resource
    route = resource.canonical if resource else "other"
    connections.close_in(request, context.settings.limits.request_seconds)
    try:
        address, is_file = address_of(request), request.match_info.handler in _FILES
        if not (is_file and context.guards.files.of(address).spend()):
            context.guards.requests.spend(address)
        if context.through_tunnel and route == "/metrics":
            raise web.HTTPNotFound
        if request.method == "POST":
            headers.check_origin(request, context.settings)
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
    sent = response.headers
    sent["Server"] = "toutcourt"
    sent["X-Content-Type-Options"] = "nosniff"
    # With no-referrer, browsers send "Origin: null" to the page's own server.
    sent["Referrer-Policy"] = "same-origin"
    sent.setdefault("Cache-Control", "no-store")
    # Browsers show a PDF in a viewer of their own, which the policy would block.
    if response.content_type != "application/pdf":
        host = headers.host(request, request.app[CONTEXT].settings)
        sent["Content-Security-Policy"] = _POLICY.format(host="localhost" if "[" in host else host)
