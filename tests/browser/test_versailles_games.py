"""Whole games of Versailles, in each way of playing."""

import json
import re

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
    due,
    phase,
    pick_die,
    pick_offer,
    play_to_the_end,
    score,
    sit_at,
    tap_a_move,
)
from tests.browser.party import SMALL_PHONE, tab_to, tap, text
from tests.browser.site_party import on_both
from toutcourt.versailles import lesson

pytestmark = pytest.mark.usefixtures("with_motion")

QUICK = {"bot_seconds": 0, "setup": "easy"}


def expect_the_tables_ending(table, page, seat=None):
    table.host.connect()
    state = table.host.play["view"]["state"]
    winners = state["ending"]["winners"]
    title = text(page, "versailles.end.everybody_loses")
    if winners == [seat]:
        title = text(page, "versailles.end.you_win")
    elif winners:
        title = text(page, "versailles.end.wins", name=table.host.room["seats"][winners[0]]["name"])
    expect(page.locator("#verdict")).to_have_text(title)
    for index, sheet in enumerate(state["sheets"]):
        cell = page.locator(f".final [data-seat='{index}'] [data-score=charges]")
        expect(cell).to_have_text(str(sheet["charges"]))


def dice_in_hand(page):
    page.locator("button.slot").first.wait_for()
    return page.locator("button.slot").evaluate_all("all => all.map((die) => die.ariaLabel)")


def play_until_dice_show(pages, round_number):
    while True:
        page = due(*pages)
        if phase(page) == "place" and page.locator(".round b").inner_text() == str(round_number):
            return page
        tap_a_move(page)


def test_two_phones_and_a_bot_play_through_a_reload_and_a_restart(party):
    party.tolerate_outage()
    table = party.open_table("versailles", bots=["easy"], settings=QUICK)
    pages = [table.show(party.phone(), 0), table.show(party.phone(language="fr"), 1)]

    page = play_until_dice_show(pages, 2)
    thrown = dice_in_hand(page)
    page.reload()
    assert dice_in_hand(page) == thrown

    page = play_until_dice_show(pages, 4)
    thrown = dice_in_hand(page)
    for player in table.players:
        player.close()
    party.server.restart(kill=True)
    page.reload()
    assert dice_in_hand(page) == thrown

    play_to_the_end(*pages)
    for seat, page in enumerate(pages):
        expect_the_tables_ending(table, page, seat)
    assert table.host.play["view"]["state"]["round"] == 6


def test_a_couple_on_one_phone_and_a_friend_play_before_a_tv_and_a_spectator(party):
    table = party.open_table("versailles", ["Léa"], settings=QUICK | {"rounds": 1}, start=False)
    table.host.do("sit", name="Léa")
    table.sit("Bo")
    table.host.do("start")
    couple, friend = table.show(party.phone(), 0), table.show(party.phone(), 1)
    tv, spectator = table.show(party.tv()), table.show(party.phone(), None)

    page = play_until_dice_show([couple, friend], 1)
    for watcher in (tv, spectator):
        expect(watcher.locator(".dock[data-phase=place] .d6")).to_have_count(6)
        expect(watcher.locator(".stage button")).to_have_count(0)
    expect((friend if page is couple else couple).locator("button.slot")).to_have_count(0)
    assert len(set(tv.locator("tbody .seat-name").all_inner_texts())) == 3

    play_to_the_end(couple, friend)
    for watcher in (couple, tv, spectator):
        expect_the_tables_ending(table, watcher)
    expect_the_tables_ending(table, friend, seat=2)
    expect(tv.locator(".stage :is(button, a)")).to_have_count(0)


@on_both
def test_one_screen_is_passed_round_and_the_game_is_then_replayed(party):
    table = party.open_table("versailles", settings=QUICK | {"rounds": 1}, mode="shared")
    page = table.show(party.phone(SMALL_PHONE))
    called = set()

    def move(page):
        called.add(page.locator(".status h2").inner_text().split(",")[0])
        tap_a_move(page)

    play_to_the_end(page, move=move)
    assert called == {"Ana", "Bo"}
    expect_the_tables_ending(table, page)

    tap(page, "end.replay", role="link")
    while not page.locator(".pile").count():
        tap(page, "replay.next")
    expect(page.locator(".stage button")).to_have_count(0)
    check_screen(page)
    tap(page, "replay.last")
    expect_the_tables_ending(table, page)


def enter(page, *faces):
    for face in faces[:-1]:
        command(page, f"enter_{face}").click()
    confirm(page, command(page, f"enter_{faces[-1]}").click)


def place(page, face):
    pick_die(page, face)
    confirm(page)


@on_both
def test_a_referee_enters_real_dice_mends_them_and_settles_the_favours(party):
    settings = {"bot_seconds": 0, "rounds": 1}
    page = party.open_table("versailles", settings=settings, mode="referee").show(party.phone())
    enter(page, 4, 4)
    expect(caption(page)).to_contain_text("Every die is matched")
    enter(page, 2, 5)
    expect(page.locator(".status h2")).to_have_text("Bo, your throw")

    enter(page, 3, 3, 3, 3)
    confirm(page, lambda: tap(page, "undo.ask"))
    command(page, "enter_6").click()
    command(page, "erase").click()
    enter(page, 2, 4, 5, 5)
    assert dice_in_hand(page) == ["Coloured 2", "Coloured 4", "White 5", "White 5"]
    place(page, 2)
    for faces in ((1, 1, 1, 1), (4, 5, 5), (5, 5)):
        enter(page, *faces)
        place(page, faces[0])

    pick_offer(page, "fortune_2")
    confirm(page)
    expect(page.locator("button.offer[data-take=titles_1]")).to_contain_text("Costs 1 Fortune")
    command(page, "buy_land").click()
    confirm(page)
    expect(score(page, 1, "lands")).to_have_text("1")
    expect(page.locator("button.offer[data-take=titles_1]")).to_contain_text("Free")
    pick_offer(page, "titles_1")
    confirm(page)

    expect(page.locator(".proclamation")).to_have_text(
        "Bo wins!Charges were level, so Titles decide."
    )
    bo_rolled = page.locator(".dice-tally tbody tr").nth(1).locator("td")
    expect(bo_rolled).to_have_text(["0", "1", "0", "2", "6", "0", "4.4"])


@on_both
def test_solo_is_played_on_hints_and_reviewed(party):
    def late_and_open(state):
        sheet = state.sheets[0]
        return (state.round, state.phase, sheet.titles + sheet.charges) == (6, "throw", 8)

    page = party.phone()
    table = sit_at(party, page, Game.until(late_and_open, NAMES[:1]))
    exact = party.server.request(f"api/tables/{table.code}/chances").json["chances"][0]
    shown = page.locator(".solo .chance b")
    expect(shown).to_contain_text("%")
    assert abs(float(shown.inner_text().rstrip("%")) - exact * 100) <= 0.5
    expect(page.locator(".goal b")).to_have_text("8 of 10")

    def follow_the_hint(page):
        if phase(page) != "throw":
            command(page, "hint").click()
            expect(caption(page)).to_contain_text("Best: ")
        confirm(page)

    play_to_the_end(page, move=follow_the_hint)
    table.host.connect()
    won = table.host.play["outcome"]["winners"] == [0]
    title = "versailles.end.solo_won" if won else "versailles.end.solo_lost"
    expect(page.locator("#verdict")).to_have_text(text(page, title))

    tap(page, "versailles.review")
    expect(page.locator("svg.chances .mark")).to_have_count(3)
    costliest = party.server.request(f"api/tables/{table.code}/review").json["seats"][0][
        "costliest"
    ]
    assert all(mistake["round"] < 6 for mistake in costliest), "a hint was not the best move"
    rounds = [re.compile(f"Round {mistake['round']}−") for mistake in costliest]
    expect(page.locator(".mistakes .when")).to_contain_text(rounds)
    expect(page.locator(".balance dt")).to_contain_text(["The dice", "Own decisions"])


def test_a_whole_game_by_keyboard_alone(party):
    table = party.open_table("versailles", ["Ana"], bots=["easy"], settings=QUICK | {"rounds": 2})
    page = table.show(party.phone(has_touch=False))
    tab_to(page.locator(".dock .primary"), presses=20)

    def move(page):
        assert page.locator(".dock :focus").count(), "the focus was lost"
        if phase(page) != "throw":
            wanted = "button.slot" if phase(page) == "place" else "[data-do=decline]"
            tab_to(page.locator(wanted), "Shift+Tab", presses=20)
            page.keyboard.press("Space")
            tab_to(page.locator(".dock .primary"), presses=20)
        confirm(page, lambda: page.keyboard.press("Enter"))

    play_to_the_end(page, move=move)
    expect_the_tables_ending(table, page, seat=0)
    expect(page.locator("#verdict")).to_be_focused()


@on_both
def test_a_newcomer_follows_the_lesson_and_goes_on_to_a_real_game(party):
    page = party.visit(party.phone(SMALL_PHONE, language="fr"), "#/versailles/learn")
    page.locator(".coach").wait_for()
    token = json.loads(page.evaluate("localStorage['toutcourt.token']"))
    party.player(page.url.rsplit("/")[-1], token).do("configure", settings={"bot_seconds": 0})
    told = []

    def do_as_told(page):
        told.append(page.locator(".coach").inner_text())
        if len(told) == 2:
            character(page, 5).click()
            expect(command(page, "place")).to_be_disabled()
        if not page.locator(".primary.taught").count():
            page.locator(".middle .taught").first.click()
        confirm(page, page.locator(".primary.taught").click)

    play_to_the_end(page, move=do_as_told)
    tips = dict.fromkeys(line.tip for line in lesson.SCRIPT if line.tip not in ("lead", "fortune"))
    assert told == [text(page, f"versailles.lesson.{tip}") for tip in tips]
    expect(page.locator("#verdict")).to_have_text(text(page, "versailles.end.you_win"))
    check_screen(page)
    tap(page, "versailles.lesson.play")
    expect(page.locator(".court:not(.guided) .round")).to_contain_text("Manche 1 sur 6")
