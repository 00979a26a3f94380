"""Whole games by random keys and lines, with no screen: every position must fit and be told."""

from random import Random

import pytest

from toutcourt.errors import Refused
from toutcourt.i18n import LANGUAGES
from toutcourt.table import clock, log, messages, requests
from toutcourt.table.identity import Caller
from toutcourt.table.table import Table
from toutcourt.terminal import look
from toutcourt.terminal.front import SlowJob, panel_for
from toutcourt.terminal.opening import NewGame, first_entry
from toutcourt.terminal.scene import Scene

LONG = "Maximilien-Alexandre 漢字"
FREE_LINES = 24 - 2 - 2  # less the title and the keys, and two lines of log
MOT_KEYS = [*"slcaté34 !?+1", "enter", "backspace", "delete"]
COURT_KEYS = [*"123456789rab ", "enter", "enter"]
GAMES = {
    "word game alone": NewGame("mot", ["Ana"], ["hard"], settings={"target": 20}),
    "word game for 24": NewGame(
        "mot",
        [LONG] * 3,
        ["child"] * 21,
        settings={"target": 9},
        profiles=[(LONG, {"role": "easier"})],
    ),
    "solo": NewGame("versailles", ["Ana"], []),
    "court of six": NewGame("versailles", [LONG] * 4, ["easy"] * 2, "family", {"rounds": 2}),
}


class Bench:
    """A table with a clock that jumps."""

    def __init__(self, wanted, language):
        self.table, self.now, self.rng = Table("12345678"), 0.0, Random(7)
        self.table.apply(log.Entry(0, first_entry(wanted)))
        self.scene = Scene(self.table, wanted.game, language)
        self.panel = panel_for(self.scene)
        self.lines = self.panel.lines
        self.told = []
        self.send([messages.Resume()])

    def store(self, entry):
        if entry:
            self.told += self.lines.tell(self.table.apply(entry).news)

    def send(self, requested):
        for message in requested:
            caller = Caller(self.table.host, "here")
            self.store(requests.decide(self.table, caller, message, self.now, self.rng))

    def press(self, *keys):
        for key in keys:
            self.send(self.panel.press(key))

    def wait(self, seconds):
        self.now += seconds
        while (alarm := clock.next_alarm(self.table)) and alarm.at <= self.now:
            self.store(clock.ring(self.table, alarm, alarm.at, self.rng, alarm.job and alarm.job()))
        self.send([messages.Resume()])

    def drawn(self):
        return f"{self.panel.above(self.now)}\n{self.panel.below(self.now)}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("wanted", GAMES.values(), ids=GAMES)
def test_every_position_fits_the_screen(wanted, language):
    bench, version = Bench(wanted, language), None
    keys = MOT_KEYS if wanted.game == "mot" else COURT_KEYS
    for _ in range(5000):
        if version != bench.table.version:
            version = bench.table.version
            rows = [*bench.panel.above(bench.now).split(allow_blank=True)]
            rows += bench.panel.below(bench.now).split(allow_blank=True)
            assert len(rows) <= FREE_LINES
            assert max(row.cell_len for row in rows) <= look.WIDTH
            assert all([*bench.lines.describe(), *bench.lines.question(), *bench.panel.keys()])
        if not bench.table.running:
            break
        try:
            bench.press(bench.rng.choice(keys))
        except Refused as refusal:
            assert refusal.text(language)
        bench.wait(0.7)
    assert bench.table.match.outcome
    assert all(bench.told)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["mot", "versailles"])
def test_the_help_fits_the_screen(game, language):
    scene = Scene(Table(""), game, language)
    keys = (f"terminal.{game}.rules", f"terminal.{game}.keys", "terminal.help.screen")
    paragraphs = [paragraph for key in keys for paragraph in scene.paragraphs(key)]
    assert sum(1 + len(look.wrap(paragraph)) for paragraph in paragraphs) <= FREE_LINES


def solo_with_a_reroll():
    bench = Bench(NewGame("versailles", ["Ana"], [], settings={"hints": True, "rounds": 12}), "en")
    while not bench.scene.view.may_reroll:
        state = bench.scene.view.state
        if state.phase == "favour":
            menu = bench.lines.menu()
            line = next((n for n in menu if "Rerolls" in menu[n].words), str(len(menu)))
        else:
            line = str(min(state.own + state.white)) if state.phase == "place" else ""
        bench.send(bench.lines.command(line))
    return bench


def test_keys_and_a_line_reroll_the_same_dice():
    bench = solo_with_a_reroll()
    state = bench.scene.view.state
    typed = bench.lines.command(f"R {state.own[1]}, w{state.white[0]}")
    bench.press("r", "a", "b", "a", "e")
    assert "[★ B]" in bench.drawn() and "[○ E]" in bench.drawn() and "[★ A]" not in bench.drawn()
    assert bench.panel.press("enter") == typed
    bench.send(typed)
    assert "Ana spends a Reroll on 2 dice." in bench.told


def test_a_hint_is_put_in_words():
    (slow_job,) = solo_with_a_reroll().panel.press("?")
    assert isinstance(slow_job, SlowJob)
    assert slow_job.words(slow_job.job()).startswith(("Hint: place on", "Hint: reroll"))


@pytest.mark.parametrize("people", [["Ana"], ["Ana", "Bo"]])
def test_a_refused_word_is_accepted_and_a_good_one_withdrawn(people):
    for is_good, key, scores in ((False, "+", (4, 0)), (True, "delete", (0, 4))):
        wanted = NewGame("mot", people, ["child"] * (2 - len(people)), settings={"bot_pace": 10})
        bench = Bench(wanted, "en")
        bench.press(" ")
        word = bench.scene.view.state.consonants.lower() + "q"
        if is_good:
            # No host may add a word once the dice are known, so it goes straight into the log.
            bench.store(log.Entry(bench.now, [log.Adjusted("mot", {"added": [word]})]))
        bench.press(*"s4"[-len(people) :])
        bench.wait(4)
        bench.press(*word, "enter")
        assert bench.scene.view.state.scores == scores[::-1]
        bench.press(key)
        assert bench.scene.view.state.scores == scores
