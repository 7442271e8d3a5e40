"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from huebox_gym import _rendering, _tasks
from huebox_gym._holder import EpisodeHolder

Observation = NDArray[np.uint8]


class HueboxEnv(EpisodeHolder, gymnasium.Env[Observation, SupportsIndex]):
    """One of Huebox's games. `gymnasium.make("huebox/Match3-v0")` and its like make one.

    The keywords are `tick`, `max_steps`, `reward` and the game's own options, which `huebox games` lists.
    """

    metadata = {"render_modes": _rendering.RENDER_MODES}

    def __init__(self, game: str, mode: str | None = None, render_mode: str | None = None, **keywords: object) -> None:
        super().__init__(_tasks.make_task(game, mode, keywords), render_mode)
        self.metadata = _rendering.render_metadata(self._task)
        self.observation_space = _tasks.observation_space(self._task)
        self.action_space = gymnasium.spaces.Discrete(self._task.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the game that `huebox play --seed` would. Without a seed, it deals the next episode of the run."""
        if options:
            raise ValueError(f"reset takes no options, and was given {list(options)}: pass them to gymnasium.make")
        state = self._deal(seed, self.np_random)
        if seed is not None:
            super().reset(seed=int(seed))
        return state.observation(), _tasks.info_of(state)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action, and lets a tick pass. One that the mask forbids does nothing but let the tick pass."""
        state = self._dealt_state()
        reward = state.step(action)
        self._show_to_a_human()
        return state.observation(), reward, state.terminated, state.truncated, _tasks.info_of(state)

    def action_masks(self) -> NDArray[np.int8]:
        """Returns 1 for each action that is allowed now, and 0 for the others."""
        return self._dealt_state().action_mask()
