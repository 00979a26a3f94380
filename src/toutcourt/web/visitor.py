"""A visitor who comes over the network: its address, its rights and its limits."""

import re
import time
from contextlib import suppress
from typing import Literal
from urllib.parse import urlsplit

from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.runner import Runner
from toutcourt.service import Call, Visitor
from toutcourt.table.table import Table
from toutcourt.web import headers, network, passwords
from toutcourt.web.context import CONTEXT
from toutcourt.web.limits import ChangeMeter, next_beat
from toutcourt.web.settings import Settings

_RELAYED = re.compile(r"forwarded|x-forwarded-|x-real-ip|via$", re.IGNORECASE)
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?")


def call_for(request: web.Request) -> Call:
    return Call(request.app[CONTEXT].service, RemoteVisitor(request))


class RemoteVisitor(Visitor):
    def __init__(self, request: web.Request) -> None:
        self._request = request
        self._guards = request.app[CONTEXT].guards
        self._address = address_of(request)

    @property
    def at_server(self) -> bool:
        return _is_at_server(self._request)

    def invitation(self) -> tuple[str, bool]:
        address = invitation_url(self._request)
        return address, network.is_local(urlsplit(address).hostname or "")

    def sharing(self) -> tuple[bool, str | None]:
        context = self._request.app[CONTEXT]
        return context.settings.share or _is_at_home(context.settings), context.sharing.link

    def check_password(self, given: str) -> None:
        if not (password := self._request.app[CONTEXT].settings.password):
            return
        if not given:
            raise Refused("password_needed")
        if not passwords.is_right(given, password, self._guards.wrong_passwords, self._address):
            raise Refused("wrong_password")

    def spend(self, what: Literal["tables", "slow_requests"], cost: float = 1) -> None:
        getattr(self._guards, what).spend(self._address, cost)

    async def find_table(self, runner: Runner, code: str) -> Table:
        """Count a wrong code. Past the limit a right one is refused too, or that would show."""
        wrong_codes = self._guards.wrong_codes
        wrong_codes.check(self._address)
        try:
            found = await runner.table(code)
        except Refused as refusal:
            if refusal.code == "no_such_table":
                wrong_codes.spend(self._address)
            raise
        wrong_codes.check(self._address)  # again: many guesses can be under way together
        return found

    async def admit(self, runner: Runner, code: str, device: str) -> ChangeMeter:
        """A crowd of spectators does not keep a player out."""
        is_member = (await self._find_own_table(runner, code, device)).is_member(device)
        live = runner.live_tables.get(code)
        most = self._request.app[CONTEXT].settings.limits.sockets_per_table
        if live and len(live.clients) >= most:
            already = sum(client.caller.device == device for client in live.clients)
            if not is_member or already > 1:
                raise Refused("table_crowded", limit=most)
        return ChangeMeter(self._guards, self._address)

    async def hide_timing(self, since: float) -> None:
        await next_beat(since)

    async def _find_own_table(self, runner: Runner, code: str, device: str) -> Table:
        """A neighbour's wrong codes do not keep a player from their own table."""
        started = time.monotonic()
        try:
            return await self.find_table(runner, code)
        except Refused as refusal:
            if refusal.code == "too_many_guesses":
                with suppress(Refused):
                    if (table := await runner.peek(code)).is_member(device):
                        return table
                await self.hide_timing(started)
            raise


def address_of(request: web.Request) -> str:
    return headers.address(request, request.app[CONTEXT].settings)


def _is_at_home(settings: Settings) -> bool:
    public_host = urlsplit(settings.public_url or "http://localhost").hostname or ""
    listens_to_the_house = settings.host in (None, "", "0.0.0.0", "::")
    return (
        (listens_to_the_house or settings.attended)
        and not settings.trusted_proxies
        and network.is_local(public_host)
    )


def _is_at_server(request: web.Request) -> bool:
    """Whether this is a browser on a home server's own machine.

    Through a proxy or a tunnel anybody arrives on loopback, so any sign of one means no.
    """
    context = request.app[CONTEXT]
    return (
        _is_at_home(context.settings)
        and not context.through_tunnel
        and not any(_RELAYED.match(name) for name in request.headers)
        and network.is_this_machine(request.remote or "")
        and bool(_LOOPBACK.fullmatch(request.headers.get("Host", "")))
    )


def invitation_url(request: web.Request) -> str:
    """The address by which this visitor came, unless it works on this machine alone."""
    context = request.app[CONTEXT]
    if public := context.sharing.link or context.settings.public_url:
        return public
    seen = headers.base_url(request, context.settings)
    parts = urlsplit(seen)
    proxied = parts.path != "/" or parts.scheme == "https"
    own = network.is_this_machine(parts.hostname or "")
    return context.shared_url() if own and not proxied else seen
