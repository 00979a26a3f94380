from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from toutcourt.director import Actor
from toutcourt.mot import actions, rules
from toutcourt.mot.bots import LEVELS, Plan, think
from toutcourt.mot.director import DIRECTOR
from toutcourt.mot.events import Announce, Impossible, Options
from toutcourt.mot.settings import PRESETS, Settings
from toutcourt.mot.simulation import MOST_ROLLS, VirtualTable, play_game


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below_in_seven_games_of_ten(weaker, stronger, size):
    rng, wins, games = Random(1), 0, size(1000, quick=100)
    for game in range(games):
        seat, options = game % 2, Options(language=("fr", "en")[game // 2 % 2])
        levels = (weaker, stronger) if seat else (stronger, weaker)
        wins += rules.outcome(play_game(levels, options, rng)).winners == (seat,)
    assert wins >= 0.7 * games


def test_bots_interrupt_and_call_impossible_and_their_games_replay():
    rng, options = Random(4), Options(easier=(0,), harder=(1,), target=120)
    play = VirtualTable(("child", "hard", "hard"), options, rng).finish()
    assert any(type(a) is type(b) is Announce for a, b in pairwise(play.events))
    events = VirtualTable(("easy", "easy"), Options(), rng).finish().events
    assert any(isinstance(event, Impossible) for event in events)
    state = rules.start(options, 3)
    for event in play.events:
        state, _ = rules.apply(state, event)
    assert state == play.state and state.phase == "over"


def test_a_game_of_silent_bots_is_stopped():
    state = play_game([lambda *_: Plan((), None)] * 2, Options(), Random(0))
    assert (state.rolls, state.scores, rules.outcome(state)) == (MOST_ROLLS, (0, 0), None)


def table_under(preset, bots, rng):
    settings = Settings(**PRESETS[preset])
    return VirtualTable(bots, Options(bluff_guard=settings.bluff_guard), rng, dice=settings.dice)


def spoiler_wins(preset, rng):
    """Seat 0 plays like its rival, but cuts off any count that it cannot beat with an empty 3."""
    table = table_under(preset, ("medium", "medium"), rng)
    while table.tick():
        claim, alarm = table.play.state.claim, DIRECTOR.alarm(table.play, table.info)
        is_about_to_lose = claim and claim.seat == 1 and alarm and alarm.kind == "expire"
        if is_about_to_lose and table.play.state.phase == "countdown" and (claim.letters or 0) > 3:
            bluff, actor = actions.Announce(3, ""), Actor(0, table.now, rng)
            table.take(DIRECTOR.request(table.play, table.info, bluff, actor))
    return table.play.state.finalists == (0,)


def crier_wins(preset, rng):
    """Seat 0 plays like its three rivals, but calls IMPOSSIBLE as soon as it may on every roll."""

    def crier(lexicon, need, rng):
        return replace(think("medium", lexicon, need, rng), impossible_at=0)

    table = table_under(preset, (crier, "medium", "medium", "medium"), rng)
    return table.finish().state.finalists == (0,)


@pytest.mark.parametrize(("wins", "fair_share"), [(spoiler_wins, 1 / 2), (crier_wins, 1 / 4)])
def test_an_exploit_gains_as_printed_and_nothing_under_competitive(wins, fair_share, size):
    games = size(200, quick=120)

    def share(preset):
        rng = Random(7)
        return sum(wins(preset, rng) for _ in range(games)) / games

    noise = 2 * (fair_share * (1 - fair_share) / games) ** 0.5
    assert share("printed") > fair_share + 2 * noise
    assert share("competitive") < fair_share + noise
