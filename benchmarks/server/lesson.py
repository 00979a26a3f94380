"""The log of a class's game, which leaves a table more to remember than any other."""

from itertools import combinations
from random import Random

from tests.table.driver import Driver
from toutcourt.director import LEADER
from toutcourt.mot.letters import Need
from toutcourt.mot.settings import MAX_WEEK_WORDS, Settings
from toutcourt.mot.solver import shortest_offered
from toutcourt.table import messages

PUPILS = 30


def finished_lesson(rng: Random, now: float) -> list[bytes]:
    """Everybody answers, with the longest list of words that a teacher may set."""
    pupils = [f"pupil{number}" for number in range(PUPILS)]
    rolls = rng.sample([*combinations("BCDFGLMNPRSTV", 3)], MAX_WEEK_WORDS + 50)
    words = [*dict.fromkeys(word for roll in rolls for word in _words("".join(roll)))]
    settings = {"variant": "everybody", "week": {"words": words[:MAX_WEEK_WORDS]}}
    table = Driver("mot", "teacher")
    table.now, table.stores_checkpoints = now, False
    table.send("teacher", messages.Configure(settings=settings, house={"led": True}))
    for pupil in pupils:
        table.send(pupil, messages.Sit(pupil.title(), key="sit"))
    table.send("teacher", messages.Start())
    while table.table.running:
        if table.view.stage != "answer":
            table.act("teacher", "next", LEADER)
            continue
        action = {"type": "hand_in", "word": _words(table.view.consonants)[0]}
        for seat, pupil in enumerate(pupils):
            turn = table.table.turn
            table.send(pupil, messages.Act(seat, turn, action, key=turn))
        table.wait(5)
    return [*table.stored]


def _words(consonants: str) -> tuple[str, ...]:
    return shortest_offered(Settings().dictionary(), Need(consonants))[1]
