"""Draws Color Clench. A junction's open branch is solid, and its shut one is faint."""

from PIL.Image import Image

from huebox_gym._native import State
from huebox_gym._pictures.canvas import Canvas, Place, View, moved, seconds_left
from huebox_gym._pictures.colours import HUES, INK, PAPER, WHITE, hue_of, mix

CELL_PIXELS = 50
TRACK = "#7d7486"
SHUT_TRACK = "#ddd5cb"
TRACK_WIDTH = 0.16


def draw(state: State) -> Image:
    view = state.view()
    _, rows, columns = state.observation().shape
    canvas = Canvas(rows, columns, CELL_PIXELS)
    canvas.centre_on(view["rows"], view["columns"])
    _draw_track(canvas, view["tiles"])
    for tile in view["tiles"]:
        _draw_tile(canvas, tile)
    depots = view["level"]["depots"] if "level" in view else [{"cell": view["root"], "next_train": view["next_train"]}]
    for depot in depots:
        canvas.art(depot["cell"], "pieces/shed")
        if depot["next_train"] is not None:
            canvas.shape(moved(depot["cell"], 0.1, 0), depot["next_train"]["colour"], 0.4)
    for train in view["trains"]:
        place = _between(train["to"], train["from"], train["eta"] / view["tile_time"])
        canvas.disc(place, 0.66, HUES[hue_of(train["colour"])], INK)
        canvas.shape(place, train["colour"], 0.36, WHITE)

    facts = [f"{view['right']} home", f"{view['missed']} missed", *seconds_left(view["time_left"])]
    if view["lives"] is not None:
        facts.append(f"{view['lives']} lives")
    return canvas.finish(state, facts)


def _draw_track(canvas: Canvas, tiles: list[View]) -> None:
    for tile in tiles:
        for onward in tile["next"]:
            canvas.line([tile["cell"], onward], TRACK_WIDTH, TRACK)
    for tile in tiles:
        if tile.get("track") == "over":
            ends = [moved(tile["cell"], 0, -0.3), moved(tile["cell"], 0, 0.3)]
            canvas.disc(tile["cell"], 0.5, PAPER)
            canvas.line(ends, TRACK_WIDTH, TRACK)


def _draw_tile(canvas: Canvas, tile: View) -> None:
    cell = tile["cell"]
    if tile["station"] is not None:
        canvas.square(cell, 0.86, mix(HUES[hue_of(tile["station"])], WHITE, 0.75), HUES[hue_of(tile["station"])])
        canvas.shape(cell, tile["station"], 0.5)
    elif tile.get("track") == "tunnel":
        canvas.art(cell, "pieces/hill", 1.05)
    elif len(tile["next"]) == 2:
        _draw_junction(canvas, tile)


def _draw_junction(canvas: Canvas, tile: View) -> None:
    cell = tile["cell"]
    canvas.disc(cell, 0.78, WHITE, TRACK)
    canvas.line([cell, _between(cell, tile["next"][1 - tile["open"]], 0.5)], TRACK_WIDTH + 0.02, SHUT_TRACK)
    canvas.line([cell, _between(cell, tile["next"][tile["open"]], 0.42)], TRACK_WIDTH + 0.02, INK)
    track = tile.get("track")
    if track is not None:
        canvas.badge(moved(cell, -0.33, 0.33), "S" if track == "spring" else str(track["paired"]))


def _between(start: Place, end: Place, fraction: float) -> Place:
    return moved(start, (end[0] - start[0]) * fraction, (end[1] - start[1]) * fraction)
