"""G6: the 9 by 9 plot, with sets of its squares and of its edges.

A set is kept as an int with a bit for each member, which no other module needs to know. Square (column, row) has bit
`row * _STRIDE + column`; the spare tenth column keeps shifts from wrapping. An edge has the bit of the square below
it, or that of the square to its right moved up by `_UPRIGHT`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

SIZE = 9
SIDES = ("south", "west", "north", "east")
PLACES = {f"{chr(ord('A') + x)}{y + 1}": (x, y) for y in range(SIZE) for x in range(SIZE)}


class Edge(NamedTuple):
    """One side of a square, such as Edge("E9", "south")."""

    square: str
    side: str

    def __str__(self) -> str:
        return f"the {self.side} side of {self.square}"


_STRIDE, _UPRIGHT = 10, 100
_LEVEL = (1 << _UPRIGHT) - 1
_BITS = {name: 1 << (y * _STRIDE + x) for name, (x, y) in PLACES.items()}
_NAMES = {bit: name for name, bit in _BITS.items()}
_SHIFTS = {"south": _STRIDE, "west": _UPRIGHT, "north": 0, "east": _UPRIGHT + 1}


@dataclass(frozen=True)
class _Set:
    bits: int = 0

    def __or__(self, other: Self) -> Self:
        return type(self)(self.bits | other.bits)

    def __and__(self, other: Self) -> Self:
        return type(self)(self.bits & other.bits)

    def __sub__(self, other: Self) -> Self:
        return type(self)(self.bits & ~other.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def union(self, *others: Self) -> Self:
        bits = self.bits
        for other in others:
            bits |= other.bits
        return type(self)(bits)


@dataclass(frozen=True, repr=False)
class Squares(_Set):
    """Works like a frozenset of names such as "E9", but goes through them in reading order."""

    @classmethod
    def of(cls, *names: str) -> Squares:
        return cls(sum({_BITS[name] for name in names}))

    @cached_property
    def names(self) -> tuple[str, ...]:
        found, bits = [], self.bits
        while bits:
            found.append(_NAMES[lowest := bits & -bits])
            bits ^= lowest
        return tuple(found)

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __contains__(self, name: str) -> bool:
        return bool(self.bits & _BITS[name])

    def __repr__(self) -> str:
        return f"Squares.of({', '.join(map(repr, self))})"

    def among(self, names: Iterable[str]) -> list[str]:
        """Those of the names that are in this set, with any repeats."""
        bits = self.bits
        return [name for name in names if bits & _BITS[name]]

    @property
    def boundary(self) -> Edges:
        """The edges with one of these on one side only."""
        bits = self.bits
        return Edges((bits ^ bits << _STRIDE) | (bits ^ bits << 1) << _UPRIGHT)

    @property
    def inner_edges(self) -> Edges:
        """The edges with one of these on both sides."""
        bits = self.bits
        return Edges((bits & bits << _STRIDE) | (bits & bits << 1) << _UPRIGHT)

    def step(self, passable: Edges) -> Squares:
        """The squares one step from these, across the passable edges."""
        bits, level, upright = self.bits, passable.bits & _LEVEL, passable.bits >> _UPRIGHT
        north_south = (bits & level) >> _STRIDE | bits << _STRIDE & level
        return Squares(north_south | (bits & upright) >> 1 | bits << 1 & upright)

    def flood(self, passable: Edges) -> Squares:
        """The squares any number of steps from these."""
        wet = self
        while fresh := wet.step(passable) - wet:
            wet |= fresh
        return wet


@dataclass(frozen=True, repr=False)
class Edges(_Set):
    """A set of edges. One between two squares is the same member, from whichever side it is named."""

    @classmethod
    def of(cls, *edges: Edge) -> Edges:
        return cls(sum({_BITS[square] << _SHIFTS[side] for square, side in edges}))

    def __contains__(self, edge: Edge) -> bool:
        return bool(self & Edges.of(edge))

    def __repr__(self) -> str:
        return f"Edges.of({', '.join(map(repr, self.sides_of(PLOT)))})"

    @property
    def beside(self) -> Squares:
        """The squares on either side of these."""
        level, upright = self.bits & _LEVEL, self.bits >> _UPRIGHT
        return Squares((level | level >> _STRIDE | upright | upright >> 1) & PLOT.bits)

    def sides_of(self, tiles: Squares) -> tuple[Edge, ...]:
        """These as sides of those tiles. One between two tiles is named from both."""
        return tuple(
            Edge(name, side) for side in SIDES for name in Squares(self.bits >> _SHIFTS[side] & tiles.bits)
        )


NOWHERE, NO_EDGES, PLOT = Squares(), Edges(), Squares.of(*PLACES)
