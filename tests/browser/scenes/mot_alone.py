"""Le Mot le Plus Court: what its rolls teach, house words, past dailies and challenges."""

from playwright.sync_api import expect

from tests.browser.party import control, remember, tap, text
from tests.browser.scenes import scene
from tests.browser.scenes.mot import BOTH, FRIENDS, under_way
from tests.browser.word_samples import beating, challenge_link
from tests.browser.word_tables import act, claim, field, move, word_table


@scene("mot-bravo", on=BOTH)
def bravo(party, page):
    roll, word, _ = beating(page.language)
    table = word_table(party, faces=roll, language=page.language)
    claim(table, 0, word)
    table.show(page)


@scene("mot-keep")
def keep(party, page):
    table = word_table(party, language=page.language)
    claim(table, 0, "chtou")
    act(table, 0, "appeal")
    for seat in (0, 1):
        act(table, seat, "vote", yes=True)
    table.show(page)
    move(page, "keep").wait_for()


@scene("mot-review", on=BOTH)
def review(party, page):
    table = under_way(party, page, FRIENDS[:2], target=15)
    claim(table, 1, "chats", faces="CHT")
    table.show(page, seat=1)
    page.locator(".mot-taught").first.wait_for()
    if not page.is_tv:
        tap(page, "mot.review.see")


@scene("mot-practice-run")
def practice_run(party, page):
    remember(page, **{"rules.mot": {"added": ["chtou"]}})
    party.visit(page, "#/mot/practice")
    for key in ("alone.start", "alone.pass", "alone.next", "practice.stop"):
        tap(page, f"mot.{key}")
    page.locator("summary").click()


@scene("mot-daily-past")
def past_daily(party, page):
    party.visit(page, "#/mot/daily?date=2024-02-29")
    expect(control(page, "mot.alone.start")).to_be_enabled()
    page.locator("summary").click()


@scene("mot-challenge")
def challenge(party, page):
    party.visit(page, challenge_link(f"{page.language};CHT:chats;PLNAe:plan"))
    control(page, "mot.alone.start").wait_for()


@scene("mot-challenge-result")
def challenge_result(party, page):
    challenge(party, page)
    tap(page, "mot.alone.start")
    field(page).fill("chat")
    for key in ("alone.check", "alone.next", "alone.pass", "challenge.finish"):
        tap(page, f"mot.{key}")
    expect(page.locator(".mot-duel")).to_contain_text(text(page, "mot.challenge.friend"))
