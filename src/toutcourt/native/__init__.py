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
from toutcourt.runner import Runner
from toutcourt.store import Store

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
