"""What `render` gives, in each of its modes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from huebox_gym import _pictures
from huebox_gym._native import State, Task

RENDER_MODES = ["ansi", "human", "rgb_array"]
Frame = str | NDArray[np.uint8] | None
# A video runs at the game's own pace, within these bounds on its frames a second.
SLOWEST_VIDEO = 2
FASTEST_VIDEO = 30


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {', '.join(RENDER_MODES)}, not {render_mode!r}")
    return render_mode


def render_metadata(task: Task) -> dict[str, Any]:
    steps_a_second = 1000 // task.tick
    return {"render_modes": RENDER_MODES, "render_fps": min(max(steps_a_second, SLOWEST_VIDEO), FASTEST_VIDEO)}


def render(state: State, render_mode: str | None) -> Frame:
    """Returns a picture in the mode `rgb_array`, prints text in the mode `human`, and otherwise returns that text."""
    if render_mode == "rgb_array":
        return np.array(_pictures.draw(state))
    if render_mode == "human":
        print(state)
        return None
    return str(state)
