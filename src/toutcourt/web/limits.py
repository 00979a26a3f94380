"""Counting what each address uses, so that one of them cannot spoil the server for the rest."""

import asyncio
import logging
import math
import time
from collections import Counter, OrderedDict
from functools import lru_cache

from toutcourt.errors import Refused
from toutcourt.web.settings import Limits

BEAT_SECONDS = 0.2

_MINUTE = 60
_MOST_REMEMBERED = 100_000

logger = logging.getLogger(__name__)


def _refusal(address: str, code: str, **details: int) -> Refused:
    _log_once(address, code, time.monotonic() // _MINUTE)
    return Refused(code, **details)


@lru_cache(1024)
def _log_once(address: str, code: str, minute: float) -> None:
    logger.warning("Refusing %s: %s", address, code)


async def next_beat(since: float) -> None:
    """Hide how long a look-up took: a table that exists is slower to read than a wrong code."""
    await asyncio.sleep((since - time.monotonic()) % BEAT_SECONDS)


class Allowance:
    """So many a minute. It keeps only the time at which all that was spent will be back."""

    __slots__ = ("_each", "_full_at")

    def __init__(self, per_minute: int) -> None:
        self._each = _MINUTE / per_minute
        self._full_at = 0.0

    def wait(self, cost: float = 1) -> float:
        """Seconds until this can be spent."""
        return max(self._full_at - time.monotonic(), 0) + cost * self._each - _MINUTE

    def spend(self, cost: float = 1) -> bool:
        now = time.monotonic()
        owed = max(self._full_at - now, 0) + cost * self._each
        if owed > _MINUTE + 1e-6:
            return False
        self._full_at = now + owed
        return True

    @property
    def is_full(self) -> bool:
        return self._full_at <= time.monotonic()


class Allowances:
    """One allowance for each address, and the refusal for those who have used it up."""

    def __init__(self, per_minute: int, code: str) -> None:
        self._per_minute = per_minute
        self._code = code
        self._spent: OrderedDict[str, Allowance] = OrderedDict()

    def check(self, address: str, cost: float = 1) -> None:
        if (allowance := self._spent.get(address)) and (wait := allowance.wait(cost)) > 0:
            raise _refusal(address, self._code, seconds=math.ceil(wait))

    def spend(self, address: str, cost: float = 1) -> None:
        spent = self._spent
        if address not in spent:
            while spent and (len(spent) >= _MOST_REMEMBERED or next(iter(spent.values())).is_full):
                spent.popitem(last=False)
            spent[address] = Allowance(self._per_minute)
        spent.move_to_end(address)
        if not spent[address].spend(cost):
            raise _refusal(address, self._code, seconds=math.ceil(spent[address].wait(cost)))


class Gauge:
    """How many of something each address holds at once."""

    def __init__(self, most_each: int, most_in_all: int) -> None:
        self.total = 0
        self._most_each = most_each
        self._most_in_all = most_in_all
        self._held: Counter[str] = Counter()

    def take(self, address: str, *, shared: bool = False) -> None:
        """A proxy's address is `shared`: only the total bounds it."""
        if self.total >= self._most_in_all:
            raise _refusal("new connections", "server_busy")
        if self._held[address] >= self._most_each and not shared:
            raise _refusal(address, "too_many_connections", limit=self._most_each)
        self._held[address] += 1
        self.total += 1

    def release(self, address: str) -> None:
        self.total -= 1
        self._held[address] -= 1
        if not self._held[address]:
            del self._held[address]


class Guards:
    def __init__(self, limits: Limits) -> None:
        self.requests = Allowances(limits.requests_per_minute, "too_many_requests")
        self.slow_requests = Allowances(limits.slow_requests_per_minute, "too_many_requests")
        self.tables = Allowances(limits.tables_per_minute, "too_many_tables")
        self.wrong_codes = Allowances(limits.wrong_codes_per_minute, "too_many_guesses")
        self.messages = Allowances(limits.address_messages_per_minute, "too_many_requests")
        self.uploads = Allowances(limits.upload_kb_per_minute, "too_many_requests")
        self.connections = Gauge(limits.connections_per_address, limits.connections)
        self.sockets = Gauge(limits.sockets_per_address, limits.connections)
