"""A screen reader is told where the game stands when its device has missed the news."""

import pytest
from playwright.sync_api import expect

from tests.browser import classes
from tests.browser.court import Game, confirm, sit_at
from tests.browser.led_tables import show
from tests.browser.link import Link
from tests.browser.party import tap
from tests.browser.word_tables import act, claim, expect_phase, field, throw, word_table

pytestmark = pytest.mark.needs_server("a link to break")


def expect_on_return(page, link, words):
    link.page_end.close()
    expect(page.locator("#announce")).to_contain_text(words)


def test_the_race(party):
    table, page = word_table(party), party.phone()
    link = Link(page)
    table.show(page, seat=1)
    expect_phase(page, "search")
    link.down = False
    claim(table, 0, "chat")
    expect_on_return(
        page, link, "Ana scores 4, one for each letter. You have 0 points. Your turn to roll"
    )
    link.down = False
    throw(table, "BRS")
    act(table, 0, "announce", letters=5)
    expect_on_return(page, link, "You have 0 points. Roll: B, R, S. Ana says 5.")
    table.host.do("pause")
    expect(page.locator(".for-pause")).to_be_visible()
    expect_on_return(page, link, "Paused. You have 0 points.")


def test_an_open_vote_is_asked_again_once(party):
    table, page = word_table(party), party.phone()
    link = Link(page)
    table.show(page, seat=1)
    claim(table, 0, "chtz")
    act(table, 0, "appeal")
    expect(page.locator("#announce")).to_contain_text("Does the table accept")
    page.locator("#announce").evaluate("line => line.replaceChildren()")
    expect_on_return(page, link, "You have 4 points. Does the table accept")
    assert page.locator("#announce").text_content().count("Does the table accept") == 1


def test_everybody_answers(party):
    table, page = classes.class_table(party, 2), party.phone()
    link = Link(page)
    show(table, page, table.players[0])
    classes.expect_stage(page, "ready")
    link.down = False
    classes.throw(table, "BRS")
    expect_on_return(page, link, "The dice show B, R, S.")
    field(page).press_sequentially("bras\n")
    expect(page.locator("#announce")).to_contain_text("Sent: bras.")
    page.reload()
    expect(page.locator("#announce")).to_have_text(
        "Roll 1 of 10. The dice show B, R, S. Sent: bras."
    )
    link.down = False
    classes.hand_in(table.players[1:], ["bourse"])
    table.host.until(lambda: table.host.play["view"]["stage"] != "answer")
    expect_on_return(page, link, "The shortest: bras.")


def test_versailles_after_an_undo(party):
    page = party.phone()
    sit_at(party, page, Game().throw([6, 6], [6, 6]))
    confirm(page)
    tap(page, "undo.ask")
    expect(page.locator("#announce")).to_contain_text(
        "plus 6 and 6 in white. Ana, choose a number."
    )
