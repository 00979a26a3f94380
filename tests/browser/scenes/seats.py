"""The ways back to a seat, the host's list of spectators, and a table's earlier games."""

from tests.browser import positions
from tests.browser.party import control, join, remember, text
from tests.browser.scenes import scene
from tests.browser.scenes.shell import BOTH, FRIENDS, open_sheet
from tests.browser.site_option import NeedsServer

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""


def played_once(party, names=("Ana", "Bo")):
    table = party.open_table("mot", names, settings=positions.QUICK_WORD_GAME)
    positions.finish_word_game(table, winner=1)
    return table


def on_loopback(party, page, route=""):
    """The app, as the server's own machine opens it."""
    party.tolerate(f"another host: {party.server.url}")
    page.goto(party.server.url + route)
    return page


def long_empty_lobby(party, page):
    if party.on_site:
        raise NeedsServer("a table to join")
    table = party.open_table("mot", [], start=False)
    page.clock.install()
    table.show(page)
    assert page.get_by_text(text(page, "network.title")).count() == 0
    page.clock.fast_forward(60_000)
    page.get_by_text(text(page, "network.title")).wait_for()
    return table


@scene("lobby-network-help", on=BOTH)
def network_help(party, page):
    long_empty_lobby(party, page)
    page.get_by_text(text(page, "network.title")).click()


@scene("lobby-spectators")
def spectators(party, page):
    table = played_once(party)
    table.host.do("to_lobby")
    party.player(table.code)
    table.show(page).get_by_text(text(page, "host.watchers", count=1)).click()
    control(page, "host.send_away").wait_for()


@scene("lobby-no-storage")
def no_storage(party, page):
    page.add_init_script(BLOCK_STORAGE)
    join(party.open_table("mot", ["Ana"], start=False).show(page, seat=None), "Bo")
    page.locator(".banner").wait_for()


@scene("table-personal-link")
def personal_link(party, page):
    open_sheet(positions.word_roll(party).show(page), "menu.title", "personal.title")


@scene("table-claim-unanswered")
def unanswered_claim(party, page):
    table, _ = positions.court_turn(party)
    table.host.close()
    table.players[1].close()
    table.show(page, seat=None).get_by_role("dialog").get_by_role("button", name="Ana").click()
    page.get_by_text(text(page, "claim.nobody")).wait_for()


@scene("table-earlier-games")
def earlier_games(party, page):
    table = played_once(party, FRIENDS[1:])
    for request in ("start", "to_lobby"):
        table.host.do(request)
    open_sheet(table.show(page), "earlier.title")


@scene("replay-rematch")
def replay_rematch(party, page):
    table = played_once(party)
    table.host.do("start")
    remember(page, token=table.host.token)
    party.visit(page, f"#/t/{table.code}/replay?game=0").locator(".stepper").wait_for()
    control(page, "replay.to_table", "link").wait_for()
