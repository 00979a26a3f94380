"""A home server's public link: starting its tunnel, following it, and stopping it."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Literal

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.native import tunnels
from toutcourt.native.tethered import tethered

START_SECONDS = 60
APPROVAL_SECONDS = 600
_LAST_LINES = 3
_LONGEST_QUOTE = 400

Entrance = Callable[[], AbstractAsyncContextManager[int]]
"""Opens a loopback port for the tunnel alone."""


class Share(Struct, frozen=True):
    """`failed` never had a link, and `lost` had one. `off` names the tunnel that was stopped."""

    phase: Literal["off", "starting", "approval", "on", "failed", "lost"] = "off"
    tunnel: str | None = None
    url: str | None = None  # the link, or the page on which to approve it
    said: str = ""  # the program's last complaints


class Sharing:
    def __init__(self, folder: str | None, entrance: Entrance) -> None:
        self.share = Share()
        self.on_change: Callable[[Share], None] = lambda share: None
        self._folder = folder
        self._entrance = entrance
        self._task: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()  # a tunnel is cleared away before the next one starts

    @property
    def link(self) -> str | None:
        return self.share.url if self.share.phase == "on" else None

    def installed(self) -> dict[str, str]:
        return tunnels.installed(self._folder)

    def start(self, name: str) -> None:
        """It does nothing while a tunnel is starting or running."""
        if (program := self.installed().get(name)) is None:
            raise Refused("no_tunnel")
        if self.share.phase in ("off", "failed", "lost"):
            self._become(Share("starting", name))
            self._task = asyncio.create_task(self._run(name, program))

    async def stop(self) -> None:
        await self._turn_off(Share(tunnel=self.share.tunnel))

    async def close(self) -> None:
        """The server is ending. A page that still asks must not think that its host chose this."""
        await self._turn_off(Share())

    async def _turn_off(self, share: Share) -> None:
        if self.share.phase in ("starting", "approval", "on") and self._task:
            self._task.cancel()
        self._become(share)
        async with self._turn:
            pass

    def _become(self, share: Share) -> None:
        if share != self.share:
            self.share = share
            self.on_change(share)

    async def _run(self, name: str, program: str) -> None:
        async with self._turn:
            try:
                async with self._entrance() as port:
                    arguments = [*tunnels.TUNNELS[name].arguments, f"http://127.0.0.1:{port}"]
                    async with tethered([program, *arguments], tunnels.environment()) as lines:
                        self._end(name, await self._follow(name, lines))
            except OSError as error:
                self._end(name, str(error))

    def _end(self, name: str, said: str) -> None:
        self._become(Share("lost" if self.link else "failed", name, said=said[-_LONGEST_QUOTE:]))

    async def _follow(self, name: str, lines: asyncio.Queue[str | None]) -> str:
        """Until the program ends, or is too slow to connect. Returns its last complaints."""
        tunnel, link, connected = tunnels.TUNNELS[name], None, False
        said: deque[str] = deque(maxlen=_LAST_LINES)
        try:
            async with asyncio.timeout(START_SECONDS) as patience:
                while (line := await lines.get()) is not None:
                    if line and not tunnel.chatter.search(line):
                        said.append(line)
                    if self.link:
                        continue
                    if found := tunnel.link.search(line):
                        link = f"{found[1]}/"
                    connected = connected or bool(tunnel.connected.search(line))
                    if link and connected:
                        patience.reschedule(None)
                        said.clear()
                        self._become(Share("on", name, link))
                    elif tunnel.approval and tunnel.approval.search(line):
                        patience.reschedule(asyncio.get_running_loop().time() + APPROVAL_SECONDS)
                        self._become(Share("approval", name, line))
        except TimeoutError:
            pass
        return "\n".join(said)
