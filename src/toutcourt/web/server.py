"""Starting a server, looking after it while it runs, and stopping it cleanly."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.runner import Runner
from toutcourt.store import open_store
from toutcourt.web.app import make_app
from toutcourt.web.context import Context
from toutcourt.web.limits import Guards
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import DEFAULT_PORT, Settings
from toutcourt.web.wire import Wires

_BACKLOG = 2048
_NEXT_PORTS = 10
_DAY = 86_400
_PURGE_SECONDS = 3600

logger = logging.getLogger(__name__)


def serve(settings: Settings, on_ready: Callable[[Context], None]) -> None:
    """Serve until SIGTERM or Ctrl+C."""
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(settings, on_ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve(settings: Settings, on_ready: Callable[[Context], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running(settings) as context:
        on_ready(context)
        await stop.wait()
        logger.info("Stopping")
    logger.info("Stopped: every game is saved")


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Context]:
    metrics = Metrics()
    with _listen(settings.host, settings.port) as listener:
        async with Runner(
            open_store(settings.db),
            workers=settings.workers,
            idle_seconds=settings.idle_seconds,
            on_answered=metrics.answers.observe,
        ) as runner:
            metrics.follow(runner)
            port = listener.getsockname()[1]
            context = Context(settings, runner, Guards(settings.limits), metrics, port)
            wires = Wires(settings.limits, metrics)
            http = web.AppRunner(make_app(context, wires), access_log=None, shutdown_timeout=1)
            await http.setup()
            site = web.SockSite(http, listener, backlog=_BACKLOG)
            await site.start()
            chores = [wires.drop_silent(), _purge(runner, settings.keep_days)]
            tasks = [asyncio.create_task(chore) for chore in chores]
            try:
                yield context
            finally:
                for task in tasks:
                    task.cancel()
                await site.stop()
                await runner.close()
                await wires.close()
                await http.cleanup()


def _listen(host: str | None, port: int | None) -> socket.socket:
    """The next ports come before any free one, so that a restart finds the same address."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEXT_PORTS), 0] if port is None else [port]
    where = host or "0.0.0.0"
    family = socket.AF_INET6 if ":" in where else socket.AF_INET
    both = where == "::" and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            return socket.create_server((where, candidate), family=family, dualstack_ipv6=both)
        except (OSError, UnicodeError, TypeError) as error:
            failure = error
    if getattr(failure, "errno", None) == errno.EADDRINUSE:
        raise Refused("port_in_use", port=ports[0]) from failure
    reason = str(getattr(failure, "strerror", None) or failure).partition(" (while")[0]
    raise Refused("cannot_listen", host=where, port=ports[0], reason=reason) from failure


async def _purge(runner: Runner, keep_days: float) -> None:
    while keep_days:
        with suppress(Refused):  # the store's trouble is logged where it is found
            if count := await runner.forget_older_than(keep_days * _DAY):
                logger.info("Deleted %d tables untouched for %g days", count, keep_days)
        await asyncio.sleep(_PURGE_SECONDS)
