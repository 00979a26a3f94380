"""Pig, added as docs/extending.md says, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.party import SIDEWAYS, SMALL_PHONE, Party, control, tap, text
from tests.serving import Server
from tests.third_game import with_pig
from toutcourt import catalog, i18n


@pytest.fixture
def party(browser, tmp_path, monkeypatch):
    # The server has its own copy. This process only needs Pig's text, to find the buttons.
    monkeypatch.setitem(catalog.GAMES, "pig", "examples.pig")
    monkeypatch.setattr(i18n, "areas", i18n.areas.__wrapped__)
    monkeypatch.setattr(i18n, "catalogue", i18n.catalogue.__wrapped__)
    with Server(tmp_path, env=with_pig(tmp_path)) as server, Party(browser, server) as guests:
        yield guests


def test_pig_is_on_the_home_page_and_starts_against_a_bot(party):
    page = party.visit(party.phone(SMALL_PHONE))
    page.locator("a[href='#/pig']").first.click()
    expect(page.locator("h1")).to_have_text("Pig")
    check_screen(page)
    assert page.locator(".cover").evaluate("(picture) => picture.naturalWidth") > 0
    page.get_by_role("button", name=text(page, "way.bot")).first.click()
    expect(page.locator(".pig-scores")).to_contain_text("Truffle")
    tap(page, "pig.throw")
    expect(page.locator(".pig-die")).to_be_visible()


def test_two_phones_and_a_tv_play_pig_to_its_end(party):
    table = party.open_table("pig", settings={"target": 10}, start=False)
    ana = table.show(party.phone(SMALL_PHONE, motion=True), seat=0)
    bo = table.show(party.phone(SIDEWAYS, language="fr"), seat=1)
    tv = table.show(party.tv())
    tap(ana, "lobby.start")
    host = table.host
    host.until(lambda: host.play)
    expect(control(bo, "pig.throw")).to_be_disabled()
    for page in (ana, bo, tv):
        page.locator(".pig").wait_for()
        check_screen(page)
    while not host.play["outcome"]:
        view, turn = host.play["view"], host.play["turn"]
        tap((ana, bo)[view["turn"]], "pig.bank" if view["at_stake"] else "pig.throw")
        host.until(lambda turn=turn: host.play["turn"] != turn)
    [winner] = host.play["outcome"]["winners"]
    assert host.play["view"]["scores"][winner] >= 10
    for page in (ana, bo, tv):
        expect(page.locator(".pig h2")).to_contain_text(("Ana", "Bo")[winner])
        expect(page.locator(".pig h2")).to_contain_text(text(page, "pig.wins", name="").strip())
        check_screen(page)
