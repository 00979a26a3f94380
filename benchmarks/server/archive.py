"""A store that already holds many finished games."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from benchmarks.server.load import SEATS
from tests.moves import court_request
from toutcourt.record import as_json
from toutcourt.store import open_store
from toutcourt.table import clock, lobby, log, messages, requests, views
from toutcourt.table.identity import CODE_DIGITS, Caller
from toutcourt.table.table import Table

_DISTINCT_GAMES = 20


def finished_game(rng: Random, now: float) -> Iterator[bytes]:
    """The log of a whole four-player game of Versailles."""
    callers = [Caller(rng.randbytes(16).hex(), "0" * 12) for _ in range(SEATS)]
    script = [(seat, {"type": "sit", "name": f"Player {seat}"}) for seat in range(SEATS)]
    script.append((0, {"type": "start"}))
    table = Table("")
    entry: log.Entry | None = log.Entry(now, lobby.opening("versailles", callers[0].device))
    while entry:
        table.apply(entry)
        yield log.encode_entry(entry)
        if views.phase(table) == "over":
            return
        if not script and (alarm := clock.next_alarm(table)):
            entry = clock.ring(table, alarm, now, rng)
            continue
        chosen = script.pop(0) if script else court_request(as_json(views.play(table)), rng)
        assert chosen
        message = msgspec.convert(chosen[1] | {"key": f"k{table.length}"}, messages.Message)
        entry = requests.decide(table, callers[chosen[0]], message, now, rng)


def build(path: Path, games: int, now: float) -> None:
    """A few real games, each stored under many codes. The codes are spread as real ones are."""
    rng = Random(0)
    open_store(path).close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("CREATE TEMP TABLE games (game, seq, body, PRIMARY KEY (game, seq))")
        for game in range(_DISTINCT_GAMES):
            rows = ((game, seq, body) for seq, body in enumerate(finished_game(rng, now)))
            db.executemany("INSERT INTO games VALUES (?, ?, ?)", rows)
        codes = sorted(rng.sample(range(10**CODE_DIGITS), games))
        db.executemany(
            "INSERT INTO entries SELECT ?, seq, ?, body FROM games WHERE game = ? ORDER BY seq",
            ((f"{code:0{CODE_DIGITS}}", now, code % _DISTINCT_GAMES) for code in codes),
        )
