"""Everybody answers, where one screen takes the words of several seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import expect_stage, throw
from tests.browser.led_tables import open_class, show
from tests.browser.link import Link
from tests.browser.party import LAPTOP, SECOND_TAP_MS, control, tap, text
from tests.browser.site_party import on_both


def three_on_one_screen(party, consonants="CHT"):
    """The only roll has just been thrown."""
    options = {"variant": "everybody", "rolls": 1, "language": "en"}
    events = [{"type": "rolled", "consonants": consonants}]
    record = {"format": 1, "game": "mot", "seats": ["Ana", "Bo", "Cy"]}
    return party.open_record(record | {"options": options, "events": events}).show(party.phone())


def open_for_two(party):
    """Ana and Bo share a phone, and the roll is CHT."""
    settings = {"variant": "everybody", "answer_seconds": 600, "language": "en"}
    table = party.open_table("mot", ["Ana"], settings=settings, start=False)
    table.host.do("sit", name="Bo")
    table.host.do("start")
    throw(table)
    return table


def two_on_one_phone(party):
    """The field is ready for Ana's word."""
    page = open_for_two(party).show(party.phone())
    word_of(page, "Ana").focus()
    return page


def word_of(page, name):
    return page.get_by_label(text(page, "mot.all.word_of", name=name))


def turn_to(page, name):
    page.locator(".all-call").get_by_role("button", name=name).click()
    expect(word_of(page, name)).to_be_focused()
    expect(page.locator(".all-call [aria-current=true]")).to_contain_text(name)


def enter_again(page):
    """Late enough to be meant."""
    page.wait_for_timeout(SECOND_TAP_MS + 50)
    page.keyboard.press("Enter")


def expect_marked(page, mark, *names):
    sign = page.get_by_role("img", name=text(page, f"mot.all.{mark}"))
    expect(page.locator(".all-pupil", has=sign).locator(".seat-name")).to_have_text(list(names))


def expect_ranking(page, **scores):
    """In the order given."""
    expect(page.locator(".all-ranking li")).to_contain_text(list(scores))
    expect(page.locator(".all-ranking li > b")).to_have_text([str(n) for n in scores.values()])


@on_both
def test_words_are_entered_in_turn_on_one_screen_and_stay_masked(party):
    page = three_on_one_screen(party)
    for name, word in (("Ana", "catch"), ("Bo", "tchk")):
        entry = word_of(page, name)
        entry.fill(word)
        expect(entry).to_have_css("-webkit-text-security", "disc")
        entry.press("Enter")
    word_of(page, "Cy").fill("itch")
    tap(page, "mot.all.reveal")
    expect(page.locator(".all-ranking li > b")).to_have_text(["3", "1", "0"])
    expect(control(page, "mot.all.refused", count=1)).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("tchk")
    tap(page, "mot.all.next.end")
    expect(page.locator(".all-crown h2")).to_have_text("Well done, Cy!")


@on_both
def test_a_word_that_is_being_entered_keeps_its_seat_through_a_reload(party):
    page = three_on_one_screen(party)
    ana, cy = word_of(page, "Ana"), word_of(page, "Cy")
    turn_to(page, "Cy")
    cy.fill("itc")
    page.reload()
    expect(cy).to_have_value("itc")
    expect(cy).to_have_css("-webkit-text-security", "disc")
    cy.focus()
    page.keyboard.type("h\n")
    expect(page.locator(".all-pupil.done")).to_contain_text("Cy")
    page.reload()
    expect(ana).to_have_value("")
    ana.fill("catch")
    page.reload()
    tap(page, "mot.all.end_roll")
    tap(page, "mot.all.reveal")
    expect_ranking(page, Cy=3, Ana=1, Bo=0)


@on_both
def test_a_tap_on_a_name_loses_no_word_that_was_typed(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").fill("cat")
    turn_to(page, "Ana")
    expect(word_of(page, "Ana")).to_have_value("cat")
    turn_to(page, "Cy")
    expect(word_of(page, "Cy")).to_have_value("")
    page.keyboard.type("itch")
    page.reload()
    turn_to(page, "Ana")
    page.keyboard.type("ch")
    expect(word_of(page, "Ana")).to_have_value("catch")
    turn_to(page, "Bo")
    expect(page.locator(".all-pupil.done")).to_have_count(0)
    expect_marked(page, "has_word_waiting", "Ana", "Cy")
    tap(page, "mot.all.end_roll")
    tap(page, "mot.all.reveal")
    expect_ranking(page, Cy=3, Ana=1, Bo=0)


@pytest.mark.needs_server("a table where each may have a phone")
def test_on_a_shared_phone_a_word_is_changed_while_the_last_is_half_typed(party):
    page = two_on_one_phone(party)
    page.keyboard.type("kitchen\ncat")
    turn_to(page, "Ana")
    page.keyboard.type("itch\n")
    expect(word_of(page, "Bo")).to_have_value("cat")
    expect_stage(page, "answer")
    page.keyboard.type("ch\n")
    expect_ranking(page, Ana=3, Bo=1)


@pytest.mark.needs_server("a table where each may have a phone")
def test_on_a_shared_phone_words_that_are_only_typed_count_when_the_time_is_up(party):
    table = open_for_two(party)
    page = table.show(party.phone())
    word_of(page, "Ana").fill("catch")
    turn_to(page, "Bo")
    page.keyboard.type("itch")
    table.host.act(-1, "end_roll")
    expect_ranking(page, Bo=3, Ana=1)


@pytest.mark.needs_server("a table where each may have a phone")
def test_a_correction_counts_though_the_word_before_it_ends_the_roll(party):
    page = two_on_one_phone(party)
    page.keyboard.type("catch")
    turn_to(page, "Bo")
    page.keyboard.type("kitchen\n")
    expect(page.locator(".all-pupil.done")).to_contain_text("Bo")
    turn_to(page, "Bo")
    page.keyboard.type("itch")
    tap(page, "mot.all.reveal")
    expect_ranking(page, Bo=3, Ana=1)


@on_both
def test_a_player_who_goes_back_to_a_word_neither_sees_nor_erases_it(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").focus()
    page.keyboard.type("itch\n")
    expect(page.locator(".all-pupil.done")).to_contain_text("Ana")
    turn_to(page, "Ana")
    expect(word_of(page, "Ana")).to_have_value("")
    page.keyboard.type("\ncatch\n")
    enter_again(page)
    tap(page, "mot.all.reveal")
    expect_ranking(page, Ana=3, Bo=1, Cy=0)


@pytest.mark.needs_server("a table where each may have a phone")
def test_on_a_shared_phone_a_bounced_enter_does_not_pass_for_the_next_player(party):
    page = two_on_one_phone(party)
    page.keyboard.type("catch\n\n")
    expect_marked(page, "has_answered", "Ana")
    word_of(page, "Bo").press_sequentially("itch\n")
    expect_ranking(page, Bo=3, Ana=1)


@on_both
def test_players_who_share_a_screen_see_who_has_passed_and_can_mend_it(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").press_sequentially("catch\n")
    enter_again(page)
    expect_marked(page, "has_no_word", "Bo")
    turn_to(page, "Bo")
    page.keyboard.type("itch\n")
    expect_marked(page, "has_answered", "Ana", "Bo")


@pytest.mark.needs_server("a link to break")
def test_nobody_is_asked_again_for_a_word_that_awaits_the_network(party):
    page = three_on_one_screen(party)
    link = Link(page)
    page.reload()
    word_of(page, "Ana").focus()
    link.down = False
    page.keyboard.type("catch\nkitchen\nitch\n")
    expect(page.get_by_text(text(page, "mot.all.entered"))).to_be_visible()
    expect_marked(page, "has_word_waiting", "Ana", "Bo", "Cy")
    link.page_end.close()
    expect_marked(page, "has_answered", "Ana", "Bo", "Cy")
    tap(page, "mot.all.reveal")
    expect_ranking(page, Cy=3, Ana=1, Bo=1)


@on_both
def test_a_tap_on_a_masked_word_carries_on_from_its_end(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").fill("kitche")
    page.reload()
    word_of(page, "Ana").tap(position={"x": 20, "y": 20})
    page.keyboard.type("n")
    expect(word_of(page, "Ana")).to_have_value("kitchen")


@on_both
def test_players_who_share_a_screen_can_ask_why_their_words_were_refused(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").focus()
    page.keyboard.type("banana\ntchk\nitch\n")
    tap(page, "mot.all.reveal")
    expect(page.locator(".all-ranking li > b")).to_have_text(["3", "0", "0"])
    expect(page.locator("body")).not_to_contain_text("banana")
    tap(page, "mot.all.refused", count=2)
    lacking, unknown = (page.locator(".all-refused li", has_text=name) for name in ("Ana", "Bo"))
    expect(lacking).to_contain_text("There is no C, H or T in banana.")
    expect(lacking.get_by_role("button")).to_have_count(0)
    expect(unknown).to_contain_text(text(page, "verdict.unknown", word="tchk"))
    unknown.get_by_role("button").click()
    expect(page.locator(".all-refused li")).to_have_count(1)


@pytest.mark.parametrize(
    ("role", "faces", "word", "told"),
    [
        ("normal", "CHTO", "chin", "There is no T in chin."),
        ("normal", "TTSO", "sit", "There are too few Ts in sit."),
        ("normal", "TTSO", "tin", "There is no S in tin."),
        ("harder", "CHTO", "chin", "There is no T or O in chin."),
        ("harder", "CHT*", "tch", "There is no vowel in tch."),
        ("easier", "CHTA", "chin", "There is no A in chin."),
        ("easier", "CHTA", "can", "“can” has too few of the roll’s letters."),
    ],
)
def test_a_refusal_names_the_letters_that_this_player_needed(party, role, faces, word, told):
    roles = {"easier": [0] * (role == "easier"), "harder": [0, 1] if role == "harder" else [1]}
    options = {"variant": "everybody", "rolls": 1, "language": "en"} | roles
    events = [{"type": "rolled", "consonants": faces[:3], "vowel": faces[3]}]
    record = {"format": 1, "game": "mot", "seats": ["Ana", "Bo"]}
    page = party.open_record(record | {"options": options, "events": events}).show(party.phone())
    word_of(page, "Ana").press_sequentially(f"{word}\naaa\n")
    tap(page, "mot.all.reveal")
    tap(page, "mot.all.refused", count=2)
    expect(page.locator(".all-refused li", has_text="Ana")).to_contain_text(told)


@pytest.mark.needs_server("a table where each may have a phone")
def test_guests_who_share_a_phone_can_show_the_host_a_refused_word(party):
    settings = {"variant": "everybody", "answer_seconds": 600, "language": "en"}
    table = party.open_table("mot", ["Ana", "Bo"], settings=settings, start=False)
    table.players[1].do("sit", name="Cy")
    table.host.do("start")
    throw(table)
    host, guests = table.show(party.phone()), table.show(party.phone(), 1)
    host.locator(".mot-word").press_sequentially("itch\n")
    word_of(guests, "Bo").press_sequentially("tchk\ncatch\n")
    tap(guests, "mot.all.refused", count=1)
    tap(guests, "mot.all.ask")
    tap(host, "mot.all.refused", count=1)
    tap(host, "mot.all.accept")
    expect(guests.get_by_text(text(guests, "mot.all.refused.none"))).to_be_visible()


@pytest.mark.needs_server("a table where each may have a phone")
def test_the_refused_words_make_way_for_the_next_roll(party):
    table = open_for_two(party)
    page = table.show(party.phone(LAPTOP, has_touch=False))
    word_of(page, "Ana").press_sequentially("banana\nitch\n")
    tap(page, "mot.all.refused", count=1)
    expect(page.locator(".all-refused")).to_be_visible()
    table.host.act(-1, "next")
    expect_stage(page, "answer")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(word_of(page, "Ana")).to_be_focused()


@pytest.mark.parametrize(("roll", "key"), [("CHT", "nobody"), ("WVJ", "nobody.could")])
def test_a_roll_with_no_word_says_whether_there_was_one_to_find(party, roll, key):
    page = three_on_one_screen(party, roll)
    word_of(page, "Ana").press_sequentially("aaa\naaa\naaa\n")
    tap(page, "mot.all.reveal")
    expect(page.locator(".all-nobody")).to_have_text(text(page, f"mot.all.{key}"))


@pytest.mark.needs_server("a link to break")
def test_a_second_enter_keeps_the_last_word_while_it_is_on_its_way(party):
    page = three_on_one_screen(party)
    link = Link(page)
    page.reload()
    word_of(page, "Ana").focus()
    page.keyboard.press("Enter")
    enter_again(page)
    expect(page.locator(".all-pupil.done")).to_have_count(2)
    link.down = False
    page.keyboard.type("itch\n")
    expect_marked(page, "has_word_waiting", "Cy")
    enter_again(page)
    link.page_end.close()
    tap(page, "mot.all.reveal")
    expect_ranking(page, Cy=3, Ana=0, Bo=0)


@on_both
def test_ending_the_roll_early_waits_for_the_words_on_paper(party):
    page = three_on_one_screen(party)
    tap(page, "mot.all.end_roll")
    control(page, "mot.all.reveal").wait_for()
    word_of(page, "Ana").fill("itch")
    tap(page, "mot.all.reveal")
    expect(page.locator(".all-ranking li > b")).to_have_text(["3", "0", "0"])


@on_both
def test_ending_the_roll_leaves_a_half_typed_word_in_its_field(party):
    page = three_on_one_screen(party)
    word_of(page, "Ana").focus()
    page.keyboard.type("it")
    tap(page, "mot.all.end_roll")
    expect(word_of(page, "Ana")).to_be_focused()
    page.keyboard.type("ch\ncatch")
    tap(page, "mot.all.reveal")
    expect_ranking(page, Ana=3, Bo=1, Cy=0)


@pytest.mark.needs_server("a leader's socket")
def test_a_leader_checks_corrects_and_erases_words_that_were_entered(party):
    settings = {"variant": "everybody", "answer_seconds": 600, "language": "en"}
    table = open_class(party, 0, 3, settings, mode="shared")
    table.host.do("start")
    throw(table)
    first, second, third = (seat["name"] for seat in table.host.room["seats"])
    page = show(table, party.phone(), table.host)
    word_of(page, first).focus()
    page.keyboard.type("itch\ncatc\nchat\n")
    expect(page.locator(".all-pupil.done")).to_have_count(3)
    page.reload()
    turn_to(page, first)
    expect(word_of(page, first)).to_have_value("itch")
    page.keyboard.type("\n")
    turn_to(page, second)
    page.keyboard.type("catch")
    turn_to(page, third)
    word_of(page, third).clear()
    expect_marked(page, "has_word_waiting", second, third)
    page.keyboard.type("\n")
    expect_marked(page, "has_no_word", third)
    expect_marked(page, "has_answered", first)
    tap(page, "mot.all.reveal")
    table.host.until(lambda: table.host.play["view"]["stage"] == "words")
    assert table.host.play["view"]["showing"]["points"] == [3, 1, 0]
