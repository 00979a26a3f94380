"""One intention, one effect."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import settle
from tests.browser.court import Game, command, phase, pick_die, sit_at
from tests.browser.fingers import Finger
from tests.browser.link import Link
from tests.browser.party import control, tap, text
from tests.browser.scenes import all_scenes
from tests.browser.word_tables import expect_phase, move, state, word_table

SCENES = all_scenes()
DEVICES = {name: "phone" if (name, "phone") in SCENES else "tv" for name, _ in SCENES}
CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [type=file]"
DESCRIBE = """(control) => [
    control.ariaLabel || control.textContent || control.name,
    Boolean(control.closest("[data-repeats]")),
    control.matches("[type=file], [download], [href]:not([href^='#'])"),
]"""

by_touch_and_mouse = pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
# With motion, the page is drawn a frame after a move is sent, and not as the tap is handled.
still_and_moving = pytest.mark.parametrize("motion", [False, True], ids=["still", "moving"])


@pytest.mark.parametrize(("name", "device"), DEVICES.items())
def test_every_control_is_tapped_twice(party, name, device):
    """Setting a scene again for each control would take too long. So all of them are first tapped
    with the screen kept from hearing, and then in earnest, for as long as they stay on it."""
    page = party.tv() if device == "tv" else party.phone()
    SCENES[name, device](party, page)
    settle(page)
    finger, wrong = Finger(page, touch=False), []
    controls = [(each, *each.evaluate(DESCRIBE)) for each in page.query_selector_all(CONTROLS)]
    for earnest in (False, True):
        page.evaluate("(deaf) => (spot.deaf = deaf)", not earnest)
        finger.touch = earnest and not page.is_tv
        for each, label, repeats, leaves_the_app in reversed(controls):
            if earnest and (repeats or leaves_the_app):
                continue
            if not is_guarded(finger, each, repeats):
                wrong.append(label)
    assert not wrong


def is_guarded(finger, control, repeats, tries=3):
    """A late answer to an earlier tap can move a control, and then it is aimed at again."""
    for _ in range(tries):
        if not (point := finger.aim(control)) or finger.tap_twice(*point) == repeats:
            return True
        if not finger.missed():
            break
    return False


def real_dice(party, page):
    """Versailles with a referee, at the first player's first throw."""
    table = party.open_table("versailles", mode="referee")
    table.host.act(0, "throw", faces=[6, 1])
    table.show(page)
    return table


def tap_twice(page, target, touch):
    target.wait_for()
    finger = Finger(page, touch=touch)
    finger.tap_twice(*finger.aim(target))
    return finger


@by_touch_and_mouse
@pytest.mark.parametrize("mode", ["shared", "referee"])
def test_place_twice_leaves_the_next_players_dice_alone(party, mode, touch):
    page = party.phone()
    if mode == "shared":
        table = sit_at(party, page, Game().throw([2, 6], [4, 4]))
    else:
        table = real_dice(party, page)
        table.host.act(0, "throw", own=[2, 6], white=[4, 4])
    pick_die(page, 6)
    tap_twice(page, command(page, "place"), touch)
    table.sync()
    assert table.host.play["view"]["state"]["phase"] == phase(page) == "throw"
    expect(control(page, "undo.ask")).to_be_enabled()
    if mode == "referee":
        expect(command(page, "erase")).to_be_disabled()


@by_touch_and_mouse
def test_go_twice_does_not_give_up(party, touch):
    table = word_table(party, mode="referee", faces=None)
    page = table.show(party.phone())
    for face in "CHT":
        move(page, f"face-{face}").click()
    tap_twice(page, move(page, "main"), touch)
    assert state(table)["phase"] == "search"


@by_touch_and_mouse
def test_add_twice_seats_one_player_and_a_later_tap_counts(party, touch):
    table = party.open_table("mot", ["Ana"], start=False, mode="shared")
    page = table.show(party.phone())
    page.get_by_label(text(page, "join.other_name")).fill("Bo")
    finger = tap_twice(page, control(page, "join.add"), touch)
    table.sync()
    assert [seat["name"] for seat in table.host.room["seats"]] == ["Ana", "Bo"]
    finger.tap(*finger.aim(control(page, "join.add")))
    expect(page.locator(".seat-row")).to_have_count(3)


def test_the_last_key_of_a_keypad_guards_what_takes_its_place(party):
    page = party.phone()
    real_dice(party, page)
    finger = Finger(page)
    six = finger.aim(command(page, "enter_6"))
    assert finger.tap_twice(*six), "a keypad's key may be tapped twice"
    finger.tap(*finger.aim(command(page, "enter_6")))
    assert not finger.tap_twice(*finger.aim(command(page, "enter_6")))
    assert phase(page) == "place"


def test_a_buzzer_and_a_number_follow_each_other_at_once(party):
    table = word_table(party, mode="shared")
    page = table.show(party.phone())
    finger = Finger(page)
    finger.tap(*finger.aim(move(page, "buzz-0")))
    expect(move(page, "number-5")).to_be_enabled()
    box = move(page, "number-5").bounding_box()
    finger.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_phase(page, "countdown")


@still_and_moving
@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_pressed_twice_places_once(party, key, motion):
    page = party.phone(has_touch=False, motion=motion)
    table = sit_at(party, page, Game().throw([2, 6], [4, 4]))
    pick_die(page, 6)
    command(page, "place").focus()
    keyboard, first = page.context.new_cdp_session(page), time.time()

    def press(at):
        event = {
            "key": key,
            "timestamp": first + at,
            "windowsVirtualKeyCode": 32 if key == " " else 13,
        }
        sign = " " if key == " " else "\r"
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": sign, **event})
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    press(0)
    expect(command(page, "throw")).to_be_enabled()
    press(0.3)
    expect(page.locator(".dock:not(.sent)")).to_have_attribute("data-phase", "throw")
    table.sync()
    assert table.host.play["view"]["state"]["phase"] == "throw"
    press(1)
    expect(command(page, "place")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "button", "sent"),
    [("mot", "[data-move=main]", ".button.sent"), ("versailles", "[data-do=throw]", ".dock.sent")],
)
def test_a_move_is_guarded_at_once_and_drawn_as_sent_a_frame_later(party, game, button, sent):
    page = party.phone(motion=True)
    link = Link(page)
    if game == "mot":
        word_table(party, faces=None).show(page)
    else:
        sit_at(party, page, Game())
    expect(page.locator(button)).to_be_enabled()
    link.up = False
    press = """async (button, sent) => {
        button.click();
        await null;
        return [button.ariaBusy, Boolean(document.querySelector(sent))];
    }"""
    assert page.locator(button).evaluate(press, sent) == ["true", False]
    expect(page.locator(sent)).to_be_visible()


def test_with_the_network_cut_a_control_waits_and_three_taps_add_one_bot(party):
    table, page = party.open_table("mot", start=False), party.phone()
    link = Link(page)
    table.show(page)
    link.up = False
    finger, add = Finger(page), control(page, "people.add_bot")
    point = finger.aim(add)
    for _ in range(3):
        finger.tap(*point)
        expect(add).to_have_css("outline-style", "dashed")
        page.evaluate("spot.pause()")
    add.press("Enter")
    link.page_end.close()
    expect(add).not_to_have_attribute("aria-busy", "true")
    tap(page, "lobby.start")
    expect(page.locator(".table")).to_be_visible()
    table.sync()
    assert [seat["bot"] for seat in table.host.room["seats"]] == [None, None, "medium"]
