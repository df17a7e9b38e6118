"""Europoly's board as a Markov chain, and the landing shares that it predicts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import cos, pi, sin

import networkx as nx

from ...analysis import stationary
from ...engine import HomegamesError
from ...engine.errors import unknown
from .art import field_colour, field_name
from .components import Kind
from .estimates import reaches
from .limits import base_dice, flights, next_station, sends_to_jail
from .prices import rents_due
from .state import Europoly

MOST_DICE = 5

# A dice policy picks among the fields in reach, nearest first. Those that it returns are equally likely.
Policy = Callable[[Europoly, Sequence[int]], Sequence[int]]


def jails(view: Europoly, field: int) -> bool:
    return field not in view.tables.sold_on and sends_to_jail(view, field)


def _avoid_jail(view: Europoly, fields: Sequence[int]) -> Sequence[int]:
    return [field for field in fields if not jails(view, field)] or fields


def _least_rent(view: Europoly, fields: Sequence[int]) -> Sequence[int]:
    safe = _avoid_jail(view, fields)
    rents = [rent_on(view, field) for field in safe]
    return [field for field, rent in zip(safe, rents, strict=True) if rent == min(rents)]


POLICIES: dict[str, Policy] = {
    "random": lambda _, fields: fields,
    "longest": lambda _, fields: fields[-1:],
    "shortest": lambda _, fields: fields[:1],
    "avoid jail": _avoid_jail,
    "least rent": _least_rent,
}


def rent_on(view: Europoly, field: int) -> int:
    """What the viewer, or else the player on turn, would pay there."""
    property = view.tables.sold_on.get(field)
    seat = view.seat if view.seat in view.seats else view.active
    return 0 if property is None else sum(rents_due(view, seat, property).values())


def chain(view: Europoly, policy: str = "random", dice: int | None = None) -> nx.DiGraph[int]:
    """From each field landed on to the next one landed on, under a policy for choosing among the dice.

    After a train the next roll starts from the next station, and after Start it starts from Jail. At an
    airport, "random" is as likely to stay as to take any one flight; the other policies choose among
    the flights as they do among moves. Unless `dice` says otherwise, a pawn has no extra dice.
    """
    if policy not in POLICIES:
        raise HomegamesError(unknown("dice policy", policy, POLICIES))
    if dice is None:
        dice = min(max(1, base_dice(view)), MOST_DICE)
    if dice not in range(1, MOST_DICE + 1):
        raise HomegamesError(f"Roll from 1 to {MOST_DICE} dice, not {dice!r}.")
    tables, pick = view.tables, POLICIES[policy]
    rolls = reaches(view, dice)
    graph: nx.DiGraph[int] = nx.DiGraph(title=f"Where the next landing is, moving by the policy {policy!r}")
    graph.add_nodes_from((field, _node(view, field)) for field in range(len(tables.kinds)))

    def add(source: int, targets: Sequence[int], chance: float, kind: str) -> None:
        for target in targets:
            if not graph.has_edge(source, target):
                graph.add_edge(source, target, probability=0, kind=kind)
            graph[source][target]["probability"] += chance / len(targets)

    for field, kind in enumerate(tables.kinds):
        stays, start, way = 1.0, field, "roll"
        if jails(view, field):
            start, way = tables.jail, "roll" if kind is Kind.JAIL else "jail"
        elif kind is Kind.TRAIN:
            start, way = next_station(view, field), "train"
        elif kind is Kind.AIRPORT and (onward := flights(view, field)):
            stays = 1 / (len(onward) + 1) if policy == "random" else 0
            add(field, pick(view, onward), 1 - stays, "flight")
        for reach, count in rolls.items() if stays else ():
            fields = [(start + steps) % len(tables.kinds) for steps in reach]
            add(field, pick(view, fields), stays * count / rolls.total(), way)
    return graph


def _node(view: Europoly, field: int) -> dict[str, object]:
    angle = 3 * pi / 4 - 2 * pi * field / len(view.tables.kinds)
    return {
        "label": field_name(view, field),
        "spot": f"field:{field}",
        "name": view.tables.names[field],
        "colour": field_colour(view, field),
        "pos": (1.4 * cos(angle), sin(angle)),
        "rent": rent_on(view, field),
    }


def property_share(view: Europoly, property: int, policy: str) -> float:
    """The share of all landings that fall on a property's fields."""
    shares = stationary(chain(view, policy))
    return sum(shares[field] for field, sold in view.tables.sold_on.items() if sold == property)
