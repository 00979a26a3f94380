"""The guided round: four scripted rolls against one bot, after which the game is an ordinary one.

Nothing is stored for it. Its progress is read from the score grid.
"""

from typing import Literal

from msgspec import Struct

from toutcourt.director import TableInfo
from toutcourt.mot.bots import Idea, Plan
from toutcourt.mot.play import MotPlay
from toutcourt.mot.settings import Settings

Topic = Literal["announce", "interrupt", "penalty", "impossible", "done"]


class Exercise(Struct, frozen=True):
    topic: Topic
    dice: str
    hint: str = ""  # a word in both languages; an exercise that has one is set again until solved
    bot_words: dict[str, str] = {}  # by language
    bot_at: float = 0

    def plan(self, language: str) -> Plan:
        word = self.bot_words.get(language)
        return Plan((Idea(self.bot_at, word, len(word)),) if word else (), impossible_at=None)


EXERCISES = (
    Exercise("announce", "CHT", hint="chat"),
    Exercise("interrupt", "PLN", "plan", {"fr": "planètes", "en": "airplane"}, bot_at=2.5),
    Exercise("penalty", "BRD", bot_words={"fr": "brd", "en": "brd"}, bot_at=4),
    Exercise("impossible", "JWX"),
)


class Progress(Struct, frozen=True):
    """The exercise being played or, between rolls, the next one."""

    topic: Topic
    number: int  # from 0
    total: int
    hint: str
    again: bool  # the last try at it failed


def progress(play: MotPlay, info: TableInfo[Settings]) -> Progress | None:
    """None outside a lesson, which ends with the first roll after the last exercise."""
    if not info.settings.lesson:
        return None
    number, again, total = 0, False, len(EXERCISES)
    for line in play.grid:
        if number == total:
            return None
        by_learner = line.seat is not None and not info.players[line.seat].bot
        again = bool(EXERCISES[number].hint) and not (by_learner and line.ending == "accepted")
        number += not again
    if number < total:
        return Progress(EXERCISES[number].topic, number, total, EXERCISES[number].hint, again)
    return Progress("done", total, total, "", again=False) if play.state.phase == "roll" else None


def exercise(play: MotPlay, info: TableInfo[Settings]) -> Exercise | None:
    reached = progress(play, info)
    return EXERCISES[reached.number] if reached and reached.topic != "done" else None


def waits(play: MotPlay, info: TableInfo[Settings]) -> bool:
    """Whether the clock stands still, which it does wherever the learner has something to do."""
    reached, state = progress(play, info), play.state
    if reached is None or play.voting or state.phase == "verdict":
        return False
    by_bot = bool(state.claim and info.players[state.claim.seat].bot)
    if state.phase == "countdown":
        return by_bot and reached.topic == "interrupt"
    return not (state.phase == "reveal" and by_bot)
