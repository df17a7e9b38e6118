"""G6: the 9 by 9 plot. A set of squares, or of edges, is an int with a bit for each.

Square (column, row) has bit `row * STRIDE + column`; the spare tenth column keeps shifts from wrapping.
An edge has the bit of the square below it, or that of the square to its right moved up by UPRIGHT.
"""

from functools import lru_cache
from typing import NamedTuple

SIZE, STRIDE, UPRIGHT = 9, 10, 100
SIDES = ("south", "west", "north", "east")


class Edge(NamedTuple):
    """One side of a square, such as Edge("E9", "south")."""

    square: str
    side: str

    def __str__(self) -> str:
        return f"the {self.side} side of {self.square}"


PLACES = {f"{chr(ord('A') + x)}{y + 1}": (x, y) for y in range(SIZE) for x in range(SIZE)}
BITS = {name: 1 << (y * STRIDE + x) for name, (x, y) in PLACES.items()}
NAMES = {bit: name for name, bit in BITS.items()}
PLOT = sum(NAMES)
_SHIFTS = {"south": STRIDE, "west": UPRIGHT, "north": 0, "east": UPRIGHT + 1}
EDGE_BITS = {Edge(name, side): bit << _SHIFTS[side] for side in SIDES for name, bit in BITS.items()}
_LEVEL = (1 << UPRIGHT) - 1


@lru_cache(maxsize=16384)
def squares(mask: int) -> tuple[str, ...]:
    """Their names, in reading order."""
    found = []
    while mask:
        bit = mask & -mask
        found.append(NAMES[bit])
        mask ^= bit
    return tuple(found)


@lru_cache(maxsize=4096)
def edges(mask: int, tiles: int) -> tuple[Edge, ...]:
    """These edges as sides of these tiles. One between two tiles is named from both."""
    return tuple(Edge(name, side) for side in SIDES for name in squares(mask >> _SHIFTS[side] & tiles))


def boundary(tiles: int) -> int:
    """The edges with a tile on one side only."""
    return (tiles ^ tiles << STRIDE) | (tiles ^ tiles << 1) << UPRIGHT


def between(tiles: int) -> int:
    """The edges with a tile on both sides."""
    return (tiles & tiles << STRIDE) | (tiles & tiles << 1) << UPRIGHT


def beside(mask: int) -> int:
    """The squares on either side of these edges."""
    level, upright = mask & _LEVEL, mask >> UPRIGHT
    return (level | level >> STRIDE | upright | upright >> 1) & PLOT


def step(start: int, passable: int) -> int:
    """The squares one step from these, across the passable edges."""
    level, upright = passable & _LEVEL, passable >> UPRIGHT
    return (start & level) >> STRIDE | start << STRIDE & level | (start & upright) >> 1 | start << 1 & upright


def flood(start: int, passable: int) -> int:
    """The squares any number of steps from these."""
    while (wider := start | step(start, passable)) != start:
        start = wider
    return start
