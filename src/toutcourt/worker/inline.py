"""Slow work, done on the worker's one thread. The page has its own, and never waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from toutcourt.errors import Refused
from toutcourt.worker.packs import Packs

T = TypeVar("T")


class Inline(Executor):
    """A runner's workers or its loader. `on_lack` is told when a download has failed them."""

    def __init__(self, packs: Packs, on_lack: Callable[[Refused], None] = lambda _: None) -> None:
        self._packs = packs
        self._on_lack = on_lack
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        async def work() -> T:
            return function(*arguments)

        try:
            return await self._packs.supplying(work)
        except Refused as refusal:
            if refusal.code == "download_failed":
                self._on_lack(refusal)
            raise

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        future: Future[T] = Future()

        async def settle() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(await self.run(lambda: function(*arguments, **named)))
                except Exception as error:
                    future.set_exception(error)

        self._tasks.add(task := asyncio.create_task(settle()))
        task.add_done_callback(self._tasks.discard)
        return future

    def close(self) -> None:
        """There is nothing to stop."""
