"""Where the keyboard's focus goes in Everybody answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import class_table, expect_stage, hand_in, throw
from tests.browser.led_tables import show
from tests.browser.party import LAPTOP, control, tab_to, tap, text
from tests.browser.word_tables import field


def test_a_pupils_focus_stays_in_the_game(party):
    table = class_table(party, 2, rolls=1)
    pupil, other = table.players
    page = show(table, party.phone(), pupil)
    throw(table)
    field(page).fill("chat")
    field(page).press("Enter")
    expect(page.locator(":focus")).to_have_text(f"{text(page, 'mot.all.sent')}chat")
    tab_to(control(page, "mot.all.change"), presses=2)
    tap(page, "mot.all.change")
    expect(field(page)).to_be_focused()
    hand_in([other], ["chut"])
    table.host.act(-1, "end_roll")
    expect(page.locator(".all-heading h2")).to_be_focused()
    table.host.sync()
    table.host.act(-1, "next")
    expect(page.locator(".all-crown h2")).to_be_focused()


def test_enter_goes_on_with_the_game_after_the_leaders_own_pause(party):
    table = class_table(party, 2)
    page = show(table, party.phone(LAPTOP, has_touch=False), table.host)
    expect(control(page, "mot.all.next.first")).to_be_focused()
    control(page, "mot.all.hide_ranking").focus()  # as Tab does on its way
    tap(page, "pause.ask")
    tap(page, "pause.resume")
    expect(control(page, "mot.all.next.first")).to_be_focused()
    page.keyboard.press("Enter")
    expect_stage(page, "answer")


@pytest.mark.needs_server("pupils on other devices")
def test_the_leaders_focus_rests_where_enter_does_no_harm(party):
    table = class_table(party, 2)
    page = show(table, party.phone(LAPTOP, has_touch=False), table.host)
    heading = page.locator(".all-heading h2")
    tap(page, "mot.all.next.first")
    expect(heading).to_be_focused()
    tap(page, "pause.ask")
    tap(page, "pause.resume")
    expect(heading).to_be_focused()
    tap(page, "mot.all.end_roll")
    expect(control(page, "mot.all.next.roll")).to_be_focused()
    tap(page, "undo.ask")
    expect_stage(page, "answer")
    expect(control(page, "undo.ask")).to_be_disabled()
    expect(control(page, "undo.ask")).to_be_focused()


@pytest.mark.needs_server("pupils on other devices")
def test_the_focus_stays_in_the_game_when_an_agreed_undo_takes_its_control_away(party):
    table = class_table(party, 2)
    table.host.do("configure", house={"players_undo": True})
    page = show(table, party.phone(LAPTOP, has_touch=False), table.host)
    throw(table)
    hand_in(table.players, ["chat"])
    expect(control(page, "mot.all.next.roll")).to_be_focused()
    table.players[1].sync()
    table.players[1].do("ask_undo")
    tap(page, "shell.agree")
    expect_stage(page, "answer")
    expect(page.locator(".stage :focus")).to_have_count(1)


@pytest.mark.needs_server("pupils on other devices")
def test_the_field_has_the_focus_after_a_pause_in_which_the_page_was_reloaded(party):
    table = class_table(party, 2)
    page = show(table, party.phone(LAPTOP, has_touch=False), table.players[0])
    throw(table)
    field(page).fill("cha")
    table.host.do("pause")
    page.reload()
    expect(field(page)).to_have_value("cha")
    table.host.do("resume")
    expect(field(page)).to_be_focused()
    page.keyboard.type("t\n")
    expect(page.locator(".all-handed")).to_contain_text("chat")
