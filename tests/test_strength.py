"""Bots' strengths from 1 to 100, and the rating that follows a person along them."""

import json
import subprocess
import sys
from random import Random

import pytest

from benchmarks.even import my_level
from tests.table.driver import Driver
from tests.versailles.positions import played, position, variants, with_any_scores
from toutcourt import catalog, rating, simulate
from toutcourt.engines import director_of
from toutcourt.errors import Refused
from toutcourt.mot import bots as word_bots
from toutcourt.table import messages
from toutcourt.versailles import bots, rules
from toutcourt.versailles.events import Favour, Place
from toutcourt.versailles.state import KING, MONSIEUR, Sheet

OFF_THE_SCALE = (0, 101, 4.5, -3, "0", "101", "4.5", "1e1", "٤٠", "")


def share(game, pair, games, **options):
    won, lost = (rate.count for rate in simulate.run(game, pair, games=games, options=options).wins)
    return won / (won + lost)


@pytest.mark.parametrize(
    ("weaker", "language", "dice"),
    [(1, "fr", "gentle"), (30, "en", "printed"), (60, "fr", "printed"), (90, "en", "gentle")],
)
def test_ten_points_are_as_wide_anywhere_in_the_word_game(weaker, language, dice):
    """Two gaps of 55 to 78% make 60 to 94%, and take a quarter of the games to tell."""
    assert 0.6 < share("mot", (weaker + 10, weaker), 150, language=language, dice=dice) < 0.94


@pytest.mark.parametrize("weaker", [1, 35, 70])
def test_twenty_points_are_as_wide_anywhere_in_versailles(weaker):
    assert 0.55 < share("versailles", (weaker + 20, str(weaker)), 300) < 0.78


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_named_level_plays_as_its_strength_does(game):
    named = director_of(game).scale.named
    assert tuple(named) == director_of(game).levels and named["master"] == 100
    by_name, by_number = (
        simulate.run(game, pair, games=2).games
        for pair in (("easy", "medium"), (named["easy"], named["medium"]))
    )
    assert by_name == by_number


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("level", OFF_THE_SCALE)
def test_what_is_off_the_scale_is_refused_with_the_scale(game, level):
    table = Driver(game)
    for ask in (
        lambda: simulate.run(game, (level, 50), games=1),
        lambda: table.send("ana", messages.AddBot(level)),
        lambda: bots.make_bot(level),
        lambda: word_bots.think(level, None, None, None),
    ):
        with pytest.raises(Refused, match="master, 1, 2, 3… 100"):
            ask()


def test_a_table_takes_a_number_or_its_digits_and_keeps_it_for_the_other_game():
    table = Driver.started("mot", ["ana", "bo"], [40, "07"])
    table.send("bo", messages.StandIn(1, 12))
    table.send("ana", messages.EditSeat(2, level=100))
    table.send("ana", messages.ToLobby())
    table.send("ana", messages.Start("versailles"))
    assert [seat.bot for seat in table.reloaded().seats] == [None, "12", "100", "7"]


def test_hint_takes_a_strength():
    def hint(bot):
        events = [{"type": "rolled", "own": [1, 6, 6, 6], "white": [1, 6]}]
        record = {"format": 1, "game": "versailles", "seats": ["Ana"], "events": events}
        command = [sys.executable, "-m", "toutcourt", "hint", "-", "--json", "--bot", bot]
        return subprocess.run(command, input=json.dumps(record).encode(), capture_output=True)

    assert json.loads(hint("1").stdout)["event"] == {"type": "place", "seat": 0, "face": 6}
    refused = hint("4.5")
    assert refused.returncode == 2 and b"100" in refused.stderr


@pytest.mark.parametrize("seats", range(1, 7))
def test_every_way_of_thinking_plays_legally_at_any_table(seats):
    rng = Random(seats)

    def choose(state, rng):
        move = bots.decide(rng.choice((1, 20, 60, 90, 90)), state, rng.getrandbits(32))
        assert move in rules.legal(state, state.turn)
        return move

    for options in rng.sample(list(variants(seats)), 4):
        assert played(with_any_scores(options, seats, rng), rng, choose)[-1].ending


def test_a_small_child_misses_a_tie_and_takes_coins_before_land():
    tie = position([Sheet(2, lands=2)] * 2, {KING: (0, 0, 1)}, own=(4, 6), rounds=1)
    assert [bots.decide(level, tie, 0) for level in (1, 90)] == [Place(0, 6), Place(0, 4)]
    gift = position([Sheet(2)] * 2, {MONSIEUR: (1, 0, 0)})
    assert bots.decide(1, gift, 0) == Favour(0, "fortune")


def test_strengths_up_to_90_need_no_numpy():
    script = """
import sys
from toutcourt.versailles import bots, rules
from toutcourt.versailles.events import Options, Rolled
state = rules.apply(rules.start(Options(), 1), Rolled((1, 2, 3, 4), (5, 6)))[0]
assert all(bots.decide(level, state, 0) for level in range(1, 91)) and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("game", "player"),
    [("mot", "young reader, fr"), ("mot", "fast guesser, en"), ("versailles", "greedy")],
)
def test_a_fixed_player_wins_about_half_from_the_sixth_game(game, player):
    rng = Random(0)
    careers = [list(my_level.career(game, my_level.DUELS[game][player], rng)) for _ in range(15)]
    assert 0.4 < my_level.won(careers, range(6, 21)).share < 0.6


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_it(game):
    scale, rng = director_of(game).scale, Random(1)
    mine = rating.first(scale)
    for _ in range(500):
        lead = rng.uniform(-3, 3)
        before, mine = mine, rating.after(mine, scale, [(rng.randint(1, 100), lead)])
        assert (mine.mu - before.mu) * lead >= 0 and 0 < mine.sigma <= scale.doubt


@pytest.mark.parametrize("game", catalog.GAMES)
def test_no_first_game_sends_a_newcomer_to_an_end_of_the_scale(game):
    scale = director_of(game).scale
    moved = [rating.after(rating.first(scale), scale, [(scale.first, lead)]) for lead in (-9, 9)]
    assert [each.strength - scale.first for each in moved] == [-25, 25]


def finish(table):
    while table.table.running:
        table.ring()
    return table.table.listed().bouts


def alone(*levels, **settings):
    """The turn clock moves for Ana."""
    return Driver.started("versailles", ["ana"], levels, rounds=1, turn_seconds=5, **settings)


def test_a_fair_game_counts_against_each_bot_once_it_is_over():
    table = alone("easy", 60)
    assert table.table.listed().bouts == ()
    table.disconnect("ana")
    table.connect("ana")
    assert table.table.pause is None
    bouts = finish(table)
    assert [strength for strength, _ in bouts] == [bots.SCALE.named["easy"], 60]
    table.send("ana", messages.EditSeat(1, level=5))
    table.send("ana", messages.Start())
    assert table.game(0).bouts == bouts and table.table.listed().bouts == ()


@pytest.mark.parametrize(
    "help_taken",
    [
        [messages.Configure(settings={"hints": on}) for on in (True, False)],
        [messages.StandIn(0, 90), messages.TakeBack(0)],
        [messages.EditSeat(1, level=1), messages.EditSeat(1, level=60)],
    ],
)
def test_a_game_does_not_count_if_it_was_unfair_even_for_a_moment(help_taken):
    table = alone(60)
    for message in help_taken:
        table.send("ana", message)
    assert finish(table) == ()


def test_a_game_with_an_undo_does_not_count():
    table = alone(60)
    while (table.state.phase, table.state.turn) != ("place", 0):
        table.ring()
    table.act("ana", "place", face=table.state.own[0])
    table.send("ana", messages.AskUndo())
    assert table.table.match.undos == 1 and finish(table) == ()


def test_a_game_with_another_person_or_slowed_bots_does_not_count():
    two = Driver.started("versailles", bots=[60], rounds=1, turn_seconds=5)
    assert finish(two) == ()
    for settings, counts in (({}, True), ({"bot_pace": 2}, False)):
        assert bool(finish(Driver.started("mot", ["ana"], [90], target=3, **settings))) is counts
