"""`toutcourt simulate pig`"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict

from toutcourt.errors import Refused
from toutcourt.game import check_seat_count
from toutcourt.record import convert
from toutcourt.simulate.arena import Arena, Finish
from toutcourt.simulate.players import Entrant

from . import bots, rules


def settle(options: Mapping[str, object], seats: int) -> dict[str, Any]:
    check_seat_count(seats, rules.SEATS)
    return asdict(convert(dict(options), rules.Options, "bad_options"))


def play(levels: Sequence[Entrant], options: Mapping[str, Any], rng: Random, number: int) -> Finish:
    if any(level not in bots.HOLDS_AT for level in levels):
        raise Refused("no_such_level", known=", ".join(bots.HOLDS_AT))
    state, throws = rules.start(rules.Options(**options), len(levels)), 0
    while not rules.outcome(state):
        event = bots.move(state, str(levels[state.turn]), rng)
        state, _ = rules.apply(state, event)
        throws += isinstance(event, rules.Rolled)
    return Finish(state, first=0, ending="target_reached", throws=throws)


ARENA = Arena(
    settle=settle,
    play=play,
    variants=lambda seats: {"pig_long": {"target": 100}},
    headline=("score",),
    colours="--ground: #6b2447; --deep: #3d1128",
)
