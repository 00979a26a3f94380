"""What somebody typed outlasts what others, or their own slips, do to the screen."""

from playwright.sync_api import expect

from tests.browser.party import control, tap, text
from tests.browser.word_tables import word_table


def test_resetting_the_options_keeps_the_house_words_and_clearing_them_asks(party):
    table = party.open_table("mot", settings={"added": ["wesh"], "target": 9}, start=False)
    page = table.show(party.phone())
    page.get_by_text(text(page, "lobby.options_changed", count=2)).click()
    tap(page, "lobby.reset")
    table.host.until(lambda: table.host.room["settings"]["target"] == 36)
    tap(page, "word_list.clear")
    expect(page.get_by_text(text(page, "word_list.clear.text", count=1))).to_be_visible()
    table.sync()
    assert table.host.room["settings"]["added"] == ["wesh"]
    tap(page, "word_list.clear")
    table.host.until(lambda: not table.host.room["settings"]["added"])


def test_a_guest_who_was_typing_a_name_when_the_game_started_can_still_sit(party):
    table = party.open_table("mot", start=False)
    page = table.show(party.phone(), seat=None)
    page.get_by_label(text(page, "join.name")).fill("Mamie")
    table.host.do("start")
    expect(page.locator("dialog[open] input").first).to_have_value("Mamie")
    tap(page, "join.sit")
    table.host.until(lambda: table.host.room["seats"][-1]["name"] == "Mamie")


def test_changing_the_game_adds_a_typed_name_first(party):
    table = party.open_table("mot", ["Ana"], start=False, mode="shared")
    page = table.show(party.phone())
    page.get_by_label(text(page, "join.other_name")).fill("Bo")
    control(page, "game.versailles.short", "radio").click()
    table.host.until(lambda: table.host.room["game"] == "versailles")
    assert [seat["name"] for seat in table.host.room["seats"]] == ["Ana", "Bo"]


def test_the_pace_is_not_offered_during_a_countdown_and_a_change_is_told(party):
    table = word_table(party)
    host, rival = table.show(party.phone()), table.show(party.phone(), seat=1)
    table.host.act(0, "announce", letters=9)
    tap(host, "menu.title")
    tap(host, "menu.pace")
    expect(host.get_by_text(text(host, "menu.pace.later"))).to_be_visible()
    expect(host.locator("dialog[open] input")).to_have_count(0)
    table.host.do("configure", settings={"vote_seconds": 9})
    expect(rival.locator("#toasts")).to_contain_text(text(rival, "notice.pace"))
