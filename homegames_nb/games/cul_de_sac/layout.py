"""Where the floor being built lies on the board, and the names of the places that can be clicked."""

from ...drawing.grids import Grid, outline
from ...drawing.svg import Box, Point
from .cells import Footprint, cells_in, square
from .state import Run, Street, lot_size

PLAN = Box(42, 60, 270, 270)  # It is fixed, since a room's ghost is drawn over it.
MARGIN = 20  # Round a plan, for its letters and numbers.


def builder_shown(view: Street) -> int:
    """The seat whose floors can be clicked: the viewer's, or for an onlooker whoever is to move."""
    return view.seat if view.seat in view.seats else view.player_one if view.active is None else view.active


def grid_in(view: Street, box: Box = PLAN) -> Grid:
    """The largest lot that fits in the middle of the box."""
    cells = lot_size(view)
    size = min(box.width, box.height) // cells
    return Grid(round(box.cx - cells * size / 2), round(box.cy - cells * size / 2), cells, cells, size)


def middle(grid: Grid, cell: int) -> Point:
    box = grid.cell(*square(cell))
    return box.cx, box.cy


def ghost(grid: Grid, footprint: Footprint) -> str:
    """Path data for a room's outline, with a ring at each structure point."""
    radius, rings = grid.size / 5, []
    arc = f"a{radius:g} {radius:g} 0 1 0"
    for x, y in (middle(grid, cell) for cell in cells_in(footprint.points)):
        rings.append(f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z")
    return outline(grid, map(square, cells_in(footprint.cells))) + "".join(rings)


def offer_spot(seat: int, place: int) -> str:
    return f"offer-{seat}-{place}"


def room_spot(name: str) -> str:
    return f"room-{name}"


def cell_spot(floor: int, cell: int) -> str:
    return f"cell-{floor}-{cell}"


def run_spot(run: Run) -> str:
    return f"run-{run.floor}-{run.start}-{run.end}"


def good_spot(seat: int, good: str) -> str:
    return f"{good}-{seat}"
