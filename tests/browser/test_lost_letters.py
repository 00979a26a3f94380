"""A word of which only the beginning reached the table."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import classes
from tests.browser.led_tables import show
from tests.browser.link import Link
from tests.browser.party import tap, text
from tests.browser.test_mot_mishaps import received
from tests.browser.word_tables import (
    act,
    claim,
    expect_phase,
    expect_scores,
    field,
    move,
    run_down,
    throw,
    wait_for,
    word_table,
)

pytestmark = pytest.mark.needs_server("a link to break")


def told(page):
    """Not `expect`, which would wait for a wrong toast to go."""
    return page.locator(".toast").all_text_contents()


@pytest.mark.parametrize(
    ("arrived", "then"),
    [("ch", "stays"), ("ch", "reloads"), ("ch", "misses a roll"), ("chat", "misses a roll")],
)
def test_a_racer_is_told(party, arrived, then):
    table, page = word_table(party, grace_seconds=0.05), party.phone()
    link = Link(page)
    table.show(page, seat=1)
    move(page, "number-4").click()
    field(page).press_sequentially(arrived)
    received(table, page, 1, arrived)
    link.up, link.down = False, then == "stays"
    field(page).press_sequentially("chat".removeprefix(arrived))
    run_down(table)
    wait_for(table, lambda now: now["phase"] == "roll")
    if then == "reloads":
        page.reload()
    elif then == "misses a roll":
        throw(table, "BRS")
        link.page_end.close()
    is_whole = arrived == "chat"
    expect_scores(page, *((0, 4) if is_whole else (4, 0)))
    assert told(page) == ([] if is_whole else [text(page, "mot.lost_letters", word="chat")])


@pytest.mark.parametrize("arrived", ["ch", "chat"])
def test_a_pupil_who_sent_it_is_told(party, arrived):
    table, page = classes.class_table(party, 2), party.phone()
    link, pupil = Link(page), table.players[0]
    classes.throw(table)
    show(table, page, pupil)
    expect(field(page)).to_be_editable()
    link.up = link.down = False
    field(page).press_sequentially("chat\n")
    classes.hand_in(table.players, [arrived, "chut"])
    table.host.until(lambda: table.host.play["view"]["stage"] != "answer")
    link.page_end.close()
    while not any('"code":"time_is_up"' in message for message in link.heard):
        page.wait_for_timeout(20)
    expect(page.locator(".all-result")).to_be_visible()
    lost = [text(page, "mot.lost_letters", word="chat")]
    assert told(page) == ([] if arrived == "chat" else lost)


def test_a_word_that_replaced_the_tables_own_copy_is_told(party):
    table, page = word_table(party, grace_seconds=0.05), party.phone()
    link = Link(page)
    act(table, 1, "announce", letters=4, text="chut")
    table.show(page, seat=1)
    expect(field(page)).to_have_value("chut")
    link.up = False
    field(page).fill("tach")
    run_down(table)
    expect_scores(page, 0, 4)
    assert told(page) == [text(page, "mot.lost_letters", word="tach")]


@pytest.mark.parametrize("reloads", [False, True])
def test_letters_that_a_dead_socket_delivers_late_do_not_replace_the_word(party, reloads):
    table, page = word_table(party), party.phone()
    link = Link(page)
    table.show(page)
    link.up = False
    field(page).fill("ch")
    (page.reload if reloads else link.page_end.close)()
    received(table, page, 0, "ch")
    field(page).fill("chat")
    received(table, page, 0, "chat")
    act(table, 0, "draft", text="ch")  # from another socket of the same device
    received(table, page, 0, "chat")


def test_after_a_lost_link_the_tab_that_typed_last_keeps_its_word(party):
    table, first = word_table(party), party.phone()
    link = Link(first)
    table.show(first)
    link.up = False
    field(first).fill("chats")
    link.page_end.close()
    received(table, first, 0, "chats")
    second = first.context.new_page()
    second.goto(first.url)
    field(second).fill("chat")
    link.sent.clear()
    received(table, second, 0, "chat")
    while not any('"draft":"chat"' in message for message in link.heard):
        first.wait_for_timeout(20)
    move(first, "give-up").click()
    expect(move(first, "give-up")).to_be_disabled()
    assert not any("chats" in message for message in link.sent)


def test_a_word_taken_back_after_a_reload_is_not_replaced_by_its_beginning(party):
    table, page = classes.class_table(party, 2), party.phone()
    classes.throw(table)
    show(table, page, table.players[0]).reload()
    field(page).fill("ch")
    received(table, page, 0, "ch")
    field(page).fill("chat")
    field(page).press("Enter")
    tap(page, "mot.all.change")
    expect(field(page)).to_have_value("chat")
    page.close()
    assert table.players[0].hello()["private"]["0"]["draft"] == "chat"


def test_a_word_from_another_tab_is_no_loss(party):
    table, page = word_table(party), party.phone()
    table.show(page, seat=1)
    field(page).press_sequentially("cha")
    received(table, page, 1, "cha")
    claim(table, 1, "chut")
    expect_scores(page, 0, 4)
    assert told(page) == []


def test_a_key_after_showing_the_word_is_no_loss(party):
    table, page = word_table(party), party.phone()
    link = Link(page)
    table.show(page, seat=1)
    field(page).press_sequentially("chat\n")
    expect_phase(page, "countdown")
    run_down(table)
    expect_phase(page, "reveal")
    link.down = False
    field(page).press_sequentially("\ns")
    link.page_end.close()
    expect_scores(page, 0, 4)
    assert told(page) == []


def test_in_the_last_second_a_pupils_key_waits_for_no_timer(party):
    table, page = classes.class_table(party, 2), party.phone()
    link = Link(page)
    page.clock.install()
    classes.throw(table)
    show(table, page, table.players[0])
    expect(field(page)).to_be_editable()
    link.down = False  # or the page would learn the true time
    page.clock.pause_at(time.time() + 2)
    page.clock.set_system_time(table.host.play["view"]["deadline"] - 0.5)
    field(page).fill("chat")
    received(table, page, 0, "chat")


@pytest.mark.parametrize("undone", ["a rival's number", "a verdict"])
def test_after_an_undo_the_word_in_the_field_counts(party, undone):
    table, page = word_table(party), party.phone()
    table.show(page, seat=1)
    field(page).press_sequentially("ch")
    move(page, "number-4").click()
    expect_phase(page, "countdown")
    if undone == "a verdict":
        run_down(table)
        act(table, 1, "reveal", word="ch")
        expect_scores(page, 4, 0)
    else:
        act(table, 0, "announce", letters=3)
    field(page).press_sequentially("at")
    table.host.do("ask_undo")
    tap(page, "shell.agree")
    wait_for(table, lambda now: now["phase"] != "roll" and now["claim"]["seat"] == 1)
    received(table, page, 1, "chat")
