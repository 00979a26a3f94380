"""A club player's rules of thumb. They are plain Python, so that a first game needs no NumPy."""

from random import Random

from toutcourt.versailles import rules
from toutcourt.versailles.events import Favour, Move, Place, Reroll
from toutcourt.versailles.favours import Offer, offers
from toutcourt.versailles.state import MONTESPAN, State, leader

# What a point of each score is worth, in the first round and in the last.
_WORTH = {
    "charges": (1.3, 3.0),
    "titles": (0.9, 0.8),
    "lands": (0.8, 0.0),
    "fortune": (0.5, 0.2),
    "rerolls": (0.2, 0.0),
}
# What the first, second… point of Influence is worth at the start. Without the first, one is out.
_INFLUENCE = (5.0, 3.0, 2.6, 1.6, 0.9, 0.6)
_OWN_DIE, _WHITE_DIE = 0.55, 0.2  # the worth of keeping one in hand
_CAUGHT_UP = 0.12  # the chance that one die still in a hand undoes a lead of one
_POOR_THROW = -0.35


class Planner:
    """Climbs the ladder, hunts Influence, and sees what a tie would take from whom."""

    def choose(self, state: State, rng: Random) -> Move:
        moves = rules.legal(state, state.turn)
        if state.phase == "favour":
            return _favour(state, state.turn, state.character)[1]
        appeal = {move: _appeal(state, move.face) for move in moves if isinstance(move, Place)}
        best = max(appeal, key=appeal.__getitem__)
        if appeal[best] < _POOR_THROW and rules.may_reroll(state):
            return Reroll(state.turn, state.own, state.white)
        return best


def _appeal(state: State, face: int) -> float:
    seat, rivals = state.turn, max(1, len(state.at_court) - 1)
    stakes = {
        other: _favour(state, other, face)[0] * (1 if other == seat else -1 / rivals)
        for other in state.at_court
    }
    before, after = state.board[face - 1], rules.board_after(state, face)[face - 1]
    gain = _outlook(state, after, stakes) - _outlook(state, before, stakes)
    return gain - _OWN_DIE * state.own.count(face) - _WHITE_DIE * state.white.count(face)


def _outlook(state: State, counts: tuple[int, ...], stakes: dict[int, float]) -> float:
    """What a character's dice are worth to the mover, if one more die may yet land there."""
    to_come = [0 if seat == state.turn else hand.own for seat, hand in enumerate(state.hands)]
    to_come.append(sum(hand.white for seat, hand in enumerate(state.hands) if seat != state.turn))
    futures = [(1.0, list(counts))] + [
        (_CAUGHT_UP * dice, [count + (each == colour) for each, count in enumerate(counts)])
        for colour, dice in enumerate(to_come)
        if dice
    ]
    winners = ((weight, leader(future)) for weight, future in futures)
    total = sum(weight * stakes[winner] for weight, winner in winners if winner in stakes)
    return total / sum(weight for weight, _ in futures)


def _favour(state: State, seat: int, face: int) -> tuple[float, Favour]:
    """The best that this seat could take from this character, and its worth."""
    found = [
        (_worth(state, seat, gift), Favour(seat, gift.take, amount=1 if gift.smaller else None))
        for gift in offers(state.sheets[seat], face, state.options)
        if not gift.obstacle
    ]
    rivals = [rival for rival in state.at_court if rival != seat]
    for rival in rivals if face == MONTESPAN else ():
        harm = _influence(state, state.sheets[rival].influence) / len(rivals)
        found.append((harm, Favour(seat, "disgrace", rival)))
    return max([*found, (0.0, Favour(seat, "nothing"))], key=lambda each: each[0])


def _worth(state: State, seat: int, gift: Offer) -> float:
    if gift.take == "influence":
        return _influence(state, gift.reaches)
    gained: int = gift.reaches - getattr(state.sheets[seat], gift.take)
    return _point(state, gift.take) * gained - _point(state, "fortune") * gift.price


def _point(state: State, score: str) -> float:
    early, late = _WORTH[score]
    return early + (late - early) * _progress(state)


def _influence(state: State, point: int) -> float:
    """A die is worth less as the rounds run out, but being at court never is."""
    return _INFLUENCE[point - 1] * (1 if point == 1 else 1 - _progress(state))


def _progress(state: State) -> float:
    """From 0, with five rounds or more to come, to 1 in the last."""
    return 1 - min(5, state.options.rounds - state.round) / 5
