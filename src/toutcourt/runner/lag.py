"""A slow link must not lose a race, so everybody at the table is made as slow as the slowest.

Requests then reach the table in the order in which they were made. Lags are measured by the
transport, and never taken from a client's word.
"""

import asyncio
import heapq
import time
from collections.abc import Callable
from itertools import count

from toutcourt import catalog
from toutcourt.runner.audience import Client
from toutcourt.table.table import Table

# In seconds, one way. Less is a home network. More is not waited for, which bounds any cheating.
LEAST_LAG = 0.03
MOST_LAG = 0.4


class Handicaps:
    __slots__ = ("_held", "_lags", "_last_due", "_numbers", "_table", "_timer")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._lags: dict[Client, float] = {}
        self._last_due: dict[Client, float] = {}
        self._held: list[tuple[float, int, Callable[[], None]]] = []
        self._numbers = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def matter(self) -> bool:
        table = self._table
        is_a_race = table.match is not None and catalog.descriptor(table.game).race
        return is_a_race and table.director.is_race(table.info)

    @property
    def slowest(self) -> float:
        """Of the players. Clocks and bots wait this long too, for what is still on its way."""
        if not self._lags or not self.matter:
            return 0
        playing = {device for seat in self._table.seats if not seat.bot for device in seat.devices}
        return max((lag for c, lag in self._lags.items() if c.caller.device in playing), default=0)

    def set_lag(self, client: Client, seconds: float) -> None:
        if seconds < LEAST_LAG:
            self._lags.pop(client, None)
        else:
            self._lags[client] = min(seconds, MOST_LAG)

    def run_in_turn(self, client: Client, action: Callable[[], None]) -> None:
        """After this client's handicap, and after all that it asked before."""
        wait = self.slowest - self._lags.get(client, 0)
        if wait <= 0 and client not in self._last_due:
            action()
            return
        due = self._last_due[client] = max(time.monotonic() + wait, self._last_due.get(client, 0))
        heapq.heappush(self._held, (due, next(self._numbers), action))
        self._release()

    def _release(self) -> None:
        now = time.monotonic()
        if self._timer:
            self._timer.cancel()
        while self._held and self._held[0][0] <= now:
            heapq.heappop(self._held)[2]()
        self._last_due = {client: due for client, due in self._last_due.items() if due > now}
        if self._held:
            wait = self._held[0][0] - now + 0.001
            self._timer = asyncio.get_running_loop().call_later(wait, self._release)
