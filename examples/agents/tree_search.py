"""Plays Match 3 by Monte Carlo tree search, without knowing which tiles will fall. See docs/agents.md."""

import argparse
import math
import random
import statistics
from dataclasses import dataclass, field
from pathlib import Path

import gymnasium

import huebox_gym

# A simulation looks this many moves ahead.
DEPTH = 3
# How many points an action that has seldom been tried is given the benefit of.
EXPLORATION = 15


@dataclass
class Node:
    """A sequence of actions from the present state. The tiles that fall along the way differ in each simulation."""

    visits: int = 0
    points: float = 0
    children: dict[int, "Node"] = field(default_factory=dict)

    def promise(self, parents_visits: int) -> float:
        """Returns an upper bound on its mean points, which is the higher the less it has been tried."""
        if self.visits == 0:
            return math.inf
        return self.points / self.visits + EXPLORATION * math.sqrt(math.log(parents_visits) / self.visits)


def simulate(node: Node, state: huebox_gym.State, depth: int, dice: random.Random) -> float:
    """Plays on from a node, by promise where it has been before and at random elsewhere, and returns the points."""
    if depth == 0 or state.is_over:
        return 0
    actions = state.legal_actions()
    dice.shuffle(actions)
    action = actions[0]
    if node.visits > 0:
        action = max(actions, key=lambda action: node.children.get(action, Node()).promise(node.visits))
    child = node.children.setdefault(action, Node())
    points = state.step(action)
    points += simulate(child, state, depth - 1, dice)
    child.visits += 1
    child.points += points
    return points


def search(state: huebox_gym.State, simulations: int, dice: random.Random) -> int:
    """Returns the action that the most simulations began with."""
    root = Node()
    for _ in range(simulations):
        # A plain copy would have the very tiles that are going to fall.
        simulate(root, state.redealt(dice.getrandbits(64)), DEPTH, dice)
        root.visits += 1
    return max(root.children, key=lambda action: (root.children[action].visits, root.children[action].points))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=5)
    parser.add_argument("--simulations", type=int, default=1000, help="for each move")
    parser.add_argument("--log", type=Path, help="a file for the last episode's move log, which `huebox watch` shows")
    arguments = parser.parse_args()

    env = gymnasium.make("huebox/Match3-v0", mode="moves").unwrapped
    assert isinstance(env, huebox_gym.HueboxEnv)
    dice = random.Random(0)
    scores = []
    for seed in range(arguments.episodes):
        env.reset(seed=seed)
        is_over = False
        while not is_over:
            _, _, terminated, truncated, info = env.step(search(env.get_state(), arguments.simulations, dice))
            is_over = terminated or truncated
        scores.append(info["score"])
        print(f"seed {seed}: {info['score']}", flush=True)
    print(f"mean: {statistics.mean(scores):.0f}")
    if arguments.log:
        arguments.log.write_text(env.export_log())


if __name__ == "__main__":
    main()
