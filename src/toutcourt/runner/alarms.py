"""One table's timer, and the head start that its bot gets."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from toutcourt.director import Alarm, Job
from toutcourt.runner.needs import Workers

# A turn clock of minutes should not have a bot think about every move in case it runs out.
HEAD_START_SECONDS = 3


class AlarmClock:
    """Calls `on_due` once the alarm's time has come and its job, if any, is done."""

    __slots__ = ("_delay", "_job", "_on_due", "_thinking", "_timer", "_workers", "alarm")

    def __init__(self, workers: Workers, on_due: Callable[[], None]) -> None:
        self.alarm: Alarm | None = None
        self._delay = 0.0
        self._workers = workers
        self._on_due = on_due
        self._timer: asyncio.TimerHandle | None = None
        self._job: Job | None = None
        self._thinking: asyncio.Task[Any] | None = None

    def set(self, alarm: Alarm | None, delay: float = 0) -> None:
        if alarm == self.alarm and delay == self._delay:
            return
        self.alarm, self._delay = alarm, delay
        if self._thinking and (alarm is None or alarm.job != self._job):
            self._thinking.cancel()
            self._thinking = self._job = None
        self.check()

    def stop(self) -> None:
        """For good. Letting go of the owner frees it without the garbage collector."""
        self.set(None)
        self._on_due = lambda: None

    @property
    def is_due(self) -> bool:
        if self.alarm is None or time.time() < self.alarm.at + self._delay:
            return False
        return self.alarm.job is None or (self._thinking is not None and self._thinking.done())

    def result(self) -> Any:
        """What the due alarm's job returned. Raises what it raised."""
        return self._thinking.result() if self._thinking else None

    def check(self) -> None:
        """Look at the wall clock again. Timers do not follow it when the machine sleeps."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.alarm is None:
            return
        wait = self.alarm.at + self._delay - time.time()
        if self.alarm.job and not self._thinking:
            if wait > HEAD_START_SECONDS:
                wait -= HEAD_START_SECONDS
            else:
                self._think(self.alarm.job)
        if wait > 0:
            self._timer = asyncio.get_running_loop().call_later(wait + 0.001, self.check)
        elif self.is_due:
            self._on_due()

    def _think(self, job: Job) -> None:
        self._job = job
        self._thinking = asyncio.create_task(self._workers.run(job.function, *job.arguments))
        self._thinking.add_done_callback(self._thought)

    def _thought(self, thinking: asyncio.Task[Any]) -> None:
        if not thinking.cancelled():
            thinking.exception()  # `result` raises it, if the alarm is still wanted by then
            self.check()
