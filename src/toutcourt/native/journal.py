"""The store as the event loop sees it: one thread, on which many tables share each sync."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from toutcourt.errors import Refused
from toutcourt.store import Row, Store

POLL_SECONDS = 0.2
STALL_SECONDS = 10
_OUTAGES = ("disk_full", "store_unavailable")

T = TypeVar("T")
_Work = tuple[Row | Callable[[], Any], asyncio.Future[Any]]

logger = logging.getLogger(__name__)


class ThreadJournal:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.commits = 0
        self.entries = 0
        self.commit_seconds = self.last_commit_seconds = 0.0
        self._failing: set[str] = set()  # "read", "write"
        self._loop = asyncio.get_running_loop()
        self._inbox: SimpleQueue[list[_Work] | None] = SimpleQueue()
        self._waiting: list[_Work] = []
        self._sent: deque[list[_Work]] = deque()  # to the thread, and not yet answered
        self._busy_since: float | None = None
        self._writing = False  # or about to
        self._thread = threading.Thread(target=self._serve, name="store", daemon=True)
        self._thread.start()

    @property
    def is_up(self) -> bool:
        return not self._failing

    def append(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is on disk; False if another node took its place in the log."""
        future: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((row, future))
        self._plan_flush()
        return future

    def call(self, function: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """Run one of the store's methods on its thread."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._send([(lambda: function(*arguments), future)])
        return future

    def refuse_if_stalled(self) -> None:
        """A disk or a database can hang instead of failing. Nobody should wait for it for ever."""
        since = self._busy_since
        if since is None or time.monotonic() - since < STALL_SECONDS:
            return
        self._note_stall()
        for batch in (*self._sent, self._waiting):
            for _, future in batch:
                if not future.done():
                    future.set_exception(Refused("store_unavailable"))
        self._waiting.clear()

    async def close(self) -> None:
        self._inbox.put(None)
        await asyncio.to_thread(self._thread.join, STALL_SECONDS)
        if self._thread.is_alive():
            self._note_stall()

    def _note_stall(self) -> None:
        self._note_trouble("read", f"no answer for {STALL_SECONDS} s")

    def _plan_flush(self) -> None:
        """Not at once: the other tables that play on this pulse have yet to append."""
        if self._waiting and not self._writing:
            self._writing = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        self._writing = bool(batch)
        if batch:
            self._send(batch)

    def _send(self, batch: list[_Work]) -> None:
        self._sent.append(batch)
        self._inbox.put(batch)

    def _deliver(self, outcomes: list[Any]) -> None:
        batch = self._sent.popleft()
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if future.done():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
        if isinstance(batch[0][0], Row):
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
            if all(future.done() for _, future in batch):  # given up on meanwhile
                outcomes: list[Any] = [None] * len(batch)
            elif isinstance(first, Row):
                outcomes = self._commit([row for row, _ in batch if isinstance(row, Row)])
            else:
                outcomes = [self._attempt("read", first)]
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._deliver, outcomes)

    def _commit(self, rows: list[Row]) -> list[Any]:
        started = time.perf_counter()
        outcome = self._attempt("write", lambda: self.store.append(rows))
        if isinstance(outcome, list):
            self.commits += 1
            self.entries += sum(outcome)
            self.last_commit_seconds = time.perf_counter() - started
            self.commit_seconds += self.last_commit_seconds
            return outcome
        if len(rows) > 1 and getattr(outcome, "code", None) not in _OUTAGES:
            # One damaged table must not fail those that happened to share its commit.
            return [self._commit([row])[0] for row in rows]
        return [outcome] * len(rows)

    def _attempt(self, kind: str, work: Callable[[], T]) -> T | Exception:
        self._busy_since = time.monotonic()
        try:
            result = work()
        except Exception as error:
            if isinstance(error, Refused) and error.code in _OUTAGES:
                self._note_trouble(kind, error.__cause__)
            return error
        finally:
            self._busy_since = None
        if kind in self._failing:
            self._failing.discard(kind)
            if not self._failing:
                logger.warning("The store is back")
        return result

    def _note_trouble(self, kind: str, cause: object) -> None:
        if not self._failing:
            logger.error("Moves are refused: the store failed: %s", cause)
        self._failing.add(kind)
