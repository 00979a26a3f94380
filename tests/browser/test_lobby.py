"""Getting to a seat, and setting the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import control, join, remember, tap, text
from tests.browser.site_party import on_both


def names(page):
    return page.locator(".seat-list .seat-name, .tv-seats .seat-name")


def open_lobby(page, party, way, game="mot"):
    party.visit(page, f"#/{game}").get_by_role("button", name=text(page, f"way.{way}")).click()
    page.locator(".lobby, .tv-lobby").wait_for()
    return party.player(page.url.partition("#/t/")[2].split("/")[0])


def test_a_tv_opens_a_table_and_one_tap_after_the_scan_seats_its_host(party):
    tv, phone = party.tv(), party.phone()
    watcher = open_lobby(tv, party, "tv", "versailles")
    assert tv.locator(".qr").evaluate("(image) => image.decode().then(() => image.naturalWidth)")
    expect(tv.locator(".table-code")).to_have_text(f"{watcher.code[:4]} {watcher.code[4:]}")
    remember(phone, **{"rules.versailles": {"rounds": 4}})
    tap(party.visit(phone, f"#/t/{watcher.code}"), "join.sit")
    expect(names(tv)).to_have_text(["Player 1"])
    watcher.until(lambda: watcher.room["settings"]["rounds"] == 4)
    tap(phone, "lobby.start")
    expect(tv.locator(".stage")).to_be_visible()
    expect(tv.locator(".stage button:enabled")).to_have_count(0)


def test_an_untouched_tv_offers_to_turn_sound_on(party):
    tv = party.open_table("mot", start=False).show(party.tv())
    tap(tv, "tv.sound")
    expect(control(tv, "tv.sound")).to_have_count(0)


def test_names_stay_text_and_two_leas_stay_distinct(party):
    table = party.open_table("mot", ["Léa", "<b>&amp;</b>"], start=False)
    page = table.show(party.phone(), seat=None)
    join(page, "Léa")
    expect(names(page)).to_have_text(["Léa", "<b>&amp;</b>", "Léa 2"])


def test_a_name_being_typed_survives_other_peoples_arrivals(party):
    table = party.open_table("mot", start=False)
    page = table.show(party.phone(), seat=None)
    field = page.get_by_label(text(page, "join.name"))
    field.press_sequentially("Ca")
    table.sit("Di")
    expect(names(page)).to_have_count(3)
    page.keyboard.type("rl\n")
    expect(names(page).last).to_have_text("Carl")


@pytest.mark.needs_server("a phone for each player")
def test_the_device_remembers_its_name_and_house_rules(party):
    page = party.phone()
    watcher = open_lobby(page, party, "phones")
    assert watcher.room["settings"]["language"] == "en"
    join(page, "Ana")
    tap(page, "preset.family", "radio")
    page.locator("summary").click()
    page.locator("[name=target]").fill("20")
    page.keyboard.press("Tab")
    expect(page.locator("summary")).to_have_text(text(page, "lobby.options_changed", count=1))
    page.locator("[name=language][value=fr]").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    tap(page, "people.add_bot")
    expect(names(page)).to_have_count(2)

    room = open_lobby(page, party, "phones").room
    wanted = {"language": "fr", "target": 20, "dice": "gentle", "bluff_guard": True}
    assert room["settings"].items() >= wanted.items()
    assert [seat["name"] for seat in room["seats"]] == ["Ana"]
    expect(control(page, "preset.family", "radio")).to_be_checked()


def test_an_option_stays_under_the_finger_as_advice_comes_and_goes(party):
    page = party.open_table("mot", start=False).show(party.phone())
    advice = page.get_by_text(text(page, "mot.advice.bluff"))
    expect(advice).to_be_visible()
    page.locator("#rules summary").click()
    guard = page.locator("[name=bluff_guard]")
    # In the page, since whether the browser scrolls to make up for a shift depends on the screen.
    place = "(field) => field.getBoundingClientRect().top + scrollY"
    before = guard.evaluate(place)
    guard.click()
    expect(advice).to_be_hidden()
    assert guard.evaluate(place) == pytest.approx(before, abs=0.5)


@pytest.mark.parametrize("way", ["shared", "referee"])
def test_round_one_screen_names_are_typed_one_after_another(party, way):
    page = party.phone()
    watcher = open_lobby(page, party, way)
    expect(control(page, "lobby.start")).to_be_disabled()
    page.get_by_label(text(page, "join.name")).click()
    page.keyboard.type("Ana\nBo\n")
    tap(page, "lobby.start")
    watcher.until(lambda: watcher.room["phase"] == "playing")
    assert watcher.room["house"]["mode"] == way
    assert [(seat["name"], seat["device"]) for seat in watcher.room["seats"]] == [
        (name, watcher.room["host"]) for name in ("Ana", "Bo")
    ]


def test_a_couple_shares_one_phone_at_a_table_of_phones(party):
    table = party.open_table("versailles", start=False)
    page = table.show(party.phone(), seat=1)
    tap(page, "people.add_here")
    page.get_by_label(text(page, "join.other_name")).fill("Cy")
    tap(page, "join.add")
    expect(names(page)).to_have_count(3)
    table.sync()
    ana, bo, cy = (seat["device"] for seat in table.host.room["seats"])
    assert ana != bo == cy


def test_the_host_sets_each_seat_removes_one_and_locks_the_table(party):
    table = party.open_table("mot", ["Ana", "Bo", "Cy"], bots=["easy"], start=False)
    page, host = table.show(party.phone()), table.host
    tap(page, "seat.edit", name="Bo")
    page.locator("[name=role][value=easier]").click()
    page.locator("[name=extra_seconds]").fill("999")
    tap(page, "shell.close")
    tap(page, "seat.edit", name="Robot")
    tap(page, "level.master", "radio")
    page.get_by_label(text(page, "seat.name"), exact=True).fill("Hal")
    tap(page, "seat.rename")
    tap(page, "seat.edit", name="Cy")
    tap(page, "seat.remove")
    page.get_by_role("switch", name=text(page, "people.lock")).click()
    host.until(lambda: host.room["house"]["locked"])
    _, bo, bot = host.room["seats"]
    assert bo["profile"] == {"role": "easier", "extra_seconds": 120}
    assert (bot["name"], bot["bot"]) == ("Hal", "master")
    table.show(page, seat=2)
    expect(page.get_by_text(text(page, "error.table_locked")).first).to_be_visible()
    expect(control(page, "join.sit")).to_have_count(0)


@on_both
def test_a_word_list_is_read_from_a_file_as_windows_saves_it(party):
    party.tolerate("400")
    table = party.open_table("mot", start=False)
    page, host = table.show(party.phone()), table.host
    page.locator("summary").click()
    chooser = page.get_by_label(text(page, "word_list.file")).first
    chips = page.locator(".word-chips button")
    for content, count in (("zébulon\r\nwesh\r\n".encode("utf-16"), 2), (b"wesh;kiff\xe9", 3)):
        chooser.set_input_files({"name": "words.txt", "mimeType": "text/plain", "buffer": content})
        expect(chips).to_have_count(count)
    page.locator("[name=added]").fill("r2d2")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("r2d2")
    tap(page, "word_list.remove", word="wesh")
    host.until(lambda: host.room["settings"]["added"] == ["zébulon", "kiffé"])


def test_the_lobby_advises_family_rules_until_they_are_chosen(party):
    table = party.open_table("versailles", ["Ana", "Bo", "Cy", "Di"], start=False)
    page = table.show(party.phone())
    advice = page.get_by_role("region", name=text(page, "lobby.rules")).locator(".note")
    expect(advice.first).to_contain_text("Family")
    tap(page, "preset.family", "radio")
    expect(advice).to_have_count(0)


def test_the_invitation_says_it_is_local_and_is_copied_without_the_clipboard_api(party):
    table = party.open_table("mot", start=False)
    page = table.show(party.phone())
    assert page.evaluate("navigator.clipboard") is None
    expect(page.get_by_text(text(page, "invite.local"))).to_be_visible()
    tap(page, "invite.copy")
    expect(page.locator(".toast")).to_have_text(text(page, "invite.copied"))
    field = party.visit(page).get_by_label(text(page, "invite.code"))
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(f"{party.url}#/t/{table.code}")


def test_when_the_host_closes_the_tab_somebody_else_can_start(party):
    table = party.open_table("mot", start=False, host_seconds=0.05)
    page = table.show(party.phone(), seat=1)
    expect(control(page, "lobby.start")).to_have_count(0)
    table.host.close()
    expect(page.locator(".toast")).to_have_text(text(page, "notice.you_host"))
    expect(page.get_by_role("img", name=text(page, "seat.away"))).to_be_visible()
    tap(page, "lobby.start")
    expect(page.locator(".stage")).to_be_visible()


def test_a_tv_names_no_preset_for_a_variant_that_has_none(party):
    table = party.open_table("mot", start=False)
    tv = table.show(party.tv())
    rules = tv.get_by_text(text(tv, "tv.rules", preset=""))
    expect(rules).to_contain_text(text(tv, "preset.printed"))
    table.host.do("configure", settings={"variant": "everybody"})
    expect(rules).to_have_count(0)
