"""A picture under two lines of text, whose places and sizes are measured in a board's cells."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from huebox_gym._native import State
from huebox_gym._pictures import art
from huebox_gym._pictures.colours import CELL, FAINT_INK, HUES, INK, PAPER, WHITE, hue_of, mix
from huebox_gym._pictures.shapes import OUTLINES

# A row and a column, as in a view. A whole pair is the middle of a cell.
Place = Sequence[float]
View = dict[str, Any]

# These are in the finished picture's pixels.
MARGIN = 16
HEADING = 62
LEAST_WIDTH = 400
# Pillow does not smooth edges, so the picture is drawn this many times as large and then shrunk.
OVERSIZE = 3


class Canvas:
    def __init__(self, rows: float, columns: float, cell_pixels: int) -> None:
        width = max(round(columns * cell_pixels) + 2 * MARGIN, LEAST_WIDTH)
        height = round(rows * cell_pixels) + HEADING + MARGIN
        # Video encoders need even sizes.
        self._size = (width + width % 2, height + height % 2)
        self._image = Image.new("RGB", (self._size[0] * OVERSIZE, self._size[1] * OVERSIZE), PAPER)
        self._pen = ImageDraw.Draw(self._image)
        self._cell = cell_pixels * OVERSIZE
        self._rows = rows
        self._middle = self._image.width / 2
        self._left = 0.0
        self._top = 0.0
        self.centre_on(rows, columns)

    def centre_on(self, rows: float, columns: float) -> None:
        """Has places count from the corner of a board of this size, in the middle of the picture."""
        self._left = self._middle - columns * self._cell / 2
        self._top = HEADING * OVERSIZE + (self._rows - rows) * self._cell / 2

    def finish(self, state: State, facts: Sequence[str]) -> Image.Image:
        """Writes how the state stands and some facts about it above the board, and returns the picture."""
        status = "truncated" if state.truncated else state.status()
        title = f"Score {state.score():,}" + ("" if status == "playing" else f", {status}")
        self._pen.text((MARGIN * OVERSIZE, 10 * OVERSIZE), title, INK, _font(20 * OVERSIZE))
        details = ", ".join([f"step {state.steps}", *facts])
        self._pen.text((MARGIN * OVERSIZE, 37 * OVERSIZE), details, FAINT_INK, _font(13 * OVERSIZE))
        return self._image.reduce(OVERSIZE)

    def square(self, place: Place, size: float = 0.94, fill: str | None = CELL, outline: str | None = None) -> None:
        box = self._box(place, size)
        self._pen.rounded_rectangle(box, size * self._cell * 0.14, fill, outline, round(self._cell * 0.06))

    def disc(self, place: Place, size: float, fill: str | None, outline: str | None = None) -> None:
        line_width = min(0.05, size / 10)
        self._pen.ellipse(self._box(place, size), fill, outline, round(line_width * self._cell))

    def line(self, places: Sequence[Place], width: float, colour: str) -> None:
        """Draws a line with round ends and corners."""
        self._pen.line([self._pixel(place) for place in places], colour, round(width * self._cell))
        for place in places:
            self.disc(place, width, colour)

    def shape(self, place: Place, mark: str, size: float, colour: str | None = None) -> None:
        """Draws the shape of a mark, in its own colour unless it is given one, and any ring round it."""
        hue = hue_of(mark)
        fill = colour or HUES[hue]
        reach = size * self._cell / 2
        if mark != hue:
            self.disc(place, size * 1.1, None, fill)
            reach *= 0.62
        centre_x, centre_y = self._pixel(place)
        corners = [(centre_x + x * reach, centre_y + y * reach) for x, y in OUTLINES[hue]]
        self._pen.polygon(corners, fill)
        edge = colour or mix(fill, INK, 0.3)
        self._pen.line(corners + corners[:2], edge, round(reach * 0.1), "curve")

    def art(self, place: Place, name: str, size: float = 0.94, tint: str = WHITE) -> None:
        sprite = art.sprite(name, round(size * self._cell), tint)
        x, y = self._pixel(place)
        self._image.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), sprite)

    def text(self, place: Place, text: str, size: float, colour: str = INK) -> None:
        self._pen.text(self._pixel(place), text, colour, _font(round(size * self._cell)), anchor="mm")

    def badge(self, place: Place, text: str, colour: str = INK) -> None:
        """Writes up to three characters on a small disc."""
        self.disc(place, 0.3, colour)
        self.text(place, text, 0.19, WHITE)

    def _pixel(self, place: Place) -> tuple[float, float]:
        row, column = place
        return self._left + (column + 0.5) * self._cell, self._top + (row + 0.5) * self._cell

    def _box(self, place: Place, size: float) -> tuple[float, float, float, float]:
        x, y = self._pixel(place)
        reach = size * self._cell / 2
        return x - reach, y - reach, x + reach, y + reach


@functools.cache
def _font(pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(pixels)


def cells_of(rows: list[list[Any]]) -> Iterator[tuple[list[int], Any]]:
    """Returns each cell of a view's rows, as a view would write it, with what is on it."""
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            yield [row, column], value


def moved(place: Place, down: float, right: float) -> Place:
    return place[0] + down, place[1] + right


def seconds_left(milliseconds: int | None) -> list[str]:
    """Returns the time that is left as a fact, if there is a clock."""
    return [] if milliseconds is None else [f"{milliseconds / 1000:.1f} s left"]
