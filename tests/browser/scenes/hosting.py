"""The public link, the password and the owner's page. Each scene needs a server of its own."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.party import control, remember, tap, text
from tests.browser.scenes import scene
from tests.browser.scenes.seats import on_loopback
from tests.browser.scenes.shell import FRIENDS
from tests.browser.site_option import NeedsServer
from tests.serving import Server
from tests.tunnel_stand_in import HOSTS, StandIns

OWNER_TOKEN = "the owner’s token"


def own_server(party, page, *flags):
    """A home server for the party, until this page closes. Returns its tunnel programs."""
    if party.on_site:
        raise NeedsServer("a server of its own")
    stack = ExitStack()
    page.context.on("close", lambda _: stack.close())
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    programs = StandIns(folder / "programs")
    flags = ("--open", "--workers=1", f"--tunnel-folder={programs.folder}", *flags)
    party.server = stack.enter_context(Server(folder, *flags, env={"BROWSER": "true"}))
    party.tolerate_outage()
    return programs


def far_away(party, page):
    table = party.open_table("mot", ["Ana"], start=False)
    remember(page, token=table.host.token)
    tap(on_loopback(party, page, f"#/t/{table.code}"), "far.title")
    return table


def public_link(party, page):
    """Its sheet is open, and the link is on. Returns the tunnel programs."""
    programs = own_server(party, page)
    programs.install("cloudflared")
    far_away(party, page)
    tap(page, "far.start", company="Cloudflare")
    expect(control(page, "far.stop")).to_be_visible()
    return programs


def type_secret(page, key, secret):
    field = page.locator("input[type=password]").and_(page.get_by_label(text(page, key)))
    field.fill(secret)
    field.press("Enter")


def owner_page(party, page):
    type_secret(party.visit(page, "#/owner"), "owner.token", OWNER_TOKEN)
    control(page, "owner.backup", "link").wait_for()


@scene("hosting-far-away-missing")
def missing(party, page):
    own_server(party, page)
    far_away(party, page)
    control(page, "far.download", "link").wait_for()


@scene("hosting-far-away-failed")
def failed(party, page):
    own_server(party, page).install("cloudflared", "fails").install("tailscale")
    far_away(party, page)
    tap(page, "far.start", company="Cloudflare")
    page.get_by_text(text(page, "far.said")).click()


@scene("hosting-far-away-on")
def shared(party, page):
    public_link(party, page)


@scene("hosting-far-away-tv", on=("tv",))
def shared_on_tv(party, page):
    own_server(party, page).install("cloudflared")
    party.server.request("api/share", {"tunnel": "cloudflare"})
    party.open_table("mot", FRIENDS, start=False).show(page)
    page.get_by_text(HOSTS["cloudflared"]).wait_for()


@scene("hosting-password")
def password(party, page):
    own_server(party, page, "--password=right")
    party.tolerate("403")
    tap(party.visit(page, "#/mot"), "way.bot")
    type_secret(page, "password.title", "wrong")
    page.get_by_text(text(page, "error.wrong_password")).wait_for()


@scene("hosting-owner-token")
def owner_token(party, page):
    if party.on_site:
        raise NeedsServer("a server's owner")
    party.tolerate("404")
    type_secret(party.visit(page, "#/owner"), "owner.token", OWNER_TOKEN)
    page.get_by_text(text(page, "error.owner_page_off")).wait_for()


@scene("hosting-owner")
def owner(party, page):
    own_server(party, page, f"--owner-token={OWNER_TOKEN}", "--keep-days=90")
    party.open_table("mot", ["Dara"], start=False).host.close()
    party.open_table("mot", FRIENDS, start=False)
    party.open_table("versailles")
    owner_page(party, page)


@scene("hosting-owner-table")
def owner_table(party, page):
    owner(party, page)
    page.locator("#in-play .menu-item").first.click()
    control(page, "owner.watch", "link").wait_for()
