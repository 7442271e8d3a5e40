"""A bad argument raises an error that names it, and changes nothing."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from playing import make, make_vec, random_states

from huebox_gym import HueboxEnv, switch_versus_v0


@pytest.mark.parametrize("maker", [make, lambda game, **keywords: make_vec(game, 2, **keywords)])
@pytest.mark.parametrize(
    ("game", "keywords", "error", "cause"),
    [
        ("Match3", {"mode": "blitz"}, ValueError, 'no mode "blitz"; its modes are endless'),
        ("Match3", {"colors": 5}, ValueError, 'no option "colors"; its options are size, colours'),
        ("Match3", {"colors": None}, ValueError, 'no option "colors"'),
        ("Match3", {"max_step": 5}, ValueError, "also takes mode, tick, max_steps"),
        ("Match3", {"size": 11}, ValueError, "option size is a whole number from 6 to 10"),
        ("Match3", {"size": 7.5}, ValueError, "option size"),
        ("Match3", {"specials": "yes"}, ValueError, "option specials is true or false"),
        ("Match3", {"level": 61}, ValueError, "option level"),
        ("Match3", {"level": 3, "size": 6}, ValueError, "option size has no effect in the mode journey"),
        ("Match3", {"mode": "moves", "level": 3}, ValueError, "option level has no effect"),
        ("Match3", {"tick": 0}, ValueError, "tick is a whole number from 1 to 30000"),
        ("Match3", {"tick": -1}, ValueError, "tick is out of range"),
        ("Match3", {"tick": 0.5}, TypeError, "tick must be a whole number"),
        ("Match3", {"max_steps": 10**30}, ValueError, "max_steps is out of range"),
        ("Match3", {"max_steps": True}, TypeError, "max_steps must be a whole number"),
        ("Match3", {"reward": "sparse"}, ValueError, 'no reward "sparse"'),
        ("Switch", {"rival": "fox"}, ValueError, "option rival has no effect"),
        ("Duel", {"mode": "room"}, ValueError, "mode room of kromatika has no encoding"),
        ("Duel", {"boss": "red", "colour": "red"}, ValueError, "option colour cannot be"),
    ],
    ids=str,
)
def test_a_bad_keyword(maker, game, keywords, error, cause):
    with pytest.raises(error, match=cause):
        maker(game, **keywords)


def test_a_bad_game_or_render_mode():
    with pytest.raises(ValueError, match="no game 'chess'"):
        HueboxEnv("chess")
    with pytest.raises(ValueError, match="render_mode is one of ansi, human, rgb_array"):
        HueboxEnv("match3", render_mode="window")


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"num_threads": 0}, ValueError),
        ({"num_threads": "two"}, TypeError),
        ({"autoreset_mode": "Never"}, ValueError),
        ({"max_episode_steps": 0}, ValueError),
    ],
    ids=str,
)
def test_a_bad_keyword_of_a_vector(keywords, error):
    with pytest.raises(error, match=next(iter(keywords))):
        make_vec("Switch", 2, **keywords)


@pytest.mark.parametrize("count", [0, -1, 10**9])
def test_a_bad_number_of_environments(count):
    with pytest.raises(ValueError, match="num_envs"):
        make_vec("Switch", count)


@pytest.mark.parametrize(
    ("action", "error"),
    [(4, ValueError), (-1, ValueError), (2**70, ValueError), (1.0, TypeError), ("up", TypeError), (None, TypeError)],
)
def test_a_bad_action(action, error):
    env = make("Switch")
    env.reset(seed=1)
    with pytest.raises(error, match="action"):
        env.step(action)
    assert env.get_state().steps == 0


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 1, 4], ValueError, r"actions\[2\]: there is no action 4"),
        ([0, -1, 0], ValueError, r"actions\[1\]"),
        ([0, 1], ValueError, r"actions must have the shape \(3,\)"),
        (np.zeros((3, 1), int), ValueError, "actions must have the shape"),
        (np.zeros(3), TypeError, "actions must be whole numbers"),
    ],
    ids=str,
)
def test_bad_actions_of_a_vector(actions, error, cause):
    envs = make_vec("Switch", 3)
    envs.reset(seed=1)
    with pytest.raises(error, match=cause):
        envs.step(actions)
    assert [envs.get_state(index).steps for index in range(3)] == [0, 0, 0]


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7"])
def test_a_bad_seed(seed):
    for env in [make("Switch"), make_vec("Switch", 2), switch_versus_v0.parallel_env()]:
        with pytest.raises((ValueError, TypeError), match="seed"):
            env.reset(seed=seed)


def test_numpys_numbers_are_good_arguments():
    env = make("Match3", size=np.int64(6), specials=np.False_, tick=np.uint16(100))
    env.reset(seed=np.uint64(2**64 - 1))
    env.step(np.int8(0))
    env.step(np.array(1))
    assert '"size":6,"specials":false' in env.export_log()


def test_a_keyword_that_is_none_keeps_its_default():
    envs = make_vec("Switch", 1, mode=None, level=None, rival=None, tick=None, max_episode_steps=-1)
    envs.reset(seed=1)
    envs.set_state(0, random_states("Switch", {}, 1)[-1])
    assert envs.get_state(0).steps == 1


def test_calls_out_of_order():
    with pytest.raises(ResetNeeded):
        make("Switch").step(0)
    with pytest.raises(ResetNeeded):
        make_vec("Switch", 1).step([0])
    last = random_states("Switch", {"max_steps": 1}, 1)[-1]
    with pytest.raises(RuntimeError, match="the episode is over"):
        last.step(0)


def test_a_state_of_another_environment_a_missing_seat_and_a_missing_index():
    state = random_states("Switch", {"size": 4}, 0)[0]
    envs = make_vec("Switch", 2)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match="the state is of switch classic size=4"):
        envs.set_state(0, state)
    with pytest.raises(ValueError, match="seat 1"):
        state.observation(1)
    with pytest.raises(ValueError, match="number of actions must be 1"):
        state.step(0, 0)
    with pytest.raises(IndexError, match="index is from 0 to 1, not 2"):
        envs.get_state(2)
    with pytest.raises(ValueError, match="reset takes no options"):
        make("Switch").reset(options={"level": 3})
