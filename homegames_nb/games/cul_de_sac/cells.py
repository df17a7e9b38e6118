"""A property's grid, and the ways in which a tetromino can lie on it.

A cell is a number: 23 is row 2, column 3, counted from 0 at the top left. A set of `Cells` is a mask, an
integer with a bit for each, so that every place for a room can be tried in a few microseconds. The rules
leave the bits to this module, home.py and plumbing.py.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

ROW = 10  # The step from a cell to the one below it.
WIDEST = ROW - 1  # A spare column keeps the end of one row from touching the start of the next.
POINT, PLAIN, GAP = "o", "x", "."  # How a plan marks a structure point, a room's other cells, and no cell.
_TOP_ROW = (1 << WIDEST) - 1
_LEFT_COLUMN = sum(1 << row * ROW for row in range(WIDEST))

Cells: TypeAlias = int
Square = tuple[int, int]  # A column and a row.


class Place(NamedTuple):
    """G1: a room given so many quarter turns clockwise, with its middle cell on `cell`."""

    turn: int
    cell: int


class Footprint(NamedTuple):
    cells: Cells
    points: Cells


def cells_in(cells: Cells) -> tuple[int, ...]:
    """Each of them, from the lowest."""
    found: tuple[int, ...] = ()
    while cells:
        highest = cells.bit_length() - 1
        found = (highest, *found)
        cells ^= 1 << highest
    return found


def has(cells: Cells, cell: int) -> bool:
    return cells >> cell & 1 == 1


def shared(cells: Cells, others: Cells) -> int:
    """How many are in both."""
    return (cells & others).bit_count()


def square(cell: int) -> Square:
    return cell % ROW, cell // ROW


def cell_name(cell: int) -> str:
    """As the board letters it: 23 is D3."""
    return f"{chr(ord('A') + cell % ROW)}{cell // ROW + 1}"


def distance(one: int, other: int) -> int:
    return abs(one % ROW - other % ROW) + abs(one // ROW - other // ROW)


def beside(cells: Cells) -> Cells:
    """R23: the cells that share a side with any of these."""
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def in_line(cells: Cells) -> Cells:
    """The cells that share a row or a column with any of these."""
    lines = 0
    for cell in cells_in(cells):
        lines |= _TOP_ROW << cell // ROW * ROW | _LEFT_COLUMN << cell % ROW
    return lines


def front(cells: Cells) -> Cells:
    """Those with none of the others in the row just below."""
    return cells & ~(cells >> ROW)


def tap_of(seat: int, size: int) -> int:
    """G2: the inner corner of a seat's property. The properties go clockwise from the top left."""
    last = size - 1
    return (last * ROW + last, last * ROW, 0, last)[seat]


def turned(plan: str) -> str:
    """A plan such as "oxo/.x." after a quarter turn clockwise."""
    return "/".join(map("".join, zip(*reversed(plan.split("/")), strict=True)))


def turns(plan: str) -> list[str]:
    """G1: the different ways that a room can face. It never flips."""
    found = [plan]
    while (plan := turned(plan)) not in found:
        found.append(plan)
    return found


def footprint(plan: str) -> Footprint:
    """Where a plan lies when it is pushed into the top left corner."""
    marks = {y * ROW + x: mark for y, row in enumerate(plan.split("/")) for x, mark in enumerate(row)}
    return Footprint(
        sum(1 << cell for cell, mark in marks.items() if mark != GAP),
        sum(1 << cell for cell, mark in marks.items() if mark == POINT),
    )


@lru_cache(maxsize=32)
def footprints(plan: str, size: int) -> dict[Place, Footprint]:
    """G2: every way to lay a room inside a property of that size."""
    found = {}
    for turn, facing in enumerate(turns(plan)):
        (cells, points), rows = footprint(facing), facing.split("/")
        own = cells_in(cells)
        _, middle = min((sum(distance(cell, other) for other in own), cell) for cell in own)
        for y in range(size - len(rows) + 1):
            for x in range(size - len(rows[0]) + 1):
                shift = y * ROW + x
                found[Place(turn, middle + shift)] = Footprint(cells << shift, points << shift)
    return found
