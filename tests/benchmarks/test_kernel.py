"""The compiled kernel against the readable engine, event by event on the same dice."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks.versailles import kernel
from benchmarks.versailles.kernel import engine
from benchmarks.versailles.kernel.packing import pack
from tests.versailles.positions import played, variants, with_any_scores
from toutcourt.errors import Refused
from toutcourt.versailles import rules
from toutcourt.versailles.events import (
    BuyLand,
    Favour,
    Options,
    Place,
    Reroll,
    Rolled,
    RolledOff,
)
from toutcourt.versailles.favours import GIFTS


def traced(state, seed, room=3000):
    trace = np.full((room, engine.LINE), -1)
    counts = engine.play(pack(state), seed, 0, 1, trace)
    return trace[trace[:, engine.KIND] >= 0], counts.tolist()


def faces(packed):
    return tuple(face + 1 for face, n in enumerate(packed.to_bytes(6, "little")) for _ in range(n))


def event_of(line, state):
    kind, first, second, _ = line[engine.SIZE :].tolist()
    seat = state.turn
    match kind, first:
        case engine.ROLLED_OFF, _:
            return RolledOff(tuple(first.to_bytes(len(state.sheets), "little")))
        case engine.ROLLED, _:
            return Rolled(faces(first), faces(second))
        case engine.PLACED, _:
            return Place(seat, first)
        case engine.REROLLED, _:
            return Reroll(seat, faces(first), faces(second))
        case _, engine.FIRST_GIFT | engine.SECOND_GIFT:
            return Favour(seat, GIFTS[state.character][first][0])
        case _, engine.SMALL_TITLE | engine.SMALL_CHARGE:
            return Favour(seat, "titles" if first == engine.SMALL_TITLE else "charges", amount=1)
        case _, engine.BUY_LAND:
            return BuyLand(seat)
        case _, engine.NOTHING:
            return Favour(seat, "nothing")
    return Favour(seat, "disgrace", first - engine.DISGRACE)


def follow(state, seed):
    """Replay the kernel's game in the engine, comparing all of both states after each event."""
    trace, counts = traced(state, seed)
    seen = Counter()
    for line in trace:
        event, legal = event_of(line, state), rules.legal(state, state.turn)
        assert line[engine.LEGAL_MOVES] == len(legal)
        assert not legal or event in legal
        state, _ = rules.apply(state, event)
        assert line[: engine.SIZE].tolist() == pack(state).tolist()
        seen.update([type(event).__name__, getattr(event, "take", "")], decisions=bool(legal))
    wins = [seat in state.ending.winners for seat in range(len(state.sheets))]
    assert counts == [*wins, not any(wins), seen["decisions"]]
    return {*seen, state.ending.reason}


@pytest.mark.parametrize("seats", range(1, 7))
def test_every_variant_plays_as_in_the_readable_engine(seats):
    rng, seen = Random(seats), set()
    for options in variants(seats):
        seen |= follow(rules.start(options, seats), rng.getrandbits(63))
        seen |= follow(with_any_scores(options, seats, rng), rng.getrandbits(63))
    assert seen >= {"Reroll", "BuyLand", "nothing", "influence", "titles", "charges"}
    endings = {1: {"target_reached", "target_missed"}, 2: {"last_at_court"}}
    assert seen >= endings.get(seats, {"disgrace", "tie", "fortune"})


def test_it_takes_a_game_up_in_any_phase():
    rng = Random(1)
    states = played(with_any_scores(Options(rounds=1), 3, rng), rng)
    assert any(state.phase == "throw" and state.own for state in states)
    for state in states:
        follow(state, seed=2)


def evenness(counts):
    """Pearson's chi-squared, as standard deviations above what chance gives."""
    observed = np.array(list(counts.values()))
    freedom = len(observed) - 1
    return (observed.var() * len(observed) / observed.mean() - freedom) / (2 * freedom) ** 0.5


def test_every_legal_move_is_as_likely_as_the_others():
    state = with_any_scores(Options(), 2, Random(5))
    state = next(s for s in played(state, Random(5)) if len(rules.legal(s, s.turn)) > 20)
    moves = Counter(event_of(traced(state, seed, 1)[0][0], state) for seed in range(5000))
    assert set(moves) == set(rules.legal(state, state.turn))
    assert evenness(moves) < 4


def test_the_dice_are_fair():
    state = with_any_scores(Options(), 1, Random(20))
    assert state.to_throw.own == 6
    throws = [event_of(traced(state, seed, 1)[0][0], state) for seed in range(4000)]
    assert evenness(Counter(face for throw in throws for face in throw.own + throw.white)) < 4
    doubles = sum(throw.white[0] == throw.white[1] for throw in throws)
    assert doubles / len(throws) == pytest.approx(1 / 6, abs=0.02)


def test_the_seed_decides_the_result_and_the_threads_do_not():
    state = rules.start(Options(rounds=2), 4)
    result = kernel.play_out(state, 25_000, seed=7, threads=1)
    assert sum(result.wins) + result.no_winner == 25_000
    assert kernel.play_out(state, 25_000, seed=7, threads=3) == result
    assert kernel.play_out(state, 25_000, seed=-7) != result


def test_no_games_and_fewer_than_none():
    state = rules.start(Options(), 2)
    assert kernel.play_out(state, 0) == kernel.Playouts((0, 0), 0, 0)
    with pytest.raises(Refused, match="negative"):
        kernel.play_out(state, -1)
