"""The pictures' colours. The hues are those of the game's window."""

from PIL import ImageColor

PAPER = "#f7f2ea"
CELL = "#e9e1d5"
INK = "#2b2733"
FAINT_INK = "#6f6879"
WHITE = "#ffffff"

HUES = {
    "red": "#ec4753",
    "orange": "#f8892c",
    "yellow": "#f8c626",
    "green": "#38b56c",
    "blue": "#2e9df0",
    "indigo": "#5358d8",
    "violet": "#a25ae0",
    "pink": "#f880c0",
}


def mix(colour: str, other: str, fraction: float) -> str:
    """Goes a fraction of the way from one colour to another."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * fraction):02x}" for start, end in channels)


def hue_of(mark: str) -> str:
    """Returns the hue of a mark such as `red` or `ringed-red`."""
    return mark.removeprefix("ringed-")
