"""Choosing a bot's level."""

from tests.browser.party import tap
from tests.browser.scenes import scene


@scene("menu-versailles")
def court_menu(party, page):
    party.visit(page, "#/versailles").locator("summary").wait_for()


@scene("seat-strength")
def seat_strength(party, page):
    party.open_table("mot", ("Ana",), bots=[47], start=False).show(page)
    tap(page, "seat.edit", name="Robot")
    page.locator("dialog [name=strength]").wait_for()
