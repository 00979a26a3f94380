"""How much a table's log may hold. Guests have a budget of their own, so they spend nobody's."""

from toutcourt.errors import Refused

MAX_ENTRIES = 200_000
MAX_BYTES = 50_000_000
GUEST_BYTES_A_DAY = 5_000_000
_DAY = 86_400


class Budget:
    def __init__(self) -> None:
        self._entries = 0
        self._bytes = 0
        self._guests_repaid_at = 0.0

    def spend(self, size: int, now: float, *, by_guest: bool) -> None:
        if by_guest:
            owed = size * _DAY / GUEST_BYTES_A_DAY
            self._guests_repaid_at = max(self._guests_repaid_at, now) + owed
        else:
            self._entries += 1
            self._bytes += size

    @property
    def is_spent(self) -> bool:
        return self._entries >= MAX_ENTRIES or self._bytes >= MAX_BYTES

    def guests_may_spend(self, now: float) -> bool:
        return self._guests_repaid_at < now + _DAY

    def check(self, now: float, *, by_guest: bool) -> None:
        if self.is_spent:
            raise Refused("table_worn_out", limit=MAX_ENTRIES)
        if by_guest and not self.guests_may_spend(now):
            raise Refused("guests_must_wait")
