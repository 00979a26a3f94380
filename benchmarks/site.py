"""The static site in Chromium: what it downloads, how soon it starts, and how fast `master` is.

    python -m benchmarks.site

A warm start is set against Pyodide as its makers ship it, started in turn in the same browser.
"""

import gzip
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import click
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.site_memory import BARE_START, write_bare_pyodide
from tests.browser import chromium
from tests.browser.court import confirm
from tests.browser.party import remember, tap
from tests.browser.site import Host
from tests.browser.site_party import WITH_COPY, SiteParty
from tests.browser.whole_games import MY_MOVE
from toutcourt.site import build

PATIENCE_MS = 180_000
_LOADED = "() => performance.getEntriesByType('resource').map(({ name }) => name)"
_NOTE_UPDATES = """() => {
    const [{ socket }] = Object.values(window.lines);
    const hear = socket.onmessage;
    window.updates = [];
    socket.onmessage = (event) => {
        const { play } = JSON.parse(event.data);
        if (play) updates.push([performance.now(), play.view.state.phase]);
        hear(event);
    };
}"""


def report(name: str, found: float, unit: str, target: float | None = None) -> None:
    verdict = f"target {target:g}: {'met' if found <= target else 'MISSED'}" if target else ""
    click.echo(f"{name:58}{found:8.2f} {unit:4}{verdict}")


@contextmanager
def newcomer(browser: Browser, folder: Path, language: str = "en") -> Iterator[tuple[Any, Page]]:
    with Host(folder) as host, SiteParty(browser, host) as party:
        party.tolerate("net::ERR_")  # of downloads that a closing page cuts short
        page = party.phone(language=language, **WITH_COPY)
        page.set_default_timeout(PATIENCE_MS)
        yield party, page


def throw(page: Page) -> None:
    page.locator(f"{MY_MOVE}[data-phase=throw]").wait_for()
    confirm(page)


def announce(page: Page) -> None:
    field, main = page.locator(".mot[data-phase=search] .mot-word"), "[data-move=main]"
    field.or_(page.locator(f".mot[data-phase=roll] {main}")).wait_for()
    if not field.count():
        page.click(main)
    field.fill("".join(page.locator(".mot-felt .mot-die").all_inner_texts()).ljust(5, "E"))
    page.click(main)
    field.wait_for(state="detached")


def first_move(party: Any, page: Page, game: str, move: Callable[[Page], None], mb: int) -> None:
    """Everything that the host has sent by then counts, the offline copy's own share included."""
    host = party.site
    remember(page, **{f"level.{game}": "easy"})
    party.visit(page)
    shown = {name.removeprefix(host.url) for name in page.evaluate(_LOADED)}
    home = sum(n for path, n in host.sent if path in {*shown, "index.html", "service-worker.js"})
    page.click(f"a[href='#/{game}']")
    tap(page, "way.bot")
    move(page)
    sent = list(host.sent)
    files = [(host.folder / path).read_bytes() for path, _ in sent]
    least = sum(min(len(file), len(gzip.compress(file, 6))) for file in files)
    report(f"{game}: home page", home / 1e3, "KB", 200)
    report(f"{game}: first move, host compresses text", sum(n for _, n in sent) / 1e6, "MB", mb)
    report("  the same files, if it compressed everything", least / 1e6, "MB")
    report("  the same files, if it compressed nothing", sum(map(len, files)) / 1e6, "MB")


def warm_start(party: Any, page: Page, bare: Host, runs: int) -> None:
    """From following a link to a saved game, to the answer to a throw."""
    settings = {"bot_seconds": 0}
    codes = [
        party.open_table("versailles", settings=settings, mode="shared").code for _ in range(runs)
    ]

    def timed(address: str, finish: Callable[[], object]) -> float:
        page.goto("about:blank")
        started = time.perf_counter()
        page.goto(address)
        finish()
        return time.perf_counter() - started

    def start_bare() -> float:
        return timed(bare.url, lambda: page.evaluate(BARE_START))

    start_bare()
    pairs = [(start_bare(), timed(f"{party.url}#/t/{c}", lambda: throw(page))) for c in codes]
    report("bare Pyodide start", median(alone for alone, _ in pairs), "s")
    report("warm start to a first move", median(ours for _, ours in pairs), "s")
    report("  as a ratio", median(ours / alone for alone, ours in pairs), "x", 1.5)


def masters_play(party: Any, page: Page) -> None:
    """A move's time is the gap between two updates of a table whose bots never pause."""
    settings = {"bot_seconds": 0, "rounds": 3}
    table = party.open_table("versailles", [], bots=["master"] * 2, settings=settings, start=False)
    table.show(page)
    page.evaluate(_NOTE_UPDATES)
    table.host.do("start")
    page.locator(".ending .final").wait_for()
    updates = pairwise(page.evaluate("updates"))
    gaps = [(end - at) / 1000 for (at, phase), (end, _) in updates if phase in ("place", "favour")]
    report("master's first move, with its download", gaps[0], "s")
    report(f"master's median move, of {len(gaps) - 1}", median(gaps[1:]), "s")
    report("master's slowest move", max(gaps[1:]), "s", 1)


@click.command(help=__doc__)
@click.option("--runs", default=3, show_default=True, help="Warm starts to time.")
def main(runs: int) -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        site, bare = Path(name, "site"), Path(name, "bare")
        build(site)
        write_bare_pyodide(bare)

        browser = chromium.launch(playwright)
        with newcomer(browser, site, "fr") as (party, page):
            first_move(party, page, "mot", announce, 10)
        with newcomer(browser, site) as (party, page), Host(bare) as bare_host:
            first_move(party, page, "versailles", throw, 7)
            warm_start(party, page, bare_host, runs)
        with newcomer(browser, site) as (party, page):
            masters_play(party, page)
        browser.close()


if __name__ == "__main__":
    main()
