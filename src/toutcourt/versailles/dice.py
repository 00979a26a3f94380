"""Throwing the dice that a position awaits."""

from random import Random

from toutcourt.versailles.events import Faces, Rolled, RolledOff
from toutcourt.versailles.state import FACES, State


def throw(state: State, rng: Random) -> Rolled | RolledOff:
    """The event that is due in the `roll_off` and `throw` phases."""
    if state.phase == "roll_off":
        return RolledOff(_faces(len(state.sheets), rng))
    due = state.to_throw
    return Rolled(_faces(due.own, rng), _faces(due.white, rng))


def _faces(count: int, rng: Random) -> Faces:
    return tuple(rng.choices(FACES, k=count))
