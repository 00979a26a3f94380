"""What a player sees on the static site, and on the way between it and a server."""

import json

from playwright.sync_api import expect

from tests.browser import court, positions
from tests.browser.checks import check_screen
from tests.browser.party import SMALL_PHONE, Party, control, tap, text
from tests.browser.site_party import on_site
from tests.browser.test_home import choose_file
from toutcourt import catalog

pytestmark = on_site

NEEDS_A_SERVER = (
    "home.join",
    "home.have_code",
    "way.phones",
    "way.tv",
    "invite.title",
    "lobby.spectators",
    "people.lock",
    "pass.title",
    "personal.title",
)
NO_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"


def phone(party, **options):
    return party.phone(SMALL_PHONE, language="fr", **options)


def item(page, key):
    within = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return within.get_by_role("button", name=text(page, key))


def check_for_one_device(page):
    check_screen(page)
    for key in NEEDS_A_SERVER:
        expect(page.get_by_text(text(page, key), exact=True)).to_have_count(0)
    expect(page.locator(".qr, .table-code, .chip")).to_have_count(0)


def saved(page, press):
    with page.expect_download() as saving:
        press()
    return saving.value.path().read_bytes()


def test_a_tap_before_the_engine_is_ready_waits_and_then_starts_the_game(party):
    page, held, released = phone(party), [], False
    page.context.route("**/*.wasm", lambda it: it.continue_() if released else held.append(it))
    party.visit(page)
    expect(page.get_by_role("progressbar")).to_be_visible()
    check_for_one_device(page)
    page.get_by_role("link", name=text(page, "game.versailles")).click()
    tap(page, "way.bot")
    expect(control(page, "way.bot")).to_have_attribute("data-waiting", "")
    while not held:
        page.wait_for_timeout(50)
    assert int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 100
    # The engine asks again if it is kept waiting for long, so only the last may still be wanted.
    released = True
    for route in held:
        route.continue_()
    expect(page.locator(".stage .seat-token").first).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_an_engine_that_cannot_start_says_why_and_is_tried_again(party):
    party.tolerate("net::ERR_", "wasm", "fetch")
    page = phone(party)
    page.context.route("**/*.wasm", lambda route: route.abort())
    party.visit(page, "#/mot")
    expect(page.get_by_role("alert")).to_contain_text(text(page, "error.download_failed"))
    check_screen(page)
    page.context.unroute("**/*.wasm")
    tap(page, "shell.retry")
    tap(page, "way.bot")
    expect(page.locator(".stage .seat-token").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_no_screen_offers_what_needs_a_server(party):
    page = party.visit(phone(party), "#/versailles")
    check_for_one_device(page)
    item(page, "site.server").click()
    expect(page.get_by_role("dialog")).to_contain_text("python3 run.py")
    check_screen(page)
    page.keyboard.press("Escape")
    tap(page, "variant.blitz")
    tap(page, "join.sit")
    tap(page, "people.add_bot")
    check_for_one_device(page)
    tap(page, "lobby.start")
    tap(page, "menu.title")
    check_for_one_device(page)
    tap(page, "people.title")
    page.locator("dialog .seat-row").first.wait_for()
    check_for_one_device(page)
    page.locator("dialog .seat-row button").first.click()
    control(page, "seat.rename").wait_for()
    check_for_one_device(page)


def test_a_site_that_names_a_server_leads_to_the_same_game_there(party):
    def name_a_server(route):
        info = route.fetch().json()
        route.fulfill(json=info | {"site": {"server": "https://games.example/dice/"}})

    page = phone(party)
    page.route("**/api/info.json", name_a_server)
    item(party.visit(page, "#/mot"), "site.server").click()
    link = control(page, "site.server.go", "link", host="games.example")
    expect(link).to_have_attribute("href", "https://games.example/dice/#/mot")
    check_screen(page)


def test_bots_of_every_level_make_a_move(party):
    offered = party.server.request("api/info").json["games"]
    for game, settings in (
        ("versailles", {"bot_seconds": 0}),
        ("mot", {"bot_pace": 0.01, "count_seconds": 0.01, "result_seconds": 0.01}),
    ):
        for level in offered[game]["levels"]:
            length = {"versailles": {"rounds": 1}, "mot": {"target": 3}}[game]
            host = party.open_table(game, [], bots=[level] * 2, settings=settings | length).host
            host.until(lambda host=host: host.room["phase"] == "over")
            assert [seat["bot"] for seat in host.room["seats"]] == [level] * 2


def test_a_game_goes_from_the_site_to_a_server_and_back(party, server):
    def go_on(page, record):
        """Open it, make one move, and save it."""
        choose_file(page, record)
        tap(page, "replay.continue")
        court.tap_a_move(court.due(page))
        tap(page, "menu.title")
        longer = saved(page, page.get_by_text(text(page, "end.download")).click)
        tap(page, "shell.home", "link")
        before, after = (json.loads(file)["events"] for file in (record, longer))
        assert after[:-1] == before
        return longer

    here = party.visit(phone(party))
    with Party(party.browser, server) as elsewhere:
        there = elsewhere.visit(elsewhere.phone())
        record = json.dumps(positions.record("versailles", length=3)).encode()
        for page in (here, there, here):
            record = go_on(page, record)


def test_one_file_carries_every_game_to_another_device(party, site):
    old = party.visit(phone(party), "#/versailles")
    tap(old, "variant.solo")
    tap(old, "menu.title")
    tap(old, "shell.home", "link")
    old.locator("#device .menu-item").first.click()
    check_screen(old)
    everything = saved(old, lambda: tap(old, "site.save"))
    old.close()

    with type(party)(party.browser, site) as other:
        new = other.visit(phone(other))
        new.locator("#device .menu-item").first.click()

        def restore(content):
            file = {"name": "saved", "mimeType": "application/json", "buffer": content}
            new.get_by_label(text(new, "site.restore")).set_input_files(file)

        restore(b"shopping list")
        expect(new.locator("dialog").get_by_role("alert")).to_be_visible()
        restore(everything)
        expect(new.locator("dialog")).to_contain_text(text(new, "site.restored", count=1))
        new.keyboard.press("Escape")
        new.locator("#games > ul a").click()
        court.tap_a_move(court.due(new))


def test_a_browser_that_stores_nothing_says_so_at_home_and_at_the_table(party):
    def block_storage(route):
        script = route.fetch()
        route.fulfill(response=script, body=f"{NO_DATABASE};\n{script.text()}")

    page = phone(party)
    page.context.route("**/site/worker.js", block_storage)
    page.add_init_script(NO_DATABASE)
    warning = party.visit(page).get_by_text(text(page, "site.keeps_nothing"))
    expect(warning).to_be_visible()
    check_screen(page)
    page.get_by_role("link", name=text(page, "game.versailles")).click()
    tap(page, "variant.solo")
    record = saved(page, lambda: tap(page, "end.download"))
    assert json.loads(record)["game"] == "versailles"
    expect(warning).to_be_visible()
    tap(page, "shell.close")
    expect(warning).to_have_count(0)


def test_each_game_has_its_pdf(party):
    page = phone(party)
    for game in catalog.GAMES:
        party.visit(page, f"#/{game}")
        tap(page, "page.print")
        tap(page, "printable.saving", "radio")
        assert saved(page, page.get_by_text(text(page, "printable.download")).click)[:4] == b"%PDF"
