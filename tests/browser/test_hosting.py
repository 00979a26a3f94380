"""Inviting somebody far away, a club's password, and the owner's page."""

from playwright.sync_api import expect

from tests.browser.party import control, tap, text
from tests.browser.scenes.hosting import (
    OWNER_TOKEN,
    far_away,
    own_server,
    owner_page,
    public_link,
    type_secret,
)
from tests.tunnel_stand_in import APPROVAL, HOSTS
from toutcourt.table.identity import new_token


def test_open_screens_follow_a_public_link_as_it_comes_and_goes(party):
    host = party.phone()
    programs = own_server(party, host)
    table = far_away(party, host)
    expect(control(host, "far.download", "link")).to_be_visible()
    tv = table.show(party.tv())
    phone = table.show(party.phone())

    programs.install("tailscale", "needs_approval")
    expect(host.get_by_text(text(host, "far.carrier", company="Tailscale"))).to_be_visible()
    expect(host.get_by_text(text(host, "far.warning"))).to_be_visible()
    assert not programs.has_started
    tap(host, "far.start", company="Tailscale")
    approve = control(host, "far.approve", "link", company="Tailscale")
    expect(approve).to_have_attribute("href", APPROVAL)
    with tv.expect_response("**/qr.svg?*") as picture:
        programs.approve()
    assert picture.value.body() == party.server.request(f"api/tables/{table.code}/qr.svg").body
    link = f"https://{HOSTS['tailscale']}/#/t/{table.code}"
    expect(host.locator("dialog .link-field")).to_have_value(link)
    expect(phone.locator(".link-field")).to_have_value(link)
    expect(tv.locator(".tv-join")).to_contain_text(HOSTS["tailscale"])
    for key in ("far.title", "far.manage"):
        expect(control(phone, key)).to_have_count(0)

    tap(host, "far.stop")
    expect(control(host, "far.start", company="Tailscale")).to_be_visible()
    expect(phone.locator(".link-field")).to_have_value(f"{party.url}#/t/{table.code}")
    assert not programs.is_alive()

    tap(host, "far.start", company="Tailscale")
    expect(control(host, "far.stop")).to_be_visible()
    tap(host, "shell.close")
    programs.crash()
    expect(host.get_by_text(text(host, "far.lost"))).to_be_visible()


def test_the_host_is_told_that_a_restart_ended_the_public_link(party):
    host = party.phone()
    public_link(party, host)
    tap(host, "shell.close")
    party.server.restart()
    expect(host.get_by_text(text(host, "far.lost"))).to_be_visible()

    party.server.request("api/share", {"tunnel": "cloudflare"})
    stopped = party.server.request("api/share", {"tunnel": None}).json
    assert (stopped["phase"], stopped["tunnel"]) == ("off", "cloudflare")  # so nobody is warned


def test_the_host_is_told_of_a_lost_link_though_the_first_question_about_it_fails(party):
    host = party.phone()
    programs = public_link(party, host)
    tap(host, "shell.close")
    expect(host.get_by_role("dialog")).to_be_hidden()
    party.tolerate("net::ERR_")
    host.route("**/api/share", lambda route: route.abort())
    with host.expect_event("requestfailed"):
        programs.crash()
    host.unroute("**/api/share")
    expect(host.get_by_text(text(host, "far.lost"))).to_be_visible()


def test_the_password_is_asked_once_and_again_only_when_it_changes(party):
    page = party.phone()
    own_server(party, page, "--password=first")
    party.tolerate("403")
    tap(party.visit(page, "#/mot"), "way.bot")
    tap(page, "shell.close")
    expect(page.get_by_text(text(page, "error.password_needed"))).to_be_visible()
    tap(page, "way.bot")
    type_secret(page, "password.title", "first")
    expect(page.locator(".table")).to_be_visible()
    tap(party.visit(page, "#/mot"), "way.bot")
    expect(page.locator(".table")).to_be_visible()

    party.server.flags += ("--password=second",)
    party.server.restart()
    type_secret(party.visit(page, "#/mot/learn"), "password.title", "second")
    expect(page.locator(".table")).to_be_visible()


def test_the_owner_fetches_a_backup_then_closes_and_deletes_a_table(party):
    page, addresses = party.phone(), []
    page.on("request", lambda request: addresses.append(request.url))
    own_server(party, page, f"--owner-token={OWNER_TOKEN}")
    table = party.open_table("mot", ["<b>Ana</b>"], start=False)
    party.server.open_table("versailles", new_token())
    player = table.show(party.phone())
    owner_page(party, page)
    with page.expect_download() as download:
        tap(page, "owner.backup", "link")
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")

    def choose(key):
        page.get_by_role("dialog").get_by_role("button", name=text(page, key)).click()
        tap(page, key)

    page.locator("#in-play").get_by_role("button", name="<b>Ana</b>").click()
    choose("owner.close")
    expect(player.get_by_role("heading", name=text(player, "error.table_closed"))).to_be_visible()
    expect(page.locator("#others")).to_contain_text(text(page, "owner.phase.closed"))
    page.get_by_label(text(page, "invite.code")).fill(table.code)
    tap(page, "owner.find")
    choose("owner.delete")
    expect(page.locator("#others li")).to_have_count(1)
    assert party.server.request(f"api/tables/{table.code}").error == "no_such_table"
    assert [address for address in addresses if "token" in address] == []
