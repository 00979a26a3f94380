"""What a service function is given, and how an adapter calls one."""

import hmac
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

import msgspec

from toutcourt.errors import Refused
from toutcourt.record import Record
from toutcourt.runner import Runner, history
from toutcourt.runner.audience import Meter
from toutcourt.service.answers import AnswerCache
from toutcourt.service.summaries import Summaries
from toutcourt.table.identity import clean_code, reading_key
from toutcourt.table.log import Listed
from toutcourt.table.table import Table

T = TypeVar("T")
_MEDIA_TYPES = {"pdf": "application/pdf", "csv": "text/csv; charset=utf-8"}
# What reading the past costs, in slow requests.
_GAMES_A_REQUEST = 200
_ROWS_A_REQUEST = 1000
_MOST_FOR_READING = 200


class Service:
    """What all calls share."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.summaries = Summaries(runner)
        self.answers = AnswerCache()


class Visitor:
    """Who is asking. This one has the service to itself; a server's subclass adds its limits."""

    @property
    def at_server(self) -> bool:
        """Whether it runs on the machine that holds the games."""
        return True

    def invitation(self) -> tuple[str, bool]:
        """The address to give others, and whether it works on this network only."""
        return "", True

    def sharing(self) -> tuple[bool, str | None]:
        """Whether a public link may come or go while a page is open, and the link, if any."""
        return False, None

    def check_password(self, given: str) -> None:
        """Raises `Refused` unless it may open tables."""

    def spend(self, what: Literal["tables", "slow_requests"], cost: float = 1) -> None:
        """Raises `Refused` if it has asked for too many."""

    async def find_table(self, runner: Runner, code: str) -> Table:
        return await runner.table(code)

    async def admit(self, runner: Runner, code: str, device: str) -> Meter | None:
        """Raises `Refused` unless this device may connect to this table."""
        return None

    async def hide_timing(self, since: float) -> None:
        """Wait, so that the time since then does not show whether a table exists."""


class Call(NamedTuple):
    service: Service
    visitor: Visitor

    async def table(self, code: str) -> Table:
        """Read it before awaiting anything else."""
        return await self.visitor.find_table(self.service.runner, clean_code(code))

    async def table_to_read(self, code: str, key: str) -> Table:
        """For what the players were not shown. `key` is from the host's welcome."""
        table = await self.table(code)
        check_key(table, key)
        return table

    def look_back(self, table: Table, number: int) -> None:
        """Pay for listing a table's games as far back as this one."""
        self._pay_for_reading((table.number - max(number, table.past.first)) / _GAMES_A_REQUEST)

    async def game(self, table: Table, number: int | None) -> Listed:
        """By default, the latest."""
        if number is not None:
            self.look_back(table, number)
        return await history.find(self.service.runner.journal, table, number)

    async def record(self, table: Table, number: int | None) -> tuple[Listed, Record]:
        game = await self.game(table, number)
        self._pay_for_reading(len(range(*game.rows)) / _ROWS_A_REQUEST if game.rows else 0)
        return game, await history.record(self.service.runner.journal, table, game)

    def _pay_for_reading(self, cost: float) -> None:
        if cost > 0:
            self.visitor.spend("slow_requests", min(cost, _MOST_FOR_READING))

    async def in_worker(self, function: Callable[..., T], *arguments: object) -> T:
        """Run a slow, module-level function. It may raise `Refused`."""
        self.visitor.spend("slow_requests")
        return await self.service.runner.slow_workers.run(function, *arguments)


def check_key(table: Table, key: str) -> None:
    readers = (each for each in (table.owner, table.host) if each and table.is_trusted(each))
    shown = key.encode(errors="replace")
    if not any(hmac.compare_digest(shown, reading_key(r, table.code).encode()) for r in readers):
        raise Refused("host_only")


class File(NamedTuple):
    """An answer that is already written: JSON, unless its name says otherwise."""

    body: bytes
    name: str | None = None  # to save it under
    gzipped: bool = False

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES.get((self.name or "").rpartition(".")[2], "application/json")


class Route:
    """A function `(call, asked)`, whose `asked` is a struct of the request's parameters.

    The function returns a `File`, or anything that msgspec can write as JSON. With `max_body` the
    route is a POST, and the struct has a field `body`.
    """

    def __init__(
        self,
        path: str,
        function: Callable[[Call, Any], Awaitable[object]],
        max_body: int = 0,
        *,
        creates: bool = False,
    ) -> None:
        self.path = path
        self.max_body = max_body
        self.creates = creates
        self.function = function
        self._shape = get_type_hints(function)["asked"]

    async def answer(self, call: Call, parameters: Mapping[str, str], body: bytes = b"") -> File:
        if len(body) > self.max_body:
            raise Refused("too_large", limit=self.max_body)
        asked = msgspec.convert({**parameters, "body": body}, self._shape)
        found = await self.function(call, asked)
        return found if isinstance(found, File) else File(msgspec.json.encode(found))


def decode(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused("bad_message", reason=str(error)[:200]) from error


def error_body(refusal: Refused) -> dict[str, object]:
    details = {"message": str(refusal), "details": refusal.details, "event": refusal.event}
    return {"error": {"code": refusal.code, **details}}
