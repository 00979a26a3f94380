"""The progress page, and what the home page shows of it."""

from tests.browser import journals
from tests.browser.party import text
from tests.browser.scenes import scene


def with_progress(party, page, route, **people):
    page.clock.set_fixed_time(journals.NOW)
    journals.merge(party.visit(page, "#/credits"), journals.file_of(**people))
    return party.visit(page, route)


@scene("progress-empty")
def empty(party, page):
    with_progress(party, page, "#/progress").locator("#nothing").wait_for()


@scene("progress-year")
def year(party, page):
    with_progress(party, page, "#/progress", Ana=journals.a_year()).locator("#rivals").wait_for()


@scene("progress-people")
def people(party, page):
    family = {"Ana": journals.a_year(days=9), "Léa": [], "Maximilien-Alexandre III": []}
    with_progress(party, page, "#/progress", **family).locator(".progress-who").click()
    page.get_by_role("dialog", name=text(page, "progress.people")).wait_for()


@scene("progress-home")
def home(party, page):
    done = [*journals.a_year(days=9), journals.daily(str(journals.NOW.date()))]
    with_progress(party, page, "#/", Ana=done, Bo=[]).locator(".daily-link.done").wait_for()
