"""What a player can switch on over their basement: its weak points, and a cheap route to the plan."""

from collections.abc import Iterator

from ...drawing.palette import BLACK, PAPER, RED, WHITE
from ...drawing.svg import Parts, circle, group, overlay, path, rect, text
from .art import PAINT, emblem, face
from .estimates import needed_layout
from .house import ITEM, SYSTEMS, Tile
from .house_art import BASEMENT, MAIN, cell_box, line_middle
from .routes import targets
from .state import MoneyPit

WEAK_POINTS, CHEAP_ROUTE = "Weak points", "Cheap route"
HINTS = {
    WEAK_POINTS: "The points that you would lose if that one tile broke. The costliest are red.",
    CHEAP_ROUTE: "Each ring is a tile to lay or mend. The route is approximate, so a cheaper one may exist.",
}


def overlays(view: MoneyPit, seat: int, shown: str) -> Parts:
    drawn = {WEAK_POINTS: _weak_points(view, seat), CHEAP_ROUTE: _cheap_route(view, seat)}
    return [overlay(name, parts, hint=HINTS[name], shown=name == shown) for name, parts in drawn.items()]


def _weak_points(view: MoneyPit, seat: int) -> Iterator[Parts]:
    from .graphs import weak_points  # Only a board that is drawn needs networkx.

    losses = {
        (system, cell): loss for system in SYSTEMS for cell, loss in weak_points(view, seat, system).items()
    }
    for (system, cell), loss in losses.items():
        if loss > 0:
            tag = cell_box(BASEMENT, cell).inset(2).rows(2, 2)[SYSTEMS.index(system)]
            fill, ink = (RED, WHITE) if loss == max(losses.values()) else (WHITE, BLACK)
            yield rect(tag, fill, PAINT[system][0]), text(tag.cx + 4, tag.cy, loss, 12, bold=True, fill=ink)
            yield emblem(system, tag.x + 6, tag.cy, 0.65, WHITE if fill == RED else None)


def _cheap_route(view: MoneyPit, seat: int) -> Iterator[Parts]:
    from .graphs import steiner

    house = view.houses[seat]
    planned = needed_layout(view, seat) if house.plan else ()
    for cell, item in planned:
        if item.is_appliance and cell not in dict(house.items):
            yield group(face(view, Tile(ITEM, item.name), cell_box(MAIN, cell)), opacity=0.55)
    for system in SYSTEMS:
        network, colour = house.network(system), PAINT[system][0]
        tree, sound = steiner(network, targets(planned, system)), network.openings.keys() - network.damaged
        points = {cell: line_middle(system, cell) for cell in tree if isinstance(cell, int)}
        for start, end in tree.edges:
            if isinstance(start, int) and isinstance(end, int) and not {start, end} <= sound:
                course = "M{:g} {:g}L{:g} {:g}".format(*points[start], *points[end])
                yield path(course, colour, 3.5, stroke_dasharray="1 6")
        for cell in sorted(points.keys() - sound):
            radius, fill = (10, "none") if cell in network.damaged else (4.5, PAPER)
            yield circle(*points[cell], radius, fill, colour, stroke_width=3)
