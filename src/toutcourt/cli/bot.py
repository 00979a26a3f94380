"""`toutcourt bot`: a bot that runs here, and plays at a server's table."""

import asyncio
import contextlib
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from toutcourt.cli.examples import examples
from toutcourt.cli.output import say

if TYPE_CHECKING:
    from toutcourt.remote.link import Link
    from toutcourt.remote.robot import Robot

_EXAMPLES = examples(
    "bot",
    "bot 'http://localhost:8360/#/t/23456790' my_bot.py:MyBot",
    "bot 'http://localhost:8360/#/t/23456790' master --name Colbert --games 5",
)


@click.command("bot", epilog=_EXAMPLES)
@click.argument("link")
@click.argument("entrant", metavar="BOT")
@click.option("--name", help="Its name at the table. By default, that of its class or level.")
@click.option(
    "--games",
    type=click.IntRange(0),
    default=1,
    metavar="N",
    help="How many games it stays for (1), or 0 for no limit.",
)
@click.option(
    "--start",
    type=click.IntRange(1),
    metavar="SEATS",
    help="If it is the host, start each game once this many seats are taken.",
)
def command(link: str, entrant: str, name: str | None, games: int, start: int | None) -> None:
    """Seat a bot at the table that LINK opens, and let it play.

    BOT is file.py:Class, module:Class, a built-in level or a strength from 1 to 100. It runs on
    this computer.
    """
    output = sys.stdout

    def tell(line: str) -> None:
        with contextlib.suppress(OSError):  # the game goes on, and the exit status reports it
            click.echo(line, output)

    with contextlib.redirect_stdout(sys.stderr):  # what the bot prints
        asyncio.run(_run(link, entrant, name, games, start, tell))


async def _run(
    link: str,
    entrant: str,
    name: str | None,
    games: int,
    start: int | None,
    tell: Callable[[str], object],
) -> None:
    from toutcourt.remote.address import read_link
    from toutcourt.remote.robot import Robot, pilot_for
    from toutcourt.remote.seating import seated
    from toutcourt.simulate.players import as_given, seat_name
    from toutcourt.stopping import on_stop

    address, entrant = read_link(link), as_given(entrant)
    name = seat_name(entrant) if name is None else name
    async with seated(address, "bot", name, lambda room: pilot_for(room.game, entrant, 0)) as line:
        table = line.mirror
        robot = Robot(line, entrant, hands_over=not start and not address.secret)
        tell(
            say("remote.bot.seated", name=table.room.seats[table.seats[0]].name, link=address.link)
        )
        playing = asyncio.create_task(_play(line, robot, games, start, tell))
        on_stop(playing.cancel, ctrl_c=True)
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await playing
        finally:
            await robot.leave()


async def _play(
    line: "Link", robot: "Robot", games: int, start: int | None, tell: Callable[[str], object]
) -> None:
    from toutcourt.table.messages import Start

    table, finished, online = line.mirror, set[int](), True
    # A game that was over before the bot came is not one of its own.
    earlier = table.room.number if table.room.phase == "over" else None

    def hear(_: object) -> None:
        nonlocal online
        room, outcome = table.room, table.play and table.play.outcome
        if online != line.online and not line.lost:
            online = line.online
            tell(say("remote.back" if online else "remote.offline"))
        if outcome and room.number not in (earlier, *finished):
            finished.add(room.number)
            names = ", ".join(room.seats[seat].name for seat in outcome.winners)
            key = "remote.bot.won" if names else "remote.bot.no_winner"
            tell(say(key, number=room.number + 1, names=names))

    line.listener = hear
    while not games or len(finished) < games:
        room = table.room
        if start and room.host == table.device and not table.running and len(room.seats) >= start:
            await line.ask(Start())
        else:
            await robot.step()
