"""Processes for slow work, so that the event loop never waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stderr, suppress
from typing import Any, TypeVar

from toutcourt.errors import Refused

T = TypeVar("T")


class ProcessWorkers:
    """Up to `size` processes, started when first needed. They end when this process does."""

    def __init__(self, size: int, most_waiting: int | None = None) -> None:
        self.pending = 0
        self._size = size
        self._most_pending = None if most_waiting is None else size + most_waiting
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._our_end = multiprocessing.Pipe(duplex=False)

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """The function, its arguments and its result must be fit for pickling."""
        if self._our_end.closed or self.pending == self._most_pending:
            raise Refused("server_busy")
        # A full-screen terminal replaces stderr with something that a child cannot inherit.
        with redirect_stderr(sys.__stderr__):
            pool = self._pool = self._pool or self._start()
        self.pending += 1
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool as error:
            if pool is self._pool:
                self._pool = None
            raise Refused("server_busy") from error
        finally:
            self.pending -= 1

    def _start(self) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, spawn, _become_worker, (self._lifeline,))

    def close(self) -> None:
        self._our_end.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()


def _become_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_exit_with_parent, args=(lifeline,), daemon=True).start()


def _exit_with_parent(lifeline: Any) -> None:
    """Nothing is ever sent: this returns when the other end closes, even by SIGKILL."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
