"""Square grids: where cells and their edges lie, and how to draw shapes made of cells."""

from collections.abc import Iterable
from typing import NamedTuple

from .palette import LINE, MUTED, PAPER
from .svg import Box, Point, path, rect, remembered, text

Square = tuple[int, int]  # A column and a row, from the top left.


class Grid(NamedTuple):
    x: float
    y: float
    columns: int
    rows: int
    size: float  # Of one cell.

    @property
    def box(self) -> Box:
        return self.cell(0, 0, self.columns, self.rows)

    def corner(self, column: float, row: float) -> Point:
        """The top left corner of a cell."""
        return self.x + column * self.size, self.y + row * self.size

    def cell(self, column: int, row: int, width: int = 1, height: int = 1) -> Box:
        """One cell, or a block of them from that one."""
        return Box(*self.corner(column, row), width * self.size, height * self.size)

    def edge(self, column: int, row: int, upright: bool, thickness: float) -> Box:
        """A strip along a cell's left edge if `upright`, or else along its top."""
        x, y = self.corner(column, row)
        if upright:
            return Box(x - thickness / 2, y, thickness, self.size)
        return Box(x, y - thickness / 2, self.size, thickness)


@remembered
def squared_paper(grid: Grid, fill: str = PAPER, *, lettered: bool = False) -> str:
    """The empty grid. If `lettered`, it has letters under its columns and numbers left of its rows."""
    box = grid.box
    lines = [f"M{grid.corner(column, 0)[0]:g} {box.y:g}V{box.bottom:g}" for column in range(1, grid.columns)]
    lines += [f"M{box.x:g} {grid.corner(0, row)[1]:g}H{box.right:g}" for row in range(1, grid.rows)]
    parts = [rect(box, fill, radius=0), path("".join(lines), LINE, 1)]
    if lettered:
        for column in range(grid.columns):
            parts.append(
                text(grid.cell(column, 0).cx, box.bottom + 14, chr(ord("A") + column), 15, fill=MUTED)
            )
        parts += [text(box.x - 12, grid.cell(0, row).cy, row + 1, 15, fill=MUTED) for row in range(grid.rows)]
    return "".join(parts)


def outline(grid: Grid, squares: Iterable[Square]) -> str:
    """Path data for the boundary of any set of cells, holes included. It can be stroked or filled."""
    inside = set(squares)
    onward: dict[Square, list[Square]] = {}
    for x, y in sorted(inside):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, beyond in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if beyond not in inside:
                onward.setdefault(corners[side], []).append(corners[side + 1])
    loops = []
    for start, ways in onward.items():
        while ways:
            loop = [start, ways.pop()]
            while loop[-1] != start:
                loop.append(onward[loop[-1]].pop())
            loops.append("M" + "L".join("{:g} {:g}".format(*grid.corner(*one)) for one in loop[:-1]) + "Z")
    return "".join(loops)


def spokes(box: Box, directions: Iterable[Square], shift: float = 0) -> str:
    """Path data for a pipe or road tile: from the middle to the edge in each direction, such as (0, -1).

    `shift` moves the middle down and right, so that two systems can share a cell.
    """
    x, y = box.cx + shift, box.cy + shift
    xs, ys = (x, box.right, box.x), (y, box.bottom, box.y)
    return "".join(f"M{x:g} {y:g}L{xs[right]:g} {ys[down]:g}" for right, down in directions)
