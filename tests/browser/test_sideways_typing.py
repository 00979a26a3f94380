"""A phone held sideways, whose keyboard leaves a strip of the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import classes
from tests.browser.checks import layout_problems
from tests.browser.word_tables import act, field, run_down, word_table

FAMILY = ("Ana", "Bo", "Cy", "Di", "Eli")
STRIPS = [(568, 150), (667, 170), (667, 200), (844, 190), (667, 250), (667, 260), (667, 300)]


def race(party, page):
    word_table(party, FAMILY).show(page)


def shared_screen(party, page):
    table = word_table(party, FAMILY, mode="shared")
    act(table, 2, "announce", letters=5)
    run_down(table)
    table.show(page)


def everybody(party, page):
    table = classes.class_table(party, 4, language=page.language)
    classes.throw(table)
    table.show(page)


def lesson(party, page):
    party.visit(page, "#/mot/learn")
    page.set_viewport_size({"width": 667, "height": 170})
    expect(page.locator(".mot-coach")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("position", [race, shared_screen, everybody, lesson])
def test_the_field_and_legible_dice_stay_in_view(party, position):
    page = party.phone(language="fr")
    position(party, page)
    field(page).focus()
    for width, height in STRIPS:
        page.set_viewport_size({"width": width, "height": height})
        # The bar at the side is taller than the strip.
        assert [each for each in layout_problems(page) if "icon-button" not in each] == [], height
        expect(field(page)).to_be_in_viewport(ratio=0.99)
        assert page.locator(".mot-dice:visible").bounding_box()["height"] >= 20, height


def test_a_short_screen_with_no_keyboard_keeps_its_scores(party):
    page = party.phone({"width": 640, "height": 280})
    word_table(party, FAMILY[:2]).show(page)
    expect(page.locator(".mot-scores")).to_be_in_viewport(ratio=0.99)
