"""The outline of each hue's own shape, so that no picture tells anything by colour alone."""

import math
from collections.abc import Callable

Point = tuple[float, float]

# A curve is drawn through this many points.
CURVE_POINTS = 120


def _round_the_centre(corners: int, radius_at: Callable[[int], float]) -> list[Point]:
    """Returns corners at even angles from the top, each at its own distance from the centre."""
    points = []
    for corner in range(corners):
        angle = math.tau * corner / corners
        points.append((radius_at(corner) * math.sin(angle), -radius_at(corner) * math.cos(angle)))
    return points


def _flower_radius(point: int) -> float:
    petals = 5
    return 0.62 + 0.42 * abs(math.cos(math.pi * petals * point / CURVE_POINTS))


def _heart() -> list[Point]:
    points = []
    for point in range(CURVE_POINTS):
        angle = math.tau * point / CURVE_POINTS
        rise = 13 * math.cos(angle) - 5 * math.cos(2 * angle) - 2 * math.cos(3 * angle) - math.cos(4 * angle)
        points.append((math.sin(angle) ** 3, -rise / 15 - 0.12))
    return points


def _cross() -> list[Point]:
    arm = 0.38
    right_half: list[Point] = [(arm, -1), (arm, -arm), (1, -arm), (1, arm), (arm, arm), (arm, 1)]
    upright = right_half + [(-x, -y) for x, y in right_half]
    # It is turned by an eighth, to stand on two of its arms.
    return [((x - y) / math.sqrt(2), (x + y) / math.sqrt(2)) for x, y in upright]


# Each reaches about 1 from its centre.
OUTLINES: dict[str, list[Point]] = {
    "red": _heart(),
    "orange": [(0, -0.95), (1.05, 0.85), (-1.05, 0.85)],
    "yellow": [(x, y + 0.08) for x, y in _round_the_centre(10, lambda corner: 0.55 if corner % 2 else 1.12)],
    "green": [(-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)],
    "blue": _round_the_centre(CURVE_POINTS, lambda _: 0.93),
    "indigo": _cross(),
    "violet": _round_the_centre(4, lambda _: 1.08),
    "pink": _round_the_centre(CURVE_POINTS, _flower_radius),
}
