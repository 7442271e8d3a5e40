"""Switch's versus, as PettingZoo defines an environment."""

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test
from playing import random_actions, replayed

from huebox_gym import switch_versus_v0


@pytest.mark.parametrize("size", [3, 4])
def test_pettingzoos_checkers_pass(size):
    parallel_api_test(switch_versus_v0.parallel_env(size=size), num_cycles=1000)
    parallel_seed_test(lambda: switch_versus_v0.parallel_env(size=size))
    api_test(switch_versus_v0.env(size=size), num_cycles=1000)
    seed_test(lambda: switch_versus_v0.env(size=size))
    render_test(switch_versus_v0.env)


def test_each_agent_sees_its_own_board_first_and_the_log_has_the_same_winner():
    env = switch_versus_v0.parallel_env(reward="win")
    _, infos = env.reset(seed=3)
    random = np.random.default_rng(3)
    half = len(env.planes) // 2
    assert [f"rival_{name}" for name in env.planes[:half]] == env.planes[half:]
    while env.agents:
        actions = {agent: random_actions(infos[agent]["action_mask"], random) for agent in env.agents}
        observations, rewards, terminations, _, infos = env.step(actions)
        assert np.array_equal(observations["player_0"][:half], observations["player_1"][half:])
    assert not np.array_equal(observations["player_0"], observations["player_1"])
    assert all(terminations.values())
    assert sorted(rewards.values()) == [-1, 1]
    assert replayed(env.export_log())["status"] == ("won" if rewards["player_0"] == 1 else "lost")


def test_a_missing_action_and_a_keyword_of_another_game_are_named():
    env = switch_versus_v0.parallel_env()
    env.reset(seed=1)
    with pytest.raises(ValueError, match="actions must have the keys"):
        env.step({"player_0": 0})
    with pytest.raises(ValueError, match="takes no rival"):
        switch_versus_v0.parallel_env(rival="fox")


def test_it_is_in_both_of_pettingzoos_registries():
    assert isinstance(pettingzoo.make("aec", "huebox/SwitchVersus-v0"), pettingzoo.AECEnv)
    env = pettingzoo.make("parallel", "huebox/SwitchVersus-v0", max_cycles=1, size=4)
    observations, _ = env.reset(seed=1)
    assert observations["player_1"].shape == (66, 4, 4)
    assert env.step({"player_0": 0, "player_1": 0})[3] == {"player_0": True, "player_1": True}
