"""Meters of other people's environments."""

import random
from typing import Any

import jax
import numpy as np
import pyspiel
from jumanji.environments import SlidingTilePuzzle
from jumanji.environments.logic.sliding_tile_puzzle.generator import RandomWalkGenerator
from jumanji.wrappers import VmapAutoResetWrapper, VmapWrapper
from tile_match_gym.tile_match_env import TileMatchEnv
from timing import ENVS, Meter, meter_of

# Jumanji's own puzzle is shuffled by so many moves.
SHUFFLING_MOVES = 200


def tile_match_steps() -> Meter:
    """Measures 8x8 with six colours and every special. It has no vector, so one environment is as quick as many."""
    env = TileMatchEnv(8, 8, 6, 100, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"], seed=1)
    _, info = env.reset()

    def play() -> None:
        nonlocal info
        for _ in range(100):
            _, _, is_over, _, info = env.step(random.choice(info["effective_actions"]))
            if is_over:
                _, info = env.reset()

    return meter_of(play, 100)


def jumanji_steps(*, auto_resets: bool) -> Meter:
    """Measures the 3x3 sliding puzzle, with its step compiled and called from Python."""
    puzzle = SlidingTilePuzzle(RandomWalkGenerator(3, SHUFFLING_MOVES))
    envs = VmapAutoResetWrapper(puzzle) if auto_resets else VmapWrapper(puzzle)
    state, _ = jax.jit(envs.reset)(jax.random.split(jax.random.PRNGKey(0), ENVS))
    step = jax.jit(envs.step)
    run = np.random.default_rng(0).integers(0, 4, (20, ENVS))

    def play() -> None:
        nonlocal state
        for actions in run:
            state, result = step(state, actions)
            np.asarray(result.observation.puzzle)
            np.asarray(result.observation.action_mask)

    return meter_of(play, run.size)


def _states_of_2048(moves: int) -> list[Any]:
    """Returns games that are at a player's turn, after so many moves or a few more."""
    game = pyspiel.load_game("2048")
    states: list[Any] = []
    while len(states) < ENVS:
        state = game.new_initial_state()
        # Each move is followed by a chance action, which places a tile.
        while not state.is_terminal() and (len(state.history()) < 2 * moves or state.is_chance_node()):
            state.apply_action(random.choice(state.legal_actions()))
        if not state.is_terminal():
            states.append(state)
    return states


def copies_of_2048(moves: int) -> Meter:
    states = _states_of_2048(moves)
    return meter_of(lambda: [state.clone() for state in states], ENVS)


def stepped_copies_of_2048(moves: int) -> Meter:
    pairs = [(state, state.legal_actions()[0]) for state in _states_of_2048(moves)]
    return meter_of(lambda: [state.clone().apply_action(action) for state, action in pairs], ENVS)
