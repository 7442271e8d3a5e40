"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from huebox_gym import _rendering, _tasks
from huebox_gym._native import State

Observation = NDArray[np.uint8]


class HueboxEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One of Huebox's games. `gymnasium.make("huebox/Match3-v0")` and its like make one.

    The keywords are `tick`, `max_steps`, `reward` and the game's own options, which `huebox games` lists.
    """

    metadata = {"render_modes": _rendering.RENDER_MODES}

    def __init__(self, game: str, mode: str | None = None, render_mode: str | None = None, **keywords: object) -> None:
        self._task = _tasks.make_task(game, mode, keywords)
        self._state: State | None = None
        self.render_mode = _rendering.check_render_mode(render_mode)
        self.metadata = _rendering.render_metadata(self._task)
        self.observation_space = _tasks.observation_space(self._task)
        self.action_space = gymnasium.spaces.Discrete(self._task.actions)
        self.planes = _tasks.plane_names(self._task)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the game that `huebox play --seed` would. Without a seed, it deals the next episode of the run."""
        if options:
            raise ValueError(f"reset takes no options, and was given {list(options)}: pass them to gymnasium.make")
        if seed is not None:
            self._state = self._task.deal(seed)
            super().reset(seed=int(seed))
        elif self._state is None:
            self._state = self._task.deal(_tasks.random_seed(self.np_random))
        else:
            self._state = self._state._next_episode()
        if self.render_mode == "human":
            self.render()
        return self._state.observation(), _tasks.info_of(self._state)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action, and lets a tick pass. One that the mask forbids does nothing but let the tick pass."""
        state = self._dealt_state()
        reward = state.step(action)
        if self.render_mode == "human":
            self.render()
        return state.observation(), reward, state.terminated, state.truncated, _tasks.info_of(state)

    def action_masks(self) -> NDArray[np.int8]:
        """Returns 1 for each action that is allowed now, and 0 for the others."""
        return self._dealt_state().action_mask()

    def get_state(self) -> State:
        """Returns a copy of the episode as it stands."""
        return self._dealt_state().copy()

    def set_state(self, state: State) -> None:
        """Goes on from a copy of a state, which must be of an environment with the same keywords."""
        self._state = self._task.adopt(state)

    def export_log(self) -> str:
        """Returns the episode's move log, which `huebox watch` shows."""
        return self._dealt_state().export_log()

    def render(self) -> _rendering.Frame:
        """Returns the board as text, or as a picture in the mode `rgb_array`. The mode `human` prints the text."""
        return _rendering.render(self._dealt_state(), self.render_mode)

    def _repr_png_(self) -> bytes | None:
        """Gives a notebook a picture to show."""
        return None if self._state is None else self._state._repr_png_()

    def _dealt_state(self) -> State:
        if self._state is None:
            raise ResetNeeded("there is no episode yet: call reset first")
        return self._state
