"""Somebody's own bots at a table that this process runs.

Each holds a seat as a device does. The log never names their code, so only a command line can.
"""

import asyncio
from collections.abc import Callable, Sequence

from toutcourt.errors import Refused
from toutcourt.remote.decoding import refusal
from toutcourt.remote.link import Link
from toutcourt.remote.robot import Robot, pilot_for
from toutcourt.runner import Client, Runner, outgoing
from toutcourt.runner.audience import Visit
from toutcourt.table.messages import Message
from toutcourt.table.table import Table
from toutcourt.terminal.scene import is_person


class _LocalLink(Link):
    _client: Client

    async def join(self, runner: Runner, code: str, device: str) -> None:
        self._client = await runner.join(code, device, self._hear, Visit("terminal"))
        while not self.online:
            await self.change()

    def _transmit(self, message: Message) -> None:
        self._client.submit(message)

    def _hear(self, message: outgoing.Outgoing) -> None:
        if isinstance(message, outgoing.Error) and message.final:
            self._lose(refusal(message))
        else:
            super()._hear(message)


class OwnBots:
    """`entrants` take the table's seats for own bots, in order."""

    def __init__(self, table: Table, entrants: Sequence[str]) -> None:
        devices = [device for device in table.devices() if not is_person(device)]
        if len(entrants) > len(devices):
            raise Refused("remote_no_bot_seat", count=len(devices))
        for entrant in entrants:
            pilot_for(table.game, entrant, 0)
        self.failure: BaseException | None = None
        self._code = table.code
        self._entrants = dict(zip(devices, entrants, strict=False))
        self._playing: dict[Robot, asyncio.Task[None]] = {}

    async def start(self, runner: Runner, on_failure: Callable[[], object]) -> None:
        def ended(task: asyncio.Task[None]) -> None:
            if not task.cancelled():
                self.failure = self.failure or task.exception()
                on_failure()

        for device, entrant in self._entrants.items():
            link = _LocalLink()
            await link.join(runner, self._code, device)
            robot = Robot(link, entrant)
            self._playing[robot] = asyncio.create_task(robot.play())
            self._playing[robot].add_done_callback(ended)

    async def hurry(self) -> bool:
        """Have the first bot with a move in mind make it now. False if none can."""
        plans = [(await robot.next_request(), robot) for robot in self._playing]
        for (_, message), robot in sorted(plans, key=lambda plan: plan[0][0]):
            if message and await robot.link.submit(message) is None:
                return True
        return False

    async def leave(self) -> None:
        for robot, task in self._playing.items():
            task.cancel()
            await robot.leave()
