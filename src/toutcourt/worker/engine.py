"""The page's requests and sockets, passed to the service."""

import asyncio
import gzip
import logging
import re
from collections.abc import Callable, Iterator
from urllib.parse import parse_qsl, unquote

import msgspec

from toutcourt import absent, service
from toutcourt.errors import Refused
from toutcourt.runner import Runner, audience
from toutcourt.runner.live_table import LiveTable
from toutcourt.service.calls import error_body
from toutcourt.table.identity import digest
from toutcourt.table.table import Update
from toutcourt.worker import restoring
from toutcourt.worker.inline import Inline
from toutcourt.worker.journal import BrowserJournal, BrowserStore, GameStore
from toutcourt.worker.packs import Install, Packs
from toutcourt.worker.summaries import StoredSummaries

logger = logging.getLogger(__name__)


class Engine:
    """`tell` is given a socket's number and a message for it. Number 0 is the page itself."""

    def __init__(
        self,
        token: str,
        packs: str,
        games: GameStore,
        install: Install,
        tell: Callable[[int, str], None],
    ) -> None:
        self._tell = tell
        self._packs = Packs(msgspec.json.decode(packs), install, self._show_again)
        absent.will_fetch = self._packs.will_fetch
        store = BrowserStore(games)
        self._runner = Runner(
            BrowserJournal(store),
            bots=Inline(self._packs, lambda refusal: self._send(0, error_body(refusal))),
            slow_workers=Inline(self._packs),
            loader=Inline(self._packs, self._close_unprepared),
        )
        self._call = service.Call(service.Service(self._runner), service.Visitor())
        self._call.service.summaries = StoredSummaries(self._runner, store, digest(token))
        self._routes = [
            (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)), route)
            for route in service.routes()
        ]
        self._sockets: dict[int, asyncio.Queue[str | None]] = {}
        self._listening: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self._runner.__aenter__()

    async def ask(self, address: str, body: memoryview | None = None) -> service.File:
        """A GET, or with a body a POST. A refusal is an answer like any other."""
        try:
            route, parameters = self._route(address, is_post=body is not None)
            # A POST may store something, so it is not done again for the sake of an extra.
            doing = self._packs.with_extras if body is None else self._packs.supplying
            file = await doing(lambda: route.answer(self._call, parameters, bytes(body or b"")))
            return service.File(gzip.decompress(file.body), file.name) if file.gzipped else file
        except Exception as error:
            return _refusal(error)

    async def restore(self, saved: str) -> service.File:
        try:
            code = await self._packs.supplying(lambda: restoring.restore(self._runner, saved))
            return service.File(msgspec.json.encode({"code": code}))
        except Exception as error:
            return _refusal(error)

    def open(self, number: int, code: str) -> None:
        self._sockets[number] = inbox = asyncio.Queue[str | None]()
        session = service.Session(self._call, code, lambda message: self._send(number, message))
        self._listening.add(task := asyncio.ensure_future(_listen(session, inbox)))
        task.add_done_callback(self._listening.discard)

    def hear(self, number: int, message: str) -> None:
        self._sockets[number].put_nowait(message)

    def close(self, number: int) -> None:
        self._sockets.pop(number).put_nowait(None)

    def _send(self, number: int, message: object) -> None:
        self._tell(number, msgspec.json.encode(message).decode())

    def _route(self, address: str, *, is_post: bool) -> tuple[service.Route, dict[str, str]]:
        path, _, query = address.partition("?")
        for pattern, route in self._routes:
            if (found := pattern.fullmatch(path)) and is_post == bool(route.max_body):
                named = {name: unquote(value) for name, value in found.groupdict().items()}
                return route, dict(parse_qsl(query, keep_blank_values=True)) | named
        raise Refused("not_found")

    def _playing(self) -> Iterator[LiveTable]:
        return (live for live in tuple(self._runner.live_tables.values()) if live.table.match)

    def _show_again(self) -> None:
        for live in self._playing():
            shown = Update(play=True)
            try:
                audience.broadcast(live.table, live.clients, shown, "")
            except FileNotFoundError:  # it is still waiting for something else
                continue

    def _close_unprepared(self, refusal: Refused) -> None:
        """A game cannot be shown without what it loads. Whoever opens it again tries again."""
        for live in self._playing():
            table = live.table
            try:
                if load := table.director.preparation(table.settings[table.game]):
                    load()
            except (FileNotFoundError, ModuleNotFoundError):
                live.close(refusal)


async def _listen(session: service.Session, inbox: asyncio.Queue[str | None]) -> None:
    try:
        while (message := await inbox.get()) is not None:
            await session.hear(message)
    finally:
        session.close()


def _refusal(error: Exception) -> service.File:
    if not isinstance(error, Refused):
        logger.error("A request failed", exc_info=error)
        error = Refused("engine_error")
    return service.File(msgspec.json.encode(error_body(error)))
