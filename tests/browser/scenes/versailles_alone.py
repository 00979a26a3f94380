"""Solo's ladder, the puzzles and the daily Solo."""

from tests.browser.alone import CHOOSING, DAY, PLACING, careless_game, open_puzzle, resume_daily
from tests.browser.court import confirm, pick_die, pick_offer
from tests.browser.scenes import scene


@scene("alone-ladder")
def ladder(party, page):
    party.visit(page, "#/versailles/solo")
    page.locator("[data-rung='8-6']").wait_for()


@scene("alone-puzzles")
def puzzles(party, page):
    party.visit(page, "#/versailles/puzzles")
    page.locator("#grades").wait_for()


@scene("alone-puzzle")
def puzzle(party, page):
    open_puzzle(party, page, CHOOSING)
    pick_offer(page, "titles_1")


@scene("alone-puzzle-missed")
def missed(party, page):
    open_puzzle(party, page, PLACING)
    pick_die(page, 1)
    confirm(page)
    page.locator("[data-verdict=missed]").wait_for()


@scene("alone-daily")
def daily(party, page):
    party.visit(page, f"#/versailles/daily?date={DAY}")
    page.locator("#days").wait_for()


@scene("alone-daily-result")
def daily_result(party, page):
    resume_daily(party, page, careless_game().played)
    page.locator(".score-of-the-day").wait_for()
