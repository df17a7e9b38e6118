"""The grid that both floors share. Cells are numbered row by row."""

from typing import TypeAlias

COLUMNS, ROWS = 8, 5  # G2
CELLS = range(COLUMNS * ROWS)

Sides: TypeAlias = int  # A set of a cell's sides, as the sum of these. A `rotation` is answered with one.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ALL_SIDES = NORTH | EAST | SOUTH | WEST
SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}

TEE = "tee"
ROTATIONS = {  # G7: the openings of each shape, in each way that it can be turned.
    "straight": (NORTH | SOUTH, EAST | WEST),
    "bend": (NORTH | EAST, EAST | SOUTH, SOUTH | WEST, WEST | NORTH),
    TEE: (ALL_SIDES - WEST, ALL_SIDES - NORTH, ALL_SIDES - EAST, ALL_SIDES - SOUTH),
}
SHAPES = {openings: shape for shape, turns in ROTATIONS.items() for openings in turns}


def cell_at(column: int, row: int) -> int:
    return row * COLUMNS + column


def column_and_row(cell: int) -> tuple[int, int]:
    return cell % COLUMNS, cell // COLUMNS


def cell_name(cell: int) -> str:
    """As on the board: A1 is the top left cell."""
    return f"{chr(ord('A') + cell % COLUMNS)}{cell // COLUMNS + 1}"


def edge_at(column: int, row: int, side: int) -> int:
    """The number of the edge on one side of a cell. It is the same from either cell that it parts."""
    corner = (row + (side == SOUTH)) * (COLUMNS + 1) + column + (side == EAST)
    return 2 * corner + (side in (EAST, WEST))


def edge_start(edge: int) -> tuple[int, int, bool]:
    """The column and row of the corner where an edge starts, and whether it runs down from there."""
    row, column = divmod(edge // 2, COLUMNS + 1)
    return column, row, bool(edge % 2)


def edge_name(edge: int) -> str:
    column, row, upright = edge_start(edge)
    if upright:
        return f"right of {cell_name(cell_at(column - 1, row))}" if column else f"left of A{row + 1}"
    return f"below {cell_name(cell_at(column, row - 1))}" if row else f"above {cell_name(column)}"


def _neighbours(cell: int) -> tuple[tuple[int, int, int], ...]:
    column, row = column_and_row(cell)
    return tuple(
        (side, cell_at(column + right, row + down), OPPOSITE[side])
        for side, (right, down) in STEPS.items()
        if 0 <= column + right < COLUMNS and 0 <= row + down < ROWS
    )


# By cell: each side, the cell beyond it, and that cell's side which faces back.
NEIGHBOURS = tuple(_neighbours(cell) for cell in CELLS)
