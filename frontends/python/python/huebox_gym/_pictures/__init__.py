"""Draws a state as a picture, from its view, for notebooks and videos."""

import io
from collections.abc import Callable

from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures import clench, duel, klink, match3, switch

# The drawing of each game, by its name in move logs.
_DRAWINGS: dict[str, Callable[[State], Image]] = {
    "match3": match3.draw,
    "switch": switch.draw,
    "klink": klink.draw,
    "clench": clench.draw,
    "kromatika": duel.draw,
}


def draw(state: State) -> Image:
    """Returns a picture whose size is the same for every state of an environment."""
    return _DRAWINGS[state._game](state)


def as_png(state: State) -> bytes:
    file = io.BytesIO()
    draw(state).save(file, format="PNG")
    return file.getvalue()
