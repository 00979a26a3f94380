"""Starting a server, looking after it while it runs, and stopping it cleanly."""

import asyncio
import dataclasses
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_network

from aiohttp import web
from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.native import NativeRunner
from toutcourt.service import Service
from toutcourt.store import open_store
from toutcourt.web import process
from toutcourt.web.accepting import accept
from toutcourt.web.app import make_app
from toutcourt.web.connections import GuardedConnection
from toutcourt.web.context import Context
from toutcourt.web.limits import Guards
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import DEFAULT_PORT, Settings
from toutcourt.web.sharing import Sharing
from toutcourt.web.wire import Wires

_NEXT_PORTS = 10
_DAY = 86_400
_PURGE_SECONDS = 3600

logger = logging.getLogger(__name__)


def serve(settings: Settings, on_ready: Callable[[Context], None]) -> None:
    """Take over this process, and serve until the system or Ctrl+C asks it to stop."""
    connections = process.possible_connections(settings.limits.connections)
    settings = replace(settings, limits=replace(settings.limits, connections=connections))
    # aiohttp would log each malformed request, quoting it. Real failures are logged in `app`.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    with asyncio.Runner(loop_factory=process.new_loop) as runner:
        runner.run(_serve(settings, on_ready))


async def _serve(settings: Settings, on_ready: Callable[[Context], None]) -> None:
    stop = asyncio.Event()
    process.on_stop_signal(stop.set)
    async with running(settings) as context:
        collector = asyncio.create_task(process.collect_garbage())
        on_ready(context)
        await stop.wait()
        collector.cancel()
    if context.runner.journal.is_up:
        logger.info("Stopped. Every game is saved")
    else:
        logger.warning("Stopped with the store down, so nothing more could be saved")


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Context]:
    metrics = Metrics()
    with _listen(settings.host, settings.port) as listener:
        async with NativeRunner(
            open_store(settings.db),
            workers=settings.workers,
            idle_seconds=settings.idle_seconds,
            on_answered=metrics.answers.observe,
        ) as runner:
            metrics.follow(runner)
            port = listener.getsockname()[1]
            wires, guards = Wires(settings.limits, metrics), Guards(settings.limits)
            sharing = Sharing(settings.tunnel_folder, lambda: _tunnel_entrance(context, wires))
            context: Context = Context(
                settings, runner, guards, metrics, port, Service(runner), sharing
            )
            async with _serving(context, wires, listener):
                yield context


@asynccontextmanager
async def _serving(context: Context, wires: Wires, listener: socket.socket) -> AsyncIterator[None]:
    async with _accepting(context, wires, listener) as stop_accepting:
        chores = (wires.drop_silent(), _purge(context.runner, context.settings.keep_days))
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            stop_accepting()
            context.sharing.on_change = lambda share: None  # Ctrl+C ends the tunnel too
            # Before the sockets close, or their players would seem to have left by themselves.
            await context.runner.close()
            await wires.close()
            await context.sharing.close()


@asynccontextmanager
async def _accepting(
    context: Context, wires: Wires, listener: socket.socket
) -> AsyncIterator[Callable[[], object]]:
    """Gives the function that stops it accepting before the end."""
    app = make_app(context, wires)
    http = web.AppRunner(app, access_log=None, shutdown_timeout=0.5, auto_decompress=False)
    await http.setup()
    handlers = http.server
    assert handlers
    stop_accepting = await accept(listener, lambda: GuardedConnection(context, handlers))
    try:
        yield stop_accepting
    finally:
        stop_accepting()
        await http.cleanup()


@asynccontextmanager
async def _tunnel_entrance(context: Context, wires: Wires) -> AsyncIterator[int]:
    """A port of its own, so that no header can make a tunnel's visitor pass for this machine.

    There the server is a public one behind a proxy, which names each visitor's real address.
    """
    public = replace(context.settings, trusted_proxies=(ip_network("127.0.0.1"),), share=True)
    outside = dataclasses.replace(context, settings=public, through_tunnel=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        async with _accepting(outside, wires, listener):
            yield port


def _listen(host: str | None, port: int | None) -> socket.socket:
    """The next ports come before any free one, so that a restart finds the same address."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEXT_PORTS), 0] if port is None else [port]
    where = host or "0.0.0.0"
    family = socket.AF_INET6 if ":" in where else socket.AF_INET
    both = where == "::" and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            if where == "0.0.0.0":
                # macOS and Windows would share a port with a program that holds it on loopback.
                socket.create_server(("127.0.0.1", candidate)).close()
            return socket.create_server((where, candidate), family=family, dualstack_ipv6=both)
        except (OSError, UnicodeError, TypeError) as error:
            failure = error
    if getattr(failure, "errno", None) == errno.EADDRINUSE:
        raise Refused("port_in_use", port=ports[0]) from failure
    reason = str(getattr(failure, "strerror", None) or failure).partition(" (while")[0]
    raise Refused("cannot_listen", host=where, port=ports[0], reason=reason) from failure


async def _purge(runner: NativeRunner, keep_days: float) -> None:
    while keep_days:
        with suppress(Refused):  # the store's trouble is logged where it is found
            if count := await runner.forget_older_than(keep_days * _DAY):
                logger.info("Deleted %d tables untouched for %g days", count, keep_days)
        await asyncio.sleep(_PURGE_SECONDS)
