"""One device's line to a table, whatever carries it."""

import asyncio
import contextlib
import itertools
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.remote.decoding import refusal
from toutcourt.remote.mirror import Mirror
from toutcourt.remote.strays import Strays
from toutcourt.runner import outgoing
from toutcourt.table.messages import Act, Message

Answer = asyncio.Future[Refused | None]

# The same request may succeed a moment later.
_PASSING = ("server_busy", "server_stopping", "table_reloading", "store_unavailable")
_RETRY_SECONDS = 0.5


class _Asked(NamedTuple):
    message: Message
    answer: Answer
    in_a_pause: bool
    draft: Act | None  # typed before it, so resent before it


class Link(ABC):
    """Keeps the device's `mirror` up to date, and each request until it has been answered."""

    def __init__(self) -> None:
        self.mirror = Mirror()
        self.online = False
        self.lost: Refused | None = None  # why the link has ended for good
        self.listener: Callable[[outgoing.Outgoing | None], None] | None = None
        """Hears each message once the mirror has, and None when the link drops or is lost."""
        self._unanswered: dict[str, _Asked] = {}
        self._overtaken: list[str] = []  # the keys of those that wait for a restart's pause to end
        self._draft: Act | None = None  # typed since the last move
        self._strays = Strays()
        self._changed = asyncio.Event()
        # A device's keys must not repeat, even in another run.
        run = secrets.token_hex(6)
        self._keys = (f"{run}-{number}" for number in itertools.count())

    @abstractmethod
    def _transmit(self, message: Message) -> None: ...

    @property
    def settled(self) -> bool:
        return self.online and not self._unanswered

    @property
    def unanswered(self) -> list[Message]:
        """In the order of their asking, and without their keys."""
        return [replace(asked.message, key="") for asked in self._unanswered.values()]

    def submit(self, message: Message) -> Answer:
        """The table applies it once, however often it has to be sent."""
        key, answer = next(self._keys), asyncio.get_running_loop().create_future()
        if self.lost:
            answer.set_result(self.lost)
        else:
            in_a_pause = self.mirror.version >= 0 and self.mirror.room.pause is not None
            draft = None
            if isinstance(message, Act):
                draft, self._draft = self._draft, None
            self._unanswered[key] = _Asked(replace(message, key=key), answer, in_a_pause, draft)
            self._send(key)
        return answer

    def type(self, draft: Act) -> None:
        """An action that the next one replaces. It gets no answer."""
        self._draft = draft
        self._strays.note(draft)
        if self.online:
            self._transmit(draft)

    async def ask(self, message: Message) -> None:
        """Return once the table has stored it. Raises `Refused` if it will not."""
        if refused := await asyncio.shield(self.submit(message)):
            raise refused

    async def change(self, seconds: float | None = None) -> None:
        """Wait until something is heard, or for so long. Raises `Refused` if the link is lost."""
        if not self.lost:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changed.wait()
        if self.lost:
            raise self.lost

    def _send(self, key: str) -> None:
        if self.online and key in self._unanswered:
            self._transmit(self._unanswered[key].message)

    def _send_all_again(self) -> None:
        for key, asked in self._unanswered.items():
            if asked.draft:
                self._transmit(asked.draft)
            self._send(key)
        if self._draft:
            self._transmit(self._draft)

    def _hear(self, message: outgoing.Outgoing) -> None:
        self.mirror.hear(message)
        match message:
            case outgoing.Welcome():
                self.online = True
                self._overtaken.clear()
                self._strays.reconnected()
                self._send_all_again()
            case outgoing.Private(private) if draft := self._strays.overwritten(private):
                self._transmit(draft)
            case outgoing.Update(ack=str(ack)):
                self._answer(ack.removeprefix(f"{self.mirror.device}:"), None)
            case outgoing.Ack(key):
                self._answer(key, None)
            case outgoing.Error(key, code) if code in _PASSING:
                asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._send, key)
            case outgoing.Error(key, "paused") if self._was_overtaken(key):
                self._overtaken.append(key)
            case outgoing.Error(key):
                self._answer(key, refusal(message))
        while self._overtaken and not self.mirror.room.pause:
            self._send(self._overtaken.pop(0))
        self._tell(message)

    def _was_overtaken(self, key: str) -> bool:
        """Whether a server was lost between the making of this move and its arrival."""
        asked, pause = self._unanswered.get(key), self.mirror.room.pause
        return bool(asked and not asked.in_a_pause and pause and pause.reason == "interrupted")

    def _answer(self, key: str, refused: Refused | None) -> None:
        if asked := self._unanswered.pop(key, None):
            asked.answer.set_result(refused)

    def _lose(self, why: Refused) -> None:
        self.lost, self.online = why, False
        for key in tuple(self._unanswered):
            self._answer(key, why)
        self._tell(None)

    def _tell(self, message: outgoing.Outgoing | None) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
        if self.listener:
            self.listener(message)
