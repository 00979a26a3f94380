"""Counting what each address uses, so that one of them cannot spoil the server for the rest."""

import asyncio
import logging
import math
import time
from collections import Counter, OrderedDict
from functools import lru_cache

from toutcourt.errors import Refused
from toutcourt.table.messages import ClaimSeat, Message, UsePass
from toutcourt.table.table import Table
from toutcourt.web.settings import Limits

BEAT_SECONDS = 0.2

_MINUTE = 60
_WAITING_CLAIMS = 8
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
    """So many in a period. It keeps only the time at which all that was spent will be back."""

    __slots__ = ("_each", "_full_at", "_period")

    def __init__(self, most: int, period: float = _MINUTE) -> None:
        self._period = period
        self._each = period / most
        self._full_at = 0.0

    def wait(self, cost: float = 1) -> float:
        """Seconds until this can be spent."""
        return max(self._full_at - time.monotonic(), 0) + cost * self._each - self._period

    def spend(self, cost: float = 1) -> bool:
        now = time.monotonic()
        owed = max(self._full_at - now, 0) + cost * self._each
        if owed > self._period + 1e-6:
            return False
        self._full_at = now + owed
        return True

    def owe(self, cost: float) -> None:
        """For a cost that is only known afterwards, which may overdraw the allowance."""
        self._full_at = max(self._full_at, time.monotonic()) + cost * self._each

    @property
    def is_full(self) -> bool:
        return self._full_at <= time.monotonic()


class Allowances:
    """One allowance for each address, and the refusal for those who have used it up."""

    def __init__(self, most: int, code: str, period: float = _MINUTE) -> None:
        self._most = most
        self._period = period
        self._code = code
        self._spent: OrderedDict[str, Allowance] = OrderedDict()

    def check(self, address: str, cost: float = 1) -> None:
        if (allowance := self._spent.get(address)) and (wait := allowance.wait(cost)) > 0:
            raise _refusal(address, self._code, seconds=math.ceil(wait))

    def spend(self, address: str, cost: float = 1) -> None:
        allowance = self.of(address)
        if not allowance.spend(cost):
            raise _refusal(address, self._code, seconds=math.ceil(allowance.wait(cost)))

    def of(self, address: str) -> Allowance:
        spent = self._spent
        if address not in spent:
            while spent and (len(spent) >= _MOST_REMEMBERED or next(iter(spent.values())).is_full):
                spent.popitem(last=False)
            spent[address] = Allowance(self._most, self._period)
        spent.move_to_end(address)
        return spent[address]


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
        self.files = Allowances(limits.files_per_ten_minutes, "too_many_requests", 10 * _MINUTE)
        self.slow_requests = Allowances(limits.slow_requests_per_minute, "too_many_requests")
        self.tables = Allowances(limits.tables_per_minute, "too_many_tables")
        self.wrong_codes = Allowances(limits.wrong_codes_per_minute, "too_many_guesses")
        self.messages = Allowances(limits.address_messages_per_minute, "too_many_requests")
        self.uploads = Allowances(limits.upload_kb_per_minute, "too_many_requests")
        self.table_changes = Allowances(limits.table_kb_per_minute, "too_many_changes")
        self.address_changes = Allowances(limits.address_kb_per_minute, "too_many_changes")
        self.claims = Allowances(limits.claims_per_hour, "too_many_requests", 60 * _MINUTE)
        guesses = (limits.wrong_passwords_per_hour, "too_many_passwords", 60 * _MINUTE)
        self.wrong_passwords, self.wrong_tokens = Allowances(*guesses), Allowances(*guesses)
        # Claims lapse in two minutes, so one address cannot fill a table's list of them.
        self.waiting_claims = Allowances(_WAITING_CLAIMS, "too_many_claims", 2 * _MINUTE)
        self.connections = Gauge(limits.connections_per_address, limits.connections)
        self.sockets = Gauge(limits.sockets_per_address, limits.connections)


class ChangeMeter:
    """Charges one socket's requests to its table and its address. Guests are counted apart."""

    __slots__ = ("_address", "_guards", "_payers")

    def __init__(self, guards: Guards, address: str) -> None:
        self._guards = guards
        self._address = address
        self._payers: tuple[tuple[Allowances, str], ...] = ()

    def check(self, table: Table, device: str, message: Message) -> None:
        guards, address = self._guards, self._address
        who = "players" if table.is_trusted(device) else "guests"
        self._payers = (
            (guards.table_changes, f"the {who} of table {table.code}"),
            (guards.address_changes, f"the {who} at {address}"),
        )
        if isinstance(message, UsePass):  # it proves itself, and is a player's way back
            return
        for allowances, payer in self._payers:
            allowances.check(payer, 0)
        if isinstance(message, ClaimSeat):
            for claims in (guards.waiting_claims, guards.claims):
                claims.spend(f"the {who} of table {table.code} at {address}")

    def charge(self, size: int) -> None:
        for allowances, payer in self._payers:
            allowances.of(payer).owe(size / 1000)
