"""A game of each kind, played through the page in Firefox and in WebKit (see --engine)."""

from tests.browser.whole_games import play_the_word_game, play_versailles, sit_down
from tests.browser.word_tables import STILL


def test_versailles_is_played_to_the_end(party, engine):
    play_versailles(party, engine)


def test_the_word_game_is_played_to_the_end(party, engine):
    play_the_word_game(party, engine)


def test_a_table_keeps_a_video_playing_and_its_buttons_cannot_be_selected(party, engine):
    sit_down(engine, party.open_table("mot", settings=STILL))
    engine.until(lambda: engine.click(".mot-word") or True)
    video = "() => { const v = document.querySelector('video'); return v && [v.paused, v.muted] }"
    wants_sound = engine.driver.name != "firefox"
    engine.until(lambda: engine.evaluate(video) == [False, not wants_sound])
    selectable = """() => [...document.querySelectorAll("button")].map(
        (button) => getComputedStyle(button).webkitUserSelect)"""
    assert set(engine.evaluate(selectable)) == {"none"}


def test_a_copied_scene_shows_a_fault_in_its_layout(party, engine):
    page = party.visit(party.phone(), "#/credits")
    assert engine.layout_problems(page) == []
    page.locator("h1").evaluate("(title) => { title.style.translate = '400px' }")
    assert any("off the screen" in problem for problem in engine.layout_problems(page))


def test_a_font_size_in_container_units_can_undo_the_zoom(engine):
    engine.visit("#/credits")
    share_of_its_container = """() => {
        document.documentElement.style.zoom = 1.25;
        dispatchEvent(new Event("resize"));
        const box = document.body.appendChild(document.createElement("div"));
        const text = box.appendChild(document.createElement("div"));
        box.style.cssText = "container-type: inline-size; width: 200px";
        text.style.cssText = "font-size: calc(50cqw / var(--font-zoom)); width: 1em";
        return text.getBoundingClientRect().width / box.getBoundingClientRect().width;
    }"""
    assert round(engine.evaluate(share_of_its_container), 2) == 0.5
