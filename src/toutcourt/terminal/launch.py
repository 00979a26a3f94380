"""From the command line to a game, and back."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from toutcourt import catalog
from toutcourt.native import NativeRunner
from toutcourt.remote.address import Address
from toutcourt.stopping import on_stop
from toutcourt.terminal.front import Seating
from toutcourt.terminal.opening import NewGame, store_for, table_for
from toutcourt.terminal.own_bots import OwnBots
from toutcourt.terminal.plain import PlainGame
from toutcourt.terminal.scene import Scene
from toutcourt.terminal.session import Session


class Saved(NamedTuple):
    """An unfinished game, and the pass with which a browser can take its seats."""

    code: str
    secret: str | None


class Left(NamedTuple):
    """How a player left a server's table."""

    unfinished: bool
    unanswered: bool  # something that they asked may not have reached it


async def play(
    wanted: NewGame | str,
    database: str | None,
    language: str,
    plain: bool,
    flags: Mapping[str, bool],
    own_bots: Sequence[str] = (),
) -> Saved | None:
    """`wanted` is a new game, a table's code, or "" for the last game left unfinished."""
    async with NativeRunner(store_for(wanted, database), workers=1) as runner:
        table = await runner.table(await table_for(runner, wanted))
        bots = OwnBots(table, own_bots)
        session = Session(runner, Scene(table, table.game, language, flags), bots)
        plain = plain or table.game not in catalog.having("panel")
        await session.join(untimed_typing=plain)
        showing = asyncio.create_task(_show(session, plain))
        # Or a `kill` would leave the terminal garbled, and the table in the mode that `join` set.
        on_stop(showing.cancel, ctrl_c=False, full_screen=not plain)
        try:
            with contextlib.suppress(asyncio.CancelledError):  # by a signal, or by Ctrl+C
                await bots.start(runner, on_failure=showing.cancel)
                await showing
        finally:  # also when the output has failed
            session.listener = None
            if session.lost:
                raise session.lost
            secret = await session.leave()
            await bots.leave()
        if bots.failure:
            raise bots.failure
        return Saved(table.code, secret) if table.running else None


async def join(
    address: Address, name: str | None, language: str, plain: bool, flags: Mapping[str, bool]
) -> Left:
    """Play at a server's table."""
    from toutcourt.remote.seating import seated
    from toutcourt.terminal.joining import RemoteSession, check_front

    async with seated(address, "person", name, check_front) as connection:
        table = connection.mirror
        plain = plain or table.room.game not in catalog.having("panel")
        session = RemoteSession(connection, Scene(table, table.room.game, language, flags), plain)
        showing = asyncio.create_task(_show(session, plain))
        on_stop(showing.cancel, ctrl_c=False, full_screen=not plain)
        with contextlib.suppress(asyncio.CancelledError):
            await showing
        if session.lost:
            raise session.lost
        return Left(table.room.phase != "over", bool(connection.unanswered))


async def _show(session: Seating, plain: bool) -> None:
    if plain:
        await PlainGame(session).run()
    else:
        from toutcourt.terminal.screen import GameScreen

        screen = GameScreen(session)
        await screen.run_async(mouse=False)
        if screen.return_code:
            raise SystemExit(screen.return_code)
