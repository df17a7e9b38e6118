"""Boom Town's pieces: houses, tiles, and the marks of the committee."""

from functools import lru_cache

from ...drawing.palette import BLACK, GREEN, INK, MUTED, PAPER, RED, WHITE, YELLOW, ink_on, seat_colour, tint
from ...drawing.svg import Box, circle, group, path, placed, polygon, rect, text
from ...engine.wording import signed
from .components import Tile

GOOD, BAD = "#00704f", "#5b4a3f"  # Both dark enough for white figures. The sign and the icon tell them apart.
HOUSE = ((0, -1.05), (1.08, -0.3), (0.85, -0.3), (0.85, 0.95), (-0.85, 0.95), (-0.85, -0.3), (-1.08, -0.3))
DASHED = {"stroke_width": 1.5, "stroke_dasharray": "3 2"}

# Icons about the origin, some 20 units across.
TREE = group([circle(x, y, 4.6, WHITE) for x, y in ((0, -5), (-4, 0), (4, 0))], path("M0 0V9", WHITE, 2.5))
WORKS = path("M-9 9V0l5-3v3l5-3v3h3v-9h4V9z", None, fill=WHITE)
OBJECTION = polygon([(0, -11), (13, 10), (-13, 10)], YELLOW) + path("M0-3v5M0 7v.1", BLACK, 3)
APPROVAL = path("M-8 1l6 6L9-7", WHITE, 4)
SKIP = path("M-16-8h32l-6 16h-20zM-5-4v8M5-4v8", MUTED, 2)


@lru_cache(maxsize=1024)
def house(seat: int, site: Box, *, planned: bool = False) -> str:
    """In the owner's colour, with the owner's number on the front."""
    colour, half = seat_colour(seat), min(site.width, site.height) / 2 - 0.5
    corners = [(site.cx + across * half, site.cy + down * half) for across, down in HOUSE]
    body = polygon(corners, PAPER, colour, **DASHED) if planned else polygon(corners, colour)
    ink = INK if planned else ink_on(colour)
    return body + text(site.cx, site.cy + half * 0.22, seat + 1, max(12, half), bold=True, fill=ink)


def plot(site: Box) -> str:
    """A vacant site for a house."""
    return rect(site.inset(2), tint(GREEN, 24), None, radius=3)


def development(tile: Tile, box: Box, mark: str = "", *, planned: bool = False) -> str:
    """A tile: its name, and a tab with its rating and its icon, in whose place the committee puts a `mark`."""
    colour, icon = (GOOD, TREE) if tile.rating >= 0 else (BAD, WORKS)
    roomy = box.width > 115
    tab = box._replace(width=42 if roomy else 21)
    ground = tint(YELLOW, 38) if mark == OBJECTION else tint(colour, 16)
    if roomy:
        face = (
            placed(tab.x + 12, tab.cy, 0.8, mark or icon),
            text(tab.x + 31, tab.cy, signed(tile.rating), 14, bold=True, fill=WHITE),
        )
    else:
        face = (
            placed(tab.cx, tab.cy - 6, 0.55, mark or icon),
            text(tab.cx, tab.cy + 6.5, signed(tile.rating), 12, bold=True, fill=WHITE),
        )
    return group(
        rect(box, PAPER, INK, 4, **DASHED) if planned else rect(box, ground, colour, 4),
        rect(tab, colour, None, 4),
        face,
        text(
            tab.right + 2 + 2 * roomy,
            box.cy,
            tile.name,
            12 + roomy,
            anchor="start",
            fit=box.width - tab.width - 3 - 3 * roomy,
        ),
    )


def rubble(tile: Tile, box: Box) -> str:
    """R34: a demolished tile, faded and struck out."""
    line = path(f"M{box.x + 3:g} {box.bottom - 3:g}L{box.right - 3:g} {box.y + 3:g}", RED, 2)
    return group(development(tile, box), opacity=0.5) + line
