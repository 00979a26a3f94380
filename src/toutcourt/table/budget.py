"""How much a table's log may take: in one game, which bounds the cost of opening it, and in a day.

Guests have a budget of their own, so they spend nobody's.
"""

import math

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.table.log import Entry

MAX_ENTRIES = 200_000
MAX_BYTES = 50_000_000
BYTES_A_DAY = 50_000_000
GUEST_BYTES_A_DAY = 5_000_000
_DAY = 86_400


class Budget(Struct):
    entries: int = 0  # since the last checkpoint
    bytes: int = 0
    repaid_at: float = 0
    guests_repaid_at: float = 0

    def spend(self, entry: Entry, size: int) -> None:
        if entry.by_guest:
            owed = size * _DAY / GUEST_BYTES_A_DAY
            self.guests_repaid_at = max(self.guests_repaid_at, entry.at) + owed
            return
        self.entries += 1
        self.bytes += size
        if entry.checkpoint:  # so that a log from before there were any starts with no debt
            self.repaid_at = max(self.repaid_at, entry.at) + size * _DAY / BYTES_A_DAY

    def renew(self) -> None:
        self.entries = self.bytes = 0

    def set_back(self, seconds: float) -> None:
        """The machine's clock was."""
        self.repaid_at -= seconds
        self.guests_repaid_at -= seconds

    @property
    def is_spent(self) -> bool:
        return self.entries >= MAX_ENTRIES or self.bytes >= MAX_BYTES

    def guests_may_spend(self, now: float) -> bool:
        return self.guests_repaid_at < now + _DAY

    def check(self, now: float, *, by_guest: bool, ends_the_game: bool) -> None:
        if self.is_spent and not ends_the_game:
            raise Refused("table_worn_out", limit=MAX_ENTRIES)
        if by_guest and not self.guests_may_spend(now):
            raise Refused("guests_must_wait")
        if (wait := self.repaid_at - _DAY - now) > 0:
            raise Refused("too_many_changes", seconds=math.ceil(wait))
