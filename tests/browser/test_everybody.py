"""Everybody answers, played in browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.classes import class_table, expect_stage, hand_in, seat_of, throw
from tests.browser.led_tables import PUPILS, open_class, show
from tests.browser.link import Link
from tests.browser.party import LAPTOP, Table, control, tap, text
from tests.browser.word_tables import enter_at_once, field, happen
from toutcourt.mot.events import Announce, Expired, Reveal
from toutcourt.table.identity import new_token


@pytest.mark.needs_server("a table to join")
def test_a_class_of_thirty_plays_in_teams_through_a_reload_and_a_restart(party):
    party.tolerate_outage()
    teacher, token = party.phone(LAPTOP, has_touch=False), new_token()
    party.become(teacher, token)
    party.visit(teacher, "#/mot").get_by_role("button", name=text(teacher, "variant.class")).click()
    code = teacher.locator(".class-join .table-code").inner_text()
    code = "".join(code.split())
    table = Table(party, code, party.player(code, token))
    table.host.do("configure", settings={"language": "fr", "rolls": 3, "answer_seconds": 600})
    others = [table.sit(name) for name in PUPILS[:29]]
    phone = party.visit(party.phone(language="fr"), f"#/t/{code}")
    phone.get_by_label(text(phone, "group.first_name")).fill("Margot")
    tap(phone, "group.join")
    expect(phone.locator(".own-name")).to_have_text("Margot")
    table.host.do("deal_teams", teams=6)
    tap(teacher, "lobby.start")
    expect_stage(teacher, "ready")
    board = table.show(party.tv(language="fr"))
    table.sync()
    seats = table.host.room["seats"]
    [ours] = [i for i, s in enumerate(seats) if "Margot" in [m["name"] for m in s["members"]]]
    mates = [player for player in others if seat_of(player) == ours]
    rivals = [player for player in others if player not in mates]

    # The first roll: half a word outlives a reload, and wins.
    throw(table, "CHT")
    field(phone).fill("chu")
    phone.reload()
    expect(field(phone)).to_have_value("chu")
    hand_in(mates, ["chiottes", "tchouk"])
    hand_in(rivals, ["chaton"])
    expect(board.locator(".all-heading")).to_contain_text("29 réponses sur 30")
    field(phone).fill("chut")
    field(phone).press("Enter")
    expect(board.locator(".all-winner").get_by_role("img", name="chut")).to_be_visible()
    expect(board.locator(".all-chip b")).to_have_text(["chaton"])
    expect(board.locator(".all-meaning")).not_to_be_empty()
    expect(phone.locator(".all-result .mot-coin")).to_have_text("+3")
    for page in (board, teacher, phone):
        expect(page.locator("body")).not_to_contain_text(re.compile("chiottes|tchouk"))
    for device in (*rivals, *mates[1::2]):
        device.sync()
        assert "chiottes" not in str(device.heard)

    # The second: the server stops with most words in, and the teacher accepts an odd one.
    tap(teacher, "mot.all.next.roll")
    expect_stage(phone, "answer")
    rivals[0].sync()
    odd = rivals[0].play["view"]["consonants"].lower() + "zzq"
    hand_in(rivals[1:], [""])
    hand_in(rivals[:1], [odd])
    field(phone).fill("zz")
    party.server.restart()
    for player in (table.host, *others):
        player.connect()
    table.host.until(lambda: not table.host.room["pause"])
    # A word that the stop cut off comes back with its phone.
    table.host.until(lambda: all(m["present"] for m in table.host.room["seats"][ours]["members"]))
    expect(phone.get_by_text(text(phone, "table.offline"))).to_have_count(0)
    hand_in(mates, [""])
    expect(teacher.locator(".all-heading")).to_contain_text("29 of 30 have answered")
    expect(field(phone)).to_have_value("zz")
    tap(teacher, "mot.all.end_roll")
    expect(phone.locator(".all-own-word")).to_have_text("zz")
    tap(teacher, "mot.all.refused", count=1)
    tap(teacher, "mot.all.refused.show")
    tap(teacher, "mot.all.accept")
    expect(board.locator(".all-winner").get_by_role("img", name=odd)).to_be_visible()
    tap(teacher, "shell.close")

    # The third, and the end.
    throw(table, "PLN")
    hand_in(others, ["plante"])
    field(phone).fill("plan")
    field(phone).press("Enter")
    tap(teacher, "mot.all.next.end")
    for page in (board, teacher, phone):
        winner = text(page, "mot.all.end.won", names=seats[ours]["name"])
        expect(page.locator(".all-crown h2")).to_have_text(winner)
    expect(board.locator(".all-ranking li > b")).to_have_text(["6", "5", "2", "2", "2", "2"])
    check_screen(board)

    # A pupil's replay has the right words, and no other.
    party.visit(phone, f"#/t/{table.code}/replay")
    for _ in range(2):
        tap(phone, "replay.next")
    expect(phone.locator(".all-chip b")).to_have_text(["chaton"])
    assert party.server.request(f"api/tables/{code}/record").error == "host_only"
    party.visit(teacher, f"#/t/{code}/replay")
    with teacher.expect_download() as download:
        teacher.get_by_label(text(teacher, "end.download")).click()
    assert b"chiottes" in download.value.path().read_bytes()


def test_each_quick_enter_goes_on_to_the_next_team(party):
    table = class_table(party, 0, teams=4, language="fr")
    page = show(table, party.phone(LAPTOP, has_touch=False), table.host)
    throw(table)
    page.locator(".all-entry input").focus()
    page.keyboard.type("chaton\n\nchat\nchute\n")
    tap(page, "mot.all.reveal")
    table.host.until(lambda: table.host.play["view"]["showing"])
    assert table.host.play["view"]["scores"] == [1, 0, 3, 1]


def test_a_race_keeps_a_made_up_word_from_the_class_until_the_leader_accepts_it(party):
    only_cht = {"language": "fr", "week": {"words": ["chat"]}}
    table = open_class(
        party, 2, settings=only_cht | {"result_seconds": 600, "silence_seconds": 600}
    )
    table.host.do("start")
    leader, board = show(table, party.phone(LAPTOP), table.host), table.show(party.tv())
    table.host.until(lambda: table.host.play["view"]["state"]["phase"] == "search")
    happen(table, lambda _: [Announce(0, 6), Expired(), Reveal(0, "tchouk")])
    expect(board.locator(".mot-shown .face-down .mot-tile")).to_have_count(6)
    control(leader, "mot.check").wait_for()
    for page in (board, leader):
        assert "tchouk" not in page.content().lower()
    tap(leader, "mot.check")
    tap(leader, "mot.check.accept", word="tchouk")
    expect(board.locator(".mot-shown").get_by_role("img", name="tchouk")).to_be_visible()


@pytest.mark.needs_server("a link to break")
@pytest.mark.parametrize("command", ["end_roll", "more_time"])
def test_a_command_for_a_roll_that_the_last_answer_has_just_ended_shows_no_error(party, command):
    table, teacher = class_table(party, 2), party.phone()
    link = Link(teacher)
    throw(table)
    show(table, teacher, table.host)
    link.up = False
    tap(teacher, f"mot.all.{command}")
    hand_in(table.players, ["chat"])
    table.host.until(lambda: table.host.play["view"]["stage"] != "answer")
    link.page_end.close()
    while not any('"code":"not_due"' in message for message in link.heard):
        teacher.wait_for_timeout(20)
    teacher.evaluate("new Promise((drawn) => setTimeout(drawn, 200))")
    assert teacher.get_by_text(text(teacher, "error.not_due")).count() == 0


@pytest.mark.needs_server("pupils on other devices")
def test_half_a_word_is_back_in_its_field_when_the_end_of_its_roll_is_undone(party):
    table = class_table(party, 2)
    page = show(table, party.phone(), table.players[0])
    throw(table)
    field(page).fill("chato")
    table.host.sync()
    table.host.act(-1, "end_roll")
    expect(page.locator(".all-own-word")).to_have_text("chato")
    table.host.do("ask_undo")
    expect(field(page)).to_have_value("chato")


@pytest.mark.needs_server("pupils on other devices")
def test_the_leader_alone_can_show_a_hidden_ranking_at_the_end(party):
    table = class_table(party, 2, rolls=1, hide_ranking=True)
    teacher = show(table, party.phone(LAPTOP, has_touch=False), table.host)
    pupil = show(table, party.phone(), table.players[0])
    throw(table, "BRS")
    hand_in(table.players[:1], ["bras"])
    hand_in(table.players[1:], ["bourse"])
    tap(teacher, "mot.all.next.end")
    expect_stage(pupil, "over")
    expect(control(pupil, "mot.all.show_ranking")).to_have_count(0)
    check_screen(teacher)
    tap(teacher, "mot.all.show_ranking")
    won = text(pupil, "mot.all.end.won", names=PUPILS[0])
    expect(pupil.locator(".all-crown h2")).to_have_text(won)
    expect(teacher.locator(":focus")).to_have_text(won)


def test_enter_sends_a_word_that_is_not_drawn_yet(party):
    table = class_table(party, 2)
    page = show(table, party.phone(), table.players[0])
    throw(table)
    enter_at_once(page, "chat")
    expect(page.locator(".all-handed b")).to_have_text("chat")


@pytest.mark.needs_server("a second screen")
@pytest.mark.parametrize("teams", [6, 8])
def test_the_room_can_read_a_long_team_name_whole(party, teams):
    table = class_table(party, 0, teams=teams, rolls=1)
    for seat, name in enumerate(["Les Champions du CM2", "Les Mousquetaires du Roi"]):
        table.host.do("edit_seat", seat=seat, name=name)
    board = table.show(party.tv())
    is_cut = "(n) => n.scrollWidth > n.clientWidth || n.scrollHeight > n.clientHeight * 1.25"

    def check(stage):
        expect_stage(board, stage)
        check_screen(board)
        names = board.locator(".seat-name").all()
        assert len(names) >= teams
        assert not [name.inner_text() for name in names if name.evaluate(is_cut)]

    throw(table)
    check("answer")
    table.host.sync()
    for seat in range(teams):
        table.host.act(seat, "hand_in", word="" if seat else "chat")
    table.host.act(-1, "end_roll")
    expect(board.locator(".all-meaning")).to_be_visible()
    if teams == 6:  # beside the words, more rows leave no room for a second line
        check("words")
    table.host.act(-1, "next")
    check("over")
