"""What the games about cars draw alike: wheels, road markings and the lemon."""

from collections.abc import Iterable

from .palette import BLACK, GREEN, GREY, YELLOW
from .svg import circle, path

CHROME = "#c3c9d4"
GLASS = "#dff1fb"

# Both are drawn about the origin. The fruit is 42 units wide and 30 high.
LEMON = path("M-21 0q3-2 5-6q6-9 16-9t16 9q2 4 5 6q-3 2-5 6q-6 9-16 9t-16-9q-2-4-5-6z", BLACK, 1.3, YELLOW)
LEAF = path("M6-13q4-10 16-6q-4 9-16 6z", BLACK, 1.2, GREEN)


def wheels(axles: Iterable[float], y: float, radius: float) -> str:
    """Their grey rims show on a dark road, and in the dark theme."""
    return "".join(circle(x, y, radius, BLACK, GREY) + circle(x, y, radius * 0.4, CHROME) for x in axles)


def road_markings(left: float, right: float, y: float, colour: str) -> str:
    return path(f"M{left:.0f} {y:.0f}H{right:.0f}", colour, 2, stroke_dasharray="13 12")
