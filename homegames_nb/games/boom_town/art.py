"""Boom Town's pieces: houses, development tiles, vote tokens and the marks of the committee."""

from functools import lru_cache

from ...drawing.palette import (
    BLACK,
    GREEN,
    INK,
    LINE,
    MUTED,
    PAPER,
    RED,
    WHITE,
    YELLOW,
    ink_on,
    seat_colour,
    tint,
)
from ...drawing.svg import Box, circle, group, joined, path, polygon, rect, text
from ...engine.wording import signed
from .components import Size, Tile

GOOD, BAD = "#00704f", "#5b4a3f"  # Both dark enough for white figures. The sign and the icon tell them apart.


@lru_cache(maxsize=1024)
def house(seat: int, cell: Box, *, planned: bool = False) -> str:
    """In the owner's colour, with the owner's number on the front."""
    colour, x, y, half = seat_colour(seat), cell.cx, cell.cy, min(cell.width, cell.height) / 2 - 1
    shape = ((0, -1), (1.08, -0.15), (0.8, -0.15), (0.8, 0.92), (-0.8, 0.92), (-0.8, -0.15), (-1.08, -0.15))
    corners = [(x + across * half, y + down * half) for across, down in shape]
    if planned:
        body = polygon(corners, tint(colour, 25), colour, stroke_width=2, stroke_dasharray="4 3")
    else:
        body = polygon(corners, colour, WHITE)
    return body + text(
        x, y + half * 0.25, seat + 1, half * 1.1, bold=True, fill=INK if planned else ink_on(colour)
    )


def plot(cell: Box) -> str:
    """A vacant site for a house."""
    return rect(cell.inset(3), tint(GREEN, 24), None, radius=4)


def icon(tile: Tile, x: float, y: float, size: float) -> str:
    """A tree for a good tile, and a works with a chimney for a bad one."""
    if tile.rating >= 0:
        crown = [circle(*spot, 4.6, WHITE) for spot in ((0, -5), (-4, 0), (4, 0))]
        drawing = joined([crown, path("M0 0V9", WHITE, 2.5)])
    else:
        drawing = path("M-9 9V0l5-3v3l5-3v3h3v-9h4V9z", None, fill=WHITE)
    return group(drawing, transform=f"translate({x:.1f} {y:.1f}) scale({size / 20:.2f})")


@lru_cache(maxsize=128)
def development(tile: Tile, box: Box, *, planned: bool = False, marked: bool = False) -> str:
    """A tile on its site: its rating on a coloured tab, its name, and any objection mark."""
    colour, roomy = GOOD if tile.rating >= 0 else BAD, box.width > 180
    tab = box._replace(width=58 if roomy else 33)
    edge = {"stroke_dasharray": "5 3", "stroke_width": 2} if planned else {}
    return joined(
        [
            rect(box, PAPER if planned else tint(colour, 16), INK if planned else colour, 5, **edge),
            rect(tab, colour, None, 5),
            icon(tile, tab.x + 15, tab.cy, 18) if roomy else "",
            text(tab.right - 16.5, tab.cy, signed(tile.rating), 17, bold=True, fill=WHITE),
            text(
                tab.right + 5,
                box.cy,
                tile.name,
                16 if roomy else 15,
                anchor="start",
                fit=box.width - tab.width - (30 if marked else 8),
            ),
            objection_mark(box.right - 14, box.cy + 1) if marked else "",
        ]
    )


def rubble(tile: Tile, box: Box) -> str:
    """R34: a demolished tile, faded and struck out."""
    return group(development(tile, box), opacity=0.55) + path(
        f"M{box.x + 3:g} {box.cy:g}H{box.right - 3:g}", RED, 1.5
    )


def objection_mark(x: float, y: float) -> str:
    """R23: the mark on a development that is under objection."""
    sign = polygon([(x, y - 11), (x + 11, y + 8), (x - 11, y + 8)], YELLOW, BLACK, stroke_width=1.5)
    return sign + text(x, y + 1, "!", 14, bold=True, fill=BLACK)


def hand_tile(tile: Tile, box: Box) -> str:
    colour = GOOD if tile.rating >= 0 else BAD
    top = box._replace(height=box.height - 28)
    return joined(
        [
            rect(box, tint(colour, 16), colour, 7),
            rect(top, colour, None, 7),
            icon(tile, top.cx - 24, top.cy, 34 if tile.size is Size.LARGE else 22),
            text(top.cx + 20, top.cy, signed(tile.rating), 26, bold=True, fill=WHITE),
            text(box.cx, box.bottom - 14, tile.name, 16, fit=box.width - 8),
        ]
    )


def skip(box: Box) -> str:
    """Where a discarded tile goes."""
    x, y = box.cx, box.cy - 14
    return joined(
        [
            rect(box, "none", LINE, 7, stroke_dasharray="4 3"),
            path(f"M{x - 24:g} {y - 10:g}h48l-9 22h-30zM{x - 8:g} {y - 4:g}v10m16-10v10", MUTED, 2.5),
            text(x, box.bottom - 14, "Discard", 16, fill=MUTED),
        ]
    )


def vote_token(words: str, x: float, y: float, radius: float) -> str:
    return circle(x, y, radius, tint(YELLOW, 45), MUTED) + text(
        x, y, words, radius * (1.3 if len(words) < 2 else 1), bold=True
    )
