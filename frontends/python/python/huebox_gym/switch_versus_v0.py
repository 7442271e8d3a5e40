"""Switch's `versus` as a PettingZoo environment, in which two agents race on the same deal."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from huebox_gym import _rendering, _tasks
from huebox_gym._holder import EpisodeHolder
from huebox_gym._native import State

__all__ = ["env", "parallel_env"]

Observations = dict[str, NDArray[np.uint8]]
Infos = dict[str, dict[str, Any]]

# They are in the order of their seats.
AGENTS = ("player_0", "player_1")


class _SwitchVersus(EpisodeHolder, ParallelEnv[str, NDArray[np.uint8], SupportsIndex]):
    """Both agents slide a block in each step. Each sees its own board first, and then its rival's."""

    def __init__(self, render_mode: str | None, keywords: dict[str, object]) -> None:
        for name in ("mode", "rival"):
            if name in keywords:
                raise ValueError(f"this environment is versus between two agents, and takes no {name}")
        # That is PettingZoo's name for it.
        if "max_cycles" in keywords:
            if "max_steps" in keywords:
                raise ValueError("max_cycles and max_steps are the same limit: give only one")
            keywords["max_steps"] = keywords.pop("max_cycles")
        super().__init__(_tasks.make_task("switch", "versus", keywords, has_bot=False), render_mode)
        self.metadata = {
            **_rendering.render_metadata(self._task),
            "name": "switch_versus_v0",
            "is_parallelizable": True,
        }
        self.possible_agents = list(AGENTS)
        self.agents = []
        self.observation_spaces = {agent: _tasks.observation_space(self._task) for agent in AGENTS}
        self.action_spaces = {agent: spaces.Discrete(self._task.actions) for agent in AGENTS}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        """Deals the race that has this seed, or else the next of the run. PettingZoo has it pass over any options."""
        self._deal(seed, np.random.default_rng())
        self.agents = list(AGENTS)
        return self._observations(), self._infos()

    def step(
        self, actions: dict[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        state = self._dealt_state()
        if state.is_over:
            raise RuntimeError("the episode is over: reset it first")
        if set(actions) != set(AGENTS):
            raise ValueError(f"actions must have the keys {list(AGENTS)}, not {list(actions)}")
        state.step(*(actions[agent] for agent in AGENTS))
        if state.is_over:
            self.agents = []
        rewards = {agent: state.reward(seat) for seat, agent in enumerate(AGENTS)}
        terminations = dict.fromkeys(AGENTS, state.terminated)
        truncations = dict.fromkeys(AGENTS, state.truncated)
        self._show_to_a_human()
        return self._observations(), rewards, terminations, truncations, self._infos()

    def set_state(self, state: State) -> None:
        super().set_state(state)
        self.agents = [] if state.is_over else list(AGENTS)

    def _observations(self) -> Observations:
        return {agent: self._dealt_state().observation(seat) for seat, agent in enumerate(AGENTS)}

    def _infos(self) -> Infos:
        return {agent: _tasks.info_of(self._dealt_state(), seat) for seat, agent in enumerate(AGENTS)}


def parallel_env(render_mode: str | None = None, **keywords: object) -> _SwitchVersus:
    """Makes the race for PettingZoo's parallel API. The keywords are `size`, `tick`, `max_steps` and `reward`."""
    return _SwitchVersus(render_mode, keywords)


def env(render_mode: str | None = None, **keywords: object) -> AECEnv[str, NDArray[np.uint8], Any]:
    """Makes the same race for PettingZoo's API of turns. Both slides are made once both agents have chosen."""
    race: ParallelEnv[str, NDArray[np.uint8], Any] = parallel_env(render_mode, **keywords)
    return parallel_to_aec(race)
