"""The home page, a game's menu, and the device's own preferences."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.party import control, remember, tab_to, tap, text
from tests.browser.site_party import on_both
from toutcourt import catalog
from toutcourt.engines import director_of

FIRST_LOAD_BYTES = 200_000
# The browser asks again for the icon at each change of address, and is sent no body.
TRANSFERRED = """() => performance.getEntries()
    .filter((entry) => entry.transferSize > entry.encodedBodySize)
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""


def choose_file(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label(text(page, "home.open_record")).set_input_files(file)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_two_taps_start_a_game_against_a_bot_within_the_first_load_budget(party, game):
    page = party.visit(party.phone())
    assert page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [party.on_site] * 2
    page.get_by_role("link", name=text(page, f"game.{game}")).click()
    tap(page, "way.bot")
    expect(page.locator(".stage .seat-token").first).to_be_visible()
    room = party.player(page.url.rpartition("/")[2]).room
    assert (room["game"], room["phase"]) == (game, "playing")
    assert [seat["bot"] for seat in room["seats"]] == [None, str(director_of(game).scale.first)]
    assert room["settings"].items() >= catalog.descriptor(game).quick_play.items()
    if not party.on_site:  # which has a budget of its own
        page.wait_for_load_state("networkidle")
        assert 50_000 < page.evaluate(TRANSFERRED) < FIRST_LOAD_BYTES


@pytest.mark.needs_server("a table to join")
def test_a_code_is_read_however_it_is_typed_and_a_wrong_one_says_why(party):
    party.tolerate("404")
    code = party.open_table("mot", start=False).code
    page = party.visit(party.phone())
    field = page.get_by_label(text(page, "invite.code"))
    field.fill("123")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(text(page, "error.bad_code", digits=8))
    field.fill("0000 0000")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(text(page, "error.no_such_table"))
    for typed in (f" {code[:4]}-{code[4:]} ", f"{party.url}#/t/{code}"):
        field.fill(typed)
        field.press("Enter")
        expect(control(page, "join.sit")).to_be_visible()
        page.go_back()


@pytest.mark.parametrize("way", ["browser", "arrow"])
def test_going_back_finds_a_page_scrolled_as_it_was_left(party, way):
    page = party.visit(party.phone(), "#/mot")
    rules = page.locator("a[href='#/mot/rules']")
    rules.scroll_into_view_if_needed()
    left_at = page.evaluate("scrollY")
    assert left_at > 0
    for _ in range(2):
        # A second tap on the same spot would be held back, and Playwright would scroll to retry it.
        rules.dispatch_event("click")
        expect(rules).to_be_hidden()
        assert page.evaluate("scrollY") == 0
        if way == "browser":
            page.go_back()
        else:
            page.get_by_role("link", name=text(page, "shell.back")).click()
        expect(rules).to_be_in_viewport()
        assert page.evaluate("scrollY") == left_at


def test_back_closes_a_sheet_and_only_then_leaves_the_game(party):
    page = party.visit(party.phone(), "#/versailles")
    tap(page, "way.bot")
    expect(page.locator(".stage")).to_be_visible()
    address = page.url
    tap(page, "menu.title")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".stage")).to_be_visible()
    assert page.url == address
    page.go_back()
    expect(page.locator(".stage")).to_be_hidden()


def test_forward_is_not_held_by_a_sheet(party):
    page = party.visit(party.phone())
    page.get_by_role("link", name=text(page, "game.mot")).click()
    expect(page).to_have_url(f"{party.url}#/mot")
    page.go_back()
    tap(page, "prefs.title")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.forward()")
    expect(page).to_have_url(f"{party.url}#/mot")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_your_games_are_listed_with_unfinished_ones_first(party):
    table = party.open_table("mot", settings=positions.QUICK_WORD_GAME)
    token = table.host.token
    unfinished = party.server.open_table("versailles", token)
    party.player(unfinished, token).do("sit", name="Ana")
    page = party.phone()
    remember(page, token=token)
    party.visit(page, f"#/t/{unfinished}").locator(".lobby").wait_for()
    positions.finish_word_game(table, winner=1)
    rows = party.visit(table.show(page)).locator(".my-table .setting-label")
    expect(rows).to_have_text([text(page, "home.phase.lobby"), "Won by Bo"])
    tap(page, "home.forget", code=unfinished)
    page.reload()
    expect(rows).to_have_text(["Won by Bo"])


@on_both
def test_a_record_saved_as_utf16_is_replayed_then_continued(party):
    party.tolerate("400")
    page = party.visit(party.phone())
    choose_file(page, b"shopping list")
    expect(page.get_by_role("alert")).to_contain_text("not JSON")
    record = positions.record("versailles", ["Léa", "Bo"], length=7)
    choose_file(page, json.dumps(record, ensure_ascii=False).encode("utf-16"))
    expect(page.locator(".replay-position")).to_have_text("0 / 7")
    tap(page, "replay.continue")
    expect(control(page, "menu.title")).to_be_visible()
    saved = party.server.request(f"api/tables/{page.url.rpartition('/')[2]}/record").json
    assert (saved["seats"], saved["events"]) == (record["seats"], record["events"])


def test_language_theme_and_text_size_are_kept(party):
    page = party.visit(party.phone(theme="dark"))
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    tap(page, "prefs.title")
    tap(page, "prefs.theme.light", "radio")
    tap(page, "prefs.text.huge", "radio")
    page.get_by_role("radio", name="Français").click()
    expect(root).to_have_attribute("lang", "fr")
    page.reload()
    expect(page.get_by_role("heading", name="Vos parties")).to_be_visible()
    expect(root).to_have_attribute("data-theme", "light")
    expect(root).to_have_css("font-size", "32px")


def test_a_games_own_text_follows_a_change_of_language(party):
    page = party.open_table("mot", start=False).show(party.phone())
    tap(page, "prefs.title")
    page.get_by_role("radio", name="Français").click()
    page.language = "fr"
    expect(page.get_by_text(text(page, "mot.set.language"), exact=True)).to_be_attached()


def test_a_menu_has_its_games_colours_before_the_game_has_loaded(party):
    page = party.phone()
    page.route("**/client/mot/**", lambda route: None)
    party.visit(page).get_by_role("link", name=text(page, "game.mot")).click()
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "#14573f")


def test_the_print_button_leads_to_the_chosen_pdf(party):
    page = party.visit(party.phone(language="fr"), "#/mot")
    tap(page, "page.print")
    tap(page, "printable.saving", "radio")
    link = control(page, "printable.download", "link").get_attribute("href")
    name = "mot-fr-a4-saving.pdf" if party.on_site else "mot.pdf?lang=fr&paper=a4&ink=saving"
    assert link == f"api/print/{name}"
    assert party.server.request(link).body.startswith(b"%PDF")


def test_the_manifest_is_one_that_a_phone_can_install(party):
    page = party.visit(party.phone())
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    icons = json.loads(found["data"])["icons"]
    assert {icon["sizes"] for icon in icons} >= {"192x192", "512x512"}
    assert all(party.server.request(icon["src"]).body.startswith(b"\x89PNG") for icon in icons)


@on_both
def test_the_keyboard_alone_reaches_a_game_and_its_menu(party):
    page = party.visit(party.phone(has_touch=False))

    def press(target):
        tab_to(target)
        page.keyboard.press("Enter")

    press(page.get_by_role("link", name=text(page, "game.mot")))
    expect(page.get_by_role("heading", name=text(page, "game.mot"), level=1)).to_be_focused()
    press(control(page, "way.bot"))
    press(control(page, "menu.title"))
    press(control(page, "log.title"))
    expect(page.get_by_role("dialog", name=text(page, "log.title"))).to_be_visible()
    page.keyboard.press("Escape")
    expect(control(page, "menu.title")).to_be_focused()
