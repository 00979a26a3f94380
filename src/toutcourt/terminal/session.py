"""The terminal's connection to a table that it runs itself.

Whoever can write to the database may speak for any device. So the terminal joins as the devices
that hold the seats, moves none of them, and a browser finds its own seat again afterwards.
"""

from collections.abc import Callable

from toutcourt.director import Mode, News
from toutcourt.errors import Refused
from toutcourt.remote.robot import stand_in
from toutcourt.runner import Client, Runner, outgoing
from toutcourt.runner.audience import Visit
from toutcourt.table import messages
from toutcourt.table.identity import new_token
from toutcourt.table.table import Notice, Table
from toutcourt.terminal.front import AfterBots, Asked, SlowJob
from toutcourt.terminal.own_bots import OwnBots
from toutcourt.terminal.scene import Scene, is_person

_VISIT = Visit("terminal")


class Session:
    online = settled = True

    def __init__(self, runner: Runner, scene: Scene, bots: OwnBots | None = None) -> None:
        assert isinstance(scene.table, Table)
        self.scene = scene
        self._table = scene.table
        self.listener: Callable[[News], None] | None = None
        self.lost: Refused | None = None
        self._runner = runner
        self._bots = bots
        self._clients: dict[str, Client] = {}
        self._refusal: Refused | None = None
        self._usual_mode = scene.table.house.mode

    async def join(self, untimed_typing: bool) -> None:
        """Alone, a player types against the clock as on a phone, unless `untimed_typing`."""
        table = self._table
        for device in filter(None, dict.fromkeys([table.host, *self._devices()])):
            listener = self._note_error if self._clients else self._hear
            self._clients[device] = await self._runner.join(table.code, device, listener, _VISIT)
        if not self._clients:
            raise Refused("not_started")
        for index, seat in enumerate(table.seats):
            if is_person(seat.device) and seat.bot:
                await self.send(messages.TakeBack(index))
            elif seat.device and not is_person(seat.device) and not seat.bot:
                await self.send(stand_in(table.game, index))  # until that own bot comes
        if table.match is None:
            await self.send(messages.Start())
        await self._set_mode("shared" if untimed_typing or len(self.scene.people) > 1 else "phones")

    async def begin(self) -> None:
        await self.send(messages.Resume())

    async def leave(self) -> str | None:
        """Put the table back as it was set. If one device holds the seats, give a pass for them."""
        table = self._table
        if table.running:
            await self.send(messages.Pause())
        await self._set_mode(self._usual_mode)
        if not table.running or len(self._devices()) != 1:
            return None
        secret = new_token()
        await self._ask(self._devices()[0], messages.OfferPass(secret))
        return secret

    async def send(self, message: Asked) -> None:
        """Return once the table has taken it. Raises `Refused` if it will not."""
        table = self._table
        if isinstance(message, SlowJob):
            found = await self._runner.slow_workers.run(
                message.job.function, *message.job.arguments
            )
            self._tell([Notice("said", detail=message.words(found))])
        elif isinstance(message, AfterBots):
            if not (self._bots and await self._bots.hurry()):
                await self.send(message.message)
        elif isinstance(message, messages.Act | messages.TakeBack):
            await self._ask(table.seats[message.seat].device, message)
        else:
            await self._ask(table.host, message)
        # Everybody is in the room, so one request to undo speaks for all.
        for device in self._devices():
            if table.undo_poll and isinstance(message, messages.AskUndo):
                await self._ask(device, messages.AnswerUndo(yes=True))

    def _devices(self) -> list[str]:
        return [device for device in self._table.devices() if is_person(device)]

    async def _set_mode(self, mode: Mode) -> None:
        if mode != self._table.house.mode:
            await self.send(messages.Configure(house={"mode": mode}))

    async def _ask(self, device: str | None, message: messages.Message) -> None:
        if device not in self._clients:  # a browser has taken the seat since
            raise Refused("not_your_seat")
        client, self._refusal = self._clients[device], None
        client.submit(message)
        await client.live.settled()
        if refusal := self.lost or self._refusal:
            raise refusal

    def _hear(self, message: outgoing.Outgoing) -> None:
        self._note_error(message)
        if isinstance(message, outgoing.Update):
            table = self._table
            moved_on = table.match is None or table.game != self.scene.game
            if moved_on and self.listener:  # before that, the table may still be a lobby
                self.lost = self.lost or Refused("terminal_moved_on")
            self._tell(message.news)

    def _note_error(self, message: outgoing.Outgoing) -> None:
        if isinstance(message, outgoing.Error):
            self._refusal = Refused(message.code, **message.details)
            if message.final:
                self.lost = self._refusal

    def _tell(self, news: News) -> None:
        if self.listener and not self.lost:
            self.listener(news)
