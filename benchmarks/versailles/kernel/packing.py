"""A position as the compiled engine holds it."""

from collections.abc import Iterable

import numpy as np
from msgspec.structs import astuple

from benchmarks.versailles.kernel import engine
from toutcourt.versailles.state import FACES, State

_PHASES = ("roll_off", "throw", "place", "favour", "over")
_OUT_OF_REACH = 13  # any larger price or target means the same


def pack(state: State) -> engine.Numbers:
    options, game = state.options, np.zeros(engine.SIZE, np.int64)
    game[: engine.SHEETS] = (
        len(state.sheets),
        options.rounds,
        min(options.solo_target, _OUT_OF_REACH),
        options.vengeance,
        options.rotate_first,
        options.king_may_give_one,
        min(options.land_price, _OUT_OF_REACH),
        0 if options.white_dice == "fill" and not state.solo else 2,
        _PHASES.index(state.phase),
        state.round,
        state.first,
        state.turn,
        state.character,
        _bytes(map(state.own.count, FACES)),
        _bytes(map(state.white.count, FACES)),
        state.ending.winners[0] if state.ending and state.ending.winners else engine.NOBODY,
        sum(1 << seat for seat, hand in enumerate(state.hands) if hand.own or hand.white),
    )
    for seat, (sheet, hand) in enumerate(zip(state.sheets, state.hands, strict=True)):
        game[engine.SHEETS + 6 * seat :][:6] = astuple(sheet)
        game[engine.OWN + seat], game[engine.WHITE + seat] = hand.own, hand.white
    for character, (*colours, white) in enumerate(state.board):
        game[engine.BOARD + character] = _bytes(colours) | white << 8 * engine.WHITE_COLOUR
    return game


def _bytes(counts: Iterable[int]) -> int:
    return int.from_bytes(bytes(counts), "little")
