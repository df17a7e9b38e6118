"""How The Money Pit's tiles look, in a house or in the market."""

from ...drawing.grids import spokes
from ...drawing.palette import BLACK, BLUE, GREEN, GREY, ORANGE, PAPER, RED, SKY, WHITE, YELLOW, tint
from ...drawing.svg import Box, circle, path, placed, rect, text
from .components import Item
from .grid import ROTATIONS, STEPS
from .house import FLOOR, ITEM, PIPE, WALL, WIRE, Layer, Tile
from .state import MoneyPit
from .topics import as_scored

WOODS = ("#e3cf9f", "#d9a05b", "#9a5b2e", "#7a4a3a", "#5d4037")  # From the cheapest floor to the best.
MASONRY = ("#7d8794", "#b5452a", "#5b4a8a", "#3d6b5a")
PAINT = {PIPE: (BLUE, SKY), WIRE: (ORANGE, YELLOW)}
SHIFT = {PIPE: -0.14, WIRE: 0.17}  # Off the middle of a cell, so that both show where they share it.

ICONS = {  # Outlines in a square from -12 to 12. An item of any other name is a box.
    "sink": "M-11 0H11V4Q11 9 5 9H-5Q-11 9-11 4ZM0 0V-7Q0-10 4-10Q7-10 7-6",
    "basin": "M-10-3H10Q9 4 0 4Q-9 4-10-3ZM-3 4V10H3V4M0-3V-9H5",
    "stove": "M-10-10H10V10H-10ZM-10-4H10M-6 0H6V6H-6ZM-5-7h.1M0-7h.1M5-7h.1",
    "dishwasher": "M-10-10H10V10H-10ZM-10-5H10M-4 2.500a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "fridge": "M-7-11H7V11H-7ZM-7-3H7M-4-8V-6M-4 0V4",
    "table": "M-11-5H11V-2H-11ZM-8-2V9M8-2V9",
    "toilet": "M-9-10H-3V0H10Q10 6 3 6V10H-6V5Q-9 4-9 0ZM-9 0H-3",
    "shower": "M-9 10V-6Q-9-10-4-10Q2-10 2-6M-3-2Q2-9 7-2ZM-2 2V4M2 2V8M6 2V4",
    "heater": "M-8-8V9M-3-8V9M3-8V9M8-8V9M-11-4H11M-11 5H11",
    "mirror": "M-7 0a7 10 0 1 0 14 0a7 10 0 1 0-14 0M-3 0L2-5M-1 4L3 0",
    "bed": "M-11-7V9M-11 5H11V9M11 5V1Q11-2 7-2H-3V5M-8-1h2",
    "lamp": "M-4-10H4L8 0H-8ZM0 0V10M-5 10H5",
    "cinema": "M-11-9H11V5H-11ZM-5 10H5M0 5V10M-2-5L3-2L-2 1Z",
    "wardrobe": "M-9-11H9V9H-9ZM0-11V9M-3-2V1M3-2V1M-7 9V11M7 9V11",
    "armchair": "M-5 0V-10H5V0M-9 0H-4V4H4V0H9V8H-9ZM-7 8V11M7 8V11",
    "hot tub": "M-11 0H11L9 10H-9ZM-10 5H10M-5-4q-3-3 0-6M1-4q-3-3 0-6M7-4q-3-3 0-6",
    "grill": "M-9-3H9Q8 5 0 5Q-8 5-9-3ZM-4 5L-7 11M4 5L7 11M-3-6V-10M3-6V-10",
    "hammock": "M-11-8V10M11-8V10M-11-5Q0 14 11-5Q0 4-11-5",
    "sofa": "M-8-1V-7H8V-1M-11-1H-6V3H6V-1H11V8H-11Z",
}
BOX = "M-9-6H9V9H-9ZM-9-6L-5-10H5L9-6"
DROP = "M0-7Q5 0 5 2A5 5 0 0 1-5 2Q-5 0 0-7Z"
BOLT = "M2-8L-5 1H-1L-2 8L5-2H1Z"


def emblem(system: Layer, x: float, y: float, scale: float = 1, fill: str | None = None) -> str:
    """A drop for water, and a bolt for power."""
    return placed(x, y, scale, path(DROP if system is PIPE else BOLT, None, fill=fill or PAINT[system][0]))


def floor_tile(box: Box, grade: int) -> str:
    """A better floor is darker, and has more boards."""
    boards = "".join(f"M{box.x:g} {row.y:g}h{box.width:g}" for row in box.rows(1 + 2 * grade)[1:])
    return rect(box, tint(WOODS[grade], 62), "#0000002e", radius=0) + path(boards, "#00000022", 1)


def wall_tile(box: Box, grade: int) -> str:
    """A better wall shows its joints."""
    run = f"V{box.bottom:g}" if box.height > box.width else f"H{box.right:g}"
    start = f"M{box.cx:g} {box.y:g}" if box.height > box.width else f"M{box.x:g} {box.cy:g}"
    joints = path(start + run, "#ffffffb0", 1.2, stroke_dasharray="4 4") if grade else ""
    return rect(box, MASONRY[grade], None, radius=2) + joints


def item_tile(box: Box, item: Item, working: bool = True) -> str:
    """The item's picture and its points. It is greyed while it does not work."""
    card, ink = box.inset(1), BLACK if working else "#565d6b"
    look = (WHITE, GREEN) if working else ("#d9dce1", ink)
    return (
        rect(card, *look, radius=5, stroke_width=1.5, stroke_dasharray=None if working else "3 2")
        + placed(card.cx, card.y + 11, 0.7, path(ICONS.get(item.name, BOX), ink, 1.8))
        + text(card.cx, card.bottom - 6.5, item.points, 12, bold=True, fill=ink)
        + emblem(PIPE, card.x + 5, card.bottom - 7, 0.6) * item.water
        + emblem(WIRE, card.right - 5, card.bottom - 7, 0.6) * bool(item.watts)
    )


def line_tile(box: Box, system: Layer, openings: int, live: bool = True, *, centred: bool = False) -> str:
    """A pipe is thick and a wire is thin. A dead one is grey and hollow."""
    shift = 0 if centred else SHIFT[system] * box.width
    course = spokes(box.inset(1), [step for side, step in STEPS.items() if openings & side], shift)
    outer, inner = PAINT[system] if live else (GREY, PAPER)
    width = 7.5 if system is PIPE else 4.5
    return path(course, outer, width) + path(course, inner, width * 0.4)


def source_tile(box: Box, system: Layer) -> str:
    tank = rect(box.inset(4), PAINT[system][0], WHITE, stroke_width=1.5)
    return tank + emblem(system, box.cx, box.cy, 1.4, WHITE)


def face(view: MoneyPit, tile: Tile, box: Box) -> str:
    """A tile that is not laid yet."""
    if tile.layer is FLOOR:
        return floor_tile(box, list(view.tables.floors).index(tile.name))
    if tile.layer is WALL:
        strip = Box(box.x, box.cy - 4, box.width, 8) if box.width == box.height else box
        return wall_tile(strip, list(view.tables.walls).index(tile.name))
    if tile.layer is ITEM:
        return item_tile(box, as_scored(view, tile.name))
    return line_tile(box.inset(2), tile.layer, ROTATIONS[tile.name][1], centred=True)


def crack(x: float, y: float, radius: float = 7) -> str:
    """The mark of a damaged tile."""
    arm = radius * 0.4
    cross = f"M{x - arm:g} {y - arm:g}l{2 * arm:g} {2 * arm:g}m0 {-2 * arm:g}l{-2 * arm:g} {2 * arm:g}"
    return circle(x, y, radius, RED, WHITE, stroke_width=1.5) + path(cross, WHITE, 1.8)


def hole(box: Box) -> str:
    """A floor that has given way."""
    jags = "M1 3L4 2 5 .6 7 2.5 9.4 2 8 5 9.3 8 6 7.7 4.5 9.4 3 7 .7 7 2.3 5Z"
    return placed(box.x, box.y, box.width / 10, path(jags, None, fill="#2b211b"))
