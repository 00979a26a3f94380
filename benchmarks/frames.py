"""Frame times in Chromium with its CPU slowed, while dice roll and a countdown runs.

    python -m benchmarks.frames

A frame's time is the gap between two animation frames. Chromium's own count of long frames stands
beside it, since that adds the script before a frame to the frame. The same page at rest, in the
same run, shows how much is the machine's.
"""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import click
from playwright.sync_api import Page

from tests.browser import positions, word_tables
from tests.browser.party import Party, remember
from tools.screenshots import studio

BUDGET_MS = 50
NAMES = ("Ana", "Bo", "Cy", "Di")


class Frames(NamedTuple):
    gaps: list[float]
    long: list[float]


Moments = Iterator[tuple[str, Frames]]

_START = """() => {
    const [gaps, long] = [[], []];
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
        return [gaps, long];
    };
}"""
_CENTRE = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def frames(page: Page, seconds: float, begin: Callable[[], object] = lambda: None) -> Frames:
    page.evaluate(_START)
    page.wait_for_timeout(100)
    begin()
    page.wait_for_timeout(seconds * 1000)
    return Frames(*page.evaluate("stopFrames()"))


def finger_on(page: Page, selector: str) -> Callable[[], None]:
    """A tap, aimed beforehand. A locator would leave listeners that run in the timed frames."""
    return partial(page.touchscreen.tap, *page.evaluate(_CENTRE, selector))


def show(table: Any, page: Page, seat: int, slowdown: int) -> None:
    remember(page, token=table.players[seat].token)
    page.goto(f"{table.party.url}#/t/{table.code}", wait_until="networkidle")
    finger_on(page, ".mot-status, .status")()  # Sound starts at the first touch.
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(1500)


def word_game(party: Any, page: Page, slowdown: int) -> Moments:
    table = word_tables.word_table(party, NAMES, language="en", target=999)
    word_tables.claim(table, 0, "chat")
    table.host.do("configure", settings={"count_seconds": 1})
    me = table.host.play["view"]["throwers"][0]
    rival, other = (me + 1) % len(NAMES), (me + 2) % len(NAMES)
    show(table, page, me, slowdown)
    act = partial(word_tables.act, table)
    yield "at rest", frames(page, 1)
    yield "first roll, own", frames(page, 1.2, finger_on(page, "[data-move=main]"))
    yield "first countdown, own", frames(page, 1.5, finger_on(page, "[data-move=number-8]"))
    yield "a rival cuts in, to STOP", frames(page, 3.3, partial(act, rival, "announce", letters=3))
    word_tables.wait_for(table, lambda state: state["phase"] == "reveal")
    yield "verdict", frames(page, 1.5, partial(act, rival, "reveal", word="cat"))
    table.sync()
    roller = table.host.play["view"]["throwers"][0]
    yield "next roll, a rival's", frames(page, 1.2, partial(act, roller, "roll"))
    yield "next countdown, a rival's", frames(page, 1.5, partial(act, other, "announce", letters=8))


def versailles(party: Any, page: Page, slowdown: int) -> Moments:
    table, me = positions.court_turn(party, NAMES)
    show(table, page, me, slowdown)
    act, state = partial(word_tables.act, table), partial(word_tables.state, table)
    yield "at rest", frames(page, 1)
    yield "first throw, own", frames(page, 1, finger_on(page, "[data-do=throw]"))
    yield "first preview", frames(page, 0.6, finger_on(page, "button.slot"))
    yield "first placement, own", frames(page, 1, finger_on(page, "[data-do=place]"))
    rival = state()["turn"]
    assert rival != me
    yield "next throw, a rival's", frames(page, 1, partial(act, rival, "throw"))
    place = partial(act, rival, "place", face=state()["own"][0])
    yield "next placement, a rival's", frames(page, 1, place)


def _row(moment: str, runs: list[Frames]) -> str:
    gaps = [gap for run in runs for gap in run.gaps]
    times = (median(gaps), median(max(run.gaps) for run in runs), max(gaps))
    over = sum(gap > BUDGET_MS for gap in gaps)
    long = sum(len(run.long) for run in runs)
    cells = (moment, len(gaps), *(f"{ms:.0f} ms" for ms in times), over, long)
    return f"| {' | '.join(map(str, cells))} |"


@click.command(help=__doc__)
@click.option("--runs", default=5, show_default=True, help="Each is a new page and a new table.")
@click.option("--slowdown", default=4, show_default=True)
def main(runs: int, slowdown: int) -> None:
    found: dict[str, list[Frames]] = {}
    with studio() as (browser, server):
        for name, game in [("Word game", word_game), ("Versailles", versailles)] * runs:
            with Party(browser, server) as party:
                phone = party.phone(motion=True, is_mobile=True)
                for moment, timed in game(party, phone, slowdown):
                    found.setdefault(f"{name}: {moment}", []).append(timed)
    times = "Median | Longest, median run | Longest"
    click.echo(f"| Moment | Frames | {times} | Over {BUDGET_MS} ms | Long, by Chromium's count |")
    click.echo("|---" * 7 + "|")
    for moment, each_run in found.items():
        click.echo(_row(moment, each_run))


if __name__ == "__main__":
    main()
