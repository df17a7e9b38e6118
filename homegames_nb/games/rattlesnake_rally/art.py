"""The pictures on Rattlesnake Rally's cards: parts, clocks, flags, and the forking roads of a leg."""

from functools import lru_cache

from ...drawing.palette import BLACK, GREEN, INK, LINE, MUTED, ORANGE, PAPER, PURPLE, RED, SKY, YELLOW, tint
from ...drawing.pieces import spread, token
from ...drawing.svg import Box, Parts, circle, group, path, placed, rect, spot, text, tooltip
from ...engine.wording import counted
from .components import NAMES, Part, Route, TrackCard
from .state import Reveal
from .topics import route_spot

SAND = tint(ORANGE, 17)
ROAD = tint("#a8875a", 72)
CACTUS = tint(GREEN, 55)

COLOURS = {
    Part.ENGINE: ORANGE,
    Part.TIRES: "#b9c0cc",
    Part.SHOCKS: SKY,
    Part.BRAKES: PURPLE,
    Part.NITROS: YELLOW,
}
_ICONS = {  # Outlines within 11 units of the origin.
    Part.ENGINE: "M-7-4h10l3 3h3v8h-12l-4-3zM-10-2v6M-10 1h3M-2-4v-4M-5-8h6",
    Part.TIRES: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M0-9v6M0 3v6M-9 0h6M3 0h6",
    Part.SHOCKS: "M-6-10h12M0-10v3l-6 2l12 3l-12 3l12 3l-6 3v3M-6 10h12",
    Part.BRAKES: "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0M-8-7a11 11 0 0 0 0 14M8-7a11 11 0 0 1 0 14M0-2v4",
    Part.NITROS: "M3-10l-10 12h6l-2 8l10-12h-6z",
}


@lru_cache(maxsize=128)
def part_icon(part: Part, x: float, y: float, size: float = 30) -> str:
    tile = rect(Box(-14, -14, 28, 28), COLOURS[part], None, radius=6)
    return placed(x, y, size / 28, tile, path(_ICONS[part], BLACK, 1.9))


def part_card(part: Part, box: Box) -> str:
    return group(
        rect(box, PAPER, COLOURS[part], stroke_width=2.5),
        part_icon(part, box.cx, box.y + box.height * 0.38, box.width * 0.66),
        text(box.cx, box.bottom - 15, NAMES[part], 15, fit=box.width - 3),
    )


def clock(x: float, y: float) -> str:
    return placed(
        x, y, 1, circle(0, 1, 8, "none", INK, stroke_width=1.8), path("M0-3v4l3 2M-3-10h6", INK, 1.8)
    )


def flag(x: float, y: float, colour: str = RED) -> str:
    return placed(x, y, 1, path("M-6-10l15 6l-15 6z", None, fill=colour), path("M-6-10v20", INK, 1.8))


def cactus(x: float, y: float, scale: float = 1) -> str:
    return placed(x, y, scale, path("M0 14v-28M0 4h-5q-4 0-4-4v-6M0-1h5q4 0 4-4v-5", CACTUS, 5))


def track_card(
    card: TrackCard,
    branch: int,
    box: Box,
    *,
    current: bool = False,
    reveal: Reveal | None = None,
    lit: Part | None = None,
) -> Parts:
    """A Track card as a road that forks and joins again. The route of the part that is `lit` stands out."""
    lanes = Box(box.x + 46, box.y + 40, box.width - 92, box.height - 44).rows(len(card.routes))
    signs = [Box(lane.x, lane.cy - 30, lane.width, 38) for lane in lanes]
    junction = box.cy + 7
    roads = {route.part: _road(box, junction, sign) for route, sign in zip(card.routes, signs, strict=True)}
    return [
        rect(box, SAND, INK if current else LINE, radius=10, stroke_width=3 if current else 1),
        text(box.cx, box.y + 21, f"{branch + 1} · {card}", 19, bold=True, fit=box.width - 24),
        cactus(box.x + 20, box.bottom - 26, 0.9),
        cactus(box.right - 18, box.y + 58, 0.6),
        [path(road, ROAD, 15) for road in roads.values()],
        path(roads[lit], GREEN, 15) if lit else "",
        [path(road, PAPER, 1.5, stroke_dasharray="5 8") for road in roads.values()],
        [_sign(route, branch, sign) for route, sign in zip(card.routes, signs, strict=True)],
        [_drivers(route, reveal, sign) for route, sign in zip(card.routes, signs, strict=True) if reveal],
        _pushers(reveal, box) if reveal else "",
    ]


def _road(box: Box, junction: float, sign: Box) -> str:
    left, right, y = box.x + 2, box.right - 2, sign.cy
    return (
        f"M{left:.0f} {junction:.0f}C{left + 34:.0f} {junction:.0f} {left + 6:.0f} {y:.0f} {sign.x:.0f} {y:.0f}"
        f"H{sign.right:.0f}C{right - 6:.0f} {y:.0f} {right - 34:.0f} {junction:.0f} {right:.0f} {junction:.0f}"
    )


@lru_cache(maxsize=128)
def _sign(route: Route, branch: int, box: Box) -> str:
    name = NAMES[route.part]
    return spot(
        route_spot(branch, route.part),
        box,
        rect(box, PAPER, MUTED, radius=8),
        part_icon(route.part, box.x + 20, box.cy),
        text(box.x + 40, box.cy, name, 17, anchor="start", bold=True),
        clock(box.right - 94, box.cy),
        text(box.right - 74, box.cy, route.time, 20),
        flag(box.right - 43, box.cy, RED if route.flags else LINE),
        text(box.right - 19, box.cy, route.flags, 22, bold=True, fill=None if route.flags else MUTED),
        hint=f"Takes {name}: time {route.time}, {counted(route.flags, 'flag')}",
    )


def _pushers(reveal: Reveal, box: Box) -> Parts:
    """G6: those who took no route, by the roadside."""
    seats = [seat for seat, pick in enumerate(reveal.picks) if pick is None]
    return [
        group(tooltip("Pushed the buggy"), token(seat, box.right - 17, box.bottom - 30 - 15 * place, 9))
        for place, seat in enumerate(seats)
    ] + [text(box.right - 5, box.bottom - 11, "push", 13, anchor="end") if seats else ""]


def _drivers(route: Route, reveal: Reveal, sign: Box) -> Parts:
    """Who took the route, and with how many cards. Those who scored are ringed."""
    cards = {seat: pick.cards for seat, pick in enumerate(reveal.picks) if pick and pick.part == route.part}
    y = sign.bottom + 14
    places = spread(len(cards), sign.inset(-40), 52)
    return [
        [
            rect(Box(x - 25, y - 13, 50, 26), PAPER, RED, radius=13, stroke_width=2)
            if reveal.flags[seat]
            else "",
            token(seat, x - 12, y, 9.5),
            text(x + 10, y, f"×{count}", 15, bold=True),
        ]
        for (seat, count), x in zip(cards.items(), places, strict=True)
    ]
