"""Versailles as a PettingZoo environment. The environment throws the dice."""

# ruff: noqa: E402 (a missing extra must be explained before its import fails)

from random import Random
from typing import Any, ClassVar

from toutcourt import extras

extras.require("pettingzoo")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from toutcourt.versailles import dice, rules
from toutcourt.versailles.adapters import encoding
from toutcourt.versailles.state import State

__all__ = ["VersaillesEnv", "env"]


def env(players: int = 2, render_mode: str | None = None, **options: object) -> AECEnv:
    """An environment for 1 to 6 players. `options` are those of a game record."""
    return OrderEnforcingWrapper(VersaillesEnv(players, render_mode, **options))


class VersaillesEnv(AECEnv):  # type: ignore[misc]
    """`position` is the engine's state. An illegal action raises `Refused` and changes nothing."""

    metadata: ClassVar[dict[str, object]] = {
        "name": "versailles_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int = 2, render_mode: str | None = None, **options: object) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.position = self._opening = encoding.opening(players, options)
        self.possible_agents = [f"courtier_{seat}" for seat in range(players)]
        self._rng = Random()
        shape = encoding.features(self.position, 0).shape
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoding.HIGHEST_FEATURE, shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.ACTIONS) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(self._opening)

    def step(self, action: int | None) -> None:
        if self.position.ending:
            self._was_dead_step(action)
            return
        move = encoding.move_of(self._legal, -1 if action is None else int(action))
        self._advance(rules.apply(self.position, move)[0])
        self._accumulate_rewards()

    def _advance(self, state: State) -> None:
        while state.phase in ("roll_off", "throw"):
            state = rules.apply(state, dice.throw(state, self._rng))[0]
        self.position = state
        self._legal = encoding.legal_actions(state)
        self.agent_selection = self.possible_agents[state.turn]
        self.rewards = dict(zip(self.agents, encoding.rewards(state), strict=True))
        # A courtier who is out stays an agent to the end: with Vengeance they still play.
        self.terminations = dict.fromkeys(self.agents, state.ending is not None)

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(encoding.ACTIONS, np.int8)
        mask[list(self._legal)] = seat == self.position.turn
        return {"observation": encoding.features(self.position, seat), "action_mask": mask}

    def render(self) -> str:
        return encoding.describe(self.position)

    def close(self) -> None:
        """There is nothing to release."""
