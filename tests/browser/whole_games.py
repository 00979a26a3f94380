"""A game of each kind, played to its end through the page of an `Engine`."""

from tests.browser.word_tables import STILL
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need

GAME_SECONDS = 200  # only a failing test waits this long
MY_MOVE = ".stage:not([inert]) .dock.mine:not(.sent)"
_ROLL = """() => {
    const read = (wanted) => [...document.querySelectorAll(wanted)].map((it) => it.textContent);
    const faces = read(".mot[data-phase=search] .mot-felt .mot-die").join("");
    return faces && { faces, scores: read(".mot-score .mot-total") };
}"""


def sit_down(engine, table):
    engine.resize(500, 900)
    engine.visit(f"#/t/{table.code}", token=table.host.token)
    engine.until(lambda: engine.all(".table"), GAME_SECONDS)  # the site starts Python first


def final_state(table):
    table.host.sync()
    state = table.host.play["view"]["state"]
    assert state["phase"] == "over"
    return state


def play_versailles(party, engine, level="easy"):
    settings = {"bot_seconds": 0, "setup": "easy", "rounds": 2}
    table = party.open_table("versailles", ["Ana"], bots=[level], settings=settings)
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


def play_the_word_game(party, engine, names=("Ana", "Bo"), bots=()):
    """Ana knows every word. A person never speaks, and a bot only does on a very slow machine."""
    quick = {"count_seconds": 0.02, "result_seconds": 0.2, "dice": "gentle", "language": "en"}
    settings = STILL | quick | {"target": 8, "bot_pace": 10}
    table = party.open_table("mot", names, bots=bots, settings=settings)
    sit_down(engine, table)

    typed_for = []

    def search():
        """A page may still show a roll that is over. Its word must not go to the next one."""
        if not (roll := engine.evaluate(_ROLL)):
            return
        words = solver.solve(lexicon.load("en"), Need(roll["faces"])).words
        if words and roll not in typed_for:
            engine.fill(".mot-word", words[0])
            typed_for.append(roll)
        engine.click(f"[data-move={'main' if words else 'impossible'}]")

    def play():
        if engine.all(".mot[data-phase=search] .mot-word"):
            search()
        elif engine.all(".mot[data-phase=reveal]"):
            engine.click("[data-move=main]")
        return engine.all(".mot-ranking")

    engine.until(play, GAME_SECONDS)
    ana, bo = final_state(table)["scores"]
    assert max(ana, bo) >= 8 and (bots or bo == 0)
    assert engine.texts(".mot-ranking .mot-total") == [str(max(ana, bo)), str(min(ana, bo))]
    assert engine.own_layout_problems() == []
