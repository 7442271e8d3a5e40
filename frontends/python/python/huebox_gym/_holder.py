"""What Gymnasium's single environment and PettingZoo's have in common: each holds one episode."""

from typing import SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded

from huebox_gym import _rendering, _tasks
from huebox_gym._native import State, Task


class EpisodeHolder:
    def __init__(self, task: Task, render_mode: str | None) -> None:
        self._task = task
        self._state: State | None = None
        self.render_mode = _rendering.check_render_mode(render_mode)
        self.planes = _tasks.plane_names(task)

    def get_state(self) -> State:
        """Returns a copy of the episode as it stands."""
        return self._dealt_state().copy()

    def set_state(self, state: State) -> None:
        """Goes on from a copy of a state, which must be of an environment with the same keywords."""
        own_state = self._state
        if own_state is None:
            own_state = self._task.deal(_tasks.random_seed(np.random.default_rng()))
        own_state._replace_with(state)
        self._state = own_state

    def export_log(self) -> str:
        """Returns the episode's move log, which `huebox watch` shows."""
        return self._dealt_state().export_log()

    def render(self) -> _rendering.Frame:
        """Returns the board as text, or as a picture in the mode `rgb_array`. The mode `human` prints the text."""
        return _rendering.render(self._dealt_state(), self.render_mode)

    def _repr_png_(self) -> bytes | None:
        """Gives a notebook a picture to show."""
        return None if self._state is None else self._state._repr_png_()

    def _deal(self, seed: SupportsIndex | None, generator: np.random.Generator) -> State:
        """Starts the episode with a seed, or else the next of the run. A run with no seed draws its first."""
        if seed is not None:
            self._state = self._task.deal(seed)
        elif self._state is None:
            self._state = self._task.deal(_tasks.random_seed(generator))
        else:
            self._state = self._state._next_episode()
        self._show_to_a_human()
        return self._state

    def _dealt_state(self) -> State:
        if self._state is None:
            raise ResetNeeded("there is no episode yet: call reset first")
        return self._state

    def _show_to_a_human(self) -> None:
        if self.render_mode == "human":
            self.render()
