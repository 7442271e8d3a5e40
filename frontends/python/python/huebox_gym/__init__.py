"""Gymnasium environments for Huebox's puzzle games. Importing this package registers them.

    import gymnasium
    import huebox_gym

    env = gymnasium.make("huebox/Match3-v0", mode="moves")

PettingZoo's environment is `huebox/SwitchVersus-v0`. Huebox's `docs/agents.md` is the manual.
"""

import gymnasium
import pettingzoo

from huebox_gym._env import HueboxEnv
from huebox_gym._native import State
from huebox_gym._tasks import GAMES
from huebox_gym._vector import HueboxVectorEnv

__all__ = ["HueboxEnv", "HueboxVectorEnv", "State"]


def _register() -> None:
    for game, entry in GAMES.items():
        gymnasium.register(
            entry.env_id,
            entry_point="huebox_gym:HueboxEnv",
            vector_entry_point="huebox_gym:HueboxVectorEnv",
            kwargs={"game": game},
            # The environment checks the order of its calls itself. A wrapper would hide `action_masks` and its like.
            order_enforce=False,
            disable_env_checker=True,
        )
    pettingzoo.register("parallel", "huebox/SwitchVersus-v0", "huebox_gym.switch_versus_v0:parallel_env")
    pettingzoo.register("aec", "huebox/SwitchVersus-v0", "huebox_gym.switch_versus_v0:env")


_register()
