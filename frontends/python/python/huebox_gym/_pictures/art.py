"""Draws the game's own art, which the core gives as polygons."""

import functools

from PIL import Image, ImageChops, ImageDraw

from huebox_gym import _native
from huebox_gym._pictures.colours import INK

# The art is drawn in this colour where a game gives it one, and has black for its lines.
TINTED = 0xFF00FF
BLACK = 0x000000


@functools.cache
def sprite(name: str, side: int, tint: str) -> Image.Image:
    """Returns a picture of `core/art` on a clear ground, as large as fits in a square of so many pixels."""
    (width, height), strokes = _native.picture(name)
    scale = side / max(width, height)
    image = Image.new("RGBA", (round(width * scale), round(height * scale)))
    for contours, fill, outline in strokes:
        paths = [([(x * scale, y * scale) for x, y in corners], is_closed) for corners, is_closed in contours]
        if fill is not None:
            image.paste(_colour(fill, tint), mask=_inside([corners for corners, _ in paths], image.size))
        if outline is not None:
            colour, line_width = outline
            for corners, is_closed in paths:
                line = corners + corners[:2] if is_closed else corners
                ImageDraw.Draw(image).line(line, _colour(colour, tint), max(round(line_width * scale), 1), "curve")
    return image


def _colour(number: int, tint: str) -> str:
    return {TINTED: tint, BLACK: INK}.get(number, f"#{number:06x}")


def _inside(polygons: list[list[tuple[float, float]]], size: tuple[int, int]) -> Image.Image:
    """Returns the pixels that are inside an odd number of the polygons, so that one within another is a hole."""
    inside = Image.new("1", size)
    for corners in polygons:
        if len(corners) > 2:
            polygon = Image.new("1", size)
            ImageDraw.Draw(polygon).polygon(corners, fill=1)
            inside = ImageChops.logical_xor(inside, polygon)
    return inside
