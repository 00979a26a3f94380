"""Playing the games, on as many cores as asked. Game n depends on the seed and on n alone."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from random import Random
from typing import Any

from toutcourt.engines import rules_of
from toutcourt.errors import Refused
from toutcourt.simulate.arena import arena_of
from toutcourt.simulate.players import Entrant, name_of
from toutcourt.simulate.results import Game, Simulation

Progress = Callable[[float], None]

MAX_GAMES = 1_000_000
MAX_JOBS = 61  # what Windows can wait for

_WORTH_A_POOL = 1.5  # seconds of play; a shorter run ends before the workers have started
_BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class _Match:
    game: str
    entrants: tuple[Entrant, ...]
    options: Mapping[str, Any]
    seed: int

    def play(self, number: int) -> Game:
        count, rules = len(self.entrants), rules_of(self.game)
        seats = tuple((bot + number) % count for bot in range(count))
        seated = [self.entrants[seats.index(seat)] for seat in range(count)]
        rng = Random(f"{self.seed}/{number}")
        finish = arena_of(self.game).play(seated, self.options, rng, number)
        scores, outcome = rules.scores(finish.state), rules.outcome(finish.state)
        return Game(
            seats=seats,
            order=tuple((seat - finish.first) % count for seat in seats),
            scores=tuple(scores[seat] for seat in seats),
            winner=seats.index(outcome.winners[0]) if outcome and outcome.winners else None,
            ending=finish.ending,
            throws=finish.throws,
        )


def run(
    game: str,
    bots: Sequence[Entrant],
    *,
    games: int = 1000,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Simulation:
    """Play `games` games, moving every bot one seat on after each.

    `jobs` is the number of processes, and None uses every core if the run is long enough.
    Processes are spawned, so a script that asks for several needs `if __name__ == "__main__"`.
    """
    if not 1 <= games <= MAX_GAMES:
        raise Refused("game_count", limit=MAX_GAMES)
    match = _Match(game, tuple(bots), arena_of(game).settle(options or {}, len(bots)), seed)
    started, played = time.perf_counter(), []
    for one in _play_all(match, games, jobs):
        played.append(one)
        if progress:
            progress(len(played) / games)
    seconds = time.perf_counter() - started
    return Simulation(game, tuple(map(name_of, bots)), match.options, seed, (*played,), seconds)


def run_variants(
    game: str,
    bots: Sequence[Entrant],
    *,
    games: int = 1000,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> dict[str, Simulation]:
    """`run` once for each variant of the game that changes `options`, by the variant's name."""
    arena = arena_of(game)
    base = arena.settle(options or {}, len(bots))
    changed = {name: {**base, **sets} for name, sets in arena.variants(len(bots)).items()}
    due = {name: varied for name, varied in changed.items() if varied != base}
    found: dict[str, Simulation] = {}

    def overall(fraction: float) -> None:
        if progress:
            progress((len(found) + fraction) / len(due))

    for name, varied in due.items():
        found[name] = run(
            game, bots, games=games, seed=seed, options=varied, jobs=jobs, progress=overall
        )
    return found


def _play_all(match: _Match, games: int, jobs: int | None) -> Iterator[Game]:
    # The first game shows up a bad bot before any process starts; the second, warm, is timed.
    for number in range(min(2, games)):
        started = time.perf_counter()
        yield match.play(number)
    each, rest = time.perf_counter() - started + 1e-6, range(2, games)
    if jobs is None:
        jobs = _cores() if each * len(rest) > _WORTH_A_POOL else 1
    jobs = min(jobs, len(rest), MAX_JOBS)
    if jobs <= 1:
        yield from map(match.play, rest)
        return
    batch = max(1, min(int(_BATCH_SECONDS / each), len(rest) // jobs))
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from pool.map(match.play, rest, chunksize=batch)
    except BrokenProcessPool as error:
        raise Refused("worker_died") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the other cores have their own games
    os.dup2(2, 1)  # what a bot prints must not mix with the results
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
