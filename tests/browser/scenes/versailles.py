"""The screens of La cour à Versailles."""

from playwright.sync_api import expect

from tests.browser.court import (
    LONG_NAMES,
    NAMES,
    Game,
    command,
    confirm,
    pick_die,
    pick_offer,
    sit_at,
)
from tests.browser.party import remember, tap
from tests.browser.scenes import scene

BOTH = ("phone", "tv")


def busy_board(state):
    placed = sum(map(sum, state.board))
    return state.round == 4 and state.phase == "place" and placed > 8 and len(state.own) > 2


@scene("versailles-throw", on=BOTH)
def throw(party, page):
    sit_at(party, page, Game())


@scene("versailles-place", on=BOTH)
def place(party, page):
    game = Game.until(busy_board, NAMES[:3], setup="easy")
    sit_at(party, page, game)
    if not page.is_tv:
        pick_die(page, game.state.own[-1])


@scene("versailles-fullest", on=BOTH)
def fullest(party, page):
    game = Game(LONG_NAMES, setup="easy")
    for face, owns, white in ((4, [1] * 6, 0), (6, [1, 2, 1, 1, 2, 1], 2), (2, [1] * 6, 0)):
        for own in owns:
            game.put(face, own, white)
    sit_at(party, page, game.throw([5], []), hints=True, turn_seconds=86_400)
    expect(page.locator("td.chance").first).to_contain_text("%")


@scene("versailles-reroll")
def reroll(party, page):
    game = Game(setup="easy")
    for _ in range(2):
        game.put(1, 1, 0).put(2).put(5).take("rerolls").take("lands").take("influence")
    remember(page, **{"versailles.no_pencil": True})
    sit_at(party, page, game.throw([1, 2, 3, 4, 5, 6], [2, 6]))
    command(page, "reroll").click()
    pick_die(page, 1)
    pick_die(page, 3)


@scene("versailles-king", on=BOTH)
def king(party, page):
    def choice_of_prices(state):
        sheet = state.sheets[state.turn]
        rich = (sheet.lands, sheet.titles, sheet.fortune) == (2, 1, 1)
        return state.phase == "favour" and state.character == 6 and rich

    sit_at(party, page, Game.until(choice_of_prices, NAMES[:2], setup="easy"))
    if not page.is_tv:
        pick_offer(page, "titles_2")


@scene("versailles-disgrace")
def disgrace(party, page):
    game = Game(LONG_NAMES, setup="difficult").put(3, 1, 0)
    for face in (4, 4, 5, 6, 6, 1):
        game.put(face)
    sit_at(party, page, game, hints=True)
    pick_offer(page, "disgrace")
    pick_offer(page, "victim_2")


@scene("versailles-solo", on=BOTH)
def solo(party, page):
    def midway(state):
        return state.round == 4 and state.phase == "place" and len(state.own) == 3

    sit_at(party, page, Game.until(midway, NAMES[:1]))
    expect(page.locator(".solo .chance")).to_contain_text("%")
    if not page.is_tv:
        command(page, "hint").click()
        expect(page.locator(".caption")).to_contain_text("%")


@scene("versailles-referee")
def referee(party, page):
    party.open_table("versailles", NAMES[:4], mode="referee").show(page)
    for face in (5, 3, 5, 2, 4):
        expect(command(page, "enter_1")).to_be_enabled()
        command(page, f"enter_{face}").click()


@scene("versailles-won", on=BOTH)
def won(party, page):
    def clear_win(state):
        return state.ending and state.ending.reason == "charges" and len(state.at_court) < 6

    sit_at(party, page, Game.until(clear_win, LONG_NAMES))


@scene("versailles-everybody-loses", on=BOTH)
def everybody_loses(party, page):
    sit_at(party, page, Game(NAMES[:3], rounds=1).put(1).put(2).put(2))


@scene("versailles-review")
def review(party, page):
    def near_miss(state):
        return state.ending and state.sheets[0].titles + state.sheets[0].charges == 9

    sit_at(party, page, Game.until(near_miss, NAMES[:1]))
    tap(page, "versailles.review")
    page.locator("svg.chances").wait_for()


@scene("versailles-scores")
def scores(party, page):
    sit_at(party, page, Game.until(busy_board, NAMES[:3], setup="easy"))
    tap(page, "versailles.scores.sheet")


@scene("versailles-lesson")
def lesson(party, page):
    settings = {"lesson": True, "bot_seconds": 0}
    party.open_table("versailles", ["Ana"], bots=["easy"], settings=settings).show(page)
    confirm(page, command(page, "throw").click)
    pick_die(page, 1)
    confirm(page)
    confirm(page, command(page, "throw").click)


@scene("versailles-rules")
def rules(party, page):
    party.visit(page, "#/versailles/rules")
    page.locator(".rulebook").wait_for()


@scene("versailles-lobby")
def lobby(party, page):
    party.open_table("versailles", NAMES[:4], start=False).show(page)
