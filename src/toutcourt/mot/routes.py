"""The dictionary, the solver, practice and the daily challenge. Nothing here is stored."""

import re
from datetime import UTC, date, datetime
from random import SystemRandom

from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.mot.checking import check, one_of, read_need
from toutcourt.mot.daily import daily_rolls
from toutcourt.mot.letters import FACES, LONGEST, SHORTEST, Need
from toutcourt.mot.lexicon import MAX_LIST_BYTES, Lexicon, load, read_word_list, sift_word_list
from toutcourt.mot.practice import answers_to, attempt, practice_roll
from toutcourt.web.context import CONTEXT, in_worker, json_reply, read_body

routes = web.RouteTableDef()


@routes.get("/api/check")
async def check_word(request: web.Request) -> web.Response:
    need = _need(request) if request.query.get("roll") else None
    word = request.query.get("word", "")
    return json_reply(check(await _lexicon(request), word, need, _announced(request)))


@routes.get("/api/solve")
async def solve_roll(request: web.Request) -> web.Response:
    return json_reply(answers_to(await _lexicon(request), _need(request)))


@routes.get("/api/practice")
async def roll_for_practice(request: web.Request) -> web.Response:
    dice = one_of("dice", request.query.get("dice", "printed"), tuple(FACES))
    return json_reply({"roll": practice_roll(await _lexicon(request), SystemRandom(), dice)})


@routes.get("/api/daily")
async def rolls_of_the_day(request: web.Request) -> web.Response:
    day, language = _day(request), (await _lexicon(request)).language
    return json_reply({"date": day, "lang": language, "rolls": daily_rolls(day, language)})


@routes.get("/api/attempt")
async def grade_attempt(request: web.Request) -> web.Response:
    word = request.query.get("word", "")
    return json_reply(attempt(await _lexicon(request), _need(request), word))


@routes.post("/api/word-list")
async def read_house_words(request: web.Request) -> web.Response:
    with_notes = one_of("notes", request.query.get("notes", "0"), ("0", "1")) == "1"
    data = await read_body(request, MAX_LIST_BYTES)
    if with_notes:
        return json_reply(await in_worker(request, sift_word_list, data))
    return json_reply(await in_worker(request, read_word_list, data))


async def _lexicon(request: web.Request) -> Lexicon:
    names = one_of("names", request.query.get("names", "1"), ("0", "1"))
    lexicon = await request.app[CONTEXT].runner.in_loader(load, request.query.get("lang", "fr"))
    return lexicon.with_house_rules(proper_nouns=names == "1")


def _need(request: web.Request) -> Need:
    query = request.query
    return read_need(
        query.get("roll", ""), query.get("vowel"), query.get("role"), query.get("doubles", "each")
    )


def _announced(request: web.Request) -> int | None:
    text = request.query.get("letters")
    if not text:
        return None
    if not re.fullmatch(r"[0-9]{1,2}", text) or not SHORTEST <= int(text) <= LONGEST:
        raise Refused("not_a_length")
    return int(text)


def _day(request: web.Request) -> date:
    text = request.query.get("date")
    try:
        return date.fromisoformat(text) if text else datetime.now(UTC).date()
    except ValueError as error:
        raise Refused("not_a_date") from error
