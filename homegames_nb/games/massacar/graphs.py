"""MassaCar's networkx graphs: one car's Markov chain, and the cards turned up against the cars on the road."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from numbers import Real
from sys import maxsize
from typing import Any

import networkx as nx

from ...analysis.markov import absorption, expected_visits, lumped
from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, PURPLE, RED
from ...engine import HomegamesError
from ...engine.errors import look_up
from .. import seat_option
from .chain import BANKRUPTCY, DEATH, Chain, Condition, End
from .components import Ailment, Model
from .decks import cars_in_play
from .estimates import REPAIR_CHANCE, prospects, terms
from .stakes import stakes
from .state import Car, Town
from .topics import car_spot, card_spot

Node = Condition | End

COLOURS = {"road": BLUE, "shop": ORANGE, DEATH: RED, BANKRUPTCY: PURPLE}
GROUPS = {  # Each group of states has a name, a colour, and a place on a ring, where no arrow runs through it.
    "road": ("Road", BLUE, (-3, 1)),
    "shop": ("Shop", ORANGE, (-1.5, -1)),
    "sound": ("No ailments", GREEN, (-3.4, 0.1)),
    "road, can pay": ("Ailing", BLUE, (-2, 1)),
    "road, cannot pay": ("Ailing, bill too big", BLUE, (0.6, 1.2)),
    "shop, can pay": ("In the shop", ORANGE, (-2, -1)),
    "shop, cannot pay": ("In the shop, bill too big", ORANGE, (0.6, -1.2)),
    DEATH: ("Death", RED, (3, 0.7)),
    BANKRUPTCY: ("Bankruptcy", PURPLE, (3, -0.7)),
}


def model_named(view: Town, name: str) -> Model:
    models = {model.name: model for model in cars_in_play(view)}
    return look_up("car", name, models)


def car_of(view: Town, driver: int | None, model: str | None = None) -> tuple[Car, int]:
    """A car and its driver's cash: a new `model`, or else the seat's. A car that has scored counts as new."""
    if model is None:
        driver = seat_option(view, driver, "driver")
        if driver in view.cars:
            return view.cars[driver], view.cash[driver]
        wreck = view.last_wreck(driver)
        model = (wreck.model if wreck else view.tables.cars[0]).name
    new = model_named(view, model)
    return Car(new), new.cash


def car(
    view: Town,
    driver: int | None = None,
    model: str | None = None,
    repair_chance: float = REPAIR_CHANCE,
    every_state: bool = False,
) -> nx.DiGraph[Any]:
    """Where a car can go, as if a turn began now. chain.py says what is assumed.

    Unless `every_state` is asked for, states are grouped by place, and by whether the driver could pay for a repair.
    """
    states, chain = _states(view, driver, model, repair_chance, maxsize if every_state else 1)
    if every_state:
        return _arranged(_solved(states))

    def group_of(node: Node) -> str:
        if isinstance(node, str):
            return node
        if not node.ailments:
            return "sound"
        return f"{node.place}, {'cannot' if chain.repaired(node) == BANKRUPTCY else 'can'} pay"

    return _grouped(states, group_of)


def car_summary(
    view: Town, driver: int | None = None, model: str | None = None, repair_chance: float = REPAIR_CHANCE
) -> nx.DiGraph[str]:
    """The same chain with its states lumped into road, shop, death and bankruptcy."""
    graph = _grouped(_states(view, driver, model, repair_chance, 1)[0], place_of)
    for place, _, edge in nx.selfloop_edges(graph, data=True):
        graph.nodes[place]["label"] += f", stays {edge['probability']:.0%}"
    for _, _, edge in graph.edges(data=True):
        edge["label"] = f"{edge['probability']:.0%}"
    return graph


def _states(
    view: Town, driver: int | None, model: str | None, repair_chance: float, most_ailments: int
) -> tuple[nx.DiGraph[Node], Chain]:
    if not isinstance(repair_chance, Real) or not 0 <= repair_chance <= 1:
        raise HomegamesError(f"The repair_chance must be from 0 to 1, not {repair_chance!r}.")
    subject, cash = car_of(view, driver, model)
    outlook = prospects(subject, cash, terms(view, subject))
    chain = outlook.chain._replace(repair_chance=repair_chance, most_ailments=most_ailments)
    start = outlook.condition._replace(ailments=min(len(subject.ailments), most_ailments))
    graph = _explore(chain, start)
    graph.graph.update(start=start, model=subject.model.name, prizes=(outlook.death, outlook.bankruptcy))
    if model is None:
        graph.graph["spot"] = car_spot(seat_option(view, driver, "driver"))
    return graph, chain


def _solved(graph: nx.DiGraph[Any]) -> nx.DiGraph[Any]:
    """The chain, with how it ends and how soon."""
    facts = graph.graph
    ends, visits = absorption(graph, facts["start"]), expected_visits(graph, facts["start"])
    for here, _, edge in graph.edges(data=True):
        edge["weight"] = visits[here] * edge["probability"]  # How often a car goes this way.
    turns = sum(visits.values())
    death, bankruptcy = ends.get(DEATH, 0.0), ends.get(BANKRUPTCY, 0.0)
    for_death, for_bankruptcy = facts["prizes"]
    points = death * for_death + bankruptcy * for_bankruptcy
    facts.update(death=death, bankruptcy=bankruptcy, turns=turns, points=points)
    facts["title"] = f"{facts['model']}: Death {death:.0%}, Bankruptcy {bankruptcy:.0%}, in {turns:.1f} turns"
    return graph


def _grouped(states: nx.DiGraph[Node], group_of: Callable[[Node], str]) -> nx.DiGraph[str]:
    graph, start = lumped(states, states.graph["start"], group_of), group_of(states.graph["start"])
    graph.graph.update(states.graph, start=start, height=380)
    for group, look in graph.nodes(data=True):
        name, colour, place = GROUPS[group]
        look.update(label=name, colour=colour, pos=place, spot=graph.graph.get("spot", ""))
    graph.nodes[start].update(label=f"{GROUPS[start][0]} (now)", size=1.4)
    for _, target, edge in graph.edges(data=True):
        edge["colour"] = GROUPS[target][1]
    return _solved(graph)


def _explore(chain: Chain, start: Condition) -> nx.DiGraph[Node]:
    graph: nx.DiGraph[Node] = nx.DiGraph()
    graph.add_node(start)
    waiting = [start]
    while waiting:
        here = waiting.pop()
        for chance, there in chain.turn(here):
            if chance <= 0:
                continue
            if there not in graph and isinstance(there, Condition):
                waiting.append(there)
            earlier = graph.get_edge_data(here, there, {"probability": 0})["probability"]
            place = place_of(there)
            graph.add_edge(
                here, there, probability=earlier + chance, kind=f"to {place}", colour=COLOURS[place]
            )
    return graph


def place_of(node: Node) -> str:
    return node if isinstance(node, str) else node.place


def _arranged(graph: nx.DiGraph[Node]) -> nx.DiGraph[Node]:
    """Cash falls from left to right. Ailments pile upwards on the road, and downwards in the shop."""
    taken: Counter[tuple[float, float]] = Counter()
    for node, look in graph.nodes(data=True):
        look["colour"] = GREEN if node == graph.graph["start"] else COLOURS[place_of(node)]
        if isinstance(node, str):
            look.update(label=node[0].upper(), name=node.capitalize(), pos=(5, 3 if node == DEATH else -2))
            continue
        spot = (-2.4 * node.cash, node.ailments if node.place == "road" else -node.ailments - 0.5)
        look.update(label=f"${node.cash}", pos=(spot[0] + 0.6 * taken[spot], spot[1]))
        look.update(
            name=f"{GROUPS[node.place][0]} with ${node.cash}", place=node.place, ailments=node.ailments
        )
        taken[spot] += 1
    return graph


def division(view: Town) -> nx.Graph[Hashable]:
    """Seats on the road against the cards turned up, which are `("card", place)`.

    An edge's `worth` is that of the car with that card, and its `weight` is the gain over the car's worst.
    """
    graph: nx.Graph[Hashable] = nx.Graph(title="What each card is worth to each car, in VP over its worst")
    graph.graph.update(best={}, against=[], height=340)
    if not view.turned_up:
        graph.graph["title"] = "No cards are turned up just now"
        return graph
    road, table = view.on_the_road, stakes(view)
    for place in table.best_for_all():  # Each card is drawn level with the car that should get it.
        card = view.turned_up[place]
        colour = GREY if isinstance(card, Ailment) else PURPLE
        graph.add_node(
            ("card", place), label=card.name, bipartite=1, layer=1, colour=colour, spot=card_spot(place)
        )
    for seat, worths in zip(road, table.worths, strict=True):
        graph.add_node(
            seat, label=view.names[seat], car=view.cars[seat].model.name, bipartite=0, layer=0, seat=seat
        )
        for place, worth in enumerate(worths):
            graph.add_edge(seat, ("card", place), worth=worth, weight=worth - min(worths))
    pairs: Any = nx.max_weight_matching(graph, maxcardinality=True)
    best = {one: other[1] for pair in pairs for one, other in (pair, pair[::-1]) if one in road}
    for seat in road:
        for (_, place), edge in graph[seat].items():  # type: ignore[misc]
            if best[seat] == place:
                edge.update(kind="best for the table", colour=GREEN, label=f"+{edge['weight']:.1f}")
            else:
                edge.update(kind="other", colour=GREY)
    gains = table.gains(tuple(best[seat] for seat in road))
    against = [seat for seat, gain in zip(road, gains, strict=True) if gain < -1e-9]
    graph.graph.update(best={seat: best[seat] for seat in road}, against=against)
    return graph


GRAPHS = {"car_summary": car_summary, "division": division, "car": car}
