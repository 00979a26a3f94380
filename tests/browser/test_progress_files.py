"""Progress moves between devices as a file."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.journals import (
    choose,
    daily,
    end_on_one_screen,
    entry,
    file_of,
    merge,
    saved,
    with_journal,
)
from tests.browser.party import SMALL_PHONE, tap, text
from tests.browser.site_engine import call, engine_when, restore, save
from tests.browser.site_party import on_site

# A sample of version 1. It is never written again.
FIXTURE = Path(__file__).parent / "fixtures/progress-1.json"
FIRST, SECOND, THIRD = (daily(f"2027-01-0{day}") for day in (1, 2, 3))


def by_name(file):
    return {person["name"]: person["entries"] for person in file["people"]}


def test_a_file_of_the_first_version_is_merged_once_saved_again_and_erased(party):
    page, file = party.visit(party.phone(), "#/progress"), json.loads(FIXTURE.read_bytes())
    status = page.locator("#keeping").get_by_role("status")
    count = sum(map(len, by_name(file).values()))
    choose(page, FIXTURE.read_bytes())
    expect(status).to_have_text(f"{count} entries added for Léa and Bo.")
    choose(page, FIXTURE.read_text("utf-8").encode("utf-16"))
    expect(status).to_have_text(text(page, "progress.merged.nothing"))
    with page.expect_download() as download:
        tap(page, "progress.save")
    assert json.loads(download.value.path().read_bytes()) == file
    places = [
        "toutcourt.mot.daily.fr",
        "toutcourt.versailles.daily.of.first",
        "toutcourt.mot.words",
    ]
    page.evaluate("(places) => places.forEach((place) => localStorage[place] = '{}')", places)
    tap(page, "progress.erase")
    tap(page, "progress.erase.yes")
    expect(status).to_have_text(text(page, "progress.erased"))
    left = page.evaluate("(places) => places.map((place) => localStorage[place])", places)
    assert left == ["null", "null", "{}"]
    page.reload()
    assert saved(page) == {"Léa": []}


def test_people_are_matched_by_their_past_then_their_name(party):
    page = party.visit(party.phone(), "#/progress")
    merge(page, file_of(**{"": [FIRST]}))
    merge(page, file_of(Léa=[SECOND]))
    assert saved(page) == {"Léa": [FIRST, SECOND]}
    merge(page, file_of(Bo=[], LEA=[THIRD]))
    assert saved(page) == {"Léa": [FIRST, SECOND, THIRD], "Bo": []}
    assert merge(page, file_of(Mum=[SECOND]))["added"] == 0
    earlier = THIRD | {"at": THIRD["at"] - 1, "points": 2}
    for each in (earlier, THIRD):
        merge(page, file_of(Léa=[each]))
    assert saved(page) == {"Léa": [FIRST, SECOND, earlier], "Bo": []}


def test_a_bad_file_says_why_and_changes_nothing(party):
    page, good = party.visit(party.phone(), "#/progress"), file_of(Léa=[FIRST])
    crowd = file_of(**{f"Person {number}": [FIRST | {"id": str(number)}] for number in range(25)})
    for content, why, details in (
        (b"", "not_progress", {}),
        (json.dumps(good).encode()[:-9], "cut", {}),
        (positions.record("versailles", ["Ana", "Bo"], length=2), "is_record", {}),
        (good | {"people": [None]}, "cut", {}),
        (good | {"version": 2}, "too_new", {}),
        (json.dumps(good, ensure_ascii=False).encode("cp1252"), "not_utf8", {}),
        (crowd, "too_many_people", {"limit": 24}),
    ):
        choose(page, content)
        reason = text(page, f"progress.refused.{why}", **details)
        expect(page.locator("#keeping").get_by_role("alert")).to_have_text(reason)
    too_large = """import("./client/progress/format.js")
      .then((it) => it.read(new Blob([new Uint8Array(50e6 + 1)]))).catch((refusal) => refusal)"""
    assert page.evaluate(too_large) == {"code": "too_large", "details": {"limit": 50}}
    assert saved(page) == {"": []}

    damaged = [
        None,
        SECOND | {"day": "2027-02-30"},
        SECOND | {"points": "many"},
        SECOND | {"at": 1e300},
        SECOND | {"more": "a" * 20_000},
        entry("game", "2027-01-02", result="won", opponents=[None]),
        entry("rating", "2027-01-02", mu=1, sigma=1, strength=101),
    ]
    later = entry("constructor", "2027-01-02", game="a later game")
    choose(page, file_of(Léa=[FIRST | {"person": "another"}, *damaged, later]))
    expect(page.locator("#keeping").get_by_role("status")).to_have_text(
        "2 entries added for Léa. 7 damaged entries were left out."
    )
    assert saved(page) == {"Léa": [FIRST, later]}


@on_site
def test_the_site_keeps_a_game_carries_the_journal_and_holds_its_home_page_still(party):
    table = party.open_table("mot", settings=positions.QUICK_WORD_GAME, mode="shared")
    page = table.show(party.phone())
    end_on_one_screen(table, loser=1)
    page.locator(".end-actions").wait_for()
    page.evaluate("location.hash = '#/progress'")
    expect(page.locator("#records dd").first).to_have_text("1 of 1")
    everything = save(page)
    assert [it["result"] for it in by_name(everything["progress"])[""]] == ["won"]
    call(page, "progress/people", "eraseEverything")
    assert with_journal(page, "journal.entries()") == []
    assert restore(page, everything) == {"tables": 1}
    assert saved(page) == by_name(everything["progress"])
    assert restore(page, everything["progress"])["refused"]["code"] == "everything_is_progress"

    page.evaluate(f"location.hash = '#/t/{table.code}'")
    tap(page, "end.rematch")
    page.locator(".table:not(:has(.end-actions))").wait_for()
    page.set_viewport_size(SMALL_PHONE)
    page.add_init_script(_WATCH_PLACES)
    party.visit(page).locator(".my-table").wait_for()
    engine_when(page, "ready")
    places = page.evaluate("window.places")
    assert {waiting for waiting, _ in places} == {True, False}
    assert len({tuple(tops) for _, tops in places}) == 1


_WATCH_PLACES = """window.places = [];
new MutationObserver(() => {
  const tops = [...document.querySelectorAll(".game-place, #games, #device")]
    .map((it) => Math.round(it.getBoundingClientRect().top));
  if (tops.length) places.push([!document.querySelector(".my-table"), tops]);
}).observe(document, { childList: true, subtree: true });"""
