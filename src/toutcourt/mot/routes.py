"""The dictionary, the solver, practice and the daily challenge. Nothing here is stored."""

import re
from datetime import UTC, date, datetime
from random import SystemRandom

from msgspec import Struct, json

from toutcourt.errors import Refused
from toutcourt.mot import handouts
from toutcourt.mot.checking import Check, check, one_of, read_need
from toutcourt.mot.daily import daily_rolls
from toutcourt.mot.grading import MOST_BYTES, Batch, Graded, grade_all
from toutcourt.mot.letters import FACES, LONGEST, SHORTEST, Need
from toutcourt.mot.lexicon import MAX_LIST_BYTES, Lexicon, load, read_word_list, sift_word_list
from toutcourt.mot.lexicon.word_list import WordList
from toutcourt.mot.practice import Answers, Attempt, answers_to, attempt, practice_roll
from toutcourt.service import Call, Route
from toutcourt.service.calls import decode

_BATCH = json.Decoder(Batch)


class Question(Struct):
    """As typed in an address. Each route reads the parameters that it needs."""

    lang: str = "fr"
    names: str = "1"
    word: str = ""
    letters: str = ""
    roll: str = ""
    vowel: str | None = None
    role: str | None = None
    doubles: str = "each"
    dice: str = "printed"
    date: str = ""
    vocabulary: str = "all"

    def need(self) -> Need:
        return read_need(self.roll, self.vowel, self.role, self.doubles)


class ListFile(Struct):
    body: bytes
    notes: str = "0"


class Posted(Struct):
    body: bytes


class Daily(Struct):
    date: date
    lang: str
    rolls: tuple[str, ...]


async def check_word(call: Call, asked: Question) -> Check:
    need = asked.need() if asked.roll else None
    return check(await _lexicon(call, asked), asked.word, need, _announced(asked.letters))


async def solve_roll(call: Call, asked: Question) -> Answers:
    return answers_to(await _lexicon(call, asked), asked.need())


async def roll_for_practice(call: Call, asked: Question) -> dict[str, str]:
    dice = one_of("dice", asked.dice, tuple(FACES))
    return {"roll": practice_roll(await _lexicon(call, asked), SystemRandom(), dice)}


async def rolls_of_the_day(call: Call, asked: Question) -> Daily:
    day, language = _day(asked.date), (await _lexicon(call, asked)).language
    return Daily(day, language, daily_rolls(day, language))


async def grade_attempt(call: Call, asked: Question) -> Attempt:
    return attempt(await _lexicon(call, asked), asked.need(), asked.word)


async def grade_attempts(call: Call, asked: Posted) -> list[Graded]:
    batch = decode(asked.body, _BATCH)
    call.visitor.spend("slow_requests", 1 + len(batch.rolls) / 10)
    return await call.service.runner.in_loader(grade_all, batch)


async def read_house_words(call: Call, asked: ListFile) -> WordList | tuple[str, ...]:
    if one_of("notes", asked.notes, ("0", "1")) == "1":
        return await call.in_worker(sift_word_list, asked.body)
    return await call.in_worker(read_word_list, asked.body)


async def _lexicon(call: Call, asked: Question) -> Lexicon:
    names = one_of("names", asked.names, ("0", "1"))
    lexicon = await call.service.runner.in_loader(load, asked.lang)
    return lexicon.with_house_rules(proper_nouns=names == "1", vocabulary=asked.vocabulary)


def _announced(text: str) -> int | None:
    if not text:
        return None
    if not re.fullmatch(r"[0-9]{1,2}", text) or not SHORTEST <= int(text) <= LONGEST:
        raise Refused("not_a_length")
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text) if text else datetime.now(UTC).date()
    except ValueError as error:
        raise Refused("not_a_date") from error


ROUTES = (
    Route("api/check", check_word),
    Route("api/solve", solve_roll),
    Route("api/practice", roll_for_practice),
    Route("api/daily", rolls_of_the_day),
    Route("api/attempt", grade_attempt),
    Route("api/attempts", grade_attempts, MOST_BYTES),
    Route("api/word-list", read_house_words, MAX_LIST_BYTES),
    *handouts.ROUTES,
)
