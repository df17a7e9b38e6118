"""What a floor plan offers its customers, given the rules' numbers: how far they get, and the shelves on the way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...engine.freezing import FrozenDict
from .components import KINDS, Counts
from .grid import NOWHERE, PLOT, Squares
from .store import Store


class Legs(NamedTuple):
    """How far customers walk, and what the tiles that they pass can hold. `view.legs` has those in force."""

    steps: int
    bonus: int  # For each desk.
    guides: tuple[tuple[int, ...], ...]  # For each kind of customer, the kinds whose desks help.
    holds: tuple[Counts, ...]  # For an aisle, a floor and an outdoor tile, the cubes of each kind.

    def desks(self, store: Store, kind: int) -> Squares:
        """The department desks that help this kind of customer."""
        return NOWHERE.union(*[store.desks[guide] for guide in self.guides[kind]])

    def steps_left(self, store: Store, kind: int | None) -> dict[str, int]:
        """The most that a customer can have to spare on each square. None is one with no department desk."""
        spare = self.walk(store, NOWHERE if kind is None else self.desks(store, kind))
        return {name: left for left, squares in enumerate(spare) for name in squares}

    def walk(self, store: Store, desks: Squares) -> list[Squares]:
        """Where a customer whom these desks help can be with 0, 1, 2... steps to spare.

        Four crowds spread out at once: those who have met no desk, the service desk, their own, and both.
        """
        passable, service = store.passable, store.service
        way_out = (store.exits.beside & store.tiles).flood(passable)
        budgets = [self.steps + met * self.bonus for met in (0, 1, 1, 2)]
        spare = [NOWHERE] * max(budgets)
        fresh = store.entrances.beside & way_out if self.steps > 0 else NOWHERE
        served = guided = both = NOWHERE
        for taken in range(1, len(spare) + 1):
            if not (fresh or served or guided or both):
                break
            crowds = (
                fresh - service - desks,
                (served | fresh & service) - desks,
                (guided | fresh & desks) - service,
                both.union(served & desks, guided & service),
            )
            for crowd, budget in zip(crowds, budgets, strict=True):
                if crowd:
                    spare[max(0, budget - taken)] |= crowd
            fresh, served, guided, both = (
                crowd.step(passable) if crowd and taken < budget else NOWHERE
                for crowd, budget in zip(crowds, budgets, strict=True)
            )
        return spare

    def cubes(self, store: Store, within: Squares = PLOT) -> int:
        """The most cubes that these squares of the store can hold."""
        tiles = zip(_bare_tiles(store), self.holds, strict=True)
        return sum([len(squares & within) * max(holds) for squares, holds in tiles])


def _bare_tiles(store: Store) -> tuple[Squares, ...]:
    return store.aisles, store.floors - store.staffed, store.outdoors


@dataclass(frozen=True, slots=True)
class Survey:
    reach: tuple[Squares, ...]  # Where each kind of customer can walk to.
    shelves: tuple[Mapping[str, int], ...]  # For each kind, the squares that take it, and how many cubes.
    capacity: int  # The cubes that it can offer to any customer.


@lru_cache(maxsize=64)
def survey(store: Store, legs: Legs) -> Survey:
    desks = [legs.desks(store, kind) for kind in KINDS]
    walks = {guides: NOWHERE.union(*legs.walk(store, guides)) for guides in set(desks)}
    common = PLOT
    for squares in walks.values():
        common &= squares
    holds = {
        name: counts
        for squares, counts in zip(_bare_tiles(store), legs.holds, strict=True)
        for name in squares
    }
    bare = [name for name in store.tiles if name in holds]
    shelves = [FrozenDict({name: holds[name][kind] for name in bare if holds[name][kind]}) for kind in KINDS]
    return Survey(tuple(walks[guides] for guides in desks), tuple(shelves), legs.cubes(store, common))
