"""Golden games. Each `.json` is a kept record of format 1, and its `.txt` is what the rules make
of it, so that any change to a rule shows as a diff. TOUTCOURT_UPDATE_GOLDEN=1 rewrites the `.txt`.
"""

import os
from pathlib import Path

import pytest

from toutcourt import catalog, engines, record

RECORDS = sorted(Path(__file__).parent.glob("*.json"))


def describe(struct):
    fields = record.as_json(struct)
    return " ".join([fields.pop("type"), *(f"{key}={value}" for key, value in fields.items())])


def transcript(game):
    rules = engines.rules_of(game.game)
    for event, state, facts in record.walk(rules, game):
        pending = rules.pending(state)
        moves = sum(len(rules.legal(state, seat)) for seat in pending.seats)
        yield f"{describe(event) if event else 'start'} -> {pending.phase}, {moves} moves"
        yield from (f"    {describe(fact)}" for fact in facts)
    yield str(record.as_json(engines.replay(game)))


def test_both_games_have_playthroughs():
    assert {record.read_record(path).game for path in RECORDS} == set(catalog.GAMES)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_playthrough(path):
    lines, golden = list(transcript(record.read_record(path))), path.with_suffix(".txt")
    if os.environ.get("TOUTCOURT_UPDATE_GOLDEN"):
        golden.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == golden.read_text(encoding="utf-8").splitlines()
