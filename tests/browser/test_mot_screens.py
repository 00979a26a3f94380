"""The word game's screen says the right thing, and hides nothing on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_problems, layout_problems
from tests.browser.party import LAPTOP, tap
from tests.browser.word_tables import (
    STILL,
    act,
    claim,
    expect_phase,
    field,
    move,
    word_table,
)

MARIES = ("Marie-Christine", "Marie-Claire", "Marie-Charlotte", "Marion", "Marius")

# The characters that are drawn whole, before any ellipsis.
_LEGIBLE = """(names) => names.filter((name) => name.offsetWidth).map((name) => {
    const cut = name.scrollWidth > name.clientWidth;
    const dots = cut ? parseFloat(getComputedStyle(name).fontSize) : 0;
    const edge = name.getBoundingClientRect().right - dots + 1;
    const range = new Range();
    return [...name.textContent].filter((_, place) => {
        range.setStart(name.firstChild, place);
        range.setEnd(name.firstChild, place + 1);
        return range.getBoundingClientRect().right <= edge;
    }).join("");
})"""

_TRANSLATED = """(root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) {
        if (walker.currentNode.parentElement.translate) texts.push(walker.currentNode.data);
    }
    return texts.join(" ").split(/\\P{L}+/u);
}"""


def test_whoever_asks_the_table_has_not_voted_and_can_change_their_mind(party):
    table = word_table(party, ["Ana", "Bo", "Cy"])
    claim(table, 1, "chtu")
    page = table.show(party.phone())
    tap(page, "mot.appeal")
    for vote, tally in (("yes", "0 for, 0 against"), ("no", "1 for, 0 against")):
        expect(page.locator(".mot-ballot")).to_contain_text(tally)
        move(page, f"vote-{vote}").click()
        expect(move(page, f"vote-{vote}")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".mot-ballot")).to_contain_text("0 for, 1 against")


@pytest.mark.parametrize("first_tap", ["more", "number-11"])
def test_a_buzz_waits_for_a_large_number(party, first_tap):
    table = word_table(party, mode="shared", buzz_seconds=100)
    page = table.show(party.phone())
    move(page, "buzz-1").click()
    move(page, first_tap).click()
    table.host.until(
        lambda: (buzz := table.host.play["view"]["buzz"]) and buzz["until"] - buzz["since"] > 499
    )
    if first_tap == "more":
        move(page, "number-12").click()
    move(page, "confirm").click()
    expect(page.locator(".mot-claim")).to_contain_text("Bo")


def test_a_referee_is_told_what_each_undo_took_back_though_a_bot_has_spoken(party):
    settings = STILL | {"bot_pace": 0.01}
    table = party.open_table("mot", bots=["master"], settings=settings, mode="referee")
    page = table.show(party.phone())

    def undo(said):
        tap(page, "undo.ask")
        expect(page.locator(".toast").last).to_contain_text(said)

    # The bot has no word for the first dice, and would call IMPOSSIBLE at once.
    table.host.do("configure", settings={"impossible_seconds": 120})
    for face in "WWX":
        move(page, f"face-{face}").tap()
    tap(page, "mot.start_roll")
    move(page, "buzz-1").tap()
    move(page, "number-7").tap()
    expect_phase(page, "countdown")
    undo("Bo says 7")
    expect(page.locator(".mot-floor")).to_contain_text("Bo")
    undo("Bo is given the floor")
    expect(page.locator(".mot-pad")).to_have_count(0)
    expect(page.get_by_role("img", name="Dice: W, W, X")).to_be_visible()
    undo("W, W, X")
    for face in "CHT":
        move(page, f"face-{face}").tap()
    tap(page, "mot.start_roll")
    expect_phase(page, "countdown")
    undo("C, H, T")
    expect_phase(page, "roll")


def test_a_pause_shows_the_count_at_which_it_stopped(party):
    table = word_table(party, count_seconds=0.5)
    page = table.show(party.phone())
    act(table, 1, "announce", letters=30)
    expect(page.locator(".claimed")).not_to_have_attribute("data-count", re.compile("30|29"))
    tap(page, "pause.ask")
    page.locator(".hold").wait_for()
    assert int(page.locator(".claimed").get_attribute("data-count")) < 29


def test_an_easier_player_is_told_that_one_letter_would_do_and_no_word_is_translated(party):
    table = word_table(party, faces="BRTA", roles={0: "easier"})
    page = table.show(party.phone())
    letters = {"B", "R", "T", "A", "BRT", "bas"}
    assert not letters & set(page.locator(".mot").evaluate(_TRANSLATED))
    claim(table, 0, "bas")
    expect(page.locator(".mot-verdict")).to_have_text("“bas” needs one more of R, T")
    letters.add(page.locator(".mot-headword b").first.inner_text())
    translated = set(page.locator(".mot").evaluate(_TRANSLATED))
    assert "needs" in translated
    assert not letters & translated


@pytest.mark.parametrize(("width", "height", "mode"), [(320, 568, "phones"), (375, 553, "shared")])
def test_a_small_phone_shows_the_scores_and_tells_long_names_apart(party, width, height, mode):
    table = word_table(party, MARIES, mode=mode)
    page = table.show(party.phone({"width": width, "height": height}, language="fr"))
    for place in (".mot-scores", ".mot-buzzers")[: 1 + (mode == "shared")]:
        assert len(set(page.locator(f"{place} .seat-name").evaluate_all(_LEGIBLE))) == len(MARIES)
    scores, controls = (page.locator(f".mot-{it}").bounding_box() for it in ("scores", "controls"))
    assert 0 < scores["y"] < scores["y"] + scores["height"] < controls["y"]
    if mode == "shared":
        move(page, "buzz-1").tap()
        expect(move(page, "impossible")).to_be_in_viewport(ratio=0.99)
    assert layout_problems(page) == []


def test_a_buzzer_answers_to_the_name_that_it_shows(party):
    page = word_table(party, MARIES, mode="shared").show(party.phone(LAPTOP, has_touch=False))
    buzzer = move(page, "buzz-1")
    key = buzzer.locator("kbd").inner_text()
    expect(buzzer).to_have_accessible_name(f"M.-Claire, {key} to buzz")
    expect(buzzer).to_have_accessible_description("Marie-Claire")
    assert axe_problems(page) == []


def test_impossible_stays_in_view_with_the_keyboard_up(party):
    table = word_table(party, faces="WXK")
    page = table.show(party.phone({"width": 320, "height": 290}, language="fr"))
    field(page).tap()
    for part in (".mot-dice", ".mot-word", ".mot-numbers", '[data-move="impossible"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    before = field(page).bounding_box()
    move(page, "impossible").tap()
    expect_phase(page, "countdown")
    assert field(page).bounding_box() == before


def test_the_final_table_names_its_columns_and_confetti_spares_the_loser(party):
    table = word_table(party, target=4)
    tv = table.show(party.tv(motion=True))
    loser = table.show(party.phone(motion=True), seat=1)
    for page in (tv, loser):
        page.evaluate("""() => new MutationObserver(() => {
            window.feted ||= Boolean(document.querySelector(".confetti"));
        }).observe(document.body, {childList: true, subtree: true})""")
    claim(table, 0, "chat")
    for page in (tv, loser):
        expect(page.locator(".mot-columns span")).to_have_text(["Rank", "Player", "Points"])
    assert [page.evaluate("feted") for page in (tv, loser)] == [True, False]


@pytest.mark.parametrize("players", [4, 6])
def test_a_familys_ending_fits_a_tv_and_shows_a_small_phone_its_first_scores(party, players):
    names = ("Mamie Françoise", "Bo", "Cy", "Di", "Eli", "Flo")[:players]
    table = word_table(party, names, faces=None, target=33)
    # A second game brings the tally, and a long one gives each player many rolls.
    for game, winners in enumerate(([0] * 9, [*range(4)] * 8 + [0])):
        if game:
            table.host.do("start")
        for seat in winners:
            claim(table, seat, "chat", faces="CHT")
    tv = table.show(party.tv(language="fr"))
    expect(tv.locator(".mot-taught")).to_have_count(3)
    for part in (".mot-ranking", ".mot-review", ".tally"):
        expect(tv.locator(part)).to_be_in_viewport(ratio=0.99)
    phone = table.show(party.phone({"width": 320, "height": 568}, language="fr"), seat=1)
    expect(phone.locator(".mot-ranking .mot-total").nth(2)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("width", "height"), [(640, 360), (568, 320)])
def test_a_small_phone_held_sideways_shows_all_of_the_ending(party, width, height):
    table = word_table(party, ("Jean-Baptiste Lully", "Bo"), faces="CHT", target=3)
    page = table.show(party.phone({"width": width, "height": height}, language="fr"))
    claim(table, 0, "chat")
    expect(page.locator(".mot-story").get_by_role("button")).to_be_in_viewport(ratio=1)
