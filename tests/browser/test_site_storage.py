"""The site keeps its games, whatever happens to the browser."""

import copy
import json
import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import court
from tests.browser.party import text
from tests.browser.site_engine import (
    OPTIONS,
    call,
    engine_when,
    events,
    get,
    move,
    profile,
    restore,
    save,
    shown_turn,
    start_court,
    visit,
)
from tests.table.driver import Driver
from toutcourt.table import messages

# Both were written by the first version of the site. They are never written again.
FIXTURES = Path(__file__).parent / "fixtures"
FILE, DATABASE = (FIXTURES / f"site-{name}-1.json" for name in ("everything", "database"))

_FILL_DATABASE = """({ name, version, stores }) => new Promise((resolve) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, items }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const [key, value] of items) store.put(value, keyPath ? undefined : key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""

_OVERFILL = """async () => {
  const games = await (await import("./client/site/game-store.js")).openGameStore();
  return games.keepPreferences(Array.from({ length: 300000 }, Math.random)).catch((no) => no);
}"""


@pytest.fixture
def context(browser):
    with browser.new_context(**OPTIONS) as context:
        yield context


def with_database(context, site, database):
    page = context.new_page()
    page.goto(site.url + "site.json")
    page.evaluate(_FILL_DATABASE, database)
    page.close()
    return visit(context, site.url)


def pref(page, name):
    return call(page, "lib/prefs", "pref", name, None)


def test_a_killed_browser_has_every_move_that_it_showed(browser, site, tmp_path):
    with profile(browser, tmp_path) as context:
        page = visit(context, site.url)
        page.evaluate("() => { navigator.storage.persist = async () => window.asked = true; }")
        processes = context.browser.new_browser_cdp_session()
        code = start_court(page)
        assert page.evaluate("window.asked")
        running = processes.send("SystemInfo.getProcessInfo")["processInfo"]
        move(page)
        turn = shown_turn(page)
        for process in running:
            os.kill(process["id"], signal.SIGKILL)
    with profile(browser, tmp_path) as context:
        page = visit(context, site.url)
        assert pref(page, "tables") == [code]
        page.locator(f"a[href='#/t/{code}']").first.click()
        assert shown_turn(page) == turn
        move(page)


def test_a_second_tab_takes_over_and_the_first_can_take_back(context, site):
    first = visit(context, site.url)
    code = start_court(first)
    second = visit(context, f"{site.url}#/t/{code}")
    assert engine_when(first, "failed")["problem"] == {"code": "other_tab"}
    move(second)
    turn = shown_turn(second)
    call(first, "site/engine", "retry")
    assert engine_when(second, "failed")["problem"] == {"code": "other_tab"}
    expect(first.locator(".court")).to_have_attribute("data-turn", turn)
    move(first)


def test_a_tab_that_missed_the_news_cannot_write(context, site):
    page = context.new_page()
    page.goto(site.url + "site.json")
    outcomes = page.evaluate(
        """async () => {
          const { openGameStore } = await import("./client/site/game-store.js");
          const [frozen, awake] = [await openGameStore(), await openGameStore()];
          await frozen.claim();
          await awake.claim();
          const add = (games, body) => games.extend("1", 0, [[0, body]]).catch((no) => no.code);
          return [await add(frozen, "a"), await add(awake, "b"), await add(awake, "c"),
                  await awake.read("1", 0)];
        }"""
    )
    assert outcomes == ["other_tab", True, False, [[0, 0, "b"]]]


def test_a_move_that_does_not_fit_is_not_shown_and_play_goes_on_later(browser, site, tmp_path):
    with profile(browser, tmp_path) as context:
        tools, origin = context.new_cdp_session(context.pages[0]), f"http://127.0.0.1:{site.port}"
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
        page = visit(context, site.url)
        code = start_court(page)
        turn, before = shown_turn(page), events(page, code)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        # The browser looks at the quota again only for more than the room that it knew of.
        assert page.evaluate(_OVERFILL) == {"code": "device_full"}
        if court.phase(page) == "place":
            page.locator("button.slot").first.click()
        page.locator(".dock .primary").click()
        expect(page.locator(".toast")).to_have_text(text(page, "error.device_full"))
        assert (shown_turn(page), events(page, code)) == (turn, before)
        assert restore(page, FILE.read_text())["refused"]["code"] == "device_full"
        assert [table[0] for table in save(page)["tables"]] == [code]
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        court.confirm(page)
        assert len(events(page, code)) > len(before)


def test_with_storage_blocked_it_plays_and_can_save_a_file(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with profile(browser, tmp_path) as context:
        page = visit(context, site.url)
        code = start_court(page)
        assert engine_when(page, "ready")["durable"] is False
        saved = save(page)
        assert saved["preferences"]["tables"] == [code] == [code for code, _ in saved["tables"]]
        assert restore(page, FILE.read_text()) == {"tables": 2}
        assert len(get(page, "api/recent")) == 3


def test_a_database_of_the_first_version_opens(context, site):
    page = with_database(context, site, json.loads(DATABASE.read_bytes()))
    saved = json.loads(FILE.read_bytes())
    assert save(page)["tables"] == saved["tables"]
    assert pref(page, "tables") == saved["preferences"]["tables"]
    found = {table["game"]: table for table in get(page, "api/recent")}
    assert found["mot"]["phase"] == "over"
    page.locator(f"a[href='#/t/{found['versailles']['code']}']").first.click()
    move(page)


def test_a_database_of_a_later_version_is_left_alone(context, site):
    page = with_database(context, site, {"name": "toutcourt", "version": 2, "stores": {}})
    assert get(page, "api/recent") == {"refused": {"code": "stored_by_newer"}}


def test_a_table_whose_damage_is_in_an_earlier_game_is_restored(context, site):
    table = Driver.started("mot")
    table.send("ana", messages.ToLobby())
    table.stored[3] = b"{"
    entries = [[table.now, body.decode()] for body in table.stored]
    page, code = visit(context, site.url), table.table.code
    file = json.loads(FILE.read_bytes()) | {"tables": [[code, entries]]}
    assert restore(page, file) == {"tables": 1}
    seats = get(page, f"api/tables/{code}")["room"]["seats"]
    assert [seat["name"] for seat in seats] == ["Ana", "Bo"]


def test_restoring_merges_and_loses_nothing(context, site):
    page, saved = visit(context, site.url), json.loads(FILE.read_bytes())
    own = start_court(page)
    page.evaluate("location.hash = '#/'")
    day = {"date": "2020-01-02", "at": 3, "rounds": []}
    for name, value in {"name": "Cy", "mot.daily.fr": day}.items():
        call(page, "lib/prefs", "setPref", name, value)
    (code, entries), (other, _) = saved["tables"]

    def logs():
        return {code: entries for code, entries in save(page)["tables"] if code != own}

    earlier = saved | {"tables": [[code, entries[:-2]]]}
    assert restore(page, earlier) == {"tables": 1}
    for file in (saved, earlier, saved):
        assert restore(page, file) == {"tables": len(file["tables"])}
        assert logs() == dict(saved["tables"])
    assert set(pref(page, "tables")) == {own, code, other}
    assert (pref(page, "name"), pref(page, "theme")) == ("Cy", saved["preferences"]["theme"])
    days = [pref(page, f"mot.daily.fr{place}") for place in ("", ".earlier")]
    assert days == [saved["preferences"]["mot.daily.fr"], day]

    # The same game, played on in another way elsewhere.
    forked = copy.deepcopy(entries)
    forked[-1][1] = forked[-1][1].replace('"at":1', '"at":2', 1)
    for _ in range(2):
        assert restore(page, saved | {"tables": [[code, forked]]}) == {"tables": 1}
        (twin,) = logs().keys() - {code, other}
        assert (logs()[code], logs()[twin]) == (entries, forked)
    assert twin in pref(page, "tables")

    before, whole = logs(), json.dumps(saved)
    damaged = [None, ["12", entries], ["20202020", []], ["20202020", [[0, "{}"]]]]
    for content, refusal in (
        ("", "not_everything"),
        ("null", "not_everything"),
        (whole[:-9], "everything_cut"),
        (get(page, f"api/tables/{own}/record"), "everything_is_record"),
        (saved | {"version": 2}, "everything_too_new"),
        (saved | {"tables": 3}, "not_everything"),
        (saved | {"tables": damaged}, "everything_damaged"),
    ):
        assert restore(page, content)["refused"]["code"] == refusal
    assert logs() == before
