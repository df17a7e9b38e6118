"""Pipes and wires: what is joined to what. Both systems follow the same rules.

This is asked at every turn, so it does without networkx. The tests compare the two.
"""

from functools import lru_cache
from typing import NamedTuple

from .grid import ALL_SIDES, NEIGHBOURS, Sides


class Network(NamedTuple):
    """One basement's plumbing, or its wiring."""

    source: int  # The cell of the boiler or the generator.
    tiles: frozenset[tuple[int, Sides]]  # The cell and the openings of each tile laid.
    damaged: frozenset[int] = frozenset()

    @property
    def openings(self) -> dict[int, Sides]:
        """By cell, damaged tiles included. G21: the source is open on all sides."""
        return dict(self.tiles) | {self.source: ALL_SIDES}

    def with_tile(self, cell: int, openings: Sides) -> "Network":
        return Network(self.source, self.tiles | {(cell, openings)}, self.damaged)


class Survey(NamedTuple):
    live: frozenset[int]  # Cells that a chain of sound tiles joins to the source.
    cut_off: int  # How many groups of sound tiles are not live.
    ends: frozenset[int]  # Live tiles joined to just one neighbour.


@lru_cache(maxsize=128)
def survey(network: Network) -> Survey:
    """G21: two sound tiles are joined only where both point at the edge between them."""
    sound = network.openings
    for cell in network.damaged:
        del sound[cell]
    live, ends = _group(network.source, sound)
    apart, cut_off = sound.keys() - live, 0
    while apart:
        apart -= _group(apart.pop(), sound)[0]
        cut_off += 1
    return Survey(frozenset(live), cut_off, frozenset(ends - {network.source}))


def _group(start: int, sound: dict[int, Sides]) -> tuple[set[int], set[int]]:
    """Every tile that is joined to this one, and those of them that have just one joint."""
    group, ends, waiting = {start}, set(), [start]
    for cell in waiting:
        joints, openings = 0, sound[cell]
        for side, beyond, back in NEIGHBOURS[cell]:
            if openings & side and beyond in sound and sound[beyond] & back:
                joints += 1
                if beyond not in group:
                    group.add(beyond)
                    waiting.append(beyond)
        if joints == 1:
            ends.add(cell)
    return group, ends


@lru_cache(maxsize=96)
def fitting_cells(source: int, tiles: frozenset[tuple[int, Sides]], openings: Sides) -> tuple[int, ...]:
    """The empty cells in which a tile turned this way would join the source or a tile, sound or damaged."""
    laid = Network(source, tiles).openings
    cells = {
        beyond
        for cell, sides in laid.items()
        for side, beyond, back in NEIGHBOURS[cell]
        if sides & side and openings & back and beyond not in laid
    }
    return tuple(sorted(cells))
