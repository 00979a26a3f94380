"""Versailles as an OpenSpiel game. Importing this module registers `toutcourt_versailles`."""

# ruff: noqa: E402 (a missing extra must be explained before its import fails)

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toutcourt import extras

extras.require("openspiel")

import msgspec
import pyspiel

from toutcourt.versailles import rules
from toutcourt.versailles.adapters import encoding
from toutcourt.versailles.events import Faces, Move, Options, Rolled, RolledOff
from toutcourt.versailles.state import FACES, State

__all__ = ["NAME", "VersaillesGame", "VersaillesState"]

NAME = "toutcourt_versailles"

# A parameter cannot be None, so a target of 0 stands for the usual one.
_PARAMETERS = {"players": 2, **msgspec.structs.asdict(Options()), "target": 0}
_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="La cour a Versailles",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=rules.SEATS[-1],
    min_num_players=rules.SEATS[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)
# In a round a seat places each die, and at most spends six Rerolls, buys six Lands, wins six times.
_DECISIONS_A_ROUND = encoding.MOST_DICE + 3 * 6


class VersaillesGame(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are `players` and the options of a game record."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        chosen = {**_PARAMETERS, **(params or {})}
        options = {**chosen, "target": chosen["target"] or None}
        players = options.pop("players")
        opening = encoding.opening(players, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTIONS,
            max_chance_outcomes=len(FACES),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=opening.options.rounds * players * _DECISIONS_A_ROUND,
        )
        super().__init__(_TYPE, info, chosen)
        self.opening = opening

    def new_initial_state(self) -> "VersaillesState":
        return VersaillesState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + encoding.MOST_DICE * int(self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        from open_spiel.python.observation import IIGObserverForPublicInfoGame

        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.opening)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


@dataclass(frozen=True)
class _Node:
    position: State
    thrown: Faces = ()  # so far, of the throw that is due

    @cached_property
    def legal(self) -> dict[int, Move]:
        return encoding.legal_actions(self.position)

    def __deepcopy__(self, memo: object) -> "_Node":
        return self  # OpenSpiel clones by deep copy, and nothing here ever changes

    def after_chance(self, outcome: int) -> "_Node":
        state = self.position
        if state.phase == "roll_off":
            faces = tuple(6 if seat == outcome else 1 for seat in range(len(state.sheets)))
            return _Node(rules.apply(state, RolledOff(faces))[0])
        thrown, due = (*self.thrown, outcome + 1), state.to_throw
        if len(thrown) < due.own + due.white:
            return _Node(state, thrown)
        return _Node(rules.apply(state, Rolled(thrown[: due.own], thrown[due.own :]))[0])


class VersaillesState(pyspiel.State):  # type: ignore[misc]
    """One chance node draws the first player, then there is one for each die, own dice first."""

    def __init__(self, game: VersaillesGame) -> None:
        super().__init__(game)
        self._node = _Node(game.opening)

    @property
    def position(self) -> State:
        """The engine's state, which our bots take."""
        return self._node.position

    def current_player(self) -> Any:
        if self.position.phase in ("place", "favour"):
            return self.position.turn
        return pyspiel.PlayerId.TERMINAL if self.position.ending else pyspiel.PlayerId.CHANCE

    def is_terminal(self) -> bool:
        return self.position.ending is not None

    def returns(self) -> list[float]:
        return encoding.rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        count = len(self.position.sheets if self.position.phase == "roll_off" else FACES)
        return [(outcome, 1 / count) for outcome in range(count)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._node.legal)

    def _apply_action(self, action: int) -> None:
        if self.position.phase in ("roll_off", "throw"):
            self._node = self._node.after_chance(int(action))
        else:
            move = encoding.move_of(self._node.legal, action)
            self._node = _Node(rules.apply(self.position, move)[0])

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"first {action}" if self.position.phase == "roll_off" else f"die {action + 1}"
        move = self._node.legal.get(action)
        return msgspec.json.encode(move).decode() if move else f"action {action}"

    def __str__(self) -> str:
        return f"{encoding.describe(self.position)}\nthrown {self._node.thrown}"


class _Observer:
    def __init__(self, opening: State) -> None:
        self.tensor = encoding.features(opening, 0)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: VersaillesState, player: int) -> None:
        self.tensor[:] = encoding.features(state.position, player)

    def string_from(self, state: VersaillesState, player: int) -> str:
        return str(state)


pyspiel.register_game(_TYPE, VersaillesGame)
