"""What the Versailles screen shows and says, one position at a time."""

import itertools
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.court import (
    NAMES,
    Game,
    caption,
    character,
    command,
    confirm,
    pick_die,
    pick_offer,
    score,
    sit_at,
)
from tests.browser.party import SMALL_PHONE, control, tap, text

WATCH_THE_SPOTLIGHT = """() => {
    window.seen = [];
    new MutationObserver(() => {
        const lit = document.querySelector(".spotlit");
        const piles = document.querySelectorAll(".pile").length;
        if (lit && seen.at(-1)?.[0] !== lit.dataset.face) {
            seen.push([lit.dataset.face, piles, document.querySelector(".caption").textContent]);
        }
    }).observe(document.body, {subtree: true, attributes: true, childList: true});
}"""

WATCH_WHAT_MOVES = """() => {
    window.moved = new Set();
    new MutationObserver(() => queueMicrotask(() => {
        for (const animation of document.getAnimations()) {
            for (const frame of animation.effect.getKeyframes()) {
                Object.keys(frame).forEach((property) => moved.add(property));
            }
        }
        if (document.querySelector(".in-flight .d6")) moved.add("a die in flight");
    })).observe(document.body, {subtree: true, attributes: true, childList: true});
}"""


def one_favour_then_nobodys():
    """Ana has won Monsieur. On Montespan the dice cancel, and white has the King."""
    return Game().put(2, 1, 0).put(3, 1, 0).put(3, 1, 0).put(6).put(6)


def test_a_placement_is_previewed_and_nothing_is_sent_until_it_is_confirmed(party):
    page = party.phone()
    table = sit_at(party, page, Game().put(6, 1, 0).throw([2, 6], [4, 4]))
    expect(command(page, "place")).to_be_disabled()
    pick_die(page, 6)
    expect(caption(page)).to_have_text("Nobody would lead. Cancelled: Ana and Bo.")
    expect(character(page, 6).locator(".struck")).to_have_count(2)
    character(page, 4).click()
    expect(caption(page)).to_have_text("White would lead: no favour.")
    expect(character(page, 6)).to_contain_text("Ana: 1 die, in the lead")
    page.locator("button.slot").first.press("2")
    expect(caption(page)).to_have_text("You would take the lead.")
    table.sync()
    assert table.host.play["view"]["state"]["phase"] == "place"
    confirm(page)
    expect(caption(page)).to_have_text("Bo places 1 coloured die on Monsieur. Bo leads there.")
    expect(character(page, 2).locator(".wreath")).to_be_visible()
    character(page, 3).click()
    expect(page.get_by_role("dialog")).to_contain_text("Fortune +1 or a rival’s Influence −1")


def test_only_the_chosen_dice_are_rerolled(party):
    game = Game().put(1, 2, 0).put(2).put(3).take("rerolls").throw([3, 3], [3, 5])
    page = party.phone()
    table = sit_at(party, page, game)
    command(page, "reroll").click()
    expect(command(page, "throw_again")).to_be_disabled()
    page.get_by_role("button", name="Coloured 3").last.click()
    page.get_by_role("button", name="White 5").click()
    confirm(page)
    events = party.server.request(f"api/tables/{table.code}/record").json["events"]
    assert events[-2] == {"type": "reroll", "seat": 0, "own": [3], "white": [5]}
    expect(score(page, 0, "rerolls")).to_have_text("0")
    expect(command(page, "reroll")).to_be_disabled()


def test_the_king_says_why_a_favour_is_out_of_reach_and_gives_less(party):
    page = party.phone()
    sit_at(party, page, Game(setup="difficult").put(6, 1, 0).put(1).put(1))
    offers = page.locator("button.offer .visually-hidden")
    expect(offers).to_have_text(
        [
            "Titles +2. Needs 2 Fortune",
            "Charges +2. Needs 1 Fortune",
            "Titles +1. Needs 1 Fortune",
            "Charges +1. Free",
        ]
    )
    pick_offer(page, "titles_2")
    expect(caption(page)).to_have_text("Your Lands cover 1 of 3: 2 Fortune to pay, and you have 0.")
    expect(command(page, "take")).to_be_disabled()
    pick_offer(page, "charges_1")
    confirm(page)
    expect(caption(page)).to_contain_text("Ana: Charges 0 → 1, from the King.")
    expect(page.locator(".scoreboard .step.charges")).to_contain_text("The next costs 1 Fortune")

    tap(page, "versailles.scores.sheet")
    control(page, "versailles.scores.as_dice", role="switch").check()
    page.reload()
    expect(score(page, 0, "charges").locator(".d6[data-face='1']")).to_be_visible()


def test_montespan_drives_out_the_chosen_rival_who_comes_back_for_vengeance(party):
    game = Game(NAMES[:3], setup="difficult", vengeance=True).put(3, 1, 0).put(1).put(1).put(1)
    page = party.phone()
    sit_at(party, page, game)
    pick_offer(page, "disgrace")
    pick_offer(page, "victim_1")
    expect(caption(page)).to_have_text("Bo would be driven from the court!")
    confirm(page)
    expect(caption(page)).to_contain_text("Influence 1 → 0. Bo leaves the court!")
    expect(page.locator("tr.out")).to_contain_text("Bo")
    confirm(page)
    page.locator("button.slot").first.click()
    confirm(page)
    expect(caption(page)).to_contain_text("Vengeance")
    expect(page.locator(".hand .d6")).to_have_class([re.compile("white")] * 4)


def test_every_audience_is_played_out_on_the_board_that_the_server_has_cleared(party):
    page = party.phone()
    sit_at(party, page, one_favour_then_nobodys(), bot_seconds=0.2)
    page.evaluate(WATCH_THE_SPOTLIGHT)
    pick_offer(page, "fortune_2")
    confirm(page)
    expect(page.locator(".pile")).to_have_count(0)
    faces, piles, captions = zip(*page.evaluate("seen"), strict=True)
    assert (faces, set(piles)) == (tuple("23456"), {5})
    assert captions[1] == "Ana and Bo cancel out on Montespan: no favour."
    assert captions[2] == "Nobody called on the Grand Maître."
    assert captions[4] == "White leads on the King: no favour."
    expect(page.locator(".round b")).to_have_text("2")
    expect(caption(page)).to_have_text("Ana: Fortune 0 → 2, from Monsieur.")


def test_the_audiences_hold_up_neither_a_throw_nor_a_page_that_is_catching_up(party):
    page, late = party.phone(), party.phone()
    table = sit_at(party, page, one_favour_then_nobodys(), bot_seconds=10)
    pick_offer(page, "fortune_2")
    confirm(page)
    expect(character(page, 2).locator(".verdict")).to_have_text("+2")
    table.show(late)
    assert late.locator(".round b").inner_text() == "2"
    confirm(page)
    assert (page.locator("button.slot").count(), page.locator(".pile").count()) == (4, 0)


def test_dice_tumble_and_travel_by_transform_and_opacity_unless_motion_is_reduced(party):
    moved = {}
    for motion in (True, False):
        page = party.phone(motion=motion)
        sit_at(party, page, Game())
        page.evaluate(WATCH_WHAT_MOVES)
        confirm(page)
        page.locator("button.slot").first.click()
        confirm(page)
        timing = {"offset", "computedOffset", "easing", "composite"}
        moved[motion] = set(page.evaluate("[...moved]")) - timing
    composited = {"transform", "opacity", "translate", "scale", "rotate"}
    assert moved[True] - composited == {"a die in flight"}
    assert "transform" in moved[True]
    assert moved[False] == set()


def test_a_screen_reader_hears_each_move_once_and_not_the_rivals_throws(party):
    table = party.open_table("versailles", mode="phones", start=False)
    table.host.do("configure", house={"mode": "referee"}, settings={"bot_seconds": 0})
    table.host.do("start")
    table.host.act(0, "throw", faces=[6, 1])
    page = table.show(party.phone(), seat=1)
    page.evaluate("""() => {
        window.heard = [];
        const region = document.getElementById("announce");
        const listener = new MutationObserver(() => heard.push(region.textContent));
        listener.observe(region, {childList: true});
    }""")
    table.host.act(0, "throw", own=[4, 4], white=[1, 2])
    table.host.act(0, "place", face=4)
    expect(page.locator("#announce")).to_contain_text("Your throw")
    assert page.evaluate("heard") == [
        "Ana places 2 coloured dice on the Grand Maître. Ana leads there. Your throw."
    ]


def test_thrown_dice_cannot_be_read_as_decimals_in_french(party):
    page = party.phone(language="fr")
    sit_at(party, page, Game().throw([4, 5], [2, 6]))
    tap(page, "menu.title")
    tap(page, "log.title")
    expect(page.locator(".log li").first).to_contain_text("4 et 5 en couleur, plus 2 et 6 en blanc")


def test_a_short_name_is_whole_on_the_smallest_phone_with_the_most_seats(party):
    page = party.phone(SMALL_PHONE, language="fr")
    sit_at(party, page, Game(NAMES), hints=True)
    expect(page.locator("td.chance").first).to_contain_text("%")
    hidden = "all => all.map((name) => name.scrollWidth - name.clientWidth)"
    assert page.locator(".score-table .seat-name").evaluate_all(hidden) == [0] * 6


def test_six_colours_and_white_differ_by_emblem_and_in_grey(party):
    game = Game(NAMES)
    for _ in NAMES:
        game.put(6, 1, 1)
    page = party.phone()
    sit_at(party, page, game)
    dice = (
        character(page, 6)
        .locator(".pile .d6")
        .evaluate_all(
            """all => all.map((die) => [
            die.querySelector("use")?.getAttribute("href") ?? "pips",
            getComputedStyle(die).backgroundColor.match(/\\d+/g).map(Number)])"""
        )
    )
    assert len({emblem for emblem, _ in dice}) == len(dice) == 7
    greys = sorted(0.299 * red + 0.587 * green + 0.114 * blue for _, (red, green, blue) in dice)
    assert min(lighter - darker for darker, lighter in itertools.pairwise(greys)) > 12


@pytest.mark.needs_server("a clock other than the device's")
def test_the_turn_clock_follows_the_server_and_plays_for_whoever_waits(party):
    page = party.phone()
    page.clock.set_system_time(time.time() + 300)
    table = sit_at(party, page, Game(), turn_seconds=120)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(9|1\d)\d s$"))
    table.host.do("configure", settings={"turn_seconds": 0.5})
    expect(page.locator(".pile").first).to_be_visible()


def test_hints_and_chances_come_only_to_a_table_that_allows_them(party):
    page = party.phone()
    table = sit_at(party, page, Game().put(6, 1, 0).throw([2, 6], [4, 4]))
    expect(page.locator("[data-do=hint], td.chance")).to_have_count(0)
    table.host.do("configure", settings={"hints": True})
    expect(page.locator("td.chance")).to_have_text([re.compile(r"\d%")] * 2)
    command(page, "hint").click()
    expect(caption(page)).to_contain_text("Try: place on")
    best = party.server.request(f"api/tables/{table.code}/advice").json["moves"][0]["move"]
    expect(page.locator(".previewed")).to_have_attribute("data-face", str(best["face"]))

    tap(page, "menu.title")
    tap(page, "versailles.review.title")
    expect(page.locator("svg.chances .rival")).to_have_count(1)
    page.get_by_role("radio", name="Bo").check()
    expect(page.locator("svg.chances")).to_have_attribute("aria-label", re.compile("for Bo"))
    check_screen(page)


def test_each_ending_gives_its_reason(party):
    last_one = Game(setup="difficult").put(3, 1, 0).put(1).put(1).take("disgrace", target=1)
    solo = {"names": NAMES[:1], "rounds": 1, "target": 1}
    solo_won = Game(**solo).put(1, 1, 0).put(4).take("lands").take("titles")
    endings = {
        "Ana wins!Every rival has been driven": last_one,
        "Everybody losesThe leaders are level": Game(rounds=1).put(1).put(1),
        "The court is yours!Titles and Charges make 1, and the target was 1": solo_won,
        "The King looks awayTitles and Charges make only 0": Game(**solo).put(1).take("lands"),
    }
    page = party.phone()
    for words, game in endings.items():
        sit_at(party, page, game)
        expect(page.locator(".proclamation")).to_contain_text(words)
        expect(page.locator(".deserted")).to_have_count(0 if game.state.ending.winners else 1)


def test_the_lobby_warns_of_solo_blitz_and_advises_families(party):
    table = party.open_table("versailles", ["Ana"], start=False)
    page = table.show(party.phone())

    def expect_advice(*names):
        wanted = [text(page, f"versailles.advice.{name}", goal=10) for name in names]
        expect(page.locator("[aria-labelledby=rules-title] .note")).to_have_text(wanted)

    expect_advice("solo")
    table.host.do("configure", settings={"rounds": 4})
    expect_advice("solo", "solo_blitz")
    table.sit("Bo")
    expect_advice("children")
    for name in NAMES[2:4]:
        table.sit(name)
    table.host.do("configure", settings={"setup": "difficult"})
    expect_advice("crowded", "difficult", "children")
    control(page, "preset.family", role="radio").check()
    expect_advice()


def test_the_rules_credit_the_author_and_keep_our_rulings_apart(party):
    page = party.visit(party.phone(), "#/versailles/rules")
    expect(page.locator(".rulebook")).to_contain_text("A game by Monsieur Bons")
    expect(page.locator(".printed .cast img")).to_have_count(6)
    expect(page.locator(".rulings")).to_contain_text("You may take +1 instead")
    expect(page.locator(".printed")).not_to_contain_text("You may take +1 instead")
