"""A runner for an ordinary Python: its store has a thread, and its bots have processes.

Use it like this:

    async with NativeRunner(open_store(path)) as runner:
        code = await runner.open_table(lobby.opening("GAME", device))
        client = await runner.join(code, device, print)
        client.submit(messages.Sit(name="Ana"))
"""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from toutcourt.native.journal import ThreadJournal
from toutcourt.native.workers import ProcessWorkers
from toutcourt.runner import Client, Runner, outgoing
from toutcourt.runner.audience import Listener, Visit
from toutcourt.store import Store
from toutcourt.table.closing import why_closed

MAX_WAITING_SLOW_JOBS = 32


class NativeRunner(Runner):
    journal: ThreadJournal
    bots: ProcessWorkers
    slow_workers: ProcessWorkers

    def __init__(self, store: Store, *, workers: int | None = None, **options: Any) -> None:
        size = workers or min(os.cpu_count() or 1, 4)
        super().__init__(
            ThreadJournal(store),
            bots=ProcessWorkers(size),
            slow_workers=ProcessWorkers(max(size, 2), MAX_WAITING_SLOW_JOBS),
            loader=ThreadPoolExecutor(1, "loader"),  # one, so that nothing is loaded twice
            **options,
        )

    async def join(
        self, code: str, device: str, listener: Listener, visit: Visit | None = None
    ) -> Client:
        """At a table that is closed, here or on another node, a device hears only why."""

        house: object = None  # closing locks a table, so look again only when its rules change

        def is_open() -> bool:
            nonlocal house
            table = client.live.table
            if table.house is not house:
                if reason := why_closed(table):
                    client.live.close(reason)
                    return False
                house = table.house
            return True

        def hear(message: outgoing.Outgoing) -> None:
            if (type(message) is outgoing.Error and message.final) or is_open():
                listener(message)

        client = await super().join(code, device, hear, visit)
        is_open()
        return client
