"""Many episodes of one game as a Gymnasium vector environment, which Rust steps without the GIL."""

import operator
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from huebox_gym import _rendering, _tasks
from huebox_gym._native import Batch, Report, State

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]

MOST_ENVS = 2**16
MOST_THREADS = 256
# Gymnasium's value of `max_episode_steps` that sets none.
NO_LIMIT = -1


class HueboxVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` makes. It gives the same results as a `SyncVectorEnv` of single environments.

    Beside those of a single environment, it takes the keywords `num_threads` and `autoreset_mode`.
    """

    single_observation_space: "spaces.Box[np.uint8]"
    single_action_space: "spaces.Discrete[np.int64]"

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        mode: str | None = None,
        render_mode: str | None = None,
        num_threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **keywords: object,
    ) -> None:
        self._task = _tasks.make_task(game, mode, keywords)
        # Gymnasium's own limit can only lower ours, as its wrapper does round a single environment.
        if max_episode_steps is not None and max_episode_steps != NO_LIMIT:
            limit = min(_count("max_episode_steps", max_episode_steps, sys.maxsize), self._task.max_steps)
            self._task = _tasks.make_task(game, mode, {**keywords, "max_steps": limit})
        self.num_envs = _count("num_envs", num_envs, MOST_ENVS)
        self._threads = _count("num_threads", num_threads, MOST_THREADS)
        self._autoreset_mode = _autoreset_mode(autoreset_mode)
        self._batch: Batch | None = None

        self.render_mode = _rendering.check_render_mode(render_mode)
        self.metadata = {**_rendering.render_metadata(self._task), "autoreset_mode": self._autoreset_mode}
        self.single_observation_space = _tasks.observation_space(self._task)
        self.single_action_space = spaces.Discrete(self._task.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.planes = _tasks.plane_names(self._task)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Deals every environment, or those of `options["reset_mask"]`. One seed gives them `seed`, `seed + 1`, ..."""
        chosen = self._chosen_by(options or {})
        seeds = self._seeds_of(seed)
        batch = self._batch
        if batch is None:
            if not chosen.all():
                raise ResetNeeded("the first reset must deal every environment, and so takes no reset_mask")
            seeds = [_tasks.random_seed(self.np_random) if own is None else own for own in seeds]
            batch = Batch([self._task.deal(0)] * self.num_envs, self._threads)
        report = batch.reset(chosen, seeds)
        self._batch = batch
        if isinstance(seed, int):
            super().reset(seed=seed)
        if self.render_mode == "human":
            self.render()
        return report.observations, _infos(report, self._everyone())

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each environment. If any action is out of range, none is taken."""
        batch = self._dealt_batch()
        stepped = batch.step(self._numbers_of(actions), self._autoreset_mode == AutoresetMode.NEXT_STEP)
        shown = stepped
        final_infos = {}
        if self._autoreset_mode == AutoresetMode.SAME_STEP:
            are_over = stepped.terminated | stepped.truncated
            if are_over.any():
                final_infos = _final_infos(stepped, are_over)
                shown = batch.reset(are_over, [None] * self.num_envs)
        infos = {**_infos(shown, self._everyone()), **final_infos}
        if self.render_mode == "human":
            self.render()
        return shown.observations, stepped.rewards, stepped.terminated, stepped.truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Returns a row for each environment, with 1 for each action that is allowed now."""
        return self._dealt_batch().masks()

    def get_state(self, index: int) -> State:
        """Returns a copy of one environment's episode as it stands."""
        return self._dealt_batch().get(index)

    def set_state(self, index: int, state: State) -> None:
        """Has one environment go on from a copy of a state, which must be of an environment with the same keywords."""
        self._dealt_batch().set(index, state)

    def export_log(self, index: int) -> str:
        """Returns one environment's move log. Take it before the step that resets the environment."""
        return self.get_state(index).export_log()

    def render(self) -> tuple[Any, ...]:
        """Returns what a single environment's `render` would, for each environment."""
        return tuple(_rendering.render(self.get_state(index), self.render_mode) for index in range(self.num_envs))

    def close_extras(self, **_: object) -> None:
        """Drops the episodes, and ends the threads."""
        self._batch = None

    def _dealt_batch(self) -> Batch:
        if self._batch is None:
            raise ResetNeeded("there are no episodes yet: call reset first")
        return self._batch

    def _everyone(self) -> Flags:
        return np.ones(self.num_envs, dtype=np.bool_)

    def _chosen_by(self, options: dict[str, Any]) -> Flags:
        unknown = [name for name in options if name != "reset_mask"]
        if unknown:
            raise ValueError(f"reset's only option is reset_mask, and it was given {unknown}")
        chosen = np.asarray(options.get("reset_mask", self._everyone()))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {chosen.dtype} of shape {chosen.shape}")
        return chosen

    def _seeds_of(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence | np.ndarray):
            return list(seed)
        first = _whole_number("seed", seed)
        return list(range(first, first + self.num_envs))

    def _numbers_of(self, actions: ArrayLike) -> NDArray[np.int64]:
        numbers = np.asarray(actions)
        if not np.issubdtype(numbers.dtype, np.integer):
            raise TypeError(f"actions must be whole numbers, not {numbers.dtype}")
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {numbers.shape}")
        return numbers.astype(np.int64, copy=False)


def _whole_number(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def _count(name: str, value: int, most: int) -> int:
    count = _whole_number(name, value)
    if not 1 <= count <= most:
        raise ValueError(f"{name} is a whole number from 1 to {most}, not {count}")
    return count


def _autoreset_mode(value: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(value)
    except ValueError:
        names = ", ".join(mode.value for mode in AutoresetMode)
        raise ValueError(f"autoreset_mode is one of {names}, not {value!r}") from None


def _infos(report: Report, holders: Flags) -> dict[str, Any]:
    """Returns an array for each key, and beside it Gymnasium's array of the environments that have that key."""
    infos: dict[str, Any] = {
        "action_mask": report.masks,
        "score": report.scores,
        "is_success": report.won,
        "was_masked": report.was_masked,
    }
    for key in list(infos):
        infos[f"_{key}"] = holders.copy()
    return infos


def _final_infos(report: Report, are_over: Flags) -> dict[str, Any]:
    """Returns how the episodes ended that are about to be reset in the same step."""
    observations = np.full(len(are_over), None, dtype=object)
    for index in np.flatnonzero(are_over):
        observations[index] = report.observations[index].copy()
    return {
        "final_obs": observations,
        "_final_obs": are_over.copy(),
        "final_info": _infos(report, are_over),
        "_final_info": are_over.copy(),
    }
