"""The native vector environment, beside Gymnasium's own vector of single environments."""

import copy
import multiprocessing
import pickle
import sys
import threading

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from playing import each_setup, make_vec, random_actions, replayed

from huebox_gym import HueboxVectorEnv

COUNT = 5


def assert_same(native, plain):
    """Compares two results, or two infos. An entry that an info's own mask leaves out may be anything."""
    if isinstance(native, tuple):
        for native_part, plain_part in zip(native, plain, strict=True):
            assert_same(native_part, plain_part)
    elif isinstance(native, dict):
        assert native.keys() == plain.keys()
        for key, value in native.items():
            if key.startswith("_") or isinstance(value, dict):
                assert_same(value, plain[key])
            else:
                holders = native[f"_{key}"]
                assert_same(np.stack(value[holders]), np.stack(plain[key][holders]))
    else:
        np.testing.assert_array_equal(native, plain, strict=True)


@pytest.mark.parametrize("mode", list(AutoresetMode))
@each_setup
def test_it_agrees_with_single_environments(game, keywords, mode):
    native = make_vec(game, COUNT, max_steps=25, autoreset_mode=mode, num_threads=3, **keywords)
    sync_keywords = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    plain = make_vec(game, COUNT, max_steps=25, **sync_keywords, **keywords)
    assert isinstance(native, HueboxVectorEnv)
    assert (native.observation_space, native.action_space) == (plain.observation_space, plain.action_space)

    random = np.random.default_rng(1)
    assert_same(native.reset(seed=9), plain.reset(seed=9))
    endings = 0
    for _ in range(60):
        actions = random_actions(native.action_masks(), random)
        actions[0] = random.integers(native.single_action_space.n)
        stepped = native.step(actions)
        assert_same(stepped, plain.step(actions))
        are_over = stepped[2] | stepped[3]
        endings += are_over.sum()
        if mode == AutoresetMode.DISABLED and are_over.any():
            observations, _ = native.reset(options={"reset_mask": are_over})
            assert_same(observations, plain.reset(options={"reset_mask": are_over})[0])
    assert endings >= 2 * COUNT


def test_each_environment_can_have_its_own_seed():
    envs = make_vec("Match3", 3)
    observations, _ = envs.reset(seed=[7, 8, 7])
    assert np.array_equal(observations[0], observations[2])
    assert np.array_equal(observations[:2], envs.reset(seed=7)[0][:2])
    assert len({observation.tobytes() for observation in make_vec("Match3", 3).reset()[0]}) == 3


def test_without_auto_reset_an_episode_that_is_over_stops_the_step():
    envs = make_vec("Switch", 2, max_episode_steps=1, autoreset_mode="Disabled")
    envs.reset(seed=1)
    assert envs.step([0, 0])[3].all()
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(RuntimeError, match="environment 1: the episode is over"):
        envs.step([0, 0])
    assert envs.get_state(0).steps == 0


def test_gymnasiums_statistics_give_the_score_of_the_log():
    envs = RecordEpisodeStatistics(make_vec("Match3", 2, mode="moves"))
    _, infos = envs.reset(seed=1)
    for _ in range(100):
        *_, infos = envs.step(infos["action_mask"].argmax(axis=1))
    assert infos["episode"]["r"][1] == replayed(envs.unwrapped.export_log(1))["score"]


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_by_itself(copier):
    envs = make_vec("Match3", 4, num_threads=2)
    _, infos = envs.reset(seed=1)
    envs.set_state(3, envs.get_state(0))
    twin = copier(envs)
    actions = envs.action_masks().argmax(axis=1)
    stepped = envs.step(actions)
    assert_same(stepped, twin.step(actions))
    assert np.array_equal(stepped[0][3], stepped[0][0])


def test_python_runs_on_another_thread_during_a_step():
    envs = make_vec("Clench", 200, size=14, max_steps=1)
    envs.reset(seed=1)
    actions = [0] * envs.num_envs
    envs.step(actions)
    batch = envs._batch
    numbers = np.array(actions)
    events = []

    def step():
        events.append("before")
        # Each of these steps deals a new track, which is slow.
        batch.step(numbers, True)
        events.append("after")

    # Python now never takes the GIL from a thread, so this one goes on only if the step lets go of it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        stepper = threading.Thread(target=step)
        stepper.start()
        events.append("meanwhile")
        stepper.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["before", "meanwhile", "after"]


def test_environments_that_are_given_one_state_go_on_with_their_own_runs():
    envs = make_vec("Match3", 3)
    envs.reset(seed=1)
    next_deals, _ = copy.deepcopy(envs).reset()
    for index in range(3):
        envs.set_state(index, envs.get_state(0))
    assert np.array_equal(pickle.loads(pickle.dumps(envs)).reset()[0], next_deals)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_it_steps_on_threads_in_a_process_that_was_forked():
    envs = make_vec("Switch", 8, num_threads=2)
    envs.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=([0] * 8,), daemon=True)
    child.start()
    child.join(timeout=60)
    assert child.exitcode == 0
