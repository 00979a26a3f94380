"""What the static site says while its engine is not there."""

from playwright.sync_api import expect

from tests.browser.party import text
from tests.browser.site_party import on_site
from tests.browser.test_site_screens import phone

pytestmark = on_site


def test_a_tab_without_its_engine_says_only_what_is_true(party):
    first = phone(party)
    party.open_table("versailles", ["Ana"], bots=["easy"]).show(first)
    expect(first.locator(".court")).to_be_visible()

    second = first.context.new_page()
    first.context.route("**/packs/core.*", lambda route: None)  # held, so it never starts
    second.goto(party.url)
    awaited = text(first, "site.starting.games", percent="").strip()
    expect(second.locator(".site-starting")).to_contain_text(awaited)

    expect(first.get_by_role("button", name=text(first, "site.play_here"))).to_be_visible()
    expect(first.locator(".banners .offline")).to_be_attached()
    expect(first.locator(".banners .offline")).to_be_hidden()
