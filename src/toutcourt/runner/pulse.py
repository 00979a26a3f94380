"""A busy process reads its messages, and plays at its tables, on one pulse.

The moves then share a commit, which costs far more than a row. And ten moves in a row cost less
than ten that each find the processor's caches cold.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable

from toutcourt.runner.needs import Journal

# A longer wait is cheaper, but an answer should come within 50 ms. So a slow disk shortens it.
SECONDS = 0.035  # for the wait and the commit together
SHORT_SECONDS = 0.02
# Servers that share a load have fewer moves each. Where commits are dear, so few wait longer.
FEW = 10
LONG_SECONDS = 0.06

Reader = Callable[[bytes], None]


class Pulse:
    """The next one is now, unless there has just been one."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._held: deque[tuple[Reader, bytes]] = deque()
        self._tables: dict[str, Callable[[], None]] = {}  # by code
        self._last_tables: set[str] = set()
        self._last_at = -math.inf
        self._next_at = math.inf
        self._timer: asyncio.TimerHandle | None = None

    def read_next(self, read: Reader, data: bytes) -> None:
        """Messages are read in the order of their arrival, which is what decides a race."""
        self._held.append((read, data))
        self._plan(self._gap())

    def read_now(self) -> None:
        """All that is held, so that what cannot wait does not overtake it."""
        while self._held:
            read, data = self._held.popleft()
            read(data)

    def play_next(self, code: str, play: Callable[[], None]) -> None:
        self._tables[code] = play
        if code not in self._last_tables:
            self._plan(self._gap())
        else:  # it is playing quickly, and if it is the only one it has nobody to wait for
            self._plan(0 if len(self._last_tables) == len(self._tables) == 1 else SHORT_SECONDS)

    def _gap(self) -> float:
        if self._journal.store.commits_are_dear:
            return LONG_SECONDS if len(self._held) + len(self._tables) < FEW else SHORT_SECONDS
        return max(SECONDS - self._journal.last_commit_seconds, SHORT_SECONDS)

    def _plan(self, gap: float) -> None:
        if (at := self._last_at + gap) >= self._next_at:
            return
        if self._timer:
            self._timer.cancel()
        wait = max(at - time.monotonic(), 0)
        self._timer, self._next_at = asyncio.get_running_loop().call_later(wait, self._read), at

    def _read(self) -> None:
        self._timer, self._next_at = None, -math.inf
        try:
            self.read_now()
        finally:  # after the tasks that reading has woken, which put the moves in their queues
            asyncio.get_running_loop().call_soon(self._play)

    def _play(self) -> None:
        tables, self._tables = self._tables, {}
        self._last_tables, self._last_at, self._next_at = set(tables), time.monotonic(), math.inf
        if self._held:
            self._plan(self._gap())
        for play in tables.values():
            play()
