"""What a screen reader is told in Everybody answers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classes import class_table, hand_in, seat_of, throw
from tests.browser.led_tables import PUPILS, show
from tests.browser.party import text
from tests.browser.word_tables import field


@pytest.mark.needs_server("pupils on other devices")
def test_a_screen_reader_is_told_the_verdict_on_its_own_word(party):
    table, page = class_table(party, 2), party.phone()
    show(table, page, table.players[0])
    throw(table, "BRS")
    field(page).press_sequentially("bras\n")
    expect(page.locator("#announce")).to_contain_text("Sent: bras.")
    hand_in(table.players[1:], ["bourse"])
    told = r"^Well done: nobody did better! The shortest: bras\. To remember: \w+\. \w"
    expect(page.locator("#announce")).to_have_text(re.compile(told))


@pytest.mark.needs_server("pupils on other devices")
def test_a_screen_reader_is_told_each_new_verdict_and_no_old_one(party):
    table = class_table(party, 2)
    odd, right = (show(table, party.phone(), pupil) for pupil in table.players)
    throw(table, "BRS")
    field(odd).press_sequentially("brzs\n")
    field(right).press_sequentially("bourse\n")
    refused = "brzs is not in the dictionary. The shortest: bourse."
    expect(odd.locator("#announce")).to_contain_text(refused)
    expect(right.locator("#announce")).to_contain_text("The shortest: bourse.")
    table.host.act(-1, "allow", word="brzs")
    for page, verdict in ((odd, "best"), (right, "right")):
        told = text(page, f"mot.all.result.{verdict}")
        expect(page.locator("#announce")).to_have_text(f"{told} The shortest: brzs.")
    table.host.do("ask_undo")
    expect(odd.locator("#announce")).to_contain_text(refused)
    expect(odd.locator("#announce")).not_to_contain_text(text(odd, "mot.all.result.right"))


@pytest.mark.needs_server("pupils on other devices")
def test_a_screen_reader_is_told_the_scores_among_those_who_are_still_there(party):
    table = class_table(party, 10)
    first, second, *others = table.players
    page, board = show(table, party.phone(), second), table.show(party.tv())
    table.host.do("remove", seat=seat_of(others.pop()))
    throw(table, "BRS")
    hand_in([first, second], ["bras", "bourse"])
    hand_in(others, [""])
    expect(page.locator("#announce")).to_contain_text("The shortest: bras.")
    table.host.sync()
    table.host.act(-1, "next")
    ahead = f"In the lead: {PUPILS[0]}, with 3 points."
    expect(page.locator("#announce")).to_have_text(f"You: 1 point · place 2 of 9. {ahead}")
    expect(board.locator("#announce")).to_contain_text(ahead)


@pytest.mark.needs_server("pupils on other devices")
def test_a_screen_reader_is_told_a_word_that_lacks_a_letter_and_the_word_taught_once(party):
    table, page = class_table(party, 2, week={"words": ["chat"]}), party.phone()
    show(table, page, table.players[0])
    throw(table, "CHT")
    field(page).press_sequentially("chien\n")
    hand_in(table.players[1:], ["chat"])
    told = r"There is no T in chien\. The shortest: chat\. [^:]+$"
    expect(page.locator("#announce")).to_have_text(re.compile(told))
