"""What was typed or earned survives other tabs and midnight, and a list says what it lost."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.party import SMALL_PHONE, control, tap, text
from tests.browser.word_tables import field

RELEASED = json.loads((Path(__file__).parent / "fixtures/daily-storage.json").read_bytes())


def daily_at(party, moment, stored=None):
    page = party.phone(SMALL_PHONE, language="fr", timezone_id="UTC")
    page.clock.install(time=datetime.fromisoformat(f"{moment}Z"))
    party.visit(page, "#/mot/rules")
    for name, value in (stored or {}).items():
        page.evaluate("([k, v]) => localStorage[k] = v", [f"toutcourt.{name}", json.dumps(value)])
    return party.visit(page, "#/mot/daily")


def another_tab(party, page, route, script=""):
    tab = page.context.new_page()
    tab.language = page.language
    tab.add_init_script(script)
    return party.visit(tab, route)


def pass_to_the_end(page, rolls):
    for left in reversed(range(rolls)):
        tap(page, "mot.alone.pass")
        tap(page, "mot.alone.next" if left else "mot.daily.finish")


@pytest.mark.needs_server("two tabs that play at once")
def test_an_older_tab_cannot_erase_a_result(party):
    newer = daily_at(party, "2027-01-31T20:00", RELEASED)
    # As in a tab that the browser had frozen, it hears nothing of the other.
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    deaf += "; BroadcastChannel = class { postMessage() {} }"
    older = another_tab(party, newer, "#/mot/daily", f"{deaf}; setInterval = () => 0")
    expect(field(older)).to_have_value("bro")
    pass_to_the_end(newer, 8)
    field(older).press("x")
    newer.reload()
    for page in (older, newer):
        expect(page.get_by_role("heading", name="8 sur 40")).to_be_visible()


def test_a_released_clients_challenge_goes_on_after_midnight(party):
    page = daily_at(party, "2027-02-01T00:01", RELEASED)
    expect(field(page)).to_have_value("bro")
    check_screen(page)
    tap(page, "mot.daily.today")
    tap(page, "mot.alone.start")
    field(page).fill("neuf")
    page.reload()
    expect(field(page)).to_have_value("neuf")
    pass_to_the_end(page, 10)
    tap(page, "mot.daily.of", date="31 janvier 2027")
    expect(page.locator(".mot-tally")).to_contain_text("8 points")
    expect(field(page)).to_have_value("bro")


def test_a_page_left_open_overnight_offers_the_new_day(party):
    page = daily_at(party, "2027-01-31T23:00")
    expect(control(page, "mot.alone.start")).to_be_enabled()
    page.clock.fast_forward("08:00:00")
    expect(page.get_by_role("heading", name="1er février 2027")).to_be_visible()
    tap(page, "mot.alone.start")
    pass_to_the_end(page, 10)
    page.clock.fast_forward("24:00:00")
    tap(page, "mot.daily.today")
    expect(page.get_by_role("heading", name="2 février 2027")).to_be_visible()


def test_another_tabs_dictionary_does_not_change_a_challenge(party):
    page = daily_at(party, "2027-01-31T20:00", RELEASED)
    field(page).wait_for()
    other = another_tab(party, page, "#/mot/practice")
    other.get_by_role("radio", name="Anglais").or_(
        other.get_by_role("radio", name="English")
    ).click()
    field(page).fill("broc")
    stored = page.evaluate("({...localStorage})")
    assert json.loads(stored["toutcourt.mot.daily.fr"])["rounds"][2]["word"] == "broc"
    assert "toutcourt.mot.daily.en" not in stored


def test_the_lobby_takes_what_it_can_of_a_list_and_names_the_rest(party):
    table = party.open_table("mot", start=False)
    page, host = table.show(party.phone(SMALL_PHONE)), table.host
    page.locator("summary").click()
    added = page.locator("[name=added]")
    added.fill("firefox i3wm wayland")
    added.press("Enter")
    expect(added).to_have_value("i3wm")
    expect(page.locator(".toast")).to_contain_text(text(page, "word_list.note.not_letters"))
    expect(page.locator(".word-chips button")).to_have_count(2)
    added.evaluate(
        """(field, list) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", list);
            field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
        }""",
        "Semaine 3\r\n1. le chat : cat\r\n2. New York\r\n3. <b>ok</b>",
    )
    expect(page.locator(".word-report")).to_contain_text("“<b>ok</b>” (line 4)")
    check_screen(page)
    host.until(lambda: host.room["settings"]["added"] == ["firefox", "wayland", "chat", "New York"])
