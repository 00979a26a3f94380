"""Taking connections from the listening socket, whatever becomes of any one of them."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from typing import Any

_BACKLOG = 2048
_RETRY_SECONDS = 0.01
# How Windows reports a connection that was reset while it was being accepted:
# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN.
_RESET_CODES = (59, 64, 10057)

Protocols = Callable[[], asyncio.Protocol]

logger = logging.getLogger(__name__)


async def accept(listener: socket.socket, protocols: Protocols) -> Callable[[], object]:
    """Start accepting, and return the function that stops it."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        loop.set_exception_handler(_unless_a_reset)
        return accept_one_by_one(listener, protocols).cancel
    return (await loop.create_server(protocols, sock=listener, backlog=_BACKLOG)).close


def accept_one_by_one(listener: socket.socket, protocols: Protocols) -> asyncio.Task[None]:
    """On Windows, asyncio's own server closes its listener at the first accept that fails."""
    listener.setblocking(False)
    listener.listen(_BACKLOG)
    task = asyncio.create_task(_keep_accepting(listener, protocols))
    task.add_done_callback(lambda _: listener.close())
    return task


async def _keep_accepting(listener: socket.socket, protocols: Protocols) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocols, connection)
        except OSError as error:
            logger.debug("A connection was not accepted: %s", error)
            await asyncio.sleep(0 if _is_a_reset(error) else _RETRY_SECONDS)


def _unless_a_reset(loop: asyncio.AbstractEventLoop, details: dict[str, Any]) -> None:
    """Windows' loop would log a traceback for each phone that drops its connection."""
    if not _is_a_reset(details.get("exception")):
        loop.default_exception_handler(details)


def _is_a_reset(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _RESET_CODES
