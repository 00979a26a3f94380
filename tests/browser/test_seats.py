"""Keeping a seat and the host's role, and getting them back."""

import io
import re
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.party import LAPTOP, Party, control, join, remember, tap, text
from tests.browser.scenes import scene_server
from tests.browser.scenes.seats import BLOCK_STORAGE, long_empty_lobby, on_loopback, played_once


@pytest.fixture
def home_party(browser, tmp_path):
    """Round a server that somebody started on their own computer."""
    with scene_server(tmp_path, "--open") as server, Party(browser, server) as guests:
        yield guests


def told(page):
    return expect(page.locator(".toast"))


def shown_link(page):
    return page.get_by_role("dialog").get_by_label(text(page, "invite.link"), exact=True)


def personal_link(page):
    tap(page, "menu.title")
    tap(page, "personal.title")
    return shown_link(page).input_value()


def test_every_change_of_host_is_told_and_the_owner_gets_the_role_back(party):
    table = party.open_table("mot", ["Ana", "Bo"], start=False, host_seconds=0.1)
    bo, tv = table.show(party.phone(), seat=1), table.show(party.tv())
    table.host.close()
    told(bo).to_have_text("You are now the host.")
    told(tv).to_have_text("Bo is the host until Ana is back.")
    ana = table.show(party.phone())
    told(bo).to_have_text("Ana is now the host.")
    expect(control(bo, "lobby.start")).to_have_count(0)

    tap(ana, "seat.edit", name="Bo")
    tap(ana, "host.hand_over")
    expect(ana.get_by_text(text(ana, "host.hand_over.text", name="Bo"))).to_be_visible()
    tap(ana, "host.hand_over")
    told(bo).to_have_text("You are now the host.")
    told(ana).to_have_text("Bo is now the host.")
    expect(control(ana, "lobby.start")).to_have_count(0)


def test_a_stranger_who_acts_as_host_is_offered_no_say_over_others(party):
    table = party.open_table("mot", ["Ana"], start=False, host_seconds=0.1)
    table.host.close()
    page = table.show(party.phone(), seat=None)
    join(page, "Zed")
    expect(control(page, "lobby.start")).to_be_visible()
    party.player(table.code).do("claim", seat=0)
    tap(page, "people.add_bot")
    expect(page.locator(".seat-list li")).to_have_count(3)
    expect(page.locator("[name=locked]")).to_be_disabled()
    expect(page.locator("[name=mode]").first).to_be_disabled()
    expect(control(page, "seat.edit", name="Ana")).to_have_count(0)
    expect(page.locator(".banner")).to_have_count(0)
    expect(page.get_by_text(text(page, "host.watchers", count=1))).to_have_count(0)


def test_a_seat_that_was_given_away_is_taken_back_with_one_tap(party):
    table = positions.word_roll(party)
    page, other = table.show(party.phone(), seat=1), party.player(table.code)
    other.do("claim", seat=1)
    table.host.do("answer_claim", device=other.room["claims"][0]["device"], yes=True)
    tap(page, "seat.take_back")
    told(page).to_have_text(text(page, "notice.claim_granted"))
    expect(page.locator(".stage input")).to_be_editable()


def test_a_personal_link_follows_the_seat_until_it_is_replaced(party):
    table = positions.word_roll(party)
    first, second = table.show(party.phone(), seat=1), party.phone()
    link = personal_link(first)
    for page in (second, first):
        party.visit(page, link.removeprefix(party.url))
        expect(page.locator(".stage input")).to_be_editable()
        assert page.url == f"{party.url}#/t/{table.code}"
        assert personal_link(page) == link
    tap(first, "personal.renew")
    expect(first.get_by_text(text(first, "personal.renew.text"))).to_be_visible()
    tap(first, "personal.renew")
    expect(shown_link(first)).not_to_have_value(link)
    party.visit(second, link.removeprefix(party.url))
    told(second).to_have_text(text(second, "error.bad_pass"))


def test_a_personal_link_has_its_own_qr_code(party):
    page = positions.word_roll(party).show(party.phone())
    expected = io.BytesIO()
    code = segno.make_qr(personal_link(page), error="m", mask=2)
    code.save(expected, kind="svg", light="#fff", omitsize=True)
    source = control(page, "personal.qr", "img").get_attribute("src")
    assert unquote(source.partition(",")[2]) == expected.getvalue().decode()


def test_a_device_that_gave_its_seat_away_gets_another_link_for_its_next_seat(party):
    table = positions.word_roll(party)
    page = table.show(party.phone(), seat=1)
    link = personal_link(page)
    tap(page, "shell.close")
    party.player(table.code).do("use_pass", secret=link.partition("pass=")[2])
    tap(page, "join.watching")
    join(page, "Cy")
    assert personal_link(page) != link


def test_without_storage_a_reload_keeps_the_seat_and_the_player_is_warned(party):
    table = party.open_table("mot", ["Ana"], start=False)
    page = party.phone()
    page.add_init_script(BLOCK_STORAGE)
    join(table.show(page, seat=None), "Bo")
    for route in ("#/", f"#/t/{table.code}"):
        page.evaluate("(route) => { location.hash = route; }", route)
        page.locator(".my-table" if route == "#/" else ".lobby").wait_for()
        page.reload()
    expect(page.locator(".seat-list li").last).to_contain_text(text(page, "seat.you"))
    expect(page.locator(".banner")).to_contain_text(text(page, "personal.no_storage"))
    assert page.url == f"{party.url}#/t/{table.code}"
    tap(page, "personal.title")
    link = shown_link(page).input_value()
    expect(page.locator(".banner")).to_have_count(0)
    page.close()
    later = party.visit(party.phone(), link.removeprefix(party.url))
    expect(later.locator(".seat-list li").last).to_contain_text(text(later, "seat.you"))


def test_the_servers_own_machine_finds_the_table_and_lets_a_lone_player_back_in(home_party):
    party = home_party
    table = party.open_table("versailles", ["Ana"], bots=["easy"])
    party.open_table("mot", ["Cy"], start=False)
    phone = table.show(party.phone(), seat=None)
    phone.get_by_role("dialog").get_by_role("button", name="Ana").click()
    expect(phone.locator(".banner")).to_contain_text("Ana can give you this seat")
    table.host.close()
    expect(phone.locator(".banner")).to_contain_text(text(phone, "claim.nobody"))
    expect(phone.get_by_text(text(phone, "claim.way.server"))).to_be_visible()

    computer = on_loopback(party, party.phone(LAPTOP))
    computer.get_by_text(text(computer, "recent.title.claimed", count=1)).click()
    expect(computer.locator(".my-table")).to_have_count(2)
    computer.locator(".my-table a").first.click()
    tap(computer, "shell.agree")
    told(phone).to_contain_text(text(phone, "notice.claim_granted"))


def test_the_host_sends_a_spectator_away(party):
    table = party.open_table("mot", start=False)
    host, page = table.show(party.phone()), table.show(party.phone(), seat=None)
    host.get_by_text(text(host, "host.watchers", count=1)).click()
    tap(host, "host.send_away")
    expect(host.get_by_text(text(host, "host.send_away.text"))).to_be_visible()
    tap(host, "host.send_away")
    expect(page.locator("h1")).to_have_text(text(page, "error.sent_away"))
    expect(host.get_by_text(text(host, "host.watchers", count=1))).to_have_count(0)


def test_whoever_watches_the_replay_is_present_and_hears_of_the_rematch(party):
    table = played_once(party)
    table.players[1].close()
    host, page = table.host, party.phone()
    host.until(lambda: not host.room["seats"][1]["present"])
    remember(page, token=table.players[1].token)
    party.visit(page, f"#/t/{table.code}/replay?game=0")
    host.until(lambda: host.room["seats"][1]["present"])
    expect(page.locator(".banner")).to_have_count(0)
    host.do("start")
    tap(page, "replay.to_table", "link")
    expect(control(page, "pause.ask")).to_be_enabled()


def test_earlier_games_are_reached_from_the_next_game_and_from_the_lobby(party):
    table = played_once(party)
    table.host.do("start")
    page = table.show(party.phone())
    tap(page, "menu.title")
    tap(page, "earlier.title")
    expect(page.locator(".earlier-game")).to_contain_text([text(page, "home.won_by", names="Bo")])
    expect(page.locator(".earlier-game")).to_contain_text(re.compile(r"\d:\d\d"))
    table.host.do("to_lobby")
    page.locator(".lobby").wait_for()
    tap(page, "earlier.title")
    expect(page.locator(".earlier-game")).to_have_count(2)
    page.locator(".earlier-game .menu-item").last.click()
    tap(page, "replay.last")
    expect(page.locator(".stepper-line")).to_contain_text("Bo")


def test_a_long_list_of_earlier_games_comes_a_page_at_a_time(party):
    table = party.open_table("versailles", ["Ana", "Bo"], start=False)
    for _ in range(52):
        table.host.do("start")
        table.host.do("to_lobby")
    page = table.show(party.phone())
    tap(page, "earlier.title")
    expect(page.locator(".earlier-game")).to_have_count(50)
    tap(page, "earlier.more")
    expect(page.locator(".earlier-game")).to_have_count(52)
    expect(control(page, "earlier.more")).to_have_count(0)
    page.locator(".earlier-game .menu-item").last.click()
    expect(control(page, "replay.last")).to_be_visible()
    page.reload()
    expect(control(page, "replay.last")).to_be_visible()
    page.go_back()
    first = page.locator(".earlier-game .menu-item", has_text=re.compile(r"^1\. "))
    expect(first).to_be_focused()
    expect(first).to_be_in_viewport()
    expect(page.locator("dialog h3").last).to_have_text(re.compile(r"^\d+ \w+ \d{4}$"))


def test_removing_a_player_who_has_wins_asks_first(party):
    table = played_once(party)
    table.host.do("to_lobby")
    page = table.show(party.phone())
    tap(page, "seat.edit", name="Bo")
    tap(page, "seat.remove")
    expect(page.get_by_text(text(page, "seat.remove.wins", name="Bo", count=1))).to_be_visible()
    tap(page, "seat.remove")
    expect(page.locator(".seat-row")).to_have_count(1)


def test_removing_a_team_or_its_member_says_what_is_lost(party):
    table = played_once(party)
    table.host.do("to_lobby")
    table.host.do("deal_teams", teams=2)
    [team] = [seat for seat in table.host.room["seats"] if seat["members"][0]["name"] == "Bo"]
    page = table.show(party.phone())
    wins = text(page, "seat.remove.wins", name="Bo", count=1)
    for name, warning in (("Bo", ""), (team["name"], text(page, "seat.remove.team", names="Bo"))):
        page.locator(".name-tag").get_by_text(name, exact=True).click()
        tap(page, "seat.remove")
        expect(page.locator(".sheet-body p")).to_have_text(f"{warning} {wins}")
        tap(page, "shell.cancel")


def test_a_player_who_left_after_the_end_is_no_bot_and_the_rematch_stops_in_the_lobby(party):
    table = played_once(party)
    page = table.show(party.phone())
    table.players[1].do("remove", seat=1)
    expect(page.locator("#announce")).to_contain_text("Bo has left.")
    expect(page.get_by_role("img", name=text(page, "seat.bot"), exact=True)).to_have_count(0)
    tap(page, "end.rematch")
    expect(page.locator(".lobby .seat-list li")).to_have_count(1)


@pytest.mark.parametrize("device", ["phone", "tv"])
def test_a_lobby_that_nobody_joins_offers_help_until_somebody_does(party, device):
    page = getattr(party, device)()
    table = long_empty_lobby(party, page)
    expect(page.get_by_text(text(page, "network.firewall"))).to_be_hidden()
    page.get_by_text(text(page, "network.title")).click()
    expect(page.get_by_text(text(page, "network.firewall"))).to_be_visible()
    table.sit("Bo")
    expect(page.get_by_text(text(page, "network.title"))).to_have_count(0)


def test_the_tv_view_on_the_servers_own_machine_answers_a_claim(home_party):
    table = home_party.open_table("mot", start=False)
    tv = on_loopback(home_party, home_party.tv(), f"#/t/{table.code}/tv")
    claimant = home_party.player(table.code)
    claimant.do("claim", seat=1)
    tap(tv, "shell.agree")
    claimant.until(lambda: claimant.room["seats"][1]["former"])
