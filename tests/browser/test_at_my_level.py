"""Quick play follows the player's rating, unless they have chosen a level."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import control, remember, tap, text
from tests.browser.site_party import on_both
from toutcourt.mot.bots import SCALE

ONE_SHORT_ROLL = {"target": 1, "count_seconds": 0.01, "result_seconds": 600}
RATINGS = """async () => (await import("./client/progress/journal.js")).entries("mot", "rating")"""


def quick_play(party, page):
    tap(page, "way.bot")
    page.locator(".table").wait_for()
    return party.player(page.url.rpartition("/")[2]).room


@on_both
def test_a_finished_game_moves_the_level_of_the_rematch_and_of_quick_play(party):
    table = party.open_table("mot", ["Ana"], bots=[SCALE.first], settings=ONE_SHORT_ROLL)
    page = table.show(party.phone())
    tap(page, "mot.give_up")  # so that the bot speaks at once, and one of the two scores
    line = page.locator(".level-line")
    line.wait_for()
    (rated,) = page.evaluate(RATINGS)
    move = "up" if rated["strength"] > SCALE.first else "down"
    assert rated["strength"] != SCALE.first
    expect(line).to_have_text(
        text(page, f"rating.{move}", **{"from": SCALE.first, "to": rated["strength"]})
    )

    tap(page, "end.rematch")
    line.wait_for(state="detached")
    assert party.player(table.code).room["seats"][1]["bot"] == str(rated["strength"])
    page.evaluate("location.hash = '#/mot'")
    assert quick_play(party, page)["seats"][1]["bot"] == str(rated["strength"])


@pytest.mark.parametrize(("stored", "plays"), [("hard", "hard"), ("900", str(SCALE.first))])
def test_a_level_that_was_chosen_earlier_is_kept(party, stored, plays):
    page = party.phone()
    remember(page, **{"level.mot": stored})
    assert quick_play(party, party.visit(page, "#/mot"))["seats"][1]["bot"] == plays


def test_a_strength_can_be_typed_and_quick_play_says_which_dice_it_uses(party):
    page = party.visit(party.phone(), "#/mot")
    expect(page.get_by_text(text(page, "game.mot.quick_play"))).to_be_visible()
    page.locator("summary").click()
    expect(control(page, "rating.mine", "radio")).to_be_checked()
    page.locator("[name=strength]").fill("72")
    room = quick_play(party, page)
    assert (room["seats"][1]["bot"], room["settings"]["dice"]) == ("72", "gentle")
