"""Lemon Lots' networkx graphs: which tools the cars need, and who depends on whom."""

from collections import defaultdict
from typing import Any

import networkx as nx

from ...drawing.palette import GREEN, GREY, ORANGE, SKY
from ...engine import HomegamesError
from ...engine.errors import unknown
from ...engine.wording import counted, listed
from .. import seat_option
from .components import Car
from .state import Lots, car_points, points_for, rent_cap, stamp_price
from .topics import car_spot, tool_spot

SOURCES = {"in hand": GREEN, "for sale": SKY, "rent only": ORANGE}
PLACES = ((-2.4, 0), (0, 1), (2.4, 0), (0, -1))  # By seat, and wide enough for the tools' names.


def mechanic_of(view: Lots, mechanic: int | None) -> int:
    """By default the viewer, or else the seat whose turn it is."""
    return seat_option(view, mechanic, "mechanic", view.active)


def _needs(view: Lots, seat: int, cars: str) -> dict[Car, tuple[str, ...]]:
    """The cars that the seat might repair, each with the stamps that it would have to find."""
    if cars not in ("lot", "left"):
        raise HomegamesError(unknown("set of cars", cars, ("lot", "left")))
    taken = {bill.car for bills in view.bills for bill in bills}.union(*view.repaired)
    free = view.lot if cars == "lot" else [car for car in view.tables.cars.values() if car not in taken]
    return {bill.car: bill.missing for bill in view.bills[seat]} | {
        car: view.lacks(seat, car) for car in free
    }


def _most_to_pay(view: Lots, seat: int, tool: str) -> int:
    """R21, R25: one mark costs no more than the full rent or the stamp itself, whichever can be had."""
    rents = [rent_cap(view, tool)] if view.owners(tool, seat) else []
    return min(rents + ([stamp_price(view, seat, tool)] if view.rack[tool] else []), default=0)


def tools(view: Lots, mechanic: int | None = None, cars: str = "lot") -> Any:
    """The mechanic's bills and the cars in the "lot", or all that are "left", joined to their tools.

    A car's `cost` is the most that its missing stamps can come to. A tool `opens` a car's points, shared
    among the stamps that the car lacks. The graph's `best_buy` opens the most for each dollar.
    """
    seat = mechanic_of(view, mechanic)
    needs = _needs(view, seat, cars)
    graph: nx.Graph[tuple[str, str]] = nx.Graph()
    opens: dict[str, float] = defaultdict(float)
    for car, missing in needs.items():
        cost = sum(_most_to_pay(view, seat, tool) for tool in missing)
        bill = view.bill_for(seat, car.name)
        scored = points_for(view, seat, bill) if bill else car_points(view, seat, car)
        graph.add_node(
            ("car", car.name),
            label=f"{car}: ${cost:,}",
            name=f"{car}: {counted(scored, 'point')}, for at most ${cost:,} in stamps",
            spot=car_spot(view, car.name) if bill or car in view.lot else "",
            size=min(1.3, 0.6 + scored / 14),
            points=scored,
            cost=cost,
            colour=GREY,
            layer=0,
            bipartite=0,
        )
        for tool in car.tools:
            kind = "in hand" if tool not in missing else "for sale" if view.rack[tool] else "rent only"
            graph.add_edge(
                ("car", car.name), ("tool", tool), kind=kind, colour=SOURCES[kind], spot=tool_spot(view, tool)
            )
            opens[tool] += scored / len(missing) if tool in missing else 0
    for tool, points in opens.items():
        owners = [owner for owner in view.seats if tool in view.stamps[owner]]
        sources = [view.names[owner] for owner in owners] + ["the rack"] * bool(view.rack[tool])
        look = {"seat": seat} if seat in owners else {"colour": GREY}
        graph.nodes["tool", tool].update(
            look,
            label=tool,
            name=f"{tool}: {listed(sources)}",
            spot=tool_spot(view, tool),
            size=0.65,
            owners=owners,
            opens=points,
            layer=1,
            bipartite=1,
        )
    for_sale = [tool for tool, points in opens.items() if points and view.rack[tool]]
    best = max(for_sale, key=lambda tool: opens[tool] / max(1, stamp_price(view, seat, tool)), default=None)
    if best:
        graph.nodes["tool", best]["label"] = f"{best}: best buy"
    graph.graph.update(title=f"What each car could cost {view.names[seat]} in stamps", best_buy=best)
    return graph


def dependence(view: Lots) -> Any:
    """An edge from A to B where an open bill of A's needs a stamp of B's.

    Its `weight` is the points of those bills, each divided by the number of places where the stamp can be
    had: in full if B alone has it. The graph's `deals` are the pairs who could stamp each other's bills, and
    its `kingpin` is the seat on whom the most weight rests.
    """
    graph: nx.DiGraph[int] = nx.DiGraph(title="Who needs whose stamps", height=420)
    for seat in view.seats:
        graph.add_node(seat, seat=seat, label=view.names[seat], pos=PLACES[seat])
    for seat, bills in enumerate(view.bills):
        for bill in bills:
            holds: dict[int, float] = defaultdict(float)
            for tool in bill.missing:
                owners = view.owners(tool, seat)
                for owner in owners:
                    if not graph.has_edge(seat, owner):
                        graph.add_edge(seat, owner, weight=0, tools=[])
                    graph.edges[seat, owner]["tools"].append(tool)
                    holds[owner] = max(holds[owner], 1 / (len(owners) + bool(view.rack[tool])))
            for owner, hold in holds.items():
                graph.edges[seat, owner]["weight"] += hold * points_for(view, seat, bill)
    for _, _, edge in graph.edges(data=True):
        edge["label"] = ", ".join(dict.fromkeys(edge["tools"]))
        edge["spot"] = [tool_spot(view, tool) for tool in edge["tools"]]
    held_up = dict(graph.in_degree(weight="weight"))
    nx.set_node_attributes(graph, held_up, "holds up")
    graph.graph["deals"] = sorted(tuple(sorted(pair)) for pair in nx.simple_cycles(graph, length_bound=2))
    graph.graph["kingpin"] = max(held_up, key=held_up.__getitem__) if graph.edges else None
    return graph


GRAPHS = {graph.__name__: graph for graph in (tools, dependence)}
