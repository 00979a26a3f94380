"""A bot at a table, as one more device. Its code runs in this process, and never in a server."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from msgspec import to_builtins

from toutcourt.engines import director_of
from toutcourt.errors import Refused
from toutcourt.remote.link import Link
from toutcourt.simulate.arena import Pilot, Sight, arena_of
from toutcourt.simulate.players import Entrant, name_of
from toutcourt.table import messages
from toutcourt.table.views import RoomView

T = TypeVar("T")

_LEAVING_SECONDS = 3


def pilot_for(game: str, entrant: Entrant, number: int) -> Pilot:
    """A new bot for the table's game of this number. Raises `Refused` if it cannot play that."""
    make = arena_of(game).pilot
    if make is None:
        raise Refused("remote_no_pilot", game=game)
    return make(entrant, number + 1)


def stand_in(game: str, seat: int) -> messages.StandIn:
    levels = director_of(game).levels
    return messages.StandIn(seat, levels[len(levels) // 2])


class Robot:
    def __init__(self, link: Link, entrant: Entrant, *, hands_over: bool = False) -> None:
        """With `hands_over`, it does not stay the owner of a lobby, which nobody could start."""
        self.link = link
        self._hands_over = hands_over
        self._entrant = entrant
        self._thinking = asyncio.Lock()
        self._pilots: dict[tuple[str, int], Pilot] = {}

    async def step(self) -> None:
        """Do what is due, or wait for the table to change. Raises `Refused` if the bot fails."""
        link, table = self.link, self.link.mirror
        if not table.seats:
            raise Refused("remote_seat_lost")
        version, (at, message) = table.version, await self.next_request()
        if table.version != version:  # while it was thinking
            return
        if message is None or not link.online:
            await link.change()
        elif at > table.now():
            await link.change(at - table.now())
        elif refused := await asyncio.shield(link.submit(message)):
            if link.lost:
                raise refused
            if table.version == version:  # or else somebody was quicker
                bot, move = name_of(self._entrant), repr(getattr(message, "action", message))
                raise Refused("remote_bot_refused", bot=bot, move=move[:200], reason=str(refused))

    async def play(self) -> None:
        while True:
            await self.step()

    async def leave(self) -> None:
        """So that nobody waits for it, one of the table's own bots stands in."""
        table = self.link.mirror
        with contextlib.suppress(Refused, TimeoutError):
            async with asyncio.timeout(_LEAVING_SECONDS):
                for seat in reversed(table.seats):
                    in_game = table.play is not None
                    await self.link.ask(
                        stand_in(table.room.game, seat) if in_game else messages.Remove(seat)
                    )

    async def next_request(self) -> tuple[float, messages.Message | None]:
        """What it will ask for if nothing changes, and when."""
        table = self.link.mirror
        room, play, seat = table.room, table.play, table.seats[0]
        if room.seats[seat].bot:
            return 0, messages.TakeBack(seat)
        if room.undo and table.device in room.undo.awaited:
            return 0, messages.AnswerUndo(yes=True)
        if self._hands_over and play is None and room.owner == table.device:
            # Only to a later seat, so that two bots cannot hand it back and forth.
            for later in range(table.seats[-1] + 1, len(room.seats)):
                if room.seats[later].device and room.seats[later].present:
                    return 0, messages.HandOver(later)
        if play is None or room.undo or room.pause or room.seats[seat].waiting:
            return 0, None
        sight = Sight(seat, play.turn, play.view, room.settings, table.now())
        async with self._thinking:
            intent = await in_thread(partial(self._pilot(room), sight))
        if intent is None:
            return 0, None
        return intent.at, messages.Act(seat, play.turn, to_builtins(intent.action))

    def _pilot(self, room: RoomView) -> Pilot:
        game = room.game, room.number
        if game not in self._pilots:
            self._pilots = {game: pilot_for(room.game, self._entrant, room.number)}
        return self._pilots[game]


async def in_thread(work: Callable[[], T]) -> T:
    """Unlike a pool's thread, this one cannot keep the process alive if the work never ends."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except BaseException as error:
                result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)
