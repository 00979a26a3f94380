"""A game of each kind, played through the page in Firefox and in WebKit (see --engine)."""

from tests.browser.word_tables import STILL
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need

GAME_SECONDS = 200  # only a failing test waits this long
MY_MOVE = ".stage:not([inert]) .dock.mine:not(.sent)"


def sit_down(engine, table):
    engine.driver.set_window_size(500, 900)
    engine.visit(f"#/t/{table.code}", token=table.host.token)
    engine.until(lambda: engine.all(".table"))


def final_state(table):
    table.host.sync()
    state = table.host.play["view"]["state"]
    assert state["phase"] == "over"
    return state


def test_versailles_is_played_to_the_end(party, engine):
    settings = {"bot_seconds": 0, "setup": "easy", "rounds": 2}
    table = party.open_table("versailles", ["Ana"], bots=["easy"], settings=settings)
    sit_down(engine, table)

    def play():
        if engine.all(f"{MY_MOVE} .primary:enabled:not([aria-disabled=true])"):
            engine.click(".dock .primary")
        elif engine.all(f"{MY_MOVE}[data-phase=place]"):
            engine.click("button.slot")
        elif engine.all(f"{MY_MOVE}[data-phase=favour]"):
            gift = "button.offer:not(.barred, [data-take=disgrace])"
            engine.click(gift if engine.all(gift) else ".dock [data-do=decline]")
        return engine.all(".ending .final")

    engine.until(play, GAME_SECONDS)
    for seat, sheet in enumerate(final_state(table)["sheets"]):
        shown = engine.texts(f".final [data-seat='{seat}'] [data-score=charges]")
        assert shown == [str(sheet["charges"])]
    assert engine.own_layout_problems() == []


def test_the_word_game_is_played_to_the_end(party, engine):
    quick = {"count_seconds": 0.02, "result_seconds": 0.2, "dice": "gentle", "language": "en"}
    table = party.open_table("mot", settings=STILL | quick | {"target": 8})
    sit_down(engine, table)

    def search():
        faces = "".join(engine.texts(".mot-felt .mot-die"))
        words = solver.solve(lexicon.load("en"), Need(faces)).words
        if words and not engine.all(".mot-word")[0].get_property("value"):
            engine.all(".mot-word")[0].send_keys(words[0])
        engine.click(f"[data-move={'main' if words else 'impossible'}]")

    def play():
        if engine.all(".mot[data-phase=search] .mot-word"):
            search()
        elif engine.all(".mot[data-phase=reveal]"):
            engine.click("[data-move=main]")
        return engine.all(".mot-ranking")

    engine.until(play, GAME_SECONDS)
    ana, bo = final_state(table)["scores"]
    assert (ana >= 8, bo) == (True, 0)
    assert engine.texts(".mot-ranking .mot-total") == [str(ana), "0"]
    assert engine.own_layout_problems() == []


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
