"""`master` against OpenSpiel's Python MCTS bot, two seats, at equal CPU time a move.

`master` keeps its usual budget. The MCTS bot gets as many simulations as keep its mean time a move
level with it. Forced moves are played for both, untimed.
"""

import os
import time
from dataclasses import dataclass
from random import Random
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would count as thinking

import click
import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from toutcourt import extras
from toutcourt.cli.progress import progress_bar
from toutcourt.simulate import Rate
from toutcourt.versailles import bots
from toutcourt.versailles.adapters import encoding
from toutcourt.versailles.adapters.openspiel import NAME

EXPLORATION = 1.0  # OpenSpiel's usual 2 is for returns from -1 to 1; ours are from 0 to 1


@dataclass
class Clock:
    seconds: float = 0
    moves: int = 0

    @property
    def mean(self) -> float:
        return self.seconds / max(1, self.moves)


class Match:
    def __init__(self, seed: int, playouts: int | None, handicap: float) -> None:
        self.handicap = handicap
        self.game = pyspiel.load_game(NAME)
        self.rng = Random(seed)
        self.master = bots.make_bot("master", playouts)
        state = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, state)
        self.searcher = mcts.MCTSBot(self.game, EXPLORATION, 2, rollouts, random_state=state)
        self.ours, self.theirs = Clock(), Clock()
        self.simulations = 0

    def play(self, seat: int) -> tuple[float, float]:
        """A game with `master` in this seat: its return, and its rival's."""
        state = self.game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            if state.is_chance_node() or len(actions) == 1:
                state.apply_action(self.rng.choice(actions))
                continue
            mine = state.current_player() == seat
            clock, started = self.ours if mine else self.theirs, time.process_time()
            action = self._master_move(state) if mine else self._mcts_move(state)
            clock.seconds += time.process_time() - started
            clock.moves += 1
            state.apply_action(action)
        return state.returns()[seat], state.returns()[1 - seat]

    def _master_move(self, state: Any) -> int:
        return encoding.action_of(state.position, self.master.choose(state.position, self.rng))

    def _mcts_move(self, state: Any) -> int:
        each = self.theirs.seconds / self.simulations if self.simulations else 0.005
        due = self.ours.mean * self.handicap
        owed = (due - self.theirs.mean) * self.theirs.moves
        allowed = max(due / 2, due + owed / 50)
        self.searcher.max_simulations = max(2, round(allowed / each))
        self.simulations += self.searcher.max_simulations
        return int(self.searcher.step(state))


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=100)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--playouts", type=click.IntRange(0), help="Another budget for master.")
@click.option("--handicap", type=click.FloatRange(1), default=1, help="Multiply MCTS's time.")
def main(games: int, seed: int, playouts: int | None, handicap: float) -> None:
    match, results = Match(seed, playouts, handicap), []
    with progress_bar("Playing") as progress:
        for number in range(games):
            results.append(match.play(number % 2))
            progress(len(results) / games)
    won, lost = (int(sum(side)) for side in zip(*results, strict=True))
    low, high = Rate(won, games).interval
    click.echo(f"master ({'compiled' if extras.installed('fast') else 'default install'})")
    click.echo(f"won {won}, lost {lost}, no winner {games - won - lost} ({low:.0%} to {high:.0%})")
    click.echo(
        f"CPU a move: master {match.ours.mean * 1000:.0f} ms, MCTS {match.theirs.mean * 1000:.0f} "
        f"ms ({match.simulations / match.theirs.moves:.0f} simulations)"
    )


if __name__ == "__main__":
    main()
