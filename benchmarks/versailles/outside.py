"""An opponent from outside the project: a Python file with `place` and `favour` functions.

    place(players, board, me, left, own, white) -> ("place", face) or ("reroll", indices)
    favour(players, me, left, face) -> (a score, amount), ("disgrace", seat) or ("nothing", 0)

`players` has a dict for each seat, with its six scores and the `own` and `white` dice in its hand.
`left` counts the rounds after this one, and a reroll's indices run over `own + white`.
"""

import runpy
from pathlib import Path
from random import Random

from msgspec.structs import asdict

from toutcourt.versailles.events import Favour, Move, Place, Reroll
from toutcourt.versailles.state import KING, State


class OutsideBot:
    def __init__(self, file: Path) -> None:
        self._functions = runpy.run_path(str(file))

    def choose(self, state: State, rng: Random) -> Move:
        seat, left = state.turn, state.options.rounds - state.round
        players = [asdict(s) | asdict(h) for s, h in zip(state.sheets, state.hands, strict=True)]
        if state.phase == "favour":
            take, number = self._functions["favour"](players, seat, left, state.character)
            if take == "disgrace":
                return Favour(seat, take, target=number)
            return Favour(seat, take, amount=1 if (state.character, number) == (KING, 1) else None)
        board, own, white = [list(counts) for counts in state.board], state.own, state.white
        action, choice = self._functions["place"](players, board, seat, left, [*own], [*white])
        if action == "place":
            return Place(seat, choice)
        return Reroll(
            seat,
            tuple(own[index] for index in choice if index < len(own)),
            tuple(white[index - len(own)] for index in choice if index >= len(own)),
        )
