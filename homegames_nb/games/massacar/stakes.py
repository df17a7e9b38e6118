"""What each division of the cards is worth to each player, and what they can expect without one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from operator import ge, getitem
from typing import NamedTuple

from ...engine import add_up
from .estimates import card_worths
from .state import Town, divider

SLIGHT = 1e-9  # Differences below this are rounding.

Places = tuple[int, ...]  # A division: a place in `turned_up` for each car on the road.
Worths = tuple[tuple[float, ...], ...]  # By car on the road, then by card.


class Stakes(NamedTuple):
    """Lists here run over the cars on the road. A player's *edge* is their worth less their rivals' mean."""

    worths: Worths
    edges: dict[Places, list[float]]
    fallback: list[float]  # The edges that R15 or R16 would give.

    def favourite(self, who: int) -> Places:
        return max(self.edges, key=lambda places: self.edges[places][who])

    def best_passing(self, who: int, demands: Sequence[float], votes: int) -> Places | None:
        """The division that a player likes best, of those that meet their own demand and enough others'."""
        best, most = None, demands[who] + SLIGHT
        needs = [demand - SLIGHT for demand in demands]
        for places, edges in self.edges.items():
            if edges[who] > most and sum(map(ge, edges, needs)) >= votes:
                best, most = places, edges[who]
        return best

    def gains(self, places: Places) -> list[float]:
        """How much better each player does by this division than by the fallback."""
        return [edge - usual for edge, usual in zip(self.edges[places], self.fallback, strict=True)]

    def best_for_all(self) -> Places:
        return max(self.edges, key=lambda places: add_up(_shares(self.worths, places)))

    def worst_for_all(self) -> Places:
        return min(self.edges, key=lambda places: add_up(_shares(self.worths, places)))


def stakes(town: Town) -> Stakes:
    road, last = town.on_the_road, divider(town)
    worths = tuple([card_worths(town, seat) for seat in road])
    return _stakes(worths, road.index(last) if last in road else None, len(town.seats) - 1)


@lru_cache(maxsize=1)
def _stakes(worths: Worths, last: int | None, rivals: int) -> Stakes:
    """`last` is the divider's place on the road. Every proposal and vote of a turn asks for the same."""
    edges = {places: _edges(_shares(worths, places), rivals) for places in permutations(range(len(worths)))}
    if last is None:
        return Stakes(worths, edges, _edges([add_up(row) / len(row) for row in worths], rivals))
    return Stakes(worths, edges, max(edges.values(), key=lambda each: each[last]))


def _shares(worths: Worths, places: Places) -> list[float]:
    return list(map(getitem, worths, places))


def _edges(shares: Sequence[float], rivals: int) -> list[float]:
    total = add_up(shares)
    return [share - (total - share) / rivals for share in shares]
