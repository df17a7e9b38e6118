"""Rattlesnake Rally's pictures: parts, clocks, flags, the forking roads of a leg, and the snake."""

from collections.abc import Iterator, Sequence
from math import ceil, sin

from ...drawing import pieces
from ...drawing.furniture import caption, icon, token
from ...drawing.layout import Art, Column, Row, Text
from ...drawing.layout import Part as Piece
from ...drawing.palette import BLACK, GREEN, INK, LINE, MUTED, ORANGE, PAPER, PURPLE, RED, SKY, YELLOW, tint
from ...drawing.svg import Box, Parts, circle, path, placed, polygon, rect, text
from ...engine.wording import counted
from .components import NAMES, Part, Route
from .state import Rally, Reveal
from .topics import branch_spot, route_spot

SAND = tint(ORANGE, 17)
ROAD = tint("#a8875a", 72)
SCALES = tint(GREEN, 58)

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

_CACTUS = "M0 14v-28M0 4h-5q-4 0-4-4v-6M0-1h5q4 0 4-4v-5"

CLOCK = icon(
    lambda x, y: placed(x, y, 0.75, path("M-8 1a8 8 0 1 0 16 0a8 8 0 1 0-16 0M0-3v4l3 2M-3-10h6")), 16
)
FLAG = icon(
    lambda x, y: placed(x, y, 0.75, path("M-6-10l15 6l-15 6z", None, fill=RED), path("M-6-10v20")), 16
)


def part_icon(part: Part, size: float = 18) -> Piece:
    tile = rect(Box(-14, -14, 28, 28), COLOURS[part], None), path(_ICONS[part], BLACK, 1.9)
    return icon(lambda x, y: placed(x, y, size / 28, tile), size)


def part_card(part: Part, *, wanted: bool = False) -> Piece:
    face = Column(part_icon(part, 28), Text(NAMES[part], align="middle"), gap=1).sized(40)
    return face.framed(
        tint(COLOURS[part], 45 * wanted), INK if wanted else COLOURS[part], 3, stroke_width=1.5
    )


def track_card(view: Rally, branch: int, lit: Part | None) -> Piece:
    """A Track card as a road that forks and joins again. The route of the part that is `lit` stands out."""
    card, reveal = view.leg[branch], view.reveals[branch] if branch < view.branch else None
    current = view.round > 0 and view.customer is None and branch == view.branch

    def roads(box: Box) -> Iterator[Parts]:
        lanes = zip(card.routes, box.rows(len(card.routes)), strict=True)
        signs = {route: Box(lane.x + 22, lane.cy - 22, lane.width - 44, 27) for route, lane in lanes}
        yield placed(box.x + 8, box.bottom - 10, 0.6, path(_CACTUS, SCALES, 5))
        for route in sorted(signs, key=lambda route: route.part == lit):
            road = _road(box, signs[route])
            yield (
                path(road, GREEN if route.part == lit else ROAD, 9),
                path(road, PAPER, 1, stroke_dasharray="4 6"),
            )
        for route, sign in signs.items():
            yield _sign(route, branch).draw(sign)
            yield _drivers(view, route, reveal).draw(Box(box.x, sign.bottom, box.width, 17)) if reveal else ""

    title = Text(f"{branch + 1} · {card}", 13, bold=True, align="middle")
    pushers = [token(view, seat) for seat, pick in enumerate(reveal.picks if reveal else ()) if pick is None]
    pushed = Row(caption("Pushed"), pushers, gap=1, align="middle") if pushers else None
    face = Column(title, Art(60, 42 * len(card.routes), roads, fills=True).grow(), pushed, gap=1)
    return face.framed(SAND, INK if current else LINE, stroke_width=1 + current).spot(branch_spot(branch))


def _road(box: Box, sign: Box) -> str:
    left, right, y, junction = box.x + 1, box.right - 1, sign.cy, box.cy - 8
    return (
        f"M{left:.0f} {junction:.0f}C{left + 16:.0f} {junction:.0f} {left + 2:.0f} {y:.0f} {sign.x:.0f} {y:.0f}"
        f"H{sign.right:.0f}C{right - 2:.0f} {y:.0f} {right - 16:.0f} {junction:.0f} {right:.0f} {junction:.0f}"
    )


def _sign(route: Route, branch: int) -> Piece:
    name, flags = NAMES[route.part], Text(route.flags, 15, bold=True, fill=None if route.flags else MUTED)
    face = Row(
        part_icon(route.part, 21),
        Text(name, 13, bold=True).grow(),
        CLOCK,
        Text(route.time, 14),
        FLAG,
        flags,
        gap=3,
    )
    words = f"A route that uses up {name}, takes time {route.time} and has {counted(route.flags, 'flag')}"
    return face.framed(PAPER, MUTED, 3).spot(route_spot(branch, route.part), words)


def _drivers(view: Rally, route: Route, reveal: Reveal) -> Piece:
    """Who took the route, and with how many parts. Those who scored are ringed."""
    drivers = [
        Row(token(view, seat), f"×{pick.cards}", gap=0)
        .framed(PAPER, RED if won else None, 0)
        .explained(f"{view.names[seat]} spent {counted(pick.cards, 'part')} and won {counted(won, 'flag')}")
        for seat, (pick, won) in enumerate(zip(reveal.picks, reveal.flags, strict=True))
        if pick and pick.part == route.part
    ]
    return Row(drivers, gap=2 if len(drivers) < 6 else 0, align="middle")


def snake(times: Sequence[int], length: int, box: Box) -> Iterator[Parts]:
    """The Time Track, from 0 at the rattle to `length` at the head, with each seat's pawn above its time."""

    def at(time: float) -> tuple[float, float]:
        x = box.x + 36 + (box.width - 88) * time / length
        return x, box.bottom - 11 + 2 * sin(x / 26)

    (tail, tail_y), (head, head_y) = at(0), at(length)
    yield [circle(tail - 17 - 6 * bead, tail_y - bead, 6 - bead, ORANGE, PAPER) for bead in range(3)]
    yield path(
        "M" + "L".join("{:.0f} {:.1f}".format(*at(step * length / 50)) for step in range(53)), SCALES, 19
    )
    yield path(f"M{head + 38:.0f} {head_y:.0f}h8l5-3m-5 3l5 3", RED, 1.5)
    yield rect(Box(head + 13, head_y - 11, 28, 22), SCALES, None, 11)
    yield [circle(head + 31, head_y + side, 2.3, BLACK) for side in (-5, 5)]
    for time in range(0, length + 1, ceil(length / 24)):
        x, y = at(time)
        yield polygon([(x - 11, y), (x, y - 10), (x + 11, y), (x, y + 10)], PAPER), text(x, y, time, 12)
    for seat, time in enumerate(times):
        column, row = divmod(times[:seat].count(time), 2)
        x = at(time)[0] + 16 * column - 8 * ((times.count(time) - 1) // 2)
        yield pieces.token(seat, x, box.bottom - 30 - 16 * row, 7)
