"""Draws Match 3."""

from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures.canvas import Canvas, Place, View, cells_of, moved, seconds_left
from huebox_gym._pictures.colours import HUES, INK, WHITE

CELL_PIXELS = 46
TILE = 0.72


def draw(state: State) -> Image:
    view = state.view()
    level = view.get("level", {})
    _, rows, columns = state.observation().shape
    canvas = Canvas(rows, columns, CELL_PIXELS)
    canvas.centre_on(len(view["board"]), len(view["board"]))

    for cell, _ in cells_of(view["board"]):
        if cell not in level.get("gaps", []):
            canvas.square(cell)
    for frost in level.get("frost", []):
        canvas.art(frost["cell"], f"pieces/frost-{frost['layers']}")
    for cell, tile in cells_of(view["board"]):
        if tile in HUES:
            canvas.shape(cell, tile, TILE)
    for special in view["specials"]:
        _draw_special(canvas, special["cell"], special)
    if level:
        _draw_obstacles(canvas, level)
    return canvas.finish(state, _facts(view))


def _draw_special(canvas: Canvas, cell: Place, special: View) -> None:
    if special["kind"] == "prism":
        canvas.art(cell, "pieces/wild", TILE + 0.1)
    elif special["kind"] == "bomb":
        canvas.disc(cell, 0.9, None, INK)
        canvas.disc(cell, 0.28, INK, WHITE)
    else:
        down, right = (0, 0.4) if special["clears"] == "row" else (0.4, 0)
        ends = [moved(cell, -down, -right), moved(cell, down, right)]
        canvas.line(ends, 0.17, INK)
        canvas.line(ends, 0.09, WHITE)


def _draw_obstacles(canvas: Canvas, level: View) -> None:
    for crate in level["crates"]:
        canvas.art(crate["cell"], f"pieces/crate-{crate['layers']}")
    for name, cells in [("key", level["keys"]), ("chain", level["chains"]), ("ink", level["ink"])]:
        for cell in cells:
            canvas.art(cell, f"pieces/{name}")
    for cell in level["doors"]:
        canvas.art(moved(cell, 0.52, 0), "pieces/keyhole", 0.45)


def _facts(view: View) -> list[str]:
    facts = seconds_left(view["time_left"])
    if view["moves_left"] is not None:
        facts.append(f"{view['moves_left']} moves left")
    if view["goal"] is not None:
        facts.append(f"goal {view['goal']:,}")
    for goal in view.get("level", {}).get("goals", []):
        facts.append(f"{goal['target']} {goal['left']}")
    return facts
