"""Versailles on the smallest phones, with the browser's bars showing."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import layout_problems, settle
from tests.browser.court import LONG_NAMES, Game, caption, confirm, pick_die, pick_offer, sit_at
from tests.browser.scenes import versailles as scenes

TWINS = (*LONG_NAMES[2:], "Marie-Christine", "Marie-Claire")

small = pytest.mark.parametrize(
    "size", [{"width": 375, "height": 553}, {"width": 320, "height": 568}], ids=["375", "320"]
)

HIDDEN = """() => {
    const dock = document.querySelector(".dock").getBoundingClientRect();
    const under = [...document.querySelectorAll(".scoreboard, .coach")]
        .filter((part) => part.getBoundingClientRect().bottom > dock.top + 1);
    const cut = [...document.querySelectorAll(".caption, .caption span, .dock")]
        .filter((part) => part.scrollHeight > part.clientHeight + 2);
    return [...under, ...cut].map((part) => part.className || part.textContent);
}"""

# The characters that end before the place of the ellipsis.
LEGIBLE = """(names) => names.map((name) => {
    const text = name.firstChild, range = document.createRange();
    if (name.scrollWidth <= name.clientWidth) return text.data;
    const edge = name.getBoundingClientRect().right - parseFloat(getComputedStyle(name).fontSize);
    return [...text.data].filter((_, index) => {
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().right <= edge;
    }).join("");
})"""


def montespan_won():
    game = Game(TWINS, setup="difficult").put(3, 1, 0)
    for face in (4, 4, 5, 6, 6, 1):
        game.put(face)
    return game


@small
def test_every_kind_of_turn_fits(party, size):
    page = party.phone(size, language="fr")
    for scene in (scenes.fullest, scenes.king, scenes.solo, scenes.referee, scenes.lesson):
        scene(party, page)
        assert layout_problems(page) + page.evaluate(HIDDEN) == [], scene.__name__
        expect(page.locator(".score-table .next:visible")).to_have_count(0)


@small
def test_like_names_stay_distinct_and_a_long_caption_hides_no_score(party, size):
    page = party.phone(size, language="fr")
    sit_at(party, page, montespan_won(), hints=True)
    expect(page.locator("td.chance").first).to_contain_text("%")
    expect(page.locator(".next-prices")).to_be_visible()
    pick_offer(page, "disgrace")
    for names, count in ((".score-table .seat-name", 6), (".offer-name", 5)):
        assert len(set(page.locator(names).evaluate_all(LEGIBLE))) == count
    pick_offer(page, "victim_4")
    confirm(page)
    expect(caption(page)).to_contain_text("quitte la cour")
    settle(page)
    assert page.evaluate(HIDDEN) == []


def test_the_final_table_names_its_columns(party):
    names = ["Influence", "Fortune", "Relances", "Terres", "Titres", "Charges"]
    for page in party.phone({"width": 320, "height": 568}, language="fr"), party.tv(language="fr"):
        scenes.won(party, page)
        labels = page.locator(".final .label")
        expect(labels).to_have_text(names)
        assert all(min(box["width"], box["height"]) > 10 for box in map(_box, labels.all()))
        assert layout_problems(page) == []


def _box(locator):
    return locator.bounding_box()


def test_with_text_at_double_size_a_turn_begins_with_its_button_in_view(party):
    page = party.phone({"width": 320, "height": 568}, language="fr")
    for scene in (scenes.throw, scenes.place, scenes.king):
        scene(party, page)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        expect(page.locator(".dock .primary")).to_be_in_viewport(ratio=0.99)


def test_with_text_at_double_size_a_lesson_shows_its_words_and_a_pick_moves_no_die(party):
    page = party.phone({"width": 360, "height": 640}, language="fr")
    scenes.lesson(party, page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator(".coach")).to_be_in_viewport(ratio=0.99)
    before = page.locator(".hand").bounding_box()
    pick_die(page, 6)
    expect(page.locator(".hand.picked")).to_be_visible()
    assert abs(page.locator(".hand").bounding_box()["y"] - before["y"]) < 10
    page.locator(".scoreboard").evaluate("(scores) => scores.scrollIntoView()")
    tip = page.locator(".coach").inner_text()
    page.locator(".dock .primary").press("Enter")
    expect(page.locator(".coach")).not_to_have_text(tip)
    expect(page.locator(".coach")).to_be_in_viewport(ratio=0.5)


def test_sideways_with_large_text_the_dock_leaves_the_coach_clear(party):
    page = party.phone({"width": 740, "height": 360}, language="fr")
    scenes.lesson(party, page)
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    tip = page.locator(".coach").inner_text()
    pick_die(page, 6)
    page.locator(".dock .primary").press("Enter")
    expect(page.locator(".coach")).not_to_have_text(tip)
    expect(page.locator(".coach")).to_be_in_viewport(ratio=0.99)
    assert "coach surface" not in page.evaluate(HIDDEN)
