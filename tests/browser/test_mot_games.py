"""Whole word games, in each way of playing."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.party import LAPTOP, control, join, tab_to, tap, text
from tests.browser.site_party import on_both
from tests.browser.word_tables import (
    STILL,
    act,
    claim,
    expect_phase,
    expect_scores,
    field,
    move,
    run_down,
    state,
    throw,
    wait_for,
    word_table,
)
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need

pytestmark = pytest.mark.usefixtures("with_motion")

QUICK = STILL | {"count_seconds": 0.02, "dice": "gentle", "language": "en"}


def word_for_the_dice(table, page):
    """Once the page shows them. None if there is no short one."""
    expect_phase(page, "search")
    faces = state(table)["consonants"]
    expect(page.locator(".mot-felt .mot-die")).to_have_text(list(faces))
    solution = solver.solve(lexicon.load("en"), Need(faces))
    return solution.words[0] if solution.words and solution.length <= 6 else None


def expect_winner(page, key, **values):
    expect(page.get_by_role("heading", name=text(page, key, **values))).to_be_visible()


def test_two_phones_and_a_bot_play_to_the_end_through_a_reload_and_a_restart(party):
    party.tolerate_outage()
    settings = QUICK | {"target": 16, "bot_pace": 10}
    table = party.open_table("mot", ["Ana"], settings=settings, start=False)
    pages = [table.show(party.phone()), table.show(party.phone(language="fr"), seat=None)]
    join(pages[1], "Bo")
    table.host.do("add_bot", level="child")
    tap(pages[0], "lobby.start")
    wait_for(table, lambda now: now["rolls"] == 1)

    def restart():
        party.server.restart()
        table.host.connect()

    mishaps = [restart, pages[0].reload]
    while (now := state(table))["phase"] != "over":
        if now["phase"] == "roll":
            tap(pages[table.host.play["view"]["throwers"][0]], "mot.roll")
            wait_for(table, lambda later: later["phase"] != "roll")
        number = state(table)["rolls"]
        page = pages[len(mishaps) == 1]
        word = word_for_the_dice(table, page)
        if number == 1:
            table.host.do("configure", settings={"bot_pace": 0.01})
        elif word:
            field(page).fill(word)
            move(page, "main").click()
            expect_phase(page, "reveal")
            if mishaps:
                mishaps.pop()()
            expect(field(page)).to_have_value(word)
            tap(page, "mot.show")
        else:
            move(page, "impossible").click()
        wait_for(table, lambda later: later["phase"] in ("roll", "over"))
        table.host.do("configure", settings={"bot_pace": 10})

    grid, (winner,) = table.host.play["view"]["grid"], now["finalists"]
    assert ({line["seat"] for line in grid}, mishaps) == ({0, 1, 2}, [])
    for page in pages:
        totals = [str(score) for score in sorted(now["scores"], reverse=True)]
        expect(page.locator(".mot-ranking .mot-total")).to_have_text(totals)
        expect(page.locator(".mot-ranking li").first).to_contain_text(
            table.host.room["seats"][winner]["name"]
        )


def test_phones_and_a_tv_with_a_latecomer_a_vote_and_a_tie_break(party):
    table = word_table(party, ["Ana", "Bo"], target=9, language="en")
    tv, ana = table.show(party.tv()), table.show(party.phone())
    cy = table.show(party.phone(), seat=None)
    join(cy, "Cy")
    expect(cy.get_by_text(text(cy, "mot.status.waiting"))).to_be_visible()

    claim(table, 1, "chtu")
    expect(tv.locator(".mot-verdict")).to_have_text("chtu is not in the dictionary")
    expect(tv.locator(".mot-why")).to_have_text("Bo said 4, so Ana scores 4.")
    act(table, 1, "appeal")
    act(table, 1, "vote", yes=True)
    tap(ana, "mot.vote_yes")
    expect_scores(tv, 0, 4)
    expect(tv.locator(".mot-verdict")).to_have_text("The table accepts this word")

    claim(table, 1, "", letters=9, faces="PLN")
    expect(tv.locator(".mot-status")).to_have_text("Tie-break between Ana and Cy")
    throw(table, "PLN")
    expect(move(cy, "impossible")).to_be_disabled()
    move(ana, "number-6").click()
    field(cy).fill("plan")
    expect(tv.locator(".mot-status")).to_have_text("Ana says 6. Anything shorter?")
    move(cy, "main").click()
    expect(tv.locator(".mot-claim")).to_contain_text("Cy")
    expect(tv.locator(".stage")).not_to_contain_text("plan")
    expect(tv.locator(".stage button, .stage input")).to_have_count(0)
    run_down(table)
    tap(cy, "mot.show")
    expect_winner(cy, "mot.status.won_mine")
    expect_winner(tv, "mot.status.won", name="Cy")
    expect(tv.locator(".mot-rolled")).to_have_text(["Rolled: PLN", "Rolled: CHT", "Rolled: PLN"])


@on_both
def test_one_shared_screen_by_touch_and_by_key(party):
    table = word_table(party, mode="shared", target=8, language="en", dice="gentle")
    page = table.show(party.phone(LAPTOP))
    move(page, "buzz-0").tap()
    expect(move(page, "buzz-1")).to_be_disabled()
    move(page, "number-7").tap()
    expect(move(page, "buzz-1")).to_be_enabled()
    page.keyboard.press("l")
    expect(move(page, "number-7")).to_be_disabled()
    page.keyboard.press("4")
    expect(page.locator(".mot-claim")).to_contain_text("Bo")
    expect(field(page)).to_have_count(0)
    run_down(table)
    expect(field(page)).to_be_focused()
    page.keyboard.type("chtl\n")
    expect_scores(page, 4, 0)

    tap(page, "mot.appeal")
    check_screen(page)
    tap(page, "mot.vote_yes")
    expect_scores(page, 0, 4)
    tap(page, "mot.roll")
    tap(page, "mot.give_up_all")
    expect(page.locator(".mot-verdict")).to_have_text("Nobody spoke")

    tap(page, "mot.roll")
    move(page, "buzz-0").click()
    move(page, "number-5").click()
    run_down(table)
    tap(page, "mot.no_word")
    expect_winner(page, "mot.status.won", name="Bo")


@on_both
def test_a_referee_enters_real_dice_and_undo_mends_a_wrong_entry(party):
    table = word_table(party, mode="referee", faces=None, roles={1: "easier"}, target=3)
    page = table.show(party.phone())
    for face in "CHRA":
        move(page, f"face-{face}").tap()
    tap(page, "mot.start_roll")
    expect(page.get_by_role("img", name="Dice: C, H, R, A")).to_be_visible()
    tap(page, "undo.ask")
    expect_phase(page, "roll")
    page.locator(".mot-felt").focus()
    page.keyboard.type("chz")
    page.keyboard.press("Backspace")
    page.keyboard.type("ta\n")
    expect(page.locator(".mot-needs")).to_contain_text("Bo: A and two of C, H, T")
    move(page, "buzz-1").tap()
    move(page, "number-3").tap()
    run_down(table)
    field(page).fill("tac")
    tap(page, "mot.show")
    expect_winner(page, "mot.status.won", name="Bo")


def test_a_whole_game_by_keyboard_alone(party):
    table = party.open_table("mot", settings=QUICK | {"target": 6})
    page = table.show(party.phone(LAPTOP, has_touch=False))
    table.players[1].close()
    expect(field(page)).to_be_focused()
    wait_for(table, lambda now: now["rolls"] == 1)

    expect_phase(page, "search")
    expect(move(page, "impossible")).to_be_enabled()
    tab_to(move(page, "impossible"))
    page.keyboard.press("Space")
    expect_scores(page, 3, 0)
    tab_to(move(page, "main"))
    while state(table)["phase"] != "over":
        expect_phase(page, "roll")
        expect(move(page, "main")).to_be_enabled()
        page.keyboard.press("Enter")
        word = word_for_the_dice(table, page)
        expect(field(page)).to_be_focused()
        if word:
            page.keyboard.type(f"{word}\n")
            expect_phase(page, "reveal")
        else:
            expect(move(page, "impossible")).to_be_enabled()
            tab_to(move(page, "impossible"))
        page.keyboard.press("Enter")
        wait_for(table, lambda now: now["phase"] in ("roll", "over"))
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()


@on_both
def test_the_lesson_teaches_by_its_own_words_and_forgives_a_slip(party):
    page = party.visit(party.phone(language="fr"), "#/mot/learn")
    coach = page.locator(".mot-coach")

    def hear(key, **values):
        expect(coach).to_have_text(text(page, f"mot.lesson.{key}", bot="Gaston", **values))

    def answer(word):
        field(page).fill(word)
        hear("typed", letters=len(word))
        move(page, "main").click()
        tap(page, "mot.show")

    hear("welcome")
    token = page.evaluate("JSON.parse(localStorage.getItem('toutcourt.token'))")
    learner = party.player(page.url.rpartition("/")[2], token)
    learner.do(
        "configure", settings={"count_seconds": 0.02, "bot_pace": 0.05, "impossible_seconds": 0}
    )
    tap(page, "mot.roll")
    hear("announce.search", hint="chat")
    answer("chtu")
    hear("again", hint="chat")
    tap(page, "mot.roll")
    hear("announce.search", hint="chat")
    answer("chat")
    hear("interrupt.roll")
    tap(page, "mot.roll")
    hear("interrupt.countdown", letters=8, hint="plan")
    answer("plan")
    hear("penalty.roll")
    tap(page, "mot.roll")
    hear("impossible.roll")
    tap(page, "mot.roll")
    move(page, "impossible").click()
    hear("done.roll", target=36)
    expect_scores(page, 14, 4)
    tap(page, "mot.roll")
    expect(coach).to_have_count(0)
    learner.sync()
    assert not learner.room["settings"]["lesson"]


def test_a_replay_shows_each_moment_and_no_control(party):
    table = word_table(party, target=4, language="en")
    act(table, 1, "announce", letters=6)
    claim(table, 0, "chat")
    page = party.visit(party.phone(), f"#/t/{table.code}/replay")
    seen = []
    while control(page, "replay.next").is_enabled():
        seen.append(page.locator(".mot-status").inner_text())
        tap(page, "replay.next")
    assert "Bo says 6. Anything shorter?" in seen
    assert "Ana says 4. Anything shorter?" in seen
    expect_winner(page, "mot.status.won", name="Ana")
    expect(page.locator(".mot button, .mot input")).to_have_count(0)
