"""Versailles says what happened, and how sure its figures are."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.court import NAMES, Game, caption, command, confirm, pick_die, sit_at
from tests.browser.party import tap, text
from toutcourt.versailles import solo
from toutcourt.versailles.events import Options

WATCH_THE_CAPTION = """() => {
    window.captions = [];
    new MutationObserver(() => {
        const words = document.querySelector(".caption").textContent;
        if (captions.at(-1) !== words) captions.push(words);
    }).observe(document.body, {subtree: true, characterData: true, childList: true});
}"""


def test_each_audience_is_told_before_a_favour_that_cannot_be_paid_for(party):
    game = Game().put(2, 1, 0).put(2, 1, 0).put(3, 0, 2).put(3).throw([6], [])
    page = party.phone()
    sit_at(party, page, game, bot_seconds=0.3)
    page.evaluate(WATCH_THE_CAPTION)
    confirm(page)
    expect(caption(page)).to_have_text("You win the King, but need 1 Fortune.")
    assert page.evaluate("captions")[-7:-1] == [
        "Ana places 1 coloured die on the King.",
        "Nobody called on the Queen.",
        "Ana and Bo cancel out on Monsieur: no favour.",
        "White leads on Montespan: no favour.",
        "Nobody called on the Grand Maître.",
        "Nobody called on the Queen Mother.",
    ]
    confirm(page, command(page, "take").click)
    tap(page, "menu.title")
    tap(page, "log.title")
    log = page.locator(".log")
    expect(log).to_contain_text("Ana places 2 white dice on Montespan.")
    expect(log).to_contain_text("Bo places 1 coloured and 2 white dice on Montespan.")
    expect(log).to_contain_text("Ana cannot pay the King 1 Fortune, and gets nothing.")
    expect(log).not_to_contain_text("declines")


def test_a_winner_is_told_with_the_dice_that_cancelled(party):
    page = party.phone()
    sit_at(party, page, Game(NAMES[:3]).put(1, 2, 0).put(1, 2, 0).put(1, 1, 0).put(2).put(2).put(2))
    command(page, "decline").click()
    confirm(page)
    tap(page, "menu.title")
    tap(page, "log.title")
    expect(page.locator(".log")).to_contain_text("Ana and Bo cancel out. Camille wins the favour")
    expect(page.locator(".log")).to_contain_text("Camille declines the favour.")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_step_that_can_be_undone_has_words_of_its_own(party, language):
    steps = [
        {"type": "rolled_off", "faces": [6, 1]},
        {"type": "rolled", "own": [1, 2], "white": []},
        {"type": "reroll", "seat": 0, "own": [1], "white": []},
        {"type": "place", "seat": 0, "face": 6},
        {"type": "buy_land", "seat": 0},
        {"type": "favour", "seat": 0, "take": "titles", "amount": 1},
        {"type": "favour", "seat": 0, "take": "disgrace", "target": 1},
        {"type": "favour", "seat": 0, "take": "nothing"},
    ]
    page = party.phone(language=language)
    sit_at(party, page, Game())
    lines = page.evaluate(
        """async (steps) => {
        const {describeAlone} = await import("./client/versailles/words.js");
        return steps.map((step) => describeAlone([{name: "Ana"}, {name: "Bo"}], step));
    }""",
        steps,
    )
    assert all(lines)
    assert len(set(lines)) == len(steps)


def test_a_referee_undoes_a_wrong_entry_after_the_bot_has_played(party):
    settings = {"bot_seconds": 0}
    table = party.open_table(
        "versailles", ["Ana"], bots=["easy"], settings=settings, mode="referee"
    )
    table.host.act(0, "throw", faces=[6, 1])
    table.host.act(0, "throw", own=[1, 2], white=[3, 4])
    table.host.act(0, "place", face=2)
    page = table.show(party.phone())
    expect(command(page, "enter_1")).to_have_attribute("data-repeats", "")
    tap(page, "undo.ask")
    expect(page.locator(".toasts")).to_contain_text("Undone: Ana places on Monsieur.")
    expect(page.locator(".pile")).to_have_count(0)
    tap(page, "undo.ask")
    expect(page.locator(".toasts")).to_contain_text("Undone: Thrown: 1 and 2 in colour")
    expect(command(page, "enter_1")).to_be_visible()


def test_confetti_falls_on_the_winner_and_not_on_the_loser(party):
    table = party.open_table("versailles", start=False, mode="referee")
    table.host.do("configure", settings={"bot_seconds": 0, "rounds": 1})
    table.sit("Camille")
    table.host.do("start")
    pages = [table.show(party.phone(motion=True), seat) for seat in (1, 2)]
    table.host.act(0, "throw", faces=[6, 1, 2])
    for own, face in (([1, 1], 1), ([3, 3], 3), ([1, 1], 1)):
        table.host.act(0, "throw", own=own, white=[5, 5])
        table.host.act(0, "place", face=face)
    for _ in range(3):
        table.host.act(0, "throw", white=[5, 5])
        table.host.act(0, "place", face=5)
    table.host.act(0, "favour", take="fortune")
    expect(pages[0].locator(".confetti")).to_have_count(1)
    pages[1].locator(".ending").wait_for()
    assert pages[1].locator(".confetti").count() == 0


def test_a_solo_chance_is_exact_or_marked_as_an_estimate(party):
    page = party.phone()
    shown = page.locator(".solo .chance b")
    sit_at(party, page, Game(NAMES[:1], rounds=4, target=8))
    expect(shown).to_have_text("73%")
    sit_at(party, page, Game(NAMES[:1], rounds=4, target=12))
    expect(shown).to_have_text("< 0.1%")
    sit_at(party, page, Game(NAMES[:1], rounds=4, target=8, land_price=1).throw([1] * 4, [2, 3]))
    expect(shown).to_contain_text("≈")
    pick_die(page, 1)
    tap(page, "menu.title")
    tap(page, "versailles.review.title")
    expect(page.locator(".balance b")).to_contain_text(["≈"] * 4)
    expect(page.get_by_text(text(page, "versailles.review.sums"))).to_have_count(0)


def test_a_review_whose_totals_pass_a_hundred_says_why(party):
    page = party.phone()
    sit_at(party, page, Game.until(lambda state: state.phase == "over", NAMES[:2]))
    tap(page, "versailles.review")
    expect(page.locator(".balance")).to_contain_text(re.compile(r"1\d\d pts"))
    expect(page.get_by_text(text(page, "versailles.review.sums"))).to_be_visible()


def test_the_lobby_gives_the_solver_s_odds(party):
    table = party.open_table("versailles", ["Ana"], start=False)
    page = table.show(party.phone())
    known = page.evaluate("import('./client/versailles/lobby.js').then((it) => it.SOLO_ODDS)")
    for target in range(8, 13):
        solved = [solo.odds(Options(rounds=rounds, target=target)) for rounds in range(1, 7)]
        assert known[str(target)] == pytest.approx(solved, abs=5e-7)
        assert [chance == 0 for chance in known[str(target)]] == [one == 0 for one in solved]
    notes = page.locator("[aria-labelledby=rules-title] .note")
    for settings, words in (
        ({"rounds": 4, "target": 8}, "your chance of winning is 73%"),
        ({"rounds": 2}, "8 is out of reach"),
        ({"rounds": 5, "target": 12}, "your chance of winning is 20%"),
        ({"rounds": 4, "target": 10, "land_price": 1}, "With the usual King and price"),
        ({"rounds": 12, "target": 13}, "13 is out of reach"),
    ):
        table.host.do("configure", settings=settings)
        expect(notes.last).to_contain_text(words)
