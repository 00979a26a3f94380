"""The moves that are timed, on a phone at a table of four. Its player has the first seat."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from tests.browser import positions, word_tables

NAMES = ("Ana", "Bo", "Cy", "Di")
AT_REST = "at rest"
# A change to the page after so long a lull belongs to a timer, and not to the move.
LULL_MS = 150


class Frames(NamedTuple):
    gaps: list[float]
    long: list[float]
    busy_ms: float  # the CPU time of the page's own thread
    drawn_ms: float  # from making the move until the page shows all of it


Moments = Iterator[tuple[str, Frames]]

_START = """() => {
    const [gaps, long, changes] = [[], [], []];
    const watcher = new MutationObserver(() => changes.push(Date.now()));
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    watcher.observe(document.getElementById("app"), everything);
    const note = (entries) => long.push(...entries.map(({ duration }) => duration));
    const observer = new PerformanceObserver((list) => note(list.getEntries()));
    let [last, running] = [0, true];
    const frame = () => {
        const now = performance.now();
        if (last) gaps.push(now - last);
        else observer.observe({ type: "long-animation-frame" });
        last = now;
        if (running) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    window.stopFrames = () => {
        running = false;
        note(observer.takeRecords());
        observer.disconnect();
        watcher.disconnect();
        return [gaps, long, changes];
    };
}"""
_CENTRE = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Phone:
    def __init__(self, party: Any, slowdown: int) -> None:
        self.party = party
        self._page = party.phone(motion=True, is_mobile=True)
        self._slowdown = slowdown

    def show(self, table: Any) -> None:
        table.show(self._page)
        self._page.wait_for_load_state("networkidle")
        self._page.locator(".mot-status, .status").wait_for()
        self.finger_on(".mot-status, .status")()  # Sound starts at the first touch.
        self._tools = self._page.context.new_cdp_session(self._page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": self._slowdown})
        self._page.wait_for_timeout(1500)

    def frames(self, seconds: float, begin: Callable[[], object] = lambda: None) -> Frames:
        self._page.evaluate(_START)
        self._page.wait_for_timeout(100)
        before = self._busy_ms()
        began = 1000 * time.time()
        begin()
        self._page.wait_for_timeout(seconds * 1000)
        busy = self._busy_ms() - before
        gaps, long, changes = self._page.evaluate("stopFrames()")
        return Frames(gaps, long, busy, _drawn_ms([at - began for at in changes if at > began]))

    def finger_on(self, selector: str) -> Callable[[], None]:
        """A tap, aimed beforehand. A locator would leave listeners that run in the timed frames."""
        return partial(self._page.touchscreen.tap, *self._page.evaluate(_CENTRE, selector))

    def _busy_ms(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))


def _drawn_ms(changes: list[float]) -> float:
    ends = (at for at, then in pairwise([*changes, inf]) if then - at > LULL_MS)
    return next(ends, 0)


def move_of(table: Any, seat: int, kind: str, **fields: object) -> Callable[[], None]:
    """Made ready beforehand, since on the site a rival's socket runs in the page that is timed."""
    player = table.players[seat]
    player.sync()
    move = {"seat": seat, "turn": player.play["turn"], "action": {"type": kind, **fields}}
    return partial(player.send, {"type": "act", **move})


def _expect(table: Any, phase: str) -> None:
    """Or the frames just timed were those of a move that was never made."""
    if (found := word_tables.state(table)["phase"]) != phase:
        raise RuntimeError(f"The game should be at {phase}, and is at {found}")


def word_game(phone: Phone) -> Moments:
    settings = word_tables.STILL | {"language": "en", "target": 999, "count_seconds": 0.01}
    table = phone.party.open_table("mot", NAMES, settings=settings)
    for seat in range(len(NAMES)):
        word_tables.act(table, seat, "roll")
        word_tables.act(table, seat, "announce", letters=4)
        word_tables.wait_for(table, lambda state: state["phase"] == "reveal")
        word_tables.act(table, seat, "reveal", word="chat")
    table.host.do("configure", settings={"count_seconds": 1})
    phone.show(table)
    frames, move = phone.frames, partial(move_of, table)
    yield AT_REST, frames(1)
    yield "first roll, own", frames(1.2, phone.finger_on("[data-move=main]"))
    _expect(table, "search")
    yield "first countdown, own", frames(1.5, phone.finger_on("[data-move=number-8]"))
    _expect(table, "countdown")
    yield "a rival cuts in, to STOP", frames(3.3, move(1, "announce", letters=3))
    word_tables.wait_for(table, lambda state: state["phase"] == "reveal")
    yield "verdict", frames(1.5, move(1, "reveal", word="cat"))
    _expect(table, "roll")
    yield "next roll, a rival's", frames(1.2, move(1, "roll"))
    yield "next countdown, a rival's", frames(1.5, move(2, "announce", letters=8))
    _expect(table, "countdown")


def versailles(phone: Phone) -> Moments:
    table, first = positions.court_turn(phone.party, NAMES)
    while first != 0:
        table.host.do("to_lobby")
        table.host.do("start")
        word_tables.wait_for(table, lambda state: state["phase"] == "throw")
        first = word_tables.state(table)["turn"]
    phone.show(table)
    frames, move = phone.frames, partial(move_of, table)
    yield AT_REST, frames(1)
    yield "first throw, own", frames(1, phone.finger_on("[data-do=throw]"))
    _expect(table, "place")
    yield "first preview", frames(0.6, phone.finger_on("button.slot"))
    yield "first placement, own", frames(1, phone.finger_on("[data-do=place]"))
    _expect(table, "throw")
    yield "next throw, a rival's", frames(1, move(1, "throw"))
    face = word_tables.state(table)["own"][0]
    yield "next placement, a rival's", frames(1, move(1, "place", face=face))
    _expect(table, "throw")


GAMES = {"Word game": word_game, "Versailles": versailles}
