"""When a table's devices are told of a change.

Sixty pupils who each sit down, or answer, would cause sixty updates for sixty devices. So a crowd
is told of such small changes a few times a second. Whoever asked for one is still told at once.
"""

import asyncio
from collections.abc import Collection

from toutcourt.runner import audience
from toutcourt.runner.audience import Client
from toutcourt.table.table import Table, Update

CROWD = 12  # sockets
HOLD_SECONDS = 0.25


class Teller:
    __slots__ = ("_clients", "_held", "_table", "_timer")

    def __init__(self, table: Table, clients: list[Client]) -> None:
        self._table = table
        self._clients = clients
        self._held: Update | None = None
        self._timer: asyncio.TimerHandle | None = None

    def gather(self, update: Update) -> bool:
        """Add to a fresh update what is being held, and say whether it can all be held."""
        if not update.is_public:
            return False
        if held := self._held:
            update.room |= held.room
            update.play |= held.play
        can_wait = not update.is_urgent and len(self._clients) >= CROWD
        self._held = update if can_wait else None
        if can_wait and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(HOLD_SECONDS, self._release)
        return can_wait

    def tell(self, update: Update, key: str, only: Collection[Client] | None = None) -> None:
        told = self._clients if only is None else [c for c in self._clients if c in only]
        audience.broadcast(self._table, told, update, key)
        if update.room and only is None:
            audience.show_watchers(self._table, self._clients)

    def _release(self) -> None:
        held, self._held, self._timer = self._held, None, None
        if held:
            self.tell(held, "")
