"""What the tests share: the setups to try, random play, and the game's binary."""

import json
import os
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import huebox_gym  # noqa: F401

ROOT = Path(__file__).parents[3]

# Every mode of every environment, and a late level of each journey.
SETUPS = [
    ("Match3", {}),
    ("Match3", {"mode": "timed", "size": 6, "colours": 4}),
    ("Match3", {"mode": "moves", "size": 10, "colours": 8, "specials": False}),
    ("Match3", {"mode": "target", "goal": 200}),
    ("Match3", {"level": 60}),
    ("Switch", {}),
    ("Switch", {"mode": "elements"}),
    ("Switch", {"mode": "dice", "size": 4, "elements": True}),
    ("Switch", {"mode": "trial"}),
    ("Switch", {"mode": "versus", "rival": "fox"}),
    ("Switch", {"level": 38}),
    ("Klink", {}),
    ("Klink", {"mode": "stew", "size": 5, "length": 4}),
    ("Klink", {"mode": "zen"}),
    ("Klink", {"level": 39}),
    ("Clench", {"tick": 500}),
    ("Clench", {"mode": "survival", "size": 14, "speed": 5, "traffic": 5}),
    ("Clench", {"level": 40, "tick": 400}),
    ("Duel", {"boss": "final", "colour": "red"}),
    ("Duel", {"mode": "duel-turns", "boss": "orange"}),
]
each_setup = pytest.mark.parametrize(("game", "keywords"), SETUPS, ids=str)


def make(game, **keywords):
    return gymnasium.make(f"huebox/{game}-v0", **keywords)


def make_vec(game, count, **keywords):
    return gymnasium.make_vec(f"huebox/{game}-v0", count, **keywords)


def random_actions(masks, random):
    """Returns an allowed action for each row of masks, or for one mask."""
    return (masks * random.uniform(0.1, 1, masks.shape)).argmax(axis=-1)


def random_states(game, keywords, steps, seed=0):
    """Returns a copy of the state at the deal, and after each of up to so many random steps."""
    env = make(game, **keywords)
    env.reset(seed=seed)
    random = np.random.default_rng(seed)
    states = [env.get_state()]
    while len(states) <= steps and not states[-1].is_over:
        env.step(random_actions(env.action_masks(), random))
        states.append(env.get_state())
    return states


def planes_of(state, seat=0):
    return dict(zip(state.planes, state.observation(seat), strict=True))


def binary():
    assert "HUEBOX" in os.environ, "run these tests with `cargo xtask gym`"
    return os.environ["HUEBOX"]


def replayed(log):
    """Returns what the game's binary makes of a log."""
    done = subprocess.run([binary(), "replay", "--json", "-"], input=log, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return json.loads(done.stdout)
