"""Meters of Huebox: its core, its Python package, and its server as Python sees it."""

import queue
import random
import subprocess
from typing import Any

import grpc
import gymnasium
import numpy as np
from huebox.v1 import batch_pb2, batch_pb2_grpc, game_pb2, match3_pb2
from over_grpc import PackedStream, Request, register
from timing import ENVS, Meter, meter_of

import huebox_gym

# A run has every environment of Switch truncated and reset once.
STEPS_IN_A_RUN = 600
# These take about a second, as every other meter's turn does.
STEPS_OF_THE_CORE = 3_000_000
ENDLESS = game_pb2.Setup(match3=match3_pb2.Match3Setup(mode=match3_pb2.MATCH3_MODE_ENDLESS))


def core_steps() -> float:
    """Runs the core's program that times a random Match 3 step. It prints the nanoseconds, and nothing else."""
    command = ["cargo", "run", "--quiet", "--release", "--package", "huebox-core", "--example", "steps"]
    nanoseconds = subprocess.check_output([*command, "--", str(STEPS_OF_THE_CORE), "endless"])
    return 1e9 / int(nanoseconds)


def _make(game: str, **keywords: Any) -> huebox_gym.HueboxVectorEnv:
    envs = gymnasium.make_vec(f"huebox/{game}-v0", ENVS, **keywords)
    assert isinstance(envs, huebox_gym.HueboxVectorEnv)
    return envs


def _random_run(envs: huebox_gym.HueboxVectorEnv, steps: int) -> list[Any]:
    """Plays at random from the seed 0, and returns each step's actions."""
    generator = np.random.default_rng(0)
    _, infos = envs.reset(seed=0)
    run = []
    for _ in range(steps):
        masks = infos["action_mask"]
        run.append((masks * generator.uniform(1, 2, masks.shape)).argmax(axis=1))
        *_, infos = envs.step(run[-1])
    return run


def vector_steps(game: str, **keywords: Any) -> Meter:
    """Measures a reset and a run of allowed actions. They were chosen beforehand, so no agent's time is in it."""
    envs = _make(game, **keywords)
    run = _random_run(envs, STEPS_IN_A_RUN)

    def play() -> None:
        envs.reset(seed=0)
        for actions in run:
            envs.step(actions)

    return meter_of(play, ENVS * len(run))


def _states(moves: int) -> list[huebox_gym.State]:
    envs = _make("Match3")
    _random_run(envs, moves)
    return [envs.get_state(index) for index in range(ENVS)]


def copies(moves: int) -> Meter:
    states = _states(moves)
    return meter_of(lambda: [state.copy() for state in states], ENVS)


def stepped_copies(moves: int) -> Meter:
    pairs = [(state, state.legal_actions()[0]) for state in _states(moves)]
    return meter_of(lambda: [state.copy().step(action) for state, action in pairs], ENVS)


def packed_steps(channel: grpc.Channel) -> Meter:
    """Measures StepPacked, with each answer read into arrays and the next actions drawn from its masks."""
    stream = PackedStream(channel)
    response = stream.ask(Request(start=batch_pb2.PackedStart(setup=ENDLESS, slots=ENVS, auto_reset=True)))
    shape = (ENVS, len(response.spaces.planes), response.spaces.rows, response.spaces.columns)
    generator = np.random.default_rng(0)

    def step() -> None:
        nonlocal response
        np.frombuffer(response.observations, np.uint8).reshape(shape)
        masks = np.frombuffer(response.masks, np.uint8).reshape(ENVS, -1)
        actions = (masks * generator.integers(1, 256, masks.shape, np.uint8)).argmax(axis=1)
        response = stream.ask(Request(actions=actions.astype(np.uint8).tobytes()))

    return meter_of(step, ENVS)


def plain_steps(channel: grpc.Channel) -> Meter:
    """Measures Step in the same way. Its views and legal actions are messages, which Python must make arrays of."""
    requests: queue.SimpleQueue[batch_pb2.StepRequest] = queue.SimpleQueue()
    responses = batch_pb2_grpc.BatchServiceStub(channel).Step(iter(requests.get, None), metadata=register(channel))
    steps = [batch_pb2.SlotStep(slot=slot, reset=ENDLESS, seed=slot) for slot in range(ENVS)]

    def step() -> None:
        requests.put(batch_pb2.StepRequest(steps=steps, with_view=True, with_legal=True))
        boards = np.zeros((ENVS, 64), np.uint8)
        masks = np.zeros((ENVS, 128), np.uint8)
        for slot, result in enumerate(next(responses).results):
            boards[slot] = result.view.match3.board
            for action in result.legal:
                swap = action.match3.swap
                first = swap.a
                masks[slot, 64 * (swap.b.row - first.row) + 8 * first.row + first.column] = 1
            steps[slot] = batch_pb2.SlotStep(slot=slot, action=random.choice(result.legal))

    return meter_of(step, ENVS)
