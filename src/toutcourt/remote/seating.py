"""Getting a seat at a server's table: the one that was left, a personal link's, or a new one."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from toutcourt.errors import Refused
from toutcourt.remote.address import Address
from toutcourt.remote.connection import Connection
from toutcourt.remote.tokens import Tokens
from toutcourt.table import messages
from toutcourt.table.identity import clean_name
from toutcourt.table.views import RoomView


class NameNeededError(Exception):
    """There is no seat to take back, and a new one needs a name."""


@asynccontextmanager
async def seated(
    address: Address, kind: str, name: str | None, check: Callable[[RoomView], object]
) -> AsyncIterator[Connection]:
    """`kind` is "person" or "bot". `check` may refuse the table before anything changes there."""
    name = None if name is None else clean_name(name)
    tokens, holder = Tokens(address, kind), address.secret or name
    token = tokens.find(holder)
    async with Connection(address, token) as connection:
        table = connection.mirror
        check(table.room)
        if holder and not table.seats:
            tokens.keep(holder, token)  # first, so that no seat is ever taken and forgotten
        if address.secret and not table.seats and table.device != table.room.owner:
            await _use_pass(connection, address.secret)
        if not table.seats:
            if name is None:
                raise NameNeededError
            await connection.ask(messages.Sit(name, program=kind == "bot"))
        for seat in table.seats:
            tokens.keep(table.room.seats[seat].name, token)
        yield connection


async def _use_pass(connection: Connection, secret: str) -> None:
    try:
        await connection.ask(messages.UsePass(secret))
    except Refused as refused:
        raise Refused("bad_pass") if refused.code == "bad_token" else refused from None
