"""Frame times in Chromium with its CPU slowed, while dice roll and a countdown runs.

    python -m benchmarks.frames

A frame's time is the gap between two animation frames. Each moment is set beside the same page
at rest in the same run, which shows how much of it is the machine's.
"""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import click
from playwright.sync_api import Page

from tests.browser import positions, word_tables
from tests.browser.party import Party
from tools.screenshots import studio

BUDGET_MS = 50
NAMES = ("Ana", "Bo", "Cy", "Di")
# The first time, a page has yet to compile its code and shape its fonts.
OCCASIONS = ("first", "second")

Moments = Iterator[tuple[str, list[float]]]

_START = """() => {
    const gaps = (window.gaps = []);
    let last = performance.now();
    const frame = () => {
        gaps.push(-last + (last = performance.now()));
        if (window.gaps === gaps) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""
_STOP = "() => { const { gaps } = window; window.gaps = null; return gaps.slice(1); }"


def frames(page: Page, seconds: float, begin: Callable[[], object] = lambda: None) -> list[float]:
    page.evaluate(_START)
    page.wait_for_timeout(100)
    begin()
    page.wait_for_timeout(seconds * 1000)
    gaps: list[float] = page.evaluate(_STOP)
    return gaps


def show(table: Any, page: Page, slowdown: int) -> None:
    table.show(page)
    page.locator(".stage").click(position={"x": 1, "y": 1})  # Sound starts at the first touch.
    page.wait_for_timeout(1500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


def word_game(party: Any, page: Page, slowdown: int) -> Moments:
    table = word_tables.word_table(party, NAMES, language="en", target=999)
    word_tables.claim(table, 0, "chat")
    table.host.do("configure", settings={"count_seconds": 1})
    show(table, page, slowdown)
    act = partial(word_tables.act, table)
    yield "at rest", frames(page, 1)
    for turn, when in enumerate(OCCASIONS):
        roller = table.host.play["view"]["throwers"][0]
        yield f"roll, {when}", frames(page, 1.2, partial(act, roller, "roll"))
        yield f"countdown, {when}", frames(page, 1.5, partial(act, 1, "announce", letters=20))
        interrupt = partial(act, 2, "announce", letters=3)
        yield f"interruption to STOP, {when}", frames(page, 3.3, interrupt)
        if not turn:
            word_tables.wait_for(table, lambda state: state["phase"] == "reveal")
            act(2, "reveal", word="")
            page.wait_for_timeout(1500)
            table.sync()


def versailles(party: Any, page: Page, slowdown: int) -> Moments:
    table, _ = positions.court_turn(party, NAMES)
    show(table, page, slowdown)
    act = partial(word_tables.act, table)
    yield "at rest", frames(page, 1)
    for when in OCCASIONS:
        seat = word_tables.state(table)["turn"]
        yield f"throw, {when}", frames(page, 1, partial(act, seat, "throw"))
        face = word_tables.state(table)["own"][0]
        yield f"placement, {when}", frames(page, 1, partial(act, seat, "place", face=face))


@click.command(help=__doc__)
@click.option("--runs", default=3, show_default=True, help="Each is a new page and a new table.")
@click.option("--slowdown", default=4, show_default=True)
def main(runs: int, slowdown: int) -> None:
    found: dict[str, list[list[float]]] = {}
    with studio() as (browser, server):
        for name, game in [("Word game", word_game), ("Versailles", versailles)] * runs:
            with Party(browser, server) as party:
                for moment, gaps in game(party, party.phone(motion=True), slowdown):
                    found.setdefault(f"{name}: {moment}", []).append(gaps)
    click.echo(
        f"| Moment | Frames | Median | Longest, median run | Longest | Over {BUDGET_MS} ms |"
    )
    click.echo("|---|---|---|---|---|---|")
    for moment, each_run in found.items():
        gaps = [gap for run in each_run for gap in run]
        times = (median(gaps), median(map(max, each_run)), max(gaps))
        cells = (moment, len(gaps), *(f"{ms:.0f} ms" for ms in times))
        click.echo(f"| {' | '.join(map(str, cells))} | {sum(gap > BUDGET_MS for gap in gaps)} |")


if __name__ == "__main__":
    main()
