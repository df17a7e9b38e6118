"""Pipes and wires: what is joined to what. Both systems follow the same rules.

This is asked at every turn, so it does without networkx. The tests compare the two.
"""

from functools import lru_cache
from typing import NamedTuple

from .grid import ALL_SIDES, NEIGHBOURS, ROTATIONS


class Network(NamedTuple):
    """One basement's plumbing, or its wiring."""

    source: int  # The cell of the boiler or the generator.
    tiles: frozenset[tuple[int, int]]  # The cell and the openings of each tile laid.
    damaged: frozenset[int] = frozenset()

    @property
    def openings(self) -> dict[int, int]:
        """By cell, damaged tiles included. G21: the source is open on all sides."""
        return dict(self.tiles) | {self.source: ALL_SIDES}

    def with_tile(self, cell: int, openings: int) -> "Network":
        return Network(self.source, self.tiles | {(cell, openings)}, self.damaged)


class Survey(NamedTuple):
    live: frozenset[int]  # Cells that a chain of sound tiles joins to the source.
    cut_off: int  # How many groups of sound tiles are not live.
    ends: frozenset[int]  # Live tiles joined to just one neighbour.


@lru_cache(maxsize=4096)
def survey(network: Network) -> Survey:
    """G10, G11, G21"""
    sound = network.openings
    for cell in network.damaged:
        del sound[cell]
    live, ends = _group(network.source, sound)
    apart, cut_off = sound.keys() - live, 0
    while apart:
        apart -= _group(apart.pop(), sound)[0]
        cut_off += 1
    return Survey(frozenset(live), cut_off, frozenset(ends - {network.source}))


def _group(start: int, sound: dict[int, int]) -> tuple[set[int], set[int]]:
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


@lru_cache(maxsize=4096)
def open_ends(source: int, tiles: frozenset[tuple[int, int]]) -> dict[int, int]:
    """The empty cells that the system points at, each with the sides on which a new tile could join it."""
    laid = Network(source, tiles).openings
    found: dict[int, int] = {}
    for cell, openings in laid.items():
        for side, beyond, back in NEIGHBOURS[cell]:
            if openings & side and beyond not in laid:
                found[beyond] = found.get(beyond, 0) | back
    return dict(sorted(found.items()))


def fitting_cells(network: Network, openings: int) -> list[int]:
    """G7: where a tile turned this way can be laid."""
    return [cell for cell, sides in open_ends(network.source, network.tiles).items() if sides & openings]


def fitting_turns(network: Network, shape: str) -> list[int]:
    """The ways of turning a shape in which it fits somewhere."""
    joinable = 0
    for sides in open_ends(network.source, network.tiles).values():
        joinable |= sides
    return [openings for openings in ROTATIONS[shape] if openings & joinable]
