"""What a process that holds thousands of sockets needs from Python and from the system."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

from toutcourt import stopping

_SPARE_FILES = 200
_YOUNG_SECONDS = 1
_YOUNG_A_CHECK = 5
_GROWTH = 1.5
_NEVER = 2**31 - 1


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def on_stop_signal(stop: Callable[[], None]) -> None:
    stopping.on_stop(stop, ctrl_c=True)


def possible_connections(wanted: int) -> int:
    """Raise the limit on open files if need be, and keep some for the store and the pages."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    needed = wanted + _SPARE_FILES
    for attempt in (needed, hard, 10_240):  # macOS may refuse more than the last
        if soft < attempt <= needed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, hard))
                soft = attempt
    return min(wanted, max(soft - _SPARE_FILES, soft // 2))


async def collect_garbage() -> None:
    """A full collection stops every table, so run one only once memory has grown by half.

    A move frees about as many objects as it makes, so Python alone would put off a young collection
    until it had every table's position to go through.
    """
    gc.freeze()
    gc.set_threshold(2000, _NEVER, _NEVER)  # what outlives a young collection is mostly a table's
    kept = used = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_A_CHECK):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
        before, used = used, sys.getallocatedblocks()
        # Not at the first sight of it, which may be a rush of devices whose server has died.
        if min(before, used) > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
