"""Versailles between bots."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import asdict

from toutcourt.errors import Refused
from toutcourt.record import convert
from toutcourt.simulate import players
from toutcourt.simulate.arena import Arena, Finish
from toutcourt.simulate.players import Entrant
from toutcourt.versailles import bots, dice, rules
from toutcourt.versailles.events import Move, Options
from toutcourt.versailles.pilot import CourtPilot
from toutcourt.versailles.settings import PRESETS
from toutcourt.versailles.state import State

_ALWAYS: dict[str, dict[str, object]] = {
    "blitz": {"rounds": 4},
    "difficult": {"setup": "difficult"},
    "king_two_only": {"king_may_give_one": False},
    "no_sale": {"land_price": 0},
}
_WITH_RIVALS: dict[str, dict[str, object]] = {
    "easy": {"setup": "easy"},
    "vengeance": {"vengeance": True},
    "rotate_first": {"rotate_first": True},
    "fill": {"white_dice": "fill"},
    "family": PRESETS["family"],
}


def _settle(options: Mapping[str, object], seats: int) -> dict[str, Any]:
    return asdict(rules.start(convert(dict(options), Options, "bad_options"), seats).options)


def _play(
    entrants: Sequence[Entrant], options: Mapping[str, Any], rng: Random, number: int
) -> Finish:
    # Each bot has a generator of its own, so that its thinking does not move the dice.
    seated = [Seat(entrant, Random(rng.getrandbits(64)), number) for entrant in entrants]
    state = rules.start(Options(**options), len(seated))
    while state.phase == "roll_off":
        state = rules.apply(state, dice.throw(state, rng))[0]
    first, throws = state.first, 0
    while not state.ending:
        if state.phase == "throw":
            state, throws = rules.apply(state, dice.throw(state, rng))[0], throws + 1
        else:
            state = seated[state.turn].move(state)[1]
    return Finish(state, first, state.ending.reason, throws)


class Seat:
    """A bot in one game. What somebody's own does wrong is refused in its name."""

    def __init__(self, entrant: Entrant, rng: Random, game: int) -> None:
        self._entrant, self._rng, self._game = entrant, rng, game
        self._built_in = players.is_level(entrant, bots.LEVELS, bots.SCALE)
        self._bot = (
            bots.make_bot(str(entrant)) if self._built_in else players.own_bot(entrant, "choose")
        )

    def move(self, state: State) -> tuple[Move, State]:
        """Its choice, and the position that this leads to."""
        if self._built_in:
            move = self._bot.choose(state, self._rng)
            return move, rules.apply(state, move)[0]
        with players.blamed_on(self._entrant, "bot_crashed", game=self._game):
            move = self._bot.choose(state, self._rng)
        try:
            if not isinstance(move, Move):
                raise TypeError
            return move, rules.apply(state, move)[0]
        except (Refused, TypeError) as error:
            raise Refused(
                "bot_illegal_move",
                bot=players.name_of(self._entrant),
                game=self._game,
                move=repr(move)[:200],
                legal=", ".join(map(repr, rules.legal(state, state.turn)[:8])),
            ) from error


def _pilot(entrant: Entrant, game: int) -> CourtPilot:
    rng = Random()
    if players.is_level(
        entrant, bots.LEVELS, bots.SCALE
    ):  # `decide` does not wait for the compiler
        return CourtPilot(lambda state: bots.decide(str(entrant), state, rng.getrandbits(32)))
    seat = Seat(entrant, rng, game)
    return CourtPilot(lambda state: seat.move(state)[0])


ARENA = Arena(
    settle=_settle,
    play=_play,
    variants=lambda seats: _ALWAYS if seats == 1 else {**_ALWAYS, **_WITH_RIVALS},
    headline=("titles", "charges"),
    pilot=_pilot,
)
