"""The size of an update, whole and as a patch, and the CPU that making it takes.

    python -m benchmarks.updates

Real tables play on a virtual clock. Sizes are of whole messages, as the first player is sent them.
The same updates are also written with the plain JSON Patch that the jsonpatch library makes.
"""

import json
import time
import zlib
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import Any

import click
import jsonpatch
import msgspec

from tests.moves import court_request
from tests.runner.patching import Watched
from toutcourt.director import LEADER
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need
from toutcourt.record import as_json
from toutcourt.runner import patches
from toutcourt.runner.audience import Views
from toutcourt.table import messages, views

TARGET_BYTES = 300


class Sitting:
    """A started game, and all that its first player is sent."""

    def __init__(self, game: str, seats: int, **settings: object) -> None:
        self.people = [f"player{seat}" for seat in range(seats)]
        self.driver = Watched.started(game, self.people, **settings)
        self.driver.now = time.time()
        self.rng = Random(1)
        self.sockets = self.driver.watch(self.people[0])
        self.shown: list[Views] = []

    def act(self, seat: int, kind: str, **fields: object) -> None:
        key = f"{self.rng.getrandbits(48):012x}"  # as long as the browser's
        move = messages.Act(seat, self.driver.table.turn, {"type": kind, **fields}, key=key)
        self.driver.now += self.rng.random() / 10
        self.driver.send(self.people[max(seat, 0)], move)
        self._note()

    def ring(self) -> None:
        self.driver.ring()
        self._note()

    def _note(self) -> None:
        self.shown.append(self.sockets.clients[1].views)


def versailles(seats: int) -> Sitting:
    sitting = Sitting("versailles", seats, bot_seconds=0)
    table = sitting.driver.table
    while table.running:
        if chosen := court_request(as_json(views.play(table)), sitting.rng):
            action = chosen[1]["action"]
            sitting.act(chosen[0], action.pop("type"), **action)
        else:
            sitting.ring()
    return sitting


def race(rolls: int) -> Sitting:
    """Each roll is a throw, one announcement, STOP and the word."""
    sitting = Sitting("mot", 4, target=10_000)
    for _ in range(rolls):
        sitting.act(sitting.driver.view.throwers[0], "roll")
        seat, word = sitting.rng.randrange(4), _word(sitting)
        sitting.act(seat, "announce", letters=len(word))
        sitting.ring()
        sitting.act(seat, "reveal", word=word)
    return sitting


def everybody(seats: int, rolls: int) -> Sitting:
    sitting = Sitting("mot", seats, variant="everybody", rolls=rolls)
    while sitting.driver.table.running:
        sitting.act(LEADER, "next")
        if sitting.driver.view.stage == "answer":
            for seat in range(seats):
                sitting.act(seat, "hand_in", word=_word(sitting))
            while sitting.driver.view.stage == "answer":
                sitting.ring()
    return sitting


def _word(sitting: Sitting) -> str:
    view = sitting.driver.view
    need = Need(getattr(view, "state", view).consonants)
    return sitting.rng.choice(solver.solve(lexicon.load("fr"), need).words or ["chat"])


SITTINGS: dict[str, Callable[[], Sitting]] = {
    "Versailles, 4 seats": partial(versailles, 4),
    "Versailles, 2 seats": partial(versailles, 2),
    "Word game, 20 rolls": partial(race, 20),
    "Word game, 200 rolls": partial(race, 200),
    "Everybody answers, 4 seats, 10 rolls": partial(everybody, 4, 10),
    "Everybody answers, 4 seats, 50 rolls": partial(everybody, 4, 50),
    "Everybody answers, 30 seats, 10 rolls": partial(everybody, 30, 10),
}


def sizes(texts: list[str]) -> list[int]:
    return [len(text.encode()) for text in texts if json.loads(text)["type"] == "update"]


def patching_us(shown: list[Any]) -> float:
    def once() -> float:
        started = time.process_time()
        for old, new in pairwise(shown):
            patches.between(old, new)
        return time.process_time() - started

    return min(once() for _ in range(10)) / (len(shown) - 1) * 1e6


def standard(sitting: Sitting) -> tuple[float, float, float]:
    """With RFC 6902: the median update, the same deflated alone, and the µs that a patch takes."""
    texts, seconds = [], 0.0
    for (*_, old), (message, _, new) in pairwise(sitting.sockets.steps()):
        if message["type"] == "update":
            started = time.process_time()
            steps = jsonpatch.make_patch(old, new).patch
            seconds += time.process_time() - started
            texts.append(msgspec.json.encode(message | {"patch": steps}))
    deflated = (zlib.compress(text, wbits=-zlib.MAX_WBITS) for text in texts)
    return median(map(len, texts)), median(map(len, deflated)), seconds / len(texts) * 1e6


@click.command(help=__doc__)
def main() -> None:
    click.echo(
        "| Game | Whole: median bytes | Patched: median | Patched: mean | µs a patch "
        "| RFC 6902: median | Deflated | µs a patch |"
    )
    click.echo("|---" * 8 + "|")
    medians = []
    for name, play in SITTINGS.items():
        sitting = play()
        whole, patched = sizes(sitting.sockets.whole), sizes(sitting.sockets.patched)
        medians.append(median(patched))
        ours = (median(whole), medians[-1], mean(patched), patching_us(sitting.shown))
        figures = (*ours, *standard(sitting))
        click.echo(f"| {name} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")
    is_met = max(medians) < TARGET_BYTES
    click.echo(f"\nEvery median under {TARGET_BYTES} bytes: {'met' if is_met else 'MISSED'}")
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
