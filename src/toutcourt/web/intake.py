"""A crowded server reads its small messages in batches.

Thirty messages in a row cost less than thirty that each find the processor's caches cold. Their
moves then share a commit, for which they would have waited anyway.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from toutcourt.web.limits import Gauge

CROWD = 400  # sockets; fewer seldom have two messages to read together
HOLD_SECONDS = 0.015  # as long as a busy store waits between commits
_SMALL_BYTES = 1000  # more is read at once, so that an upload cannot pile up here

Reader = Callable[[bytes], None]


class Intake:
    """Whatever arrives is read in the order of its arrival, which is what decides a race."""

    def __init__(self, sockets: Gauge) -> None:
        self._sockets = sockets
        self._held: deque[tuple[Reader, bytes]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, read: Reader, data: bytes) -> None:
        self._held.append((read, data))
        if self._sockets.total < CROWD or len(data) > _SMALL_BYTES:
            self.release()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(HOLD_SECONDS, self.release)

    def release(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._held:
            read, data = self._held.popleft()
            read(data)
