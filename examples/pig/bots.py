"""A bot throws until it has enough at stake, or enough to win."""

from random import Random

from .rules import Hold, Rolled, State

HOLDS_AT = {"easy": 6, "medium": 20}


def move(state: State, level: str, rng: Random) -> Rolled | Hold:
    enough = min(HOLDS_AT[level], state.target - state.scores[state.turn])
    return Hold(state.turn) if state.at_stake >= enough else Rolled(rng.randint(1, 6))
