"""Games of the network against itself, and what each position in them turned out to be worth."""

import dataclasses
from random import Random

import numpy as np
from msgspec.structs import replace

from toutcourt.versailles import rounds, rules
from toutcourt.versailles.bots import network
from toutcourt.versailles.bots.lookahead import Turn, look_ahead
from toutcourt.versailles.bots.network import Weights
from toutcourt.versailles.bots.positions import LEFT, OVER, Array, Positions
from toutcourt.versailles.events import Options
from toutcourt.versailles.state import Sheet, State

EXPLORE_THROWS, EXPLORE_FAVOURS = 0.03, 0.08
VARIANT_SHARE, ODD_SHEET_SHARE = 0.3, 0.1


@dataclasses.dataclass(frozen=True)
class Lessons:
    """Positions with their targets, along the last axis."""

    positions: Positions
    chances: Array  # by seat
    favours: Array  # by character and seat: who was to win it that round
    learning: Array  # by seat: whether the network in training played it

    def pick(self, columns: Array) -> "Lessons":
        return Lessons(
            self.positions.pick(columns),
            self.chances.take(columns, axis=-1),
            self.favours.take(columns, axis=-1),
            self.learning.take(columns, axis=-1),
        )

    @classmethod
    def join(cls, parts: list["Lessons"]) -> "Lessons":
        return cls(
            Positions.join([part.positions for part in parts]),
            np.concatenate([part.chances for part in parts], axis=-1),
            np.concatenate([part.favours for part in parts], axis=-1),
            np.concatenate([part.learning for part in parts], axis=-1),
        )


def play(
    weights: Weights,
    seats: int,
    games: int,
    trace: float,
    rng: np.random.Generator,
    rival: Weights | None = None,
) -> Lessons:
    """A target is the exact mean over the next throw, plus `trace` times the next correction.

    The dice's luck never enters it, so it is far less noisy than the game's result.
    A `rival` plays every seat but one, so the network learns to beat that player alone.
    """
    learning = (np.arange(seats)[:, None] == np.arange(games) % seats) | (rival is None)
    dealer = Random(int(rng.integers(2**63)))
    positions = Positions.of([opening(seats, dealer) for _ in range(games)])
    game, chances = np.arange(games), network.evaluate(weights, positions)
    history = []
    while len(game):
        turn = look_ahead(weights, positions)
        if rival:
            ours, theirs = learning[turn.mover, game][turn.parent], look_ahead(rival, positions)
            likelihood = np.where(ours, turn.likelihood, theirs.likelihood)
            turn = dataclasses.replace(turn, likelihood=likelihood)
        explores = rng.random(len(game)) < np.where(
            positions.throwing, EXPLORE_THROWS, EXPLORE_FAVOURS
        )
        history.append((game, positions, chances, turn.expected(), explores))
        chosen = _draw(turn, explores, rng)
        chosen = chosen[turn.children.data[LEFT, chosen] != OVER]
        game, chances = game[turn.parent[chosen]], turn.chances[:, chosen]
        positions = turn.children.pick(chosen)

    corrections, favours = np.zeros((seats, games)), np.zeros((6, seats, games), bool)
    lessons = []
    for game, positions, chances, expected, explores in reversed(history):
        target = expected + trace * ~explores * corrections[:, game]
        corrections[:, game] = target - chances
        favours[..., game] = np.where(positions.throwing, favours[..., game], positions.leads())
        lessons.append(
            Lessons(positions, target.astype(np.float32), favours[..., game], learning[:, game])
        )
    return Lessons.join(lessons)


def opening(seats: int, rng: Random) -> State:
    """Mostly the printed game; else any variant. Some start from unusual scores."""
    options = _variant(seats, rng) if seats == 1 or rng.random() < VARIANT_SHARE else Options()
    state, first_round = rules.start(options, seats), 1
    if rng.random() < ODD_SHEET_SHARE:
        first_round = rng.randint(1, options.rounds)
        state = replace(state, sheets=tuple(_odd_sheet(seats, rng) for _ in range(seats)))
    return rounds.start_round(state, first_round, rng.randrange(seats), [])


def _variant(seats: int, rng: Random) -> Options:
    length = rng.choice((6, 6, 6, 6, 4, rng.randint(1, 12)))
    return Options(
        setup=rng.choice(("standard", "easy", "difficult")),
        rounds=length,
        target=min(12, rng.randint(length + 1, 2 * length + 2)) if seats == 1 else None,
        vengeance=rng.random() < 0.5,
        rotate_first=rng.random() < 0.5,
        king_may_give_one=rng.random() < 0.75,
        land_price=rng.choice((2, 2, 2, 2, 0, 1, 3, 4)),
        white_dice=rng.choice(("two", "fill")),
    )


def _odd_sheet(seats: int, rng: Random) -> Sheet:
    scores = [min(rng.randint(0, 6), rng.randint(0, 6)) for _ in range(5)]
    return Sheet(rng.randint(4 if seats == 1 else 1, 6), *scores)


def _draw(turn: Turn, explores: Array, rng: np.random.Generator) -> Array:
    """One child for each parent: by its likelihood, or any at all for a parent that explores."""
    starts = np.flatnonzero(np.diff(turn.parent, prepend=-1))
    evenly = 1 / np.bincount(turn.parent)[turn.parent]
    reached = np.where(explores[turn.parent], evenly, turn.likelihood).cumsum()
    draws = np.arange(len(starts)) + rng.uniform(1e-6, 1 - 1e-6, len(starts))
    return np.searchsorted(reached, draws)
