"""Quick play follows the player's rating, unless they have chosen a level."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.court import play_to_the_end
from tests.browser.party import control, remember, tap, text
from tests.browser.positions import QUICK_WORD_GAME
from tests.browser.site_party import WITH_COPY, on_both
from tests.browser.test_offline_copy import cut_off, until
from toutcourt.mot.bots import SCALE

SHORT_GAME = QUICK_WORD_GAME | {"bot_pace": 1, "language": "en"}  # a slowed bot does not count
RATINGS = """async () => (await import("./client/progress/journal.js")).entries("mot", "rating")"""


def quick_play(party, page):
    tap(page, "way.bot")
    page.locator(".table").wait_for()
    return party.player(page.url.rpartition("/")[2]).room


def against_a_first_bot(party):
    return party.open_table("mot", ["Ana"], bots=[SCALE.first], settings=SHORT_GAME, start=False)


def bluff_to_the_end(host):
    """Should the bot speak first, these moves are refused and the game goes on."""
    host.do("start")
    while host.room["phase"] != "over":
        for action in ({"type": "roll"}, {"type": "announce", "letters": 3}):
            host.ask("act", seat=0, turn=host.play["turn"], action=action)
        host.until(lambda: host.play["view"]["state"]["phase"] in ("roll", "over"))


@contextmanager
def offline_if_on_the_site(party, page):
    """With only what the site keeps unasked, and the words."""
    if not party.on_site:
        yield
        return
    party.tolerate("net::ERR_")
    until(page, "state", "partly")
    party.server.request("api/check?lang=en&word=cat")
    cut_off(page, party.site)
    try:
        yield
    finally:
        party.site.start()


@on_both
def test_a_finished_game_moves_the_level_of_the_rematch_and_of_quick_play(party):
    page = party.phone(**WITH_COPY)
    table = against_a_first_bot(party)
    table.show(page)
    line = page.locator(".level-line")
    with offline_if_on_the_site(party, page):
        bluff_to_the_end(table.host)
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


def test_a_rating_that_the_network_lost_is_made_after_a_reload(party):
    party.tolerate("net::ERR_")
    page = party.phone()
    page.route("**/api/rating", lambda route: route.abort())
    table = against_a_first_bot(party)
    table.show(page)
    bluff_to_the_end(table.host)
    expect(page.locator(".level-line")).to_have_text(text(page, "rating.failed"))
    page.unroute("**/api/rating")
    page.reload()
    expect(page.locator(".level-line")).to_contain_text(str(SCALE.first))
    assert len(page.evaluate(RATINGS)) == 1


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


@on_both
def test_house_words_count_in_quick_play(party):
    page = party.phone()
    remember(page, **{"rules.mot": {"added": ["chtu"], "target": 8}})
    settings = quick_play(party, party.visit(page, "#/mot"))["settings"]
    assert (settings["added"], settings["dice"], settings["target"]) == (["chtu"], "gentle", 36)


def test_a_word_kept_during_a_game_against_a_bot_counts_in_the_rematch(party):
    table = against_a_first_bot(party)
    page = party.phone()
    remember(page, **{"rules.mot": {"added": ["chtu"]}})
    table.show(page)
    bluff_to_the_end(table.host)
    tap(page, "end.rematch")
    table.host.until(lambda: table.host.room["number"] and table.host.room["phase"] == "playing")
    assert table.host.room["settings"]["added"] == ["chtu"]


def test_a_lone_player_who_comes_from_versailles_gets_the_gentle_dice(party):
    settings = {"bot_seconds": 0, "rounds": 1}
    table = party.open_table("versailles", ["Ana"], bots=["easy"], settings=settings)
    page = table.show(party.phone())
    play_to_the_end(page)
    tap(page, "end.play.mot")
    page.locator(".table.race").wait_for()
    assert party.player(table.code).room["settings"]["dice"] == "gentle"
