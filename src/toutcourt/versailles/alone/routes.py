"""What the pages of the puzzles and of the daily Solo ask. They keep no table."""

from datetime import date
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.record import make_record
from toutcourt.service import Call, Route
from toutcourt.service.calls import decode
from toutcourt.service.tables import Upload
from toutcourt.table import views
from toutcourt.versailles.alone import daily, puzzles
from toutcourt.versailles.director import Throw
from toutcourt.versailles.events import Move, Options
from toutcourt.versailles.play import CourtPlay, opening
from toutcourt.versailles.view import CourtView, court_view

MAX_BYTES = 2000  # the longest daily game is spelt in under 1,000
_ANSWER_COST, _SCORE_COST = 5, 20  # in slow requests


class Nothing(Struct):
    pass


class Position(Struct):
    position: str = ""


class Attempt(Position):
    move: Move | None = None


class Day(Struct):
    date: str = ""
    played: str = ""
    move: Move | Throw | None = None


class Shown(Struct):
    """What a table would send, for the game's screen to draw."""

    room: views.RoomView
    view: CourtView
    news: list[Any]
    played: str


_ATTEMPT, _DAY = msgspec.json.Decoder(Attempt), msgspec.json.Decoder(Day)


async def list_puzzles(call: Call, asked: Nothing) -> list[list[str]]:
    return await call.service.runner.in_loader(puzzles.shipped)


async def show_puzzle(call: Call, asked: Position) -> Shown:
    return _shown(opening(await call.in_worker(puzzles.open_puzzle, asked.position), 0))


async def answer_puzzle(call: Call, asked: Upload) -> puzzles.Answer:
    attempt = decode(asked.body, _ATTEMPT)
    call.visitor.spend("slow_requests", _ANSWER_COST - 1)
    return await call.in_worker(puzzles.answer, attempt.position, attempt.move)


async def play_daily(call: Call, asked: Upload) -> Shown:
    day = decode(asked.body, _DAY)
    game = daily.Game(_date(day.date), day.played)
    news = game.do(None if isinstance(day.move, Throw) else day.move) if day.move else ()
    return _shown(game.play, news, game.played)


async def score_daily(call: Call, asked: Upload) -> daily.Score:
    day = decode(asked.body, _DAY)
    call.visitor.spend("slow_requests", _SCORE_COST - 1)
    async with call.service.answers.one_at_a_time():
        return await call.in_worker(daily.score, _date(day.date), day.played)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise Refused("not_a_day") from error


def _shown(play: CourtPlay, news: News = (), played: str = "") -> Shown:
    return Shown(_room(play.state.options), court_view(play, None, None), [*news], played)


@cache
def _room(options: Options) -> views.RoomView:
    return views.replay(make_record("versailles", ["Solo"], options, ()))[0]


ROUTES = (
    Route("api/solo/puzzles", list_puzzles),
    Route("api/solo/puzzle", show_puzzle),
    Route("api/solo/answer", answer_puzzle, MAX_BYTES),
    Route("api/solo/daily", play_daily, MAX_BYTES),
    Route("api/solo/score", score_daily, MAX_BYTES),
)
