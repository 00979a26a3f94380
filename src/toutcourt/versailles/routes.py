"""Versailles' chances, hints and reviews. The thinking is done in worker processes."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import web

from toutcourt import record
from toutcourt.errors import Refused
from toutcourt.runner import Runner
from toutcourt.table.table import Table
from toutcourt.versailles import review
from toutcourt.versailles.state import State
from toutcourt.web.context import CONTEXT, address_of, find_table, game_number, in_worker, read_body

MAX_REVIEW_BYTES = 500_000  # ample for `review.MAX_EVENTS`, however it is indented
MAX_WAITING_REVIEWS = 8

_REVIEW_COST = 20  # in slow requests
_REMEMBERED = 128

routes = web.RouteTableDef()


@dataclass
class AnswerCache:
    """Every device at a table asks the same question, so each answer is worked out once."""

    answers: OrderedDict[Hashable, asyncio.Future[bytes]] = field(default_factory=OrderedDict)
    reviewing: asyncio.Lock = field(default_factory=asyncio.Lock)
    reviews: int = 0  # under way or waiting

    async def reply(self, key: Hashable, work: Callable[[], Awaitable[bytes]]) -> web.Response:
        if key not in self.answers:
            if len(self.answers) == _REMEMBERED:
                self.answers.popitem(last=False)
            self.answers[key] = asyncio.ensure_future(work())
            self.answers[key].add_done_callback(lambda done: self._forget_failure(key, done))
        # Shielded, so that one device hanging up does not fail the others.
        body = await asyncio.shield(self.answers[key])
        return web.Response(body=body, content_type="application/json")

    def _forget_failure(self, key: Hashable, done: asyncio.Future[bytes]) -> None:
        if done.cancelled() or done.exception():
            self.answers.pop(key, None)


_CACHES: WeakKeyDictionary[Runner, AnswerCache] = WeakKeyDictionary()


def _cache_of(request: web.Request) -> AnswerCache:
    return _CACHES.setdefault(request.app[CONTEXT].runner, AnswerCache())


@routes.get("/api/tables/{code}/chances")
async def show_chances(request: web.Request) -> web.Response:
    return await _advise(request, with_moves=False)


@routes.get("/api/tables/{code}/advice")
async def give_advice(request: web.Request) -> web.Response:
    return await _advise(request, with_moves=True)


@routes.get("/api/tables/{code}/review")
async def review_game(request: web.Request) -> web.Response:
    table, number = await find_table(request), game_number(request)
    found = table.record(number)
    if table.running and number in (None, len(table.records)):
        _open_position(table)
    if found.game != "versailles":
        raise Refused("other_game", found=found.game, wanted="versailles")
    return await _review(request, msgspec.json.encode(found))


@routes.post("/api/review")
async def review_file(request: web.Request) -> web.Response:
    return await _review(request, await read_body(request, MAX_REVIEW_BYTES))


def _open_position(table: Table) -> tuple[State, int]:
    """The table's position and how many events led to it, if advice on it is allowed."""
    if table.match is None:
        raise Refused("no_such_game")
    state = table.match.play.state
    if not isinstance(state, State):
        raise Refused("other_game", found=table.game, wanted="versailles")
    if table.running and not state.solo and not table.info.settings.hints:
        raise Refused("hints_off")
    return state, len(table.match.play.events)


async def _advise(request: web.Request, *, with_moves: bool) -> web.Response:
    question = *_open_position(await find_table(request)), with_moves
    cache = _cache_of(request)
    return await cache.reply(question, lambda: in_worker(request, _encoded_advice, *question))


async def _review(request: web.Request, data: bytes) -> web.Response:
    cache = _cache_of(request)

    async def work() -> bytes:
        if cache.reviews > MAX_WAITING_REVIEWS:
            raise Refused("server_busy")
        request.app[CONTEXT].guards.slow_requests.spend(address_of(request), _REVIEW_COST - 1)
        cache.reviews += 1
        try:
            async with cache.reviewing:  # one at a time, so that hints are not kept waiting
                return await in_worker(request, _encoded_review, data)
        finally:
            cache.reviews -= 1

    return await cache.reply(hashlib.sha256(data).digest(), work)


def _encoded_advice(state: State, events: int, with_moves: bool) -> bytes:
    advice = review.advise(state) if with_moves else review.outlook(state)
    return msgspec.json.encode({"events": events, **msgspec.structs.asdict(advice)})


def _encoded_review(data: bytes) -> bytes:
    return msgspec.json.encode(review.review(record.parse_record(data)))
