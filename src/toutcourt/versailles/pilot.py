"""A Versailles bot in a player's seat. It keeps the pace of the table's own bots."""

from collections.abc import Callable

from toutcourt.simulate.arena import Intent, Sight
from toutcourt.versailles import director, events
from toutcourt.versailles.state import State
from toutcourt.versailles.view import CourtView


class CourtPilot:
    def __init__(self, choose: Callable[[State], events.Move]) -> None:
        self._choose = choose
        self._decided: dict[str, Intent] = {}  # for the present turn alone

    def __call__(self, sight: Sight) -> Intent | None:
        view: CourtView = sight.view
        state = view.state
        if state.phase in ("roll_off", "over") or state.turn != sight.seat:
            return None
        if sight.turn not in self._decided:
            at = sight.now + sight.settings.bot_seconds
            if view.deadline is not None:
                at = min(at, (sight.now + view.deadline) / 2)
            action = director.Throw() if state.phase == "throw" else _action(self._choose(state))
            self._decided = {sight.turn: Intent(at, action)}
        return self._decided[sight.turn]


def _action(move: events.Move) -> director.CourtAction:
    """`int`, since a bot may work in NumPy's numbers, which JSON lacks."""
    match move:
        case events.Reroll(_, own, white):
            return director.Reroll(tuple(map(int, own)), tuple(map(int, white)))
        case events.Place(_, face):
            return director.Place(int(face))
        case events.BuyLand():
            return director.BuyLand()
        case events.Favour(_, take, target, amount):
            target, amount = (None if each is None else int(each) for each in (target, amount))
            return director.Favour(take, target, amount)
