"""The site runs the same Python, downloads only what it needs, and says why it cannot start."""

import inspect
import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import court, seeded_games
from tests.browser.party import PATIENCE_MS, text
from tests.browser.site import Host
from tests.browser.site_engine import (
    OPTIONS,
    call,
    engine_when,
    get,
    move,
    open_table,
    run_python,
    until,
    visit,
)

SIT, START = {"type": "sit", "name": "Ana"}, {"type": "start"}


@pytest.fixture
def host(site):
    with Host(site.folder) as host:
        yield host


@pytest.fixture
def context(browser):
    with browser.new_context(**OPTIONS) as context:
        yield context


def packs_sent(host):
    paths = (path for path, _ in host.sent if path.startswith("packs/"))
    return {path.removeprefix("packs/").partition(".")[0] for path in paths} - {"core", "stdlib"}


def cut(body):
    return body[: len(body) // 2]


def test_seeded_games_give_the_same_records_in_both_pythons(context, site, monkeypatch):
    # With Numba, `master` would be allowed more playouts.
    monkeypatch.setattr("toutcourt.extras.installed", lambda extra: False)
    page = context.new_page()
    page.goto(site.url + "site.json")
    source = inspect.getsource(seeded_games)
    (records,) = run_python(page, source, "records")
    assert records == json.loads(seeded_games.records())
    assert all(len(json.loads(record)["events"]) > 10 for record in records)


def test_packs_come_when_wanted_though_each_download_breaks_once(context, host):
    asked = Counter()

    def break_the_first(path, body):
        asked[path] += 1
        fragile = path.startswith(("packs/", "pyodide")) and asked[path] == 1
        return cut(body) if fragile else body

    host.spoil = break_the_first
    page = visit(context, host.url)
    bot = {"type": "add_bot", "level": "easy"}
    code = open_table(page, "versailles", SIT, bot, START, bot_seconds=0, rounds=1, hints=False)
    court.play_to_the_end(page)
    assert packs_sent(host) == set()
    with page.expect_download() as saving:
        page.get_by_role("button", name=text(page, "end.record")).click()
    assert saving.value.suggested_filename == f"versailles-{code}.json"
    assert json.loads(saving.value.path().read_bytes())["game"] == "versailles"
    assert get(page, f"api/tables/{code}/replay")["frames"][-1]["play"]["outcome"]

    solo = open_table(page, "versailles", SIT, START)
    assert get(page, f"api/tables/{solo}/chances")["exact"]
    assert get(page, "api/daily?lang=en")["rolls"]
    assert packs_sent(host) == {"versailles-bots", "mot-en"}
    assert not get(page, "api/check?lang=en&word=zzzq")["accepted"]
    assert "mot-en-definitions" not in packs_sent(host)
    assert get(page, "api/check?lang=en&word=cat")["accepted"]
    until(page, lambda: get(page, "api/check?lang=en&word=cat")["definitions"])
    assert get(page, "api/check?lang=xx&word=cat")["refused"]["code"] == "no_dictionary"

    assert get(page, f"api/tables/{code}/review")["over"]
    reading = """async () => (await import("./client/lib/api.js"))
      .post("api/word-list", new Blob([new Uint8Array([0xe9, 0x74, 0xe9])]))"""
    assert page.evaluate(reading) == ["été"]


def test_meanings_are_fetched_while_the_player_thinks(context, host):
    page = visit(context, host.url + "#/mot/daily?date=2024-02-29")
    start = page.get_by_role("button", name=text(page, "mot.alone.start"))
    expect(start).to_be_enabled(timeout=PATIENCE_MS)
    assert packs_sent(host) == {"mot-en"}
    start.click()
    until(page, lambda: "mot-en-definitions" in packs_sent(host))


def test_a_pack_that_does_not_come_is_reported_and_spoils_nothing(context, host):
    page = visit(context, host.url)
    code = open_table(page, "mot", SIT, {"type": "add_bot"}, language="fr")
    host.spoil = lambda path, body: cut(body) if path.startswith("packs/") else body
    page.get_by_role("button", name=text(page, "lobby.start")).click()
    expect(page.get_by_text(text(page, "error.download_failed")).first).to_be_visible()

    open_table(page, "versailles", SIT, {"type": "add_bot", "level": "easy"}, START, bot_seconds=0)
    move(page)
    open_table(page, "versailles", {"type": "add_bot", "level": "medium"}, START, bot_seconds=0)
    expect(page.locator(".toast")).to_have_text(text(page, "error.download_failed"))
    host.spoil = lambda path, body: body
    page.evaluate("(code) => { location.hash = `#/t/${code}`; }", code)
    page.locator(".table.race").wait_for()


def test_an_interpreter_that_is_broken_or_absent_is_reported(context, host):
    host.spoil = lambda path, body: bytes(len(body)) if path.endswith(".wasm") else body
    context.route("**/never", lambda route: route.abort())  # any route turns the HTTP cache off
    page = visit(context, host.url)
    refusal = get(page, "api/recent")["refused"]
    assert refusal["code"] == "engine_failed"
    assert "WebAssembly" in refusal["details"]["reason"]

    host.stop()
    call(page, "site/engine", "retry")
    assert engine_when(page, "failed")["problem"] == {"code": "download_failed"}
    host.spoil = lambda path, body: body
    host.start()
    call(page, "site/engine", "retry")
    assert get(page, "api/recent") == []
