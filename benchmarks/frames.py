"""Frame times in Chromium with its CPU slowed, while dice roll and a countdown runs.

    python -m benchmarks.frames

A frame's time is the gap between two animation frames. Each moment is set beside the same page
at rest in the same run, which shows how much of it is the machine's.
"""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import click
from playwright.sync_api import Page

from tests.browser import positions, word_tables
from tests.browser.party import Party
from tools.screenshots import studio

BUDGET_MS = 50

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
    names = ("Ana", "Bo", "Cy", "Di")
    table = word_tables.word_table(party, names, language="en")
    word_tables.claim(table, 0, "chat")
    table.host.do("configure", settings={"count_seconds": 1})
    show(table, page, slowdown)
    yield "at rest", frames(page, 1.5)
    yield "roll", frames(page, 1.5, lambda: word_tables.act(table, 1, "roll"))
    yield "countdown", frames(page, 3, lambda: word_tables.act(table, 1, "announce", letters=20))
    yield (
        "interruption to STOP",
        frames(page, 4, lambda: word_tables.act(table, 2, "announce", letters=3)),
    )


def versailles(party: Any, page: Page, slowdown: int) -> Moments:
    table, seat = positions.court_turn(party, ("Ana", "Bo", "Cy", "Di"))
    player = table.players[seat]
    show(table, page, slowdown)
    yield "at rest", frames(page, 1.5)
    yield "throw", frames(page, 1.5, lambda: player.act(seat, "throw"))
    face = player.play["view"]["state"]["own"][0]
    yield "placement", frames(page, 1.5, lambda: player.act(seat, "place", face=face))


@click.command(help=__doc__)
@click.option("--runs", default=5, show_default=True, help="Each is a new page and a new table.")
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
