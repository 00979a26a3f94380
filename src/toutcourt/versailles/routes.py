"""Versailles' chances, hints and reviews. The thinking is done in worker processes."""

import hashlib

import msgspec

from toutcourt import record
from toutcourt.errors import Refused
from toutcourt.service import Call, File, Route
from toutcourt.service.tables import AtTable, Upload
from toutcourt.table.table import Table
from toutcourt.versailles import review
from toutcourt.versailles.alone import routes as alone
from toutcourt.versailles.state import State

MAX_REVIEW_BYTES = 500_000  # ample for `review.MAX_EVENTS`, however it is indented
_REVIEW_COST = 20  # in slow requests


async def show_chances(call: Call, asked: AtTable) -> File:
    return await _advise(call, asked.code, with_moves=False)


async def give_advice(call: Call, asked: AtTable) -> File:
    return await _advise(call, asked.code, with_moves=True)


async def review_game(call: Call, asked: AtTable) -> File:
    table, number = await call.table(asked.code), asked.number()
    game, found = await call.record(table, number)
    if table.running and game.rows is None:
        _open_position(table)
    if found.game != "versailles":
        raise Refused("other_game", found=found.game, wanted="versailles")
    return await review_file(call, Upload(msgspec.json.encode(found)))


async def review_file(call: Call, asked: Upload) -> File:
    answers = call.service.answers

    async def work() -> bytes:
        call.visitor.spend("slow_requests", _REVIEW_COST - 1)
        async with answers.one_at_a_time():
            return await call.in_worker(_encoded_review, asked.body)

    return File(await answers.get(hashlib.sha256(asked.body).digest(), work))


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


async def _advise(call: Call, code: str, *, with_moves: bool) -> File:
    question = *_open_position(await call.table(code)), with_moves
    answers = call.service.answers
    return File(await answers.get(question, lambda: call.in_worker(_encoded_advice, *question)))


def _encoded_advice(state: State, events: int, with_moves: bool) -> bytes:
    advice = review.advise(state) if with_moves else review.outlook(state)
    return msgspec.json.encode({"events": events, **msgspec.structs.asdict(advice)})


def _encoded_review(data: bytes) -> bytes:
    return msgspec.json.encode(review.review(record.parse_record(data)))


ROUTES = (
    Route("api/tables/{code}/chances", show_chances),
    Route("api/tables/{code}/advice", give_advice),
    Route("api/tables/{code}/review", review_game),
    Route("api/review", review_file, MAX_REVIEW_BYTES),
    *alone.ROUTES,
)
