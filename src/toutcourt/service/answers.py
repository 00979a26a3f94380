"""Every device at a table asks the same slow question, so each answer is worked out once."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager

from toutcourt.errors import Refused

MAX_WAITING = 8
_REMEMBERED = 128


class AnswerCache:
    def __init__(self) -> None:
        self._answers: OrderedDict[Hashable, asyncio.Future[bytes]] = OrderedDict()
        self._lock = asyncio.Lock()
        self._in_line = 0

    async def get(self, question: Hashable, work: Callable[[], Awaitable[bytes]]) -> bytes:
        if question not in self._answers:
            if len(self._answers) == _REMEMBERED:
                self._answers.popitem(last=False)
            self._answers[question] = asyncio.ensure_future(work())
            self._answers[question].add_done_callback(
                lambda done: self._drop_failed(question, done)
            )
        # Shielded, so that one device hanging up does not fail the others.
        return await asyncio.shield(self._answers[question])

    @asynccontextmanager
    async def one_at_a_time(self) -> AsyncIterator[None]:
        """For the slowest work, so that it leaves a worker free for the rest."""
        if self._in_line > MAX_WAITING:
            raise Refused("server_busy")
        self._in_line += 1
        try:
            async with self._lock:
                yield
        finally:
            self._in_line -= 1

    def _drop_failed(self, question: Hashable, done: asyncio.Future[bytes]) -> None:
        if done.cancelled() or done.exception():
            self._answers.pop(question, None)
