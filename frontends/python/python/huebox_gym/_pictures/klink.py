"""Draws Klink It: the strings to find, and under them the grid with the trace so far."""

import numpy as np
from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures.canvas import Canvas, Place, View, cells_of, seconds_left
from huebox_gym._pictures.colours import FAINT_INK, INK, WHITE

CELL_PIXELS = 56
# These are in cells: the height of a string's line, and the step from one of its shapes to the next.
STRING_LINE = 0.8
STRING_STEP = 0.62
# Each shape is that of a hue.
HUE_OF_SHAPE = {"circle": "blue", "square": "green", "triangle": "orange", "diamond": "violet", "star": "yellow"}


def draw(state: State) -> Image:
    view = state.view()
    level = view.get("level", {})
    orders = level["orders"] if level else [{"place": 0, "guest": None, "shapes": view["target"]}]
    lines = 2 if level else 1
    size = len(view["grid"])
    _, rows, columns = state.observation().shape
    canvas = Canvas(rows + lines * STRING_LINE, columns, CELL_PIXELS)
    # The strings lie above the grid, at rows below 0.
    canvas.centre_on(size - lines * STRING_LINE, size)
    for order in orders:
        line = order["place"] if view["guests"] and level else lines - 1
        _draw_order(canvas, order, (-0.55 - STRING_LINE * (lines - line - 0.5), (size - 1) / 2))

    cells = [(cell, shape) for cell, shape in cells_of(view["grid"]) if cell not in level.get("holes", [])]
    trace = _trace_of(state)
    for cell, _ in cells:
        canvas.square(cell)
    for traced in trace:
        canvas.square(traced, fill=WHITE, outline=INK)
    canvas.line(trace, 0.14, INK)
    for cell, shape in cells:
        _draw_shape(canvas, cell, None if cell in level.get("wilds", []) else shape, 0.62)

    facts = [f"{view['solved']} found", f"streak {view['streak']}", *seconds_left(view["time_left"])]
    return canvas.finish(state, facts)


def _draw_order(canvas: Canvas, order: View, middle: Place) -> None:
    row, column = middle
    shapes = order["shapes"]
    first_column = column - STRING_STEP * (len(shapes) - 1) / 2
    for place, shape in enumerate(shapes):
        _draw_shape(canvas, (row, first_column + STRING_STEP * place), shape, 0.48)
    if not shapes:
        canvas.text(middle, "faded", 0.3, FAINT_INK)
    if order["guest"] is not None:
        canvas.text((row, column - 2.85), order["guest"], 0.24)
        canvas.text((row, column + 2.85), f"{order['time_left'] / 1000:.1f} s", 0.24)


def _draw_shape(canvas: Canvas, place: Place, shape: str | None, size: float) -> None:
    """Draws a shape, or for `None` the sign that any will do."""
    if shape is None:
        canvas.art(place, "pieces/wild", size * 1.15)
    else:
        canvas.shape(place, HUE_OF_SHAPE[shape], size)


def _trace_of(state: State) -> list[Place]:
    """Reads the trace from the observation, since the game's view has only whole ones."""
    cells: list[Place] = []
    for name, plane in zip(state.planes, state.observation(), strict=True):
        if name.startswith("trace_"):
            cells.extend(np.argwhere(plane).tolist())
    return cells
