"""What is typed in the lobby reaches the game, and the menu leads to the game that it names."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import control, remember, tap, text
from tests.browser.site_party import on_both


def started(player):
    player.until(lambda: player.room["phase"] == "playing")
    return player.room


def watch(party, page):
    page.locator(".lobby, .stage").wait_for()
    return party.player(re.search(r"#/t/(\d+)", page.url)[1])


def test_start_takes_a_name_words_and_a_number_that_were_only_typed(party):
    table = party.open_table("mot", ["Ana"], start=False, mode="shared")
    page = table.show(party.phone())
    page.get_by_label(text(page, "join.other_name")).fill("Bo")
    page.get_by_text(text(page, "lobby.options")).click()
    page.locator("[name=added]").fill("wesh")
    page.locator("[name=banned]").fill("chat")
    page.locator("[name=target]").fill("20")
    # As on an iPhone, where a tap on a button leaves the focus in the field.
    control(page, "lobby.start").dispatch_event("click")
    room = started(table.host)
    assert [seat["name"] for seat in room["seats"]] == ["Ana", "Bo"]
    assert room["settings"].items() >= {"added": ["wesh"], "banned": ["chat"], "target": 20}.items()


def test_start_stays_in_the_lobby_while_a_typed_word_is_refused(party):
    party.tolerate("400")
    table = party.open_table("mot", start=False)
    page = table.show(party.phone())
    page.get_by_text(text(page, "lobby.options")).click()
    field = page.locator("[name=added]")
    field.fill("r2d2")
    tap(page, "lobby.start")
    expect(field).to_be_focused()
    expect(field).to_have_value("r2d2")
    table.sync()
    assert table.host.room["phase"] == "lobby"
    field.fill("droïde")
    tap(page, "lobby.start")
    assert started(table.host)["settings"]["added"] == ["droïde"]


def test_a_sheets_cross_keeps_a_typed_name_and_escape_does_not(party):
    table = party.open_table("mot", start=False)
    page = table.show(party.phone())
    field = page.get_by_label(text(page, "seat.name"), exact=True)
    tap(page, "seat.edit", name="Ana")
    field.fill("Zoé")
    page.keyboard.press("Escape")
    tap(page, "seat.edit", name="Ana")
    field.fill("Anaïs")
    tap(page, "shell.close")
    expect(page.locator(".seat-list .seat-name")).to_have_text(["Anaïs", "Bo"])


@pytest.mark.needs_server("a table to join")
def test_a_code_is_read_from_a_french_keyboard_without_shift(party):
    party.tolerate("404")
    page = party.visit(party.phone())
    field = page.get_by_label(text(page, "invite.code"))
    readings = {
        "&é\"'(-è_": "12345678",
        "çà-- §!&&": "90666811",
        "&é\"'-(§è!": "12345678",
        "1234-5678": "12345678",
    }
    for typed, code in readings.items():
        field.fill(typed)
        with page.expect_request("**/api/tables/*") as asked:
            field.press("Enter")
        assert asked.value.url.endswith(code)
    field.fill("1")
    field.dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    expect(field).to_have_value("12")


@pytest.mark.parametrize(("way", "seats"), [("way.bot", 2), ("variant.solo", 1)])
def test_a_game_that_starts_at_once_is_played_as_printed(party, way, seats):
    page = party.phone()
    remember(page, **{"rules.versailles": {"rounds": 4, "setup": "difficult", "target": 8}})
    tap(party.visit(page, "#/versailles"), way)
    room = started(watch(party, page))
    assert len(room["seats"]) == seats
    assert room["settings"].items() >= {"rounds": 6, "setup": "standard", "target": None}.items()


def test_blitz_is_named_in_the_lobby_and_is_for_one_table_only(party):
    page = party.phone()
    tap(party.visit(page, "#/versailles"), "variant.blitz")
    assert watch(party, page).room["settings"]["rounds"] == 4
    rounds = text(page, "lobby.setting", name=text(page, "versailles.set.rounds"), value=4)
    expect(page.get_by_text(rounds)).to_be_visible()
    party.visit(page, "#/versailles").get_by_role("button", name=text(page, "way.shared")).click()
    assert watch(party, page).room["settings"]["rounds"] == 6


@on_both
def test_the_vowel_die_asks_who_the_children_are(party):
    page = party.phone()
    tap(party.visit(page, "#/mot"), "variant.vowel_die")
    watcher = watch(party, page)
    page.get_by_label(text(page, "join.name")).click()
    page.keyboard.type("Ana\nBo\n")
    page.get_by_role("switch", name="Bo").click()
    tap(page, "lobby.start")
    assert [seat["profile"]["role"] for seat in started(watcher)["seats"]] == ["normal", "easier"]
