"""Where the floor plans lie on the board, and the names of the places that can be clicked."""

from ...drawing.grids import Grid, outline
from ...drawing.svg import Box, Point
from .cells import Footprint, cells_in, square
from .state import Run, Street, lot_size

PLANS = Box(10, 530, 960, 324)
FEWEST_PLANS = 4


def plans_shown(view: Street, seat: int) -> int:
    """Every floor that is built, and the next if anything could carry it."""
    home, over = view.homes[seat], view.last_round and view.active is None
    return max(FEWEST_PLANS, home.height + (not over and bool(home.floor(home.height).filled)))


def plan_grid(view: Street, seat: int, floor: int, area: Box = PLANS) -> Grid:
    column, cells = area.inset(6).columns(plans_shown(view, seat))[floor - 1], lot_size(view)
    return Grid(round(column.x + 24), area.y + 68, cells, cells, (column.width - 32) // cells)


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
