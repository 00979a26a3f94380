"""Solo's ladder, the puzzles and the daily Solo, as a player meets them."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.alone import (
    CHOOSING,
    DAY,
    PLACING,
    careless_game,
    make,
    open_puzzle,
    resume_daily,
)
from tests.browser.court import Game, command, confirm, pick_die, pick_offer, sit_at
from tests.browser.party import control, tap
from tests.browser.site_party import on_both
from toutcourt.versailles import position, rules, solo
from toutcourt.versailles.alone import daily, puzzles
from toutcourt.versailles.events import Options, Reroll

WON_DAY = date(2024, 3, 3)
_ENTRIES = """async (kind) => {
    const journal = await import("./client/progress/journal.js");
    await journal.opened;
    return journal.entries("versailles", kind);
}"""


def entries(page, kind):
    return page.evaluate(_ENTRIES, kind)


def go(page, route):
    page.evaluate("(route) => { location.hash = route }", route)


def shown_position(page):
    return page.url.split("position=")[1].split("&")[0]


def test_the_ladder_has_the_solver_s_odds_and_opens_its_rungs(party):
    page = party.visit(party.phone(), "#/versailles/solo")
    rungs = page.locator("[data-rung]")
    expect(rungs).to_have_count(13)
    terms = [map(int, rung.get_attribute("data-rung").split("-")) for rung in rungs.all()]
    games = [Options(rounds=rounds, target=target) for target, rounds in terms]
    assert all(solo.can_answer(rules.start(options, 1)) for options in games)
    odds = [solo.odds(options) for options in games]
    assert odds == sorted(odds, reverse=True)
    expect(rungs.locator("b")).to_have_text([f"{chance:.2%}" for chance in odds])
    page.locator("[data-rung='9-4']").click()
    expect(page.locator(".goal b")).to_have_text("0 of 9")
    expect(page.locator(".purse .chance b")).to_have_text("39%")


def test_a_won_solo_marks_its_rung_and_its_mistake_comes_back(party):
    game = Game(["Ana"], rounds=5, target=10)
    for event in careless_game(WON_DAY, slips=1).play.events:
        game.do(event)
    assert game.state.ending.winners
    page = party.phone()
    sit_at(party, page, game)
    tap(page, "versailles.challenges", "link")
    expect(page.locator("[data-rung].won")).to_have_attribute("data-rung", "10-5")
    expect(page.locator("[data-rung].next")).to_have_attribute("data-rung", "8-4")
    tap(page, "page.puzzles", "link")
    page.locator("#own a").click()
    expect(page.locator(".alone-title")).to_contain_text("From your game")
    state = position.read(shown_position(page))
    assert state == daily.Game(WON_DAY, "t").play.state
    make(page, state, solo.best_move(state))
    expect(page.locator("[data-verdict=solved]")).to_be_visible()
    go(page, "#/versailles/puzzles")
    expect(page.locator("#own")).to_contain_text("Nothing to retry")


def test_a_wrong_answer_is_explained_and_only_the_first_counts(party):
    page = party.phone()
    open_puzzle(party, page, PLACING)
    expect(page.locator(".dock [data-do=hint], .purse .chance")).to_have_count(0)
    pick_die(page, 1)
    confirm(page)
    expect(page.locator(".weighed.best")).to_contain_text("the King 98% of the time, against 87%")
    expect(page.locator(".weighed.yours")).to_contain_text("gives up 14.1 points")
    tap(page, "versailles.puzzle.board")
    pick_die(page, 6)
    confirm(page)
    expect(page.locator("[data-verdict=solved]")).to_be_visible()
    assert [entry["solved"] for entry in entries(page, "puzzle")] == [False]

    go(page, f"#/versailles/puzzles?position={CHOOSING}")
    pick_offer(page, "charges_1")
    confirm(page)
    expect(page.locator(".weighed.best")).to_contain_text("with the King: take Charges +2")


def test_a_solution_names_the_move_that_it_is_compared_with_and_the_way_on_stays_in_sight(party):
    page = party.phone({"width": 320, "height": 568}, language="fr")
    open_puzzle(party, page, PLACING)
    assert page.locator(".alone-title b").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    tap(page, "versailles.puzzle.solution")
    expect(page.locator(".weighed.second .move")).to_have_text("poser chez la Reine")
    expect(page.locator(".weighed.second .move")).to_be_visible()
    expect(page.locator("[data-verdict] .primary")).to_be_in_viewport(ratio=1)


def test_solved_puzzles_raise_the_grade_and_a_reroll_can_be_the_answer(party):
    page = party.visit(party.phone(), "#/versailles/puzzles")
    tap(page, "versailles.puzzle.start", "link")
    easiest, easy, *_, hardest = puzzles.shipped()
    for text in (*easiest[:2], easy[0]):
        page.wait_for_url(f"**position={text}")
        state = position.read(text)
        page.locator(".dock.mine").wait_for()
        make(page, state, solo.best_move(state))
        expect(page.locator("[data-verdict=solved]")).to_be_visible()
        tap(page, "versailles.puzzle.next")
    state = next(s for s in map(position.read, hardest) if isinstance(solo.best_move(s), Reroll))
    open_puzzle(party, page, position.write(state))
    make(page, state, solo.best_move(state))
    expect(page.locator("[data-verdict=solved]")).to_be_visible()


@on_both
def test_the_daily_ends_with_its_score_and_puzzles(party):
    page, whole = party.phone(), careless_game()
    *earlier, _ = whole.played.split()
    resume_daily(party, page, " ".join(earlier))
    page.locator(".dock.mine").wait_for()
    make(page, daily.Game(DAY, " ".join(earlier)).play.state, whole.play.events[-1])
    points = daily.score(DAY, whole.played).points
    expect(page.locator(".score-of-the-day")).to_have_text(f"{points} out of 100")
    expect(page.locator("#shared")).to_have_text(
        f"Tout Court, Versailles {DAY}: {points}/100 🟥🟩🟩⬛⬛"
    )
    expect(page.locator(".review .mistakes li")).to_have_count(2)
    [kept] = entries(page, "daily")
    assert (kept["date"], kept["points"], kept["most"]) == (str(DAY), points, 100)

    tap(page, "page.puzzles", "link")
    page.locator("#own a").click()
    tap(page, "versailles.puzzle.solution")
    expect(page.locator("[data-verdict=solution] .best")).to_contain_text("place on Monsieur")


@pytest.mark.needs_server("two tabs that play at once")
def test_the_daily_gives_no_help_and_survives_midnight_a_reload_and_a_second_tab(party):
    page = party.phone(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T23:59Z"))
    party.visit(page, "#/versailles/daily")
    tap(page, "versailles.daily.start")
    page.locator(".dock.mine").wait_for()
    confirm(page)
    page.clock.set_fixed_time(datetime.fromisoformat("2024-03-01T00:01Z"))
    page.reload()
    expect(page.locator("button.slot")).to_have_count(6)
    assert not control(page, "undo.ask").count() + command(page, "hint").count()
    other = page.context.new_page()
    other.goto(page.url)
    pick_die(other, daily.Game(DAY, "t").play.state.own[0])
    confirm(other)
    expect(page.locator(".dock[data-phase=throw]")).to_be_visible()
    expect(page.locator(".alone-title")).to_contain_text("29 February 2024")


@pytest.mark.parametrize(("begun", "counts_for"), [(DAY, DAY), ("2024-03-01", "2024-03-01")])
def test_a_daily_that_midnight_cut_in_two_counts_for_its_own_day(party, begun, counts_for):
    page = party.phone(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.fromisoformat(f"{begun}T12:00Z"))
    party.visit(page, f"#/versailles/daily?date={DAY}")
    tap(page, "versailles.daily.start")
    page.locator(".dock.mine").wait_for()
    confirm(page)
    page.clock.set_fixed_time(datetime.fromisoformat("2024-03-01T12:01Z"))
    page.evaluate(
        "(days) => localStorage['toutcourt.versailles.daily.of.first'] = JSON.stringify(days)",
        {str(DAY): careless_game().played},
    )
    page.reload()
    page.locator(".score-of-the-day").wait_for()
    assert [entry["day"] for entry in entries(page, "daily")] == [str(counts_for)]


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ("daily?date=2024-02-30", "not a day"),
        ("daily?date=9999-01-01", "has not come yet"),
        ("puzzles?position=<b>", "not the position"),
    ],
)
def test_a_bad_link_says_why(party, route, words):
    party.tolerate("400")
    page = party.visit(party.phone(), f"#/versailles/{route}")
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
