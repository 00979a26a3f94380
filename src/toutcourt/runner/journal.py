"""The store as the event loop sees it: one thread, on which many tables share each sync."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from toutcourt.errors import Refused
from toutcourt.store import Row, Store

# A commit costs far more than a row. A busy store waits this long, to carry more rows in each.
COMMIT_SECONDS = 0.015
POLL_SECONDS = 0.2
_OUTAGES = ("disk_full", "store_unavailable")

T = TypeVar("T")
_Work = tuple[Row | Callable[[], Any], asyncio.Future[Any]]
_Done = tuple[asyncio.Future[Any], Any]

logger = logging.getLogger(__name__)


class Journal:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.commits = 0
        self.entries = 0
        self.commit_seconds = 0.0
        self.turnstile = asyncio.Lock()  # long logs are replayed a slice at a time, in turn
        self._troubles: dict[str, Refused] = {}  # by what failed: reading or writing
        self._loop = asyncio.get_running_loop()
        self._inbox: SimpleQueue[list[_Work] | None] = SimpleQueue()
        self._waiting: list[_Work] = []
        self._writing = False
        self._flush_timer: asyncio.Handle | None = None
        self._flushed_at = 0.0
        self._last_code = ""
        self._thread = threading.Thread(target=self._serve, name="store", daemon=True)
        self._thread.start()

    @property
    def trouble(self) -> Refused | None:
        """Why the store cannot be used, as far as is known."""
        return next(iter(self._troubles.copy().values()), None)

    def append(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is on disk; False if another node took its place in the log."""
        future: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((row, future))
        self._plan_flush()
        return future

    def call(self, function: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """Run one of the store's methods on its thread."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._inbox.put([(lambda: function(*arguments), future)])
        return future

    async def close(self) -> None:
        self._inbox.put(None)
        await asyncio.to_thread(self._thread.join)

    def _plan_flush(self) -> None:
        if self._writing or self._flush_timer or not self._waiting:
            return
        row = self._waiting[0][0]
        assert isinstance(row, Row)
        # A table that has the store to itself has nobody to wait for.
        alone = row.code == self._last_code
        wait = 0 if alone else self._flushed_at + COMMIT_SECONDS - time.monotonic()
        self._last_code = row.code
        self._flush_timer = self._loop.call_later(max(wait, 0), self._flush)

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        self._flush_timer, self._writing, self._flushed_at = None, True, time.monotonic()
        if len(batch) > 1:
            self._last_code = ""
        self._inbox.put(batch)

    def _deliver(self, done: list[_Done], wrote: bool) -> None:
        for future, outcome in done:
            if future.done():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
        if wrote:
            self._writing = False
            self._plan_flush()

    # What follows runs on the store's thread.

    def _serve(self) -> None:
        polled_at = 0.0
        while True:
            if time.monotonic() - polled_at >= POLL_SECONDS:
                self._attempt("read", self.store.poll)
                polled_at = time.monotonic()
            try:
                batch = self._inbox.get(timeout=POLL_SECONDS)
            except Empty:
                continue
            if batch is None:
                self.store.close()
                return
            first = batch[0][0]
            if isinstance(first, Row):
                outcomes = self._commit([row for row, _ in batch if isinstance(row, Row)])
            else:
                outcomes = [self._attempt("read", first)]
            done = [(work[1], outcome) for work, outcome in zip(batch, outcomes, strict=True)]
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._deliver, done, isinstance(first, Row))

    def _commit(self, rows: list[Row]) -> list[Any]:
        started = time.perf_counter()
        outcome = self._attempt("write", lambda: self.store.append(rows))
        if isinstance(outcome, list):
            self.commits += 1
            self.entries += sum(outcome)
            self.commit_seconds += time.perf_counter() - started
            return outcome
        if len(rows) > 1 and getattr(outcome, "code", None) not in _OUTAGES:
            # One damaged table must not fail those that happened to share its commit.
            return [self._commit([row])[0] for row in rows]
        return [outcome] * len(rows)

    def _attempt(self, kind: str, work: Callable[[], T]) -> T | Exception:
        try:
            result = work()
        except Exception as error:
            if isinstance(error, Refused) and error.code in _OUTAGES:
                if not self._troubles:
                    logger.error("Moves are refused: the store failed: %s", error.__cause__)
                self._troubles[kind] = error
            return error
        if self._troubles.pop(kind, None) and not self._troubles:
            logger.warning("The store is back")
        return result
