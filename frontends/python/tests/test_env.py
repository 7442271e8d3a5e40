"""The single environment, as Gymnasium defines one."""

import copy
import io
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image
from playing import each_setup, make, random_actions, random_states, replayed


@each_setup
def test_gymnasiums_checker_passes(game, keywords):
    check_env(make(game, **keywords))


@each_setup
def test_an_episodes_log_replays_in_the_binary_to_the_same_score(game, keywords):
    env = make(game, reward="score", max_steps=400, **keywords)
    _, info = env.reset(seed=5)
    random = np.random.default_rng(5)
    earned = 0
    terminated = truncated = False
    while not terminated and not truncated:
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, terminated, truncated, info = env.step(random_actions(info["action_mask"], random))
        assert observation in env.observation_space
        assert not info["was_masked"]
        earned += reward

    report = replayed(env.export_log())
    assert report["score"] == info["score"] == earned
    assert report["status"] == env.get_state().status()
    assert report["view"] == env.get_state().view()
    assert terminated != truncated
    assert terminated == (report["status"] != "playing")


def test_the_mask_has_the_swaps_that_the_binary_calls_legal():
    for state in random_states("Match3", {"mode": "moves"}, 20):
        swaps = [action["swap"] for action in replayed(state.export_log())["legal"]]
        numbers = [64 * (below - row) + 8 * row + column for (row, column), (below, _) in swaps]
        assert state.legal_actions() == sorted(numbers)


def test_a_masked_action_only_lets_the_tick_pass():
    env = make("Match3", mode="timed")
    before, info = env.reset(seed=1)
    after, reward, terminated, truncated, info = env.step(info["action_mask"].argmin())
    clock = env.planes.index("seconds_left")
    assert (reward, terminated, truncated, info["was_masked"]) == (0, False, False, True)
    assert (before[clock, 0, 0], after[clock, 0, 0]) == (180, 178)
    assert np.array_equal(before[:clock], after[:clock])


def test_random_play_of_switch_scores_nothing_but_has_a_dense_reward_at_every_step():
    dense = random_states("Switch", {}, 1000)
    sparse = random_states("Switch", {"reward": "score"}, 1000)
    assert len(dense) == 501
    assert dense[-1].truncated and not dense[-1].terminated
    assert {state.reward() for state in dense[1:]} == {-10, 10}
    assert {state.reward() for state in sparse} == {0}


def test_a_reset_without_a_seed_deals_another_game():
    env = make("Match3")
    deals = [env.reset(seed=3)[0], env.reset()[0], env.reset()[0], make("Match3").reset()[0], make("Match3").reset()[0]]
    assert len({deal.tobytes() for deal in deals}) == len(deals)


def test_gymnasiums_own_limit_wraps_it():
    env = gymnasium.make("huebox/Klink-v0", max_episode_steps=2)
    env.reset(seed=1)
    assert [env.step(10)[3], env.step(10)[3]] == [False, True]
    assert env.get_wrapper_attr("action_masks")().shape == (11,)


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_an_environment_goes_on_by_itself(copier):
    env = copier(make("Match3", size=6))
    _, info = env.reset(seed=2)
    twin = copier(env)
    action = info["action_mask"].argmax()
    observation, reward, *_ = env.step(action)
    assert twin.get_state().steps == 0
    twins_observation, twins_reward, *_ = twin.step(action)
    assert np.array_equal(observation, twins_observation)
    assert reward == twins_reward > 0


@each_setup
def test_each_state_has_text_and_a_picture_of_one_size(game, keywords):
    states = random_states(game, keywords, 200)
    env = make(game, render_mode="rgb_array", **keywords)
    pictures = []
    for state in [states[0], states[len(states) // 2], states[-1]]:
        env.set_state(state)
        pictures.append(env.render())
        assert str(state).startswith(f"step {state.steps}: {state.status()}, score {state.score()}\n")
    assert len({picture.shape for picture in pictures}) == 1
    assert len({picture.tobytes() for picture in pictures}) == 3
    assert np.array_equal(Image.open(io.BytesIO(env._repr_png_())), pictures[-1])


def test_text_is_what_it_renders_unless_it_is_told_otherwise():
    env = make("Klink")
    env.reset(seed=1)
    env.step(4)
    assert env.render().endswith("traced [1,1]\n")


def test_the_mode_for_humans_prints_each_state(capsys):
    env = make("Klink", render_mode="human")
    env.reset(seed=1)
    dealt = env.get_state()
    env.step(4)
    assert capsys.readouterr().out == f"{dealt}\n{env.get_state()}\n"


def test_a_restored_state_does_not_restore_the_episodes_after_it():
    env = make("Match3")
    env.reset(seed=1)
    state = env.get_state()
    deals = set()
    for _ in range(3):
        env.set_state(state)
        deals.add(env.reset()[0].tobytes())
    assert len(deals) == 3
