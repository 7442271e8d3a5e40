"""Makes a task, and its spaces, of an environment's keywords."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from huebox_gym._native import State, Task


class Game(NamedTuple):
    env_id: str
    # Its name in move logs.
    name: str
    # An environment's version always plays by these rules, whatever later releases add.
    rules: int
    default_mode: str


GAMES = {
    "match3": Game("huebox/Match3-v0", "match3", 1, "endless"),
    "switch": Game("huebox/Switch-v0", "switch", 2, "classic"),
    "klink": Game("huebox/Klink-v0", "klink", 1, "classic"),
    "clench": Game("huebox/Clench-v0", "clench", 1, "classic"),
    "duel": Game("huebox/Duel-v0", "kromatika", 2, "duel"),
}


def make_task(game: str, mode: str | None, keywords: dict[str, object], *, has_bot: bool = True) -> Task:
    """Checks an environment's keywords. With `has_bot`, a bot takes the second seat of a mode that has one."""
    if game not in GAMES:
        raise ValueError(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    entry = GAMES[game]
    if mode is None:
        mode = entry.default_mode if keywords.get("level") is None else "journey"
    return Task(entry.name, entry.rules, has_bot, {"mode": mode, **keywords})


def plane_names(task: Task) -> list[str]:
    return [name for name, _ in task.planes]


def observation_space(task: Task) -> "spaces.Box[np.uint8]":
    high = np.empty(task.shape, dtype=np.uint8)
    for index, (_, most) in enumerate(task.planes):
        high[index] = most
    return spaces.Box(low=0, high=high, dtype=np.uint8)


def random_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**64, dtype=np.uint64))


def info_of(state: State, seat: int = 0) -> dict[str, Any]:
    return {
        "action_mask": state.action_mask(seat),
        "score": state.score(seat),
        "is_success": state.status(seat) == "won",
        "was_masked": state.was_masked(seat),
    }
