"""The Money Pit's formulas, each a function of a view."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import networkx as nx
import sympy

from ...analysis import Formula, Quantity
from .components import Disaster
from .disasters import at_risk, disaster_cards, is_triggered, tiles_hit, victims
from .estimates import tiles_to_go, work_left
from .graphs import line_graph, system_named, whose, with_a_plan
from .house import FLOOR, ITEM, LAYERS, Layer, Tile
from .state import MoneyPit, overloads, price

D, L, N, T, c1, c2, d, m, n, q = sympy.symbols("D L N T c1 c2 d m n q")


def _cards(view: MoneyPit, seat: int) -> Iterator[tuple[Disaster, float]]:
    """Each card, with how often it is aimed at a seat in a round in which everyone works, as this seat must."""
    work = work_left(with_a_plan(view, seat), seat)
    if not any(work.values()):
        work = dict.fromkeys(LAYERS, 1)
    deck = disaster_cards(view)
    for card in deck:
        triggering = sum(tiles for layer, tiles in work.items() if is_triggered(view, card, layer))
        yield card, triggering / sum(work.values()) * len(victims(view, seat, card)) / len(deck)


def _breaks(view: MoneyPit, seat: int, layers: Iterable[Layer]) -> float:
    """Tiles of these layers that one house loses in a round."""
    wanted = set(layers)
    return sum(
        max(0, tiles_hit(view, seat, card)) * often
        for card, often in _cards(view, seat)
        if card.target in wanted
    )


def time_to_finish(view: MoneyPit, player: int | None = None) -> Formula:
    """Each turn lays or mends one tile and breaks d, so it gains 1 - d."""
    seat = whose(view, player)
    pit = with_a_plan(view, seat)
    rate = _breaks(
        view, seat, (layer for layer in LAYERS if layer is not FLOOR or at_risk(view, seat, FLOOR))
    )
    quantities = (
        Quantity("d", "tiles broken per turn", round(rate, 3), 0, 0.9, 0.01),
        Quantity("T", "tiles still to lay or mend", tiles_to_go(pit, seat), 0, 40),
    )
    note = "It supposes that every break gets mended, and that cash and workers are always to hand."
    turns = sympy.Piecewise((T / (1 - d), d < 1), (sympy.oo, True))
    return Formula(f"Turns to finish the {pit.houses[seat].plan}", turns, quantities, "turns", note)


def better_floor(view: MoneyPit, player: int | None = None) -> Formula:
    """The cheapest floor against the cheapest that bears the plan's heaviest item. R30 makes it n tiles."""
    seat = whose(view, player)
    house = with_a_plan(view, seat).houses[seat]
    plan, floors = view.tables.plans[house.plan], list(view.tables.floors.values())
    item = max(plan.required or view.tables.items.values(), key=lambda item: item.weight)
    strong = next((floor for floor in floors[1:] if not overloads(view, item, floor)), floors[-1])
    weak = floors[0]
    quantities = (
        Quantity(
            "D",
            f"loss in a collapse: mending the {item.name}",
            price(view, Tile(ITEM, item.name, 0)),
            100,
            4000,
            50,
        ),
        Quantity("c1", f"price of {weak.name}", price(view, Tile(FLOOR, weak.name)), 50, 500, 50),
        Quantity("c2", f"price of {strong.name}", price(view, Tile(FLOOR, strong.name)), 50, 800, 50),
        Quantity("n", "floor tiles in the room", len(plan.room.cells), 1, 9),
    )
    note = (
        "The better floor pays if you expect more collapses than this. Add the worth of two lost turns to D."
    )
    title = f"When {strong.name} pays in the {house.plan}"
    return Formula(title, n * (c2 - c1) / (c1 + D), quantities, "collapses", note)


def collapses(view: MoneyPit, player: int | None = None) -> Formula:
    """What to set against `better_floor`."""
    seat = whose(view, player)
    quantities = (
        Quantity("m", "rounds with an overloaded floor", tiles_to_go(with_a_plan(view, seat), seat), 0, 40),
        Quantity("q", "collapse cards aimed at you per round", _breaks(view, seat, [FLOOR]), 0, 0.5, 0.01),
    )
    note = "It supposes that everyone works in every round, and that each collapse is mended at once."
    return Formula("Collapses to expect", q * m, quantities, "collapses", note)


def line_survives(view: MoneyPit, player: int | None = None, system: str = "pipe") -> Formula:
    """The longest live line from the source."""
    seat, layer = whose(view, player), system_named(system)
    graph = line_graph(view.houses[seat], layer, view.tables)
    steps = nx.single_source_shortest_path_length(graph, graph.graph["source"])
    longest = max(length for node, length in steps.items() if isinstance(node, int))
    quantities = (
        Quantity("m", "rounds of cards", 10, 0, 40),
        Quantity(
            "q",
            f"chance of a broken {layer} in a round",
            _breaks(view, seat, [layer]),
            0,
            1,
            0.01,
        ),
        Quantity("L", f"{layer}s in the line", longest, 0, 12),
        Quantity("N", f"sound {layer}s in all", max(1, len(at_risk(view, seat, layer))), 1, 20),
    )
    note = "It supposes independent cards that break one tile each, and that other breaks are mended at once."
    return Formula(f"Chance that a line of {layer}s survives", (1 - q * L / N) ** m, quantities, "", note)


FORMULAS = {formula.__name__: formula for formula in (time_to_finish, better_floor, collapses, line_survives)}
