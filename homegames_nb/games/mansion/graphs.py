"""Mansion's networkx graphs: the way to the next floor, the whole building code, and who wants what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from statistics import fmean
from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, RED
from ...engine import HomegamesError
from ...engine.answers import whole
from ...engine.wording import counted, listed
from .. import seat_option, with_seats
from . import state
from .components import BATHROOM, MATERIALS, ROOM, STAIRCASE, Card, Kind
from .house import Code, Frame
from .state import Mansion, complete_floors, extra_cost, floor_bonus, floors_open
from .topics import plan_spot

PIECES = (STAIRCASE, BATHROOM, ROOM)  # To the building code, a bedroom is just a room.
MOST_FLOORS = 4  # In the graph of every legal house.
LACKING = 1000  # A path with a plan that the hand lacks is longer than any path without.


class Step(NamedTuple):
    """A house part-way to its next floor, and how many plans of each of the PIECES that has taken."""

    frame: Frame
    used: tuple[int, ...]


class Way(NamedTuple):
    """The plans in hand that a path builds, and the kinds that it must still find."""

    plans: tuple[Card, ...]
    lacking: tuple[Kind, ...]

    @property
    def tokens(self) -> int:
        return sum(card.tokens for card in self.plans)

    def __str__(self) -> str:
        build = f"Build {listed(self.plans)} for {counted(self.tokens, 'token')}." if self.plans else ""
        find = listed(counted(self.lacking.count(kind), kind) for kind in dict.fromkeys(self.lacking))
        return f"{build} Find {find}.".strip() if find else build


def _in_words(frame: Frame) -> str:
    has = [
        counted(frame.rooms, "room"),
        *["a bathroom among them"] * frame.bathroom,
        *["stairs"] * frame.staircase,
    ]
    return f"Floor {frame.floor}, with {listed(has)}"


def _piece(card: Card) -> Kind:
    return card.kind if card.kind in PIECES else ROOM


def next_floor(view: Mansion, builder: int | None = None) -> nx.DiGraph[Any]:
    """R22-R27: every order in which the hand could make one more floor count, with no needless card.

    Each edge builds the cheapest plan left of its kind. Its `length` is the tokens paid, or LACKING.
    """
    seat = seat_option(view, builder, "builder")
    code = state.building_code(view)
    hand, floors = sorted(view.hands[seat].visible(), key=lambda card: card.tokens), view.floors(seat)
    piles = [[card for card in hand if _piece(card) is kind] for kind in PIECES]
    start = Step(view.houses[seat].frame, (0,) * len(PIECES))
    gain = floor_bonus(view, floors + 1) - floor_bonus(view, floors)
    graph: nx.DiGraph[Any] = nx.DiGraph(
        title=f"{view.names[seat]}'s ways to floor {floors + 1}, which adds {gain} points",
        start=start,
        ends=[],
        height=320,
    )
    waiting = [start]
    for step in waiting:
        graph.add_node(step, label="", name=_in_words(step.frame), colour=GREY, layer=sum(step.used))
        if complete_floors(view, step.frame) > floors:
            graph.graph["ends"].append(step)
            continue
        for after, kind, card in _builds(step, piles, code):
            graph.add_edge(
                step,
                after,
                piece=kind,
                plan=card,
                spot=plan_spot(card.name) if card else "",
                length=card.tokens if card else LACKING,
                label=f"{card}: {card.tokens}" if card else f"a {kind}?",
                kind="in hand" if card else "lacking",
                colour=GREY if card else RED,
            )
            if after not in waiting:
                waiting.append(after)
    _mark_the_cheapest(graph, floors + 1)
    return graph


def _builds(step: Step, piles: Sequence[list[Card]], code: Code) -> Iterator[tuple[Step, Kind, Card | None]]:
    """The legal builds that bring the next floor nearer. Only a first bathroom is worth looking for."""
    frame = step.frame
    counts = frame.complete_floors(code) == frame.floor
    if counts and frame.staircase:
        frame = Frame(frame.floor + 1, width=frame.rooms)
    if counts and frame is step.frame:
        wanted = {STAIRCASE}
    else:
        free = (frame.width or code.narrowest) - frame.rooms - (not frame.bathroom)
        wanted = {BATHROOM, ROOM} if free > 0 else set() if frame.bathroom else {BATHROOM}
        wanted |= {STAIRCASE} if code.stairs_on_top else set()
    for place, (kind, pile, used) in enumerate(zip(PIECES, piles, step.used, strict=True)):
        card = pile[used] if used < len(pile) else None
        if (
            kind in wanted
            and code.takes(frame, kind)
            and (card or kind is not BATHROOM or not frame.bathroom)
        ):
            counted_up = tuple(count + (other == place) for other, count in enumerate(step.used))
            yield Step(step.frame.after(kind, frame.floor), counted_up), kind, card


def _shortest(graph: nx.DiGraph[Any]) -> list[tuple[Step, Step]]:
    start = graph.graph["start"]
    end = min(graph.graph["ends"], key=lambda end: nx.dijkstra_path_length(graph, start, end, "length"))
    return list(pairwise(nx.dijkstra_path(graph, start, end, "length")))


def _mark_the_cheapest(graph: nx.DiGraph[Any], floor: int) -> None:
    graph.nodes[graph.graph["start"]].update(label="Now", colour=BLUE)
    for end in graph.graph["ends"]:
        graph.nodes[end].update(label=f"Floor {floor}", colour=ORANGE)
    for edge in map(graph.edges.__getitem__, _shortest(graph)):
        edge.update(weight=3, **({"kind": "cheapest way", "colour": GREEN} if edge["plan"] else {}))


def cheapest(graph: nx.DiGraph[Any]) -> Way:
    """The shortest path through a `next_floor` graph: the fewest plans lacking, and then the fewest tokens."""
    edges = [graph.edges[edge] for edge in _shortest(graph)]
    plans = tuple(edge["plan"] for edge in edges if edge["plan"])
    return Way(plans, tuple(edge["piece"] for edge in edges if not edge["plan"]))


def building_code(view: Mansion, floors: int = 2) -> nx.DiGraph[Frame]:
    """R22-R27: every legal `Frame` of up to so many floors. An edge's `tokens` is its kind's mean cost."""
    if whole(floors) not in range(1, MOST_FLOORS + 1):
        raise HomegamesError(f"Ask for 1 to {MOST_FLOORS} floors, not {floors!r}.")
    deck = [card.dearer(extra_cost(view)) for card in view.tables.plans]
    costs = {kind: [card.tokens for card in deck if _piece(card) is kind] for kind in PIECES}
    graph: nx.DiGraph[Frame] = nx.DiGraph(
        title=f"Every legal house of up to {counted(floors, 'floor')}. A green one's top floor is complete",
        height=460,
    )
    waiting = [Frame()]
    for frame in waiting:
        complete = complete_floors(view, frame)
        cards = (frame.floor - 1) * (frame.width + 1) + frame.rooms + frame.staircase
        band = frame.width and frame.width - state.building_code(view).narrowest + 1
        graph.add_node(
            frame,
            label="",
            name=_in_words(frame),
            colour=GREEN if complete == frame.floor else GREY,
            pos=(cards, 0.6 * (2 * frame.bathroom + frame.staircase) + 2.4 * band),
            **frame._asdict(),
        )
        for kind in PIECES:
            for floor in floors_open(view, frame, kind):
                if floor <= floors and costs[kind]:
                    after = frame.after(kind, floor)
                    if after not in waiting:
                        waiting.append(after)
                    tokens = fmean(costs[kind])
                    if not graph.has_edge(frame, after) or tokens < graph.edges[frame, after]["tokens"]:
                        graph.add_edge(frame, after, kind=str(kind), tokens=tokens)
    return graph


def _needs_and_spares(view: Mansion, seat: int) -> tuple[set[str], set[str]]:
    """What the cheapest way to the seat's next floor is short of, and what it leaves over."""
    hand = view.hands[seat].visible()
    used, lacking = state.building_code(view).cheapest_floor(view.houses[seat].frame, hand)
    needs, spares = set(map(str, lacking)), {str(_piece(card)) for card in hand if card not in used}
    for place, (material, held) in enumerate(zip(MATERIALS, view.tokens(seat), strict=True)):
        if over := held - sum(card.cost[place] for card in used):
            (spares if over > 0 else needs).add(material)
    return needs, spares


def wants(view: Mansion) -> nx.DiGraph[int]:
    """R28: an edge from A to B where B has a spare that A needs for the next floor."""
    graph: nx.DiGraph[int] = nx.DiGraph(title="Who wants what from whom")
    lists = [_needs_and_spares(view, seat) for seat in view.seats]
    with_seats(graph, view)
    for seat, other in permutations(view.seats, 2):
        if goods := sorted(lists[seat][0] & lists[other][1]):
            graph.add_edge(seat, other, goods=goods, label=", ".join(goods))
    return graph


GRAPHS = {graph.__name__: graph for graph in (next_floor, building_code, wants)}
