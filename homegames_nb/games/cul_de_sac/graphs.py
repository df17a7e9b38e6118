"""Cul de Sac's networkx graphs: a floor's pipes, what stands on what, and who has paid whom."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import networkx as nx

from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, RED
from ...engine import HomegamesError
from ...engine.answers import whole
from ...engine.wording import counted
from .. import seat_option, with_seats
from .cells import cell_name, cells_in, footprints, has, shared, square
from .components import Room
from .home import UNBUILT, Floor, Home
from .layout import builder_shown, cell_spot
from .plumbing import clear_runs, survey
from .scoring import connected_points, longest_pipe
from .state import Street, lot_size, places, supports_needed

TAP = "Tap"


def _spots(view: Street, seat: int, floor: int, cells: Sequence[int]) -> list[str]:
    """The board has places for one home's points."""
    return [cell_spot(floor, cell) for cell in cells] if seat == builder_shown(view) else []


def plumbing(view: Street, builder: int | None = None) -> nx.Graph[tuple[int, str]]:
    """R36, R37: the `pipes` of every floor of a home, side by side. A node is a floor and a point's name."""
    seat = seat_option(view, builder, "builder")
    graph: nx.Graph[tuple[int, str]] = nx.Graph(height=320)
    joined = 0
    for floor in range(1, view.homes[seat].height + 1):
        level = pipes(view, seat, floor)
        joined += level.graph["connected"]
        for place, (name, facts) in enumerate(level.nodes.items()):
            x, y = facts["pos"]
            label = TAP if name == TAP else "" if place else f"Floor {floor}"
            look = {"pos": (x + (floor - 1) * lot_size(view), y), "label": label, "size": 0.6}
            graph.add_node((floor, name), **facts | look)
        for start, end, run in level.edges(data=True):
            graph.add_edge((floor, start), (floor, end), **run | {"label": ""})
    graph.graph["title"] = (
        f"{view.names[seat]}'s plumbing, floor by floor: {counted(joined, 'point')} connected"
    )
    return graph


def pipes(view: Street, builder: int | None = None, floor: int = 1) -> nx.Graph[str]:
    """R28, G13-G15: a floor's points, and each run that is laid or has a clear path.

    `graph.graph` has the `longest` trail's segments, the points `connected`, and the segments `to_join` all
    that can be joined. That is a minimum spanning forest, and a lower bound, since new runs might cross.
    """
    seat = seat_option(view, builder, "builder")
    if (whole(floor) or 0) < 1:
        raise HomegamesError(f"A floor is a whole number from 1 up, not {floor!r}.")
    works = view.homes[seat].floor(floor).plumbing
    found = survey(works)
    longest, connected = longest_pipe(view, works), connected_points(view, works)
    title = f"{view.names[seat]}'s floor {floor}: the longest trail has {counted(longest, 'segment')}"
    graph: nx.Graph[str] = nx.Graph(title=title, longest=longest, connected=connected, height=440)
    names = {cell: cell_name(cell) for cell in cells_in(works.points)}
    names |= dict.fromkeys(cells_in(works.tap), TAP)
    for cell, name in names.items():
        x, y = square(cell)
        graph.add_node(name, pos=(x, -y), colour=RED if name == TAP else BLUE)
        place = "The tap" if name == TAP else f"{view.homes[seat].room_at(floor, cell).room}, {name}"
        graph.nodes[name].update(name=f"{place} on floor {floor}", spot=_spots(view, seat, floor, [cell]))
    for run in (*found.laid, *clear_runs(works, hydrant_feed=False)):
        laid = run in found.laid
        kind, colour, weight = (
            ("longest trail", ORANGE, 5)
            if run in found.trail
            else ("laid", BLUE, 3)
            if laid
            else ("open", GREY, 1)
        )
        graph.add_edge(
            names[run.start],
            names[run.end],
            segments=run.segments,
            laid=laid,
            cost=0 if laid else run.segments,
            label=str(run.segments),
            kind=kind,
            colour=colour,
            weight=weight,
            spot=_spots(view, seat, floor, [run.start, run.end]),
        )
    graph.graph["to_join"] = int(nx.minimum_spanning_tree(graph, weight="cost").size("cost"))
    return graph


def supports(view: Street, builder: int | None = None) -> nx.DiGraph[str]:
    """R24, G11: an edge from each room to those that stand on its filled points, or that could go on top next.

    An edge to an unbuilt room lists the fewest points to `fill` first. `graph.graph["reach"]` is the height
    that the unbuilt rooms could make, one to a floor, with enough material and time.
    """
    seat = seat_option(view, builder, "builder")
    home, unbuilt = view.homes[seat], [*view.face_up[seat], *view.face_down[seat].visible()]
    title = f"What stands on what in {view.names[seat]}'s home"
    graph: nx.DiGraph[str] = nx.DiGraph(title=title, reach=reach(view, home, unbuilt), height=320)
    for floor, built in home.rooms():
        graph.add_node(
            built.room.name,
            name=f"{built.room}: {built.filled.bit_count()} of {built.room.points} points filled",
            layer=floor,
            floor=floor,
            colour=ORANGE if built.empty else GREEN,
            spot=_spots(view, seat, floor, cells_in(built.points)),
        )
        for lower in home.floor(floor - 1).rooms:
            if points := shared(lower.filled, built.cells):
                graph.add_edge(lower.room.name, built.room.name, points=points, kind="carries", colour=GREEN)
    for room in unbuilt if home.floors else ():
        _add_prospect(graph, view, home, room)
    return graph


def _add_prospect(graph: nx.DiGraph[Any], view: Street, home: Home, room: Room) -> None:
    top, ways = home.floors[-1], footprints(room.plan, lot_size(view))
    covers = [ways[place].cells for place in places(view, _all_filled(home), room, home.height + 1)]
    if not covers:
        return
    cells = max(covers, key=lambda cells: shared(cells, top.filled))
    under = [cell for cell in cells_in(cells) if has(top.plumbing.points, cell)]
    under.sort(key=lambda cell: not has(top.filled, cell))
    graph.add_node(room.name, name=f"{room}: not built yet", layer=home.height + 1, colour=GREY)
    for lower in top.rooms:
        if own := [cell for cell in under[: supports_needed(view)] if has(lower.points, cell)]:
            fill = [cell_name(cell) for cell in own if has(lower.empty, cell)]
            label = f"fill {', '.join(fill)}" if fill else ""
            graph.add_edge(
                lower.room.name, room.name, fill=fill, label=label, kind="could carry", colour=GREY
            )


def _all_filled(home: Home) -> Home:
    return home._replace(floors=tuple(floor._replace(filled=floor.plumbing.points) for floor in home.floors))


def reach(view: Street, home: Home, rooms: Sequence[Room]) -> int:
    """The height of the home with as many of the rooms as can be stacked on it, one to a floor."""
    known: dict[tuple[Floor, frozenset[Room]], int] = {}

    def climb(top: Floor, height: int, left: frozenset[Room]) -> int:
        site = Home(home.tap, (*[UNBUILT] * (height - 1), top) if height else ())
        most, best = min(len(left), 1 + sum(room.points >= supports_needed(view) for room in left)), 0
        for room in sorted(left, key=lambda room: (-room.points, room.name)):
            for place in places(view, site, room, height + 1):
                cells, points = footprints(room.plan, lot_size(view))[place]
                above, rest = Floor(cells=cells, filled=points), left - {room}
                if (above, rest) not in known:
                    known[above, rest] = climb(above, height + 1, rest)
                if (best := max(best, 1 + known[above, rest])) == most:
                    return best
        return best

    return home.height + climb(_all_filled(home).floor(home.height), home.height, frozenset(rooms))


def contracts(view: Street) -> nx.DiGraph[int]:
    """R18: an edge from each owner to whoever took their money. Its `weight` is the dollars, for so many `rooms`."""
    graph: nx.DiGraph[int] = nx.DiGraph(title="Who has paid whom to turn up rooms")
    with_seats(graph, view)
    for _, owner, taker, dollars in view.contracts:
        before = graph.get_edge_data(owner, taker, {"weight": 0, "rooms": 0})
        total = before["weight"] + dollars
        graph.add_edge(owner, taker, weight=total, rooms=before["rooms"] + 1, label=f"${total}")
    return graph


GRAPHS = {graph.__name__: graph for graph in (plumbing, pipes, supports, contracts)}
