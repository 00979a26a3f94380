"""The terminal's connection to a server's table, where it is one device among others."""

import asyncio
from collections.abc import Callable, Iterator

from toutcourt import catalog
from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.remote.connection import Connection
from toutcourt.remote.link import Answer
from toutcourt.remote.robot import in_thread
from toutcourt.runner import outgoing
from toutcourt.table import messages
from toutcourt.table.table import Notice
from toutcourt.table.views import RoomView
from toutcourt.terminal.front import AfterBots, Asked, SlowJob
from toutcourt.terminal.scene import Keystroke, Scene

# For longer than this, a slow link must not keep the keyboard waiting.
_ANSWER_SECONDS = 1
# A late refusal stays in the log, and is about a moment that has passed.
_WHEN_LATE = {"not_due": "error.stale", "paused": "remote.held", "undo_pending": "remote.held"}


def check_front(room: RoomView, part: catalog.Part = "lines") -> None:
    if room.game not in catalog.having(part):
        raise Refused("terminal_no_front", game=room.game)


class RemoteSession:
    def __init__(self, connection: Connection, scene: Scene, plain: bool) -> None:
        self.scene = scene
        self.listener: Callable[[News], None] | None = None
        self.lost: Refused | None = None
        self._connection = connection
        self._part: catalog.Part = "lines" if plain else "panel"
        self._room, self._version = scene.room, connection.mirror.version
        self._waits_for_the_store = False
        connection.listener = self._hear

    @property
    def online(self) -> bool:
        return self._connection.online

    @property
    def settled(self) -> bool:
        return self._connection.settled

    async def begin(self) -> None:
        self._take_seats_back()

    async def send(self, message: Asked) -> None:
        """Raises `Refused` if the table soon refuses it. A later refusal is told as news."""
        if isinstance(message, SlowJob):
            self._tell([Notice("said", detail=message.words(await in_thread(message.job)))])
        elif isinstance(message, AfterBots):  # none runs here
            await self.send(message.message)
        elif isinstance(message, Keystroke):
            self._connection.type(message)
        elif not self._is_repeated(message):
            answer = self._connection.submit(message)
            await asyncio.wait([answer], timeout=_ANSWER_SECONDS if self.online else 0)
            if not answer.done():
                answer.add_done_callback(self._tell_refusal)
            elif (refused := answer.result()) and not self.lost:
                raise refused

    def _is_repeated(self, message: messages.Message) -> bool:
        """A move that is made again for want of an answer would be refused as too late."""
        return isinstance(message, messages.Act) and self._connection.unanswered[-1:] == [message]

    def _tell_refusal(self, answer: Answer) -> None:
        if refused := answer.result():
            key = _WHEN_LATE.get(refused.code)
            words = self.scene.say(key) if key else refused.text(self.scene.language)
            self._tell([Notice("said", detail=words)])

    def _take_seats_back(self) -> None:
        """The host may have had a bot stand in while this device was away."""
        for seat in self._connection.mirror.seats:
            if self.scene.room.seats[seat].bot:
                self._connection.submit(messages.TakeBack(seat))

    def _hear(self, message: outgoing.Outgoing | None) -> None:
        scene, table = self.scene, self._connection.mirror
        try:
            check_front(table.room, self._part)
            if not table.seats:
                raise Refused("remote_seat_lost")
        except Refused as refused:
            self.lost = self.lost or refused
        self.lost = self.lost or self._connection.lost
        if self.lost:
            return
        scene.game = table.room.game
        said = [*self._comings_and_goings(), *self._store_news(message)]
        news = [*message.news] if isinstance(message, outgoing.Update) else []
        if isinstance(message, outgoing.Welcome):
            self._take_seats_back()
            said = [scene.say("remote.back")]
            news = [] if table.version == self._version else [Notice("missed")]
        self._room, self._version = table.room, table.version
        self._tell([*(Notice("said", detail=words) for words in said), *news])

    def _comings_and_goings(self) -> Iterator[str]:
        """During a game. The lobby shows them by itself."""
        scene, was_present = self.scene, {seat.colour: seat.present for seat in self._room.seats}
        for seat in scene.room.seats if scene.running and scene.is_present else ():
            is_theirs = seat.device and not seat.bot and not scene.speaks_for(seat.device)
            if is_theirs and seat.present != was_present.get(seat.colour):
                yield scene.say("remote.here" if seat.present else "remote.away", name=seat.name)

    def _store_news(self, message: outgoing.Outgoing | None) -> Iterator[str]:
        """Once, though the link asks again and again until the move is stored."""
        if isinstance(message, outgoing.Update | outgoing.Welcome):
            self._waits_for_the_store = False
        elif isinstance(message, outgoing.Error) and message.code == "store_unavailable":
            if not self._waits_for_the_store:
                yield self.scene.say("table.cannot_save")
            self._waits_for_the_store = True

    def _tell(self, news: News) -> None:
        if self.listener and not self.lost:
            self.listener(news)
