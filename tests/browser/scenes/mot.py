"""Le Mot le Plus Court: each moment of a roll, each way of playing, and its pages."""

from playwright.sync_api import expect

from tests.browser.party import control, remember, tap, text
from tests.browser.scenes import scene
from tests.browser.word_tables import act, claim, field, move, run_down, throw, word_table

BOTH = ("phone", "tv")
FRIENDS = ("Ana", "Léa", "Maximilien-Alexandre")
CROWD = tuple(f"{name}{end}" for end in ("", "-Marie de Wallonie", "ette") for name in
              ("Al", "Bo", "Cy", "Di", "Ed", "Jo", "Lu", "Mo"))  # fmt: skip


def under_way(party, page, names=FRIENDS, **arguments):
    """Three rolls are in the grid. Its words are both French and English."""
    table = word_table(party, names, faces="PLN", language=page.language, **arguments)
    claim(table, 0, "plans")
    claim(table, 1, "village", faces="VLG")
    claim(table, 0, "tbl", faces="TBL")
    return table


def crowded(party, page, **settings):
    """The most seats, the longest names, every kind of player, and a long word that fails."""
    roles = {0: "easier", 1: "easier", 2: "harder"}
    table = word_table(party, CROWD, faces="CHTE", roles=roles, language=page.language, **settings)
    claim(table, 8, "architecture")
    return table


@scene("mot-search", on=BOTH)
def search(party, page):
    word_table(party, FRIENDS, faces="CHTA", roles={0: "easier"}, silence_seconds=60).show(page)
    if not page.is_tv:
        field(page).fill("cat")


@scene("mot-countdown", on=BOTH)
def countdown(party, page):
    table = under_way(party, page)
    throw(table, "CHT")
    table.show(page)
    act(table, 1, "announce", letters=6)
    page.locator(".claimed").wait_for()
    if not page.is_tv:
        field(page).fill("chat")


@scene("mot-impossible", on=BOTH)
def impossible(party, page):
    table = word_table(party, FRIENDS, faces="WXK")
    act(table, 2, "impossible")
    table.show(page)


@scene("mot-numbers")
def numbers(party, page):
    word_table(party).show(page)
    move(page, "more").click()


@scene("mot-result", on=BOTH)
def result(party, page):
    table = under_way(party, page, FRIENDS[:2])
    claim(table, 0, "dragons", faces="DRG")
    table.show(page)


@scene("mot-vote", on=BOTH)
def vote(party, page):
    table = under_way(party, page)
    act(table, 0, "appeal")
    act(table, 0, "vote", yes=True)
    table.show(page, seat=1)


@scene("mot-crowd", on=BOTH)
def crowd(party, page):
    table = crowded(party, page)
    claim(table, 9, "anticonstitutionnellement", letters=21, faces="NST*")
    table.show(page)


@scene("mot-grid")
def grid(party, page):
    under_way(party, page).show(page)
    tap(page, "mot.grid")
    page.locator(".mot-taught").first.wait_for()


@scene("mot-win", on=BOTH)
def win(party, page):
    table = under_way(party, page, target=15)
    claim(table, 1, "chats", faces="CHT")
    table.show(page, seat=1)
    page.locator(".mot-taught").first.wait_for()


@scene("mot-win-crowd", on=("tv",))
def win_of_a_crowd(party, page):
    crowded(party, page, target=12).show(page)
    page.locator(".mot-taught").first.wait_for()


@scene("mot-buzz")
def buzz(party, page):
    word_table(party, (*FRIENDS, "Bo"), mode="shared").show(page)
    move(page, "buzz-1").click()
    page.locator(".mot-pad").wait_for()


@scene("mot-buzzers-crowd")
def buzzers_of_a_crowd(party, page):
    table = word_table(party, CROWD, faces="TBL*", roles={0: "easier", 8: "harder"}, mode="shared")
    act(table, 9, "announce", letters=24)
    table.show(page)


@scene("mot-stop")
def stop(party, page):
    table = word_table(party, FRIENDS, mode="shared")
    act(table, 2, "announce", letters=5)
    run_down(table)
    table.show(page)
    field(page).fill("cha")


@scene("mot-referee")
def referee(party, page):
    under_way(party, page, mode="referee").show(page)
    for face in "CH":
        move(page, f"face-{face}").click()


@scene("mot-lesson")
def lesson(party, page):
    party.visit(page, "#/mot/learn")
    page.locator(".mot-coach").wait_for()


@scene("mot-rules")
def rules(party, page):
    party.visit(page, "#/mot/rules")
    page.locator(".mot-rules").wait_for()


@scene("mot-practice")
def practice(party, page):
    party.visit(page, "#/mot/practice")
    tap(page, "mot.alone.start")
    field(page).fill("ra")


@scene("mot-practice-graded")
def graded(party, page):
    practice(party, page)
    tap(page, "mot.alone.pass")
    page.locator(".mot-grade").wait_for()


@scene("mot-daily-start")
def daily_start(party, page):
    expect(control(party.visit(page, "#/mot/daily"), "mot.alone.start")).to_be_enabled()


@scene("mot-daily")
def daily(party, page):
    date = page.evaluate("new Date().toLocaleDateString('sv')")
    words = {"CHT": "chat", "PLN": "plans", "VLG": "villages", "DRG": "", "TBL": "table"}
    rounds = [
        {"roll": roll, "word": word, "attempt": party.server.request(query).json}
        for roll, word in words.items()
        for query in [f"api/attempt?lang={page.language}&roll={roll}&word={word}"]
    ]
    remember(page, **{f"mot.daily.{page.language}": {"date": date, "at": 10, "rounds": rounds * 2}})
    party.visit(page, "#/mot/daily")
    expect(page.get_by_text(text(page, "mot.daily.tomorrow"))).to_be_visible()
    page.locator(".mot-taught").first.wait_for()


@scene("mot-solver")
def solver(party, page):
    party.visit(page, "#/mot/solver?word=dragons&roll=msn")
    page.locator(".mot-best").wait_for()
    page.locator(".mot-verdict").wait_for()
