"""What each division of the cards is worth to each player, and what they can expect without one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ...engine import add_up
from .estimates import card_worths
from .state import Town, divider

Places = tuple[int, ...]  # A division: a place in `turned_up` for each car on the road.
Worths = tuple[tuple[float, ...], ...]  # By car on the road, then by card.


class Stakes(NamedTuple):
    """Lists here run over the cars on the road. A player's *edge* is their worth less their rivals' mean."""

    worths: Worths
    edges: dict[Places, list[float]]
    fallback: list[float]  # The edges that R15 or R16 would give.

    def favourite(self, who: int) -> Places:
        return max(self.edges, key=lambda places: self.edges[places][who])

    def gains(self, places: Places) -> list[float]:
        """How much better each player does by this division than by the fallback."""
        return [edge - usual for edge, usual in zip(self.edges[places], self.fallback, strict=True)]

    def best_for_all(self) -> Places:
        return max(self.edges, key=lambda places: add_up(_shares(self.worths, places)))


@dataclass(frozen=True)
class _Negotiation:
    """A position, equal to the others of the same negotiation, so that the table is sized up only once."""

    town: Town = field(compare=False)
    scores: tuple[int, ...]
    the_rest: tuple[object, ...] = field(hash=False)


def stakes(town: Town) -> Stakes:
    rules = (town.settings, town.house_rules, town.typical)
    position = (town.turned_up, dict(town.cars), town.wrecks)
    return _stakes(
        _Negotiation(town, (town.round, *town.points.values(), *town.cash.values()), rules + position)
    )


@lru_cache(maxsize=16)
def _stakes(negotiation: _Negotiation) -> Stakes:
    town = negotiation.town
    road, last, rivals = town.on_the_road, divider(town), len(town.seats) - 1
    worths = tuple([card_worths(town, seat) for seat in road])
    edges = {places: _edges(_shares(worths, places), rivals) for places in permutations(range(len(road)))}
    if last not in road:
        return Stakes(worths, edges, _edges([add_up(row) / len(row) for row in worths], rivals))
    who = road.index(last)
    return Stakes(worths, edges, max(edges.values(), key=lambda each: each[who]))


def _shares(worths: Worths, places: Places) -> list[float]:
    return [row[place] for row, place in zip(worths, places, strict=True)]


def _edges(shares: Sequence[float], rivals: int) -> list[float]:
    total = add_up(shares)
    return [share - (total - share) / rivals for share in shares]
