"""What a route can reach: the tables, the worker processes and the settings."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.runner import Runner
from toutcourt.table.identity import clean_code
from toutcourt.table.table import Table
from toutcourt.web import network, visitor
from toutcourt.web.limits import Guards
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import Settings

_STATUSES = {
    401: ("metrics_token",),
    403: ("foreign_origin", "hints_off", "server_machine_only"),
    404: ("no_such_table", "no_such_game", "not_found"),
    413: ("too_large",),
    429: ("too_many_requests", "too_many_tables", "too_many_guesses", "too_many_connections"),
    500: ("server_error", "table_damaged"),
    503: ("server_busy", "server_stopping", "store_unavailable", "disk_full"),
}

_RELAYED = re.compile(r"forwarded|x-forwarded-|x-real-ip|via$", re.IGNORECASE)
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?")

T = TypeVar("T")


@dataclass
class Context:
    settings: Settings
    runner: Runner
    guards: Guards
    metrics: Metrics
    port: int

    def own_url(self) -> str:
        """The address for a browser on this machine."""
        return self._url(None)

    def shared_url(self) -> str:
        """The address to give other devices. Asked each time, since a laptop changes networks."""
        return self.settings.public_url or self._url(network.home_address())

    def _url(self, any_interface: str | None) -> str:
        host = self.settings.host
        if not host or host in ("0.0.0.0", "::"):
            host = any_interface or "127.0.0.1"
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


CONTEXT = web.AppKey("context", Context)


def address_of(request: web.Request) -> str:
    return visitor.address(request, request.app[CONTEXT].settings)


def is_at_server(request: web.Request) -> bool:
    """Whether this is a browser on a home server's own machine.

    Through a proxy or a tunnel anybody arrives on loopback, so any sign of one means no.
    """
    settings = request.app[CONTEXT].settings
    public_host = urlsplit(settings.public_url or "http://localhost").hostname or ""
    listens_to_the_house = settings.host in (None, "", "0.0.0.0", "::")
    return (
        (listens_to_the_house or settings.attended)
        and not settings.trusted_proxies
        and network.is_local(public_host)
        and not any(_RELAYED.match(name) for name in request.headers)
        and network.is_this_machine(request.remote or "")
        and bool(_LOOPBACK.fullmatch(request.headers.get("Host", "")))
    )


def invitation_url(request: web.Request) -> str:
    """The address by which this visitor came, unless it works on this machine alone."""
    context = request.app[CONTEXT]
    if context.settings.public_url:
        return context.settings.public_url
    seen = visitor.base_url(request, context.settings)
    parts = urlsplit(seen)
    proxied = parts.path != "/" or parts.scheme == "https"
    own = network.is_this_machine(parts.hostname or "")
    return context.shared_url() if own and not proxied else seen


async def find_table(request: web.Request) -> Table:
    """The table that the route's `{code}` names. Read it before awaiting anything else."""
    context, address = request.app[CONTEXT], address_of(request)
    code = clean_code(request.match_info["code"])
    return await guessing(context, address, lambda: context.runner.table(code))


async def guessing(context: Context, address: str, look_up: Callable[[], Awaitable[T]]) -> T:
    """Count a wrong code. Past the limit a right one is refused too, or that would give it away."""
    wrong_codes = context.guards.wrong_codes
    wrong_codes.check(address)
    try:
        found = await look_up()
    except Refused as refusal:
        if refusal.code == "no_such_table":
            wrong_codes.spend(address)
        raise
    wrong_codes.check(address)  # again: many guesses can be under way together
    return found


def game_number(request: web.Request) -> int | None:
    written = request.query.get("game")
    if written is not None and not re.fullmatch("[0-9]{1,6}", written):
        raise Refused("no_such_game")
    return None if written is None else int(written)


async def in_worker(request: web.Request, function: Callable[..., T], *arguments: object) -> T:
    """Run a module-level function in another process. It may raise `Refused`."""
    context = request.app[CONTEXT]
    context.guards.slow_requests.spend(address_of(request))
    return await context.runner.slow_workers.run(function, *arguments)


async def read_body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise Refused("too_large", limit=limit)
    body, uploads = bytearray(), request.app[CONTEXT].guards.uploads
    try:
        while len(body) <= limit and (chunk := await request.content.readany()):
            uploads.spend(address_of(request), len(chunk) / 1000)
            body += chunk
    except (ConnectionError, web.RequestPayloadError) as error:
        raise Refused("incomplete_request") from error
    if len(body) > limit:
        raise Refused("too_large", limit=limit)
    return bytes(body)


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused("bad_message", reason=str(error)[:200]) from error


def json_reply(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def status_of(refusal: Refused) -> int:
    return next((status for status, codes in _STATUSES.items() if refusal.code in codes), 400)


def error_body(refusal: Refused) -> dict[str, object]:
    return {
        "error": {
            "code": refusal.code,
            "message": str(refusal),
            "details": refusal.details,
            "event": refusal.event,
        }
    }
