"""Trains an actor-critic on a Huebox environment, with NumPy alone, and prints its curve. See docs/agents.md."""

import argparse
import time
from dataclasses import dataclass

import gymnasium
import numpy as np
from numpy.typing import NDArray

import huebox_gym

Floats = NDArray[np.float32]

ENVS = 256
# Each update learns from this many steps of every environment.
STEPS_PER_UPDATE = 8
HIDDEN_UNITS = 256
LEARNING_RATE = 0.001
DISCOUNT = 0.9
# A reward of this many points counts as 1.
REWARD_SCALE = 50
ENTROPY_WEIGHT = 0.01
VALUE_WEIGHT = 0.5
# The curve has this many points after its first, and each is the mean of this many episodes.
CURVE_POINTS = 10
TEST_EPISODES = 256


class Network:
    """Two hidden layers, and then an output for each action's preference and one for the state's value."""

    def __init__(self, inputs: int, actions: int, random: np.random.Generator) -> None:
        self.weights: list[Floats] = []
        self.biases: list[Floats] = []
        for rows, columns in [(inputs, HIDDEN_UNITS), (HIDDEN_UNITS, HIDDEN_UNITS), (HIDDEN_UNITS, actions + 1)]:
            self.weights.append(random.normal(0, np.sqrt(2 / rows), (rows, columns)).astype(np.float32))
            self.biases.append(np.zeros(columns, np.float32))
        # With no preference yet, it starts by playing at random.
        self.weights[-1][:] = 0

    def forward(self, inputs: Floats) -> list[Floats]:
        """Returns the inputs, and what each layer makes of them."""
        layers = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        layers.append(layers[-1] @ self.weights[-1] + self.biases[-1])
        return layers

    def gradients(self, layers: list[Floats], of_outputs: Floats) -> list[Floats]:
        """Carries a loss's gradient back from the outputs. It returns that of the weights, and then of the biases."""
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        of_layer = of_outputs
        for depth in reversed(range(len(self.weights))):
            of_weights.insert(0, layers[depth].T @ of_layer)
            of_biases.insert(0, of_layer.sum(axis=0))
            if depth > 0:
                of_layer = (of_layer @ self.weights[depth].T) * (layers[depth] > 0)
        return of_weights + of_biases


class Adam:
    """Kingma and Ba's optimiser, with their usual constants."""

    MEAN_DECAY = 0.9
    SQUARE_DECAY = 0.999
    EPSILON = 1e-8

    def __init__(self, parameters: list[Floats]) -> None:
        self.parameters = parameters
        self.means = [np.zeros_like(parameter) for parameter in parameters]
        self.squares = [np.zeros_like(parameter) for parameter in parameters]
        self.updates = 0

    def descend(self, gradients: list[Floats]) -> None:
        self.updates += 1
        rate = LEARNING_RATE * (1 - self.SQUARE_DECAY**self.updates) ** 0.5 / (1 - self.MEAN_DECAY**self.updates)
        for parameter, mean, square, gradient in zip(self.parameters, self.means, self.squares, gradients, strict=True):
            mean += (1 - self.MEAN_DECAY) * (gradient - mean)
            square += (1 - self.SQUARE_DECAY) * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square) + self.EPSILON)


@dataclass
class Decision:
    """What the agent made of one observation from each environment."""

    layers: list[Floats]
    chances: Floats
    values: Floats
    actions: NDArray[np.int64]


class Agent:
    def __init__(self, envs: huebox_gym.HueboxVectorEnv, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.highs = envs.single_observation_space.high.astype(np.float32).ravel()
        self.network = Network(len(self.highs), int(envs.single_action_space.n), self.random)
        self.optimiser = Adam(self.network.weights + self.network.biases)

    def decide(self, observations: NDArray[np.uint8], masks: NDArray[np.int8]) -> Decision:
        layers = self.network.forward(observations.reshape(len(observations), -1).astype(np.float32) / self.highs)
        preferences = np.where(masks == 1, layers[-1][:, :-1], np.float32(-1e9))
        chances = np.exp(preferences - preferences.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        # With Gumbel's noise added, each action is the most preferred as often as its chance says.
        actions = (preferences + self.random.gumbel(size=preferences.shape)).argmax(axis=1)
        return Decision(layers, chances, layers[-1][:, -1], actions)

    def learn(self, decisions: list[Decision], returns: Floats) -> None:
        """Makes each action likelier as far as its return beat the value, and moves the value towards the return."""
        chances = np.concatenate([decision.chances for decision in decisions])
        actions = np.concatenate([decision.actions for decision in decisions])
        advantages = returns - np.concatenate([decision.values for decision in decisions])
        chosen = np.eye(chances.shape[1], dtype=np.float32)[actions]
        surprises = -np.log(np.maximum(chances, 1e-12))
        entropies = (chances * surprises).sum(axis=1, keepdims=True)

        of_policy = (chances - chosen) * advantages[:, None]
        of_entropy = ENTROPY_WEIGHT * chances * (entropies - surprises)
        of_outputs = np.column_stack([of_policy + of_entropy, -VALUE_WEIGHT * advantages]) / len(returns)
        layers = [np.concatenate(layer) for layer in zip(*(decision.layers for decision in decisions), strict=True)]
        self.optimiser.descend(self.network.gradients(layers, of_outputs))


def train(agent: Agent, envs: huebox_gym.HueboxVectorEnv, seed: int, updates: int) -> None:
    """Makes some updates, starting from new episodes."""
    observations, infos = envs.reset(seed=seed)
    for _ in range(updates):
        decisions, rewards, endings = [], [], []
        for _ in range(STEPS_PER_UPDATE):
            decisions.append(agent.decide(observations, infos["action_mask"]))
            observations, reward, terminated, truncated, infos = envs.step(decisions[-1].actions)
            rewards.append(reward / REWARD_SCALE)
            # To keep this short, a truncated episode is taken to have ended.
            endings.append(terminated | truncated)

        returns = np.zeros((STEPS_PER_UPDATE, ENVS), np.float32)
        still_to_come = agent.decide(observations, infos["action_mask"]).values
        for step in reversed(range(STEPS_PER_UPDATE)):
            returns[step] = rewards[step] + DISCOUNT * still_to_come * ~endings[step]
            still_to_come = returns[step]
        agent.learn(decisions, returns.ravel())


def mean_score(agent: Agent, envs: huebox_gym.HueboxVectorEnv, seed: int) -> float:
    """Plays one episode in each environment, and returns the mean of the game's own scores."""
    observations, infos = envs.reset(seed=seed)
    scores = np.zeros(envs.num_envs)
    is_playing = np.ones(envs.num_envs, dtype=bool)
    while is_playing.any():
        actions = agent.decide(observations, infos["action_mask"]).actions
        observations, _, terminated, truncated, infos = envs.step(actions)
        has_ended = is_playing & (terminated | truncated)
        if has_ended.any():
            scores[has_ended] = infos["final_info"]["score"][has_ended]
            is_playing &= ~has_ended
    return float(scores.mean())


def make_envs(env_id: str, count: int) -> huebox_gym.HueboxVectorEnv:
    envs = gymnasium.make_vec(env_id, count, reward="dense", autoreset_mode="SameStep")
    assert isinstance(envs, huebox_gym.HueboxVectorEnv)
    return envs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env", default="huebox/Klink-v0")
    parser.add_argument("--steps", type=int, default=8_000_000, help="how many steps to learn from")
    parser.add_argument("--test-episodes", type=int, default=TEST_EPISODES)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    training_envs = make_envs(arguments.env, ENVS)
    test_envs = make_envs(arguments.env, arguments.test_episodes)
    agent = Agent(training_envs, arguments.seed)
    updates_per_point = arguments.steps // (CURVE_POINTS * ENVS * STEPS_PER_UPDATE)
    started = time.monotonic()
    print("seconds,steps,mean score")
    for point in range(CURVE_POINTS + 1):
        if point > 0:
            # The tests deal from the seed 0 up, and no training episode starts from any of those.
            train(agent, training_envs, int(agent.random.integers(2**32, 2**63)), updates_per_point)
        score = mean_score(agent, test_envs, seed=0)
        steps = point * updates_per_point * ENVS * STEPS_PER_UPDATE
        print(f"{time.monotonic() - started:.0f},{steps},{score:.1f}", flush=True)


if __name__ == "__main__":
    main()
