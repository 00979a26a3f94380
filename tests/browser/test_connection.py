"""Sockets that die, servers that restart, and clocks that are wrong."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.link import Link
from tests.browser.party import control, tap, text
from tests.browser.word_tables import field, move


def test_a_phone_that_slept_finds_its_socket_dead_and_gets_its_seat_back(party):
    table, page = positions.word_roll(party), party.phone()
    link, host = Link(page), table.host
    table.show(page, seat=1)
    table.players[1].close()
    link.die_silently()
    host.until(lambda: not host.room["seats"][1]["present"])
    host.do("pause")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tap(page, "pause.resume")
    expect(control(page, "pause.resume")).to_have_count(0)
    expect(page.locator(".stage input")).to_be_editable()
    host.until(lambda: host.room["seats"][1]["present"] and not host.room["pause"])


def test_a_phone_that_loses_its_network_asks_at_once_whether_the_table_is_still_there(party):
    table, page = positions.word_roll(party), party.phone()
    link = Link(page)
    page.clock.install()
    table.show(page)
    page.clock.pause_at(time.time() + 60)  # so that no heartbeat is due
    expect(page.get_by_text(text(page, "table.offline"))).to_have_count(0)
    link.die_silently()
    page.evaluate("dispatchEvent(new Event('offline'))")
    page.clock.run_for(1540)
    expect(page.get_by_text(text(page, "table.offline"))).to_be_attached()


def test_a_tv_that_lost_the_server_while_a_game_was_loading_comes_back_by_itself(party):
    table, page = party.open_table("mot", start=False), party.tv()
    link = Link(page)
    table.show(page)
    party.tolerate("net::ERR_", "dynamically imported module")
    page.route("**/versailles/index.js", lambda route: route.abort())
    table.host.do("configure", game="versailles")
    expect(control(page, "shell.retry")).to_be_visible()
    page.unroute("**/versailles/index.js")
    link.page_end.close()
    expect(page.locator(".tv-lobby")).to_be_visible()


def test_a_request_is_sent_again_after_a_drop_and_applied_once(party):
    table, page = party.open_table("mot", start=False), party.phone()
    link = Link(page)
    table.show(page)
    for lost, seats in (("up", 3), ("down", 4)):
        setattr(link, lost, False)
        link.sent.clear()
        tap(page, "people.add_bot")
        while sum("add_bot" in message for message in link.sent) < 1:
            page.wait_for_timeout(20)
        link.page_end.close()
        while sum("add_bot" in message for message in link.sent) < 2:
            page.wait_for_timeout(20)
        expect(page.locator(".seat-row")).to_have_count(seats)
    tap(page, "lobby.start")
    expect(page.locator(".table")).to_be_visible()
    table.sync()
    assert len(table.host.room["seats"]) == 4


def test_after_a_crash_the_same_dice_come_back_and_the_pause_says_why(party):
    party.tolerate_outage()
    table = positions.word_roll(party)
    page = table.show(party.phone())
    dice = table.host.play["view"]["state"]["consonants"]
    party.server.kill()
    try:
        expect(page.get_by_text(text(page, "table.offline"))).to_be_visible()
    finally:
        party.server.start()
    pause = page.get_by_role("dialog")
    expect(pause).to_contain_text(text(page, "pause.interrupted"))
    expect(pause).to_contain_text("Waiting for Bo.")
    bo = table.players[1]
    bo.connect()
    expect(control(page, "pause.ask")).to_be_enabled()
    state = bo.play["view"]["state"]
    assert (state["consonants"], state["scores"]) == (dice, [0, 0])


def test_a_restart_tells_of_the_others_absence_and_not_of_ones_own(party):
    party.tolerate_outage()
    table = positions.word_roll(party)
    page = table.show(party.phone())
    page.evaluate(
        """new MutationObserver(() => window.said += announce.textContent)
             .observe(announce, { childList: true })"""
    )
    party.server.restart()
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for Bo.")
    table.players[1].connect()
    expect(page.locator("#announce")).to_contain_text("Bo is back.")
    assert not re.search("Ana is (away|back)", page.evaluate("said"))


def test_typing_goes_on_through_a_restarts_pause(party):
    party.tolerate_outage()
    table = positions.word_roll(party)
    page = table.show(party.phone())
    field(page).press_sequentially("ch")
    party.server.restart()
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for Bo.")
    page.keyboard.type("at")
    expect(
        page.locator(".stage").get_by_role("button").or_(page.locator(".mot-dice:visible"))
    ).to_have_count(0)
    table.players[1].connect()
    expect(page.locator(".hold")).to_have_count(0)
    expect(field(page)).to_have_value("chat")
    ana = table.host
    ana.connect()
    ana.until(lambda: ana.private["0"]["draft"] == "chat")


def test_players_are_told_while_the_server_cannot_save(party):
    table = positions.word_roll(party)
    page = table.show(party.phone())
    notice = page.get_by_text(text(page, "table.cannot_save"))
    with party.server.unplugged():
        assert table.host.ask("pause")["code"] == "store_unavailable"
        expect(notice).to_be_visible()
    expect(notice).to_have_count(0)


def overtaken_number(party):
    """Ana announces as the server dies. She is back, and her number has met the pause."""
    party.tolerate_outage()
    table, page = positions.word_roll(party), party.phone()
    link = Link(page)
    table.show(page)
    link.up = False
    move(page, "number-6").tap()
    party.server.restart(kill=True)
    link.page_end.close()
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for Bo.")
    while not any('"code":"paused"' in message for message in link.heard):
        page.wait_for_timeout(20)
    return table, page, link


def announcements(link):
    return sum("announce" in message for message in link.sent)


def test_a_number_announced_as_the_server_dies_is_made_once_everybody_is_back(party):
    table, page, link = overtaken_number(party)
    bo = table.players[1]
    bo.connect()
    while announcements(link) < 3:
        page.wait_for_timeout(20)
    bo.until(lambda: bo.play["view"]["state"]["claim"] == {"seat": 0, "letters": 6})
    expect(page.get_by_text(text(page, "error.paused"))).to_have_count(0)


def test_a_number_that_waits_for_a_game_which_is_then_stopped_is_forgotten(party):
    table, page, link = overtaken_number(party)
    table.host.connect()
    table.host.do("to_lobby")
    expect(control(page, "lobby.start")).to_be_visible()
    assert announcements(link) == 2


def test_a_player_is_told_that_the_host_has_stopped_the_game(party):
    table = positions.word_roll(party)
    page = table.show(party.phone(), seat=1)
    table.host.do("to_lobby")
    expect(page.locator(".toast")).to_have_text(text(page, "notice.closed"))


def test_a_request_to_undo_is_still_there_after_a_reload(party):
    table, mover = positions.court_placed(party, undo_seconds=600)
    page = table.show(party.phone(), seat=1 - mover)
    table.players[1 - mover].close()
    table.players[mover].do("ask_undo")
    expect(control(page, "shell.agree")).to_be_visible()
    page.reload()
    tap(page, "shell.refuse")
    expect(page.locator(".toast")).to_contain_text(text(page, "notice.undo_refused"))


def test_a_stopped_server_is_not_said_to_be_back_and_leaves_no_broken_picture(party):
    party.tolerate_outage()
    page = positions.word_roll(party).show(party.phone())
    pause = page.get_by_role("dialog")
    party.server.stop()
    try:
        expect(pause).to_contain_text(text(page, "pause.stopped"))
        expect(pause.locator("img, button")).to_have_count(0)
    finally:
        party.server.start()
    expect(pause).to_contain_text("Waiting for Bo.")
    page.wait_for_function("document.querySelector('.hold img').naturalWidth > 0")


def test_a_device_five_minutes_off_counts_down_with_the_server(party):
    table, page = positions.word_roll(party), party.phone()
    page.clock.set_system_time(time.time() + 300)
    table.show(page)
    assert page.evaluate("Date.now()") / 1000 > time.time() + 200
    table.players[1].act(1, "announce", letters=30)
    # Thirty counts of ten seconds: on the device's own clock they would all be over.
    expect(page.locator(".stage").get_by_text("30", exact=True).first).to_be_visible()


# A socket and a clock that the script drives. It gives the seconds at which the page pinged.
PINGS = """async (script) => {
    let [now, setBy, socket, timers] = [0, 0, null, new Map()];
    const pings = [];
    const { Connection } = await import("./client/table/connection.js");
    Date.now = () => now + setBy;
    performance.now = () => now;
    window.setTimeout = (run, wait) => (timers.set(run, now + wait), run);
    window.clearTimeout = (run) => timers.delete(run);
    const hear = (message) => socket.onmessage({ data: JSON.stringify(message) });
    window.WebSocket = function () {
        const asked = [];
        return socket = { asked, close() {}, send: (text) => asked.push(JSON.parse(text)) };
    };
    new Connection("CODE", { onMessage() {}, onDrop: () => pings.push("dropped") });
    socket.onopen();
    hear({ type: "welcome", now: 0 });
    for (const step of script) {
        for (const { type, t } of socket.asked.splice(0)) {
            if (type === "ping") pings.push(now / 1000);
            if (type === "ping" && step !== "x") hear({ type: "pong", t, now: now / 1000 });
        }
        if (step === "c") setBy += 60_000;
        if (step === "n") hear({ type: "update" });
        now += 1000;
        for (const [run, at] of [...timers]) if (at <= now && timers.delete(run)) run();
    }
    return pings;
}"""


@pytest.mark.needs_server("the site's table is on the device, and is never pinged")
@pytest.mark.parametrize(
    ("script", "pings"),
    [
        ("." * 21, [0, 5, 10, 15, 20]),
        ("n" * 70, [0, 5, 64]),
        ("n" * 20 + "." * 6, [0, 5, 24]),
        ("n" * 20 + "x" * 9, [0, 5, 24, "dropped"]),
        ("n" * 20 + "c" + "n" * 20, [0, 5, 24, 29, 34]),
    ],
    ids=["at rest", "with news", "news stops", "link dies", "clock is set"],
)
def test_a_page_pings_only_after_silence_or_for_its_clock(party, script, pings):
    """Each letter is a second: `n` brings news, `x` loses all, and `c` sets the device's clock."""
    page = party.visit(party.phone(), "#/credits")
    assert page.evaluate(PINGS, script) == pings
