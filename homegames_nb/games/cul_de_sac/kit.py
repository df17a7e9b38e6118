"""Cul de Sac on paper. A home's floors lie side by side, so that covered points can still be reached."""

from collections.abc import Iterator

from ...drawing.grids import Grid, outline
from ...drawing.kit import Component, Face, Sheet, Tokens, markers
from ...drawing.palette import BLACK, tint
from ...drawing.svg import Parts, path, picture, text
from ...engine.definition import Rows
from .art import COLOURS, WATER, floor_plan, piece
from .cells import GAP, cells_in, footprint, square, turns
from .components import MATERIALS, Room
from .home import UNBUILT
from .layout import middle
from .scoring import awards
from .state import Street, lot_size, multiplier

LOT = 72  # Millimetres along a side.
FLOORS = 6  # As many as fit on a page.


def kit(view: Street, rows: Rows) -> Iterator[Component]:
    cell = LOT / lot_size(view)
    points = sum(room.points for room in view.tables.rooms)
    for seat in view.seats:
        floors = picture(640, 940, "A home", [_floor(view, seat, floor) for floor in range(1, FLOORS + 1)])
        yield Sheet(f"Player {seat + 1}'s home", floors, width=LOT * 640 / 288)
    yield Tokens("Rooms to cut along their outlines", list(map(_room, view.tables.rooms)), 4 * cell, 2 * cell)
    for material in MATERIALS:
        filling = picture(20, 20, material, piece(material, 10, 10, 8))
        yield Tokens(material.capitalize(), [Face("", (), points, filling)], 8, 8)
    segment = picture(30, 10, "Pipe", path("M2 5H28", WATER, 4))
    yield Tokens("Pipe", [Face("", (), len(view.seats) * lot_size(view) ** 2, segment)], cell, cell / 3)
    prizes = [
        Face(award.name, [f"Floor {award.floor}" if award.floor else "Whole home", f"{award.points} VP"])
        for award in awards(view)
    ]
    yield Tokens("Awards", prizes, 31, 22)
    yield markers(view, 1, "Lots to draw for first player")


def _floor(view: Street, seat: int, floor: int) -> Parts:
    down, across = divmod(floor - 1, 2)
    size = lot_size(view)
    grid = Grid(16 + 320 * across, 22 + 314 * down, size, size, 288 / size)
    heading = f"Floor {floor}: points ×{multiplier(view, floor)}"
    tap = view.homes[seat].tap if floor == 1 else None
    return text(grid.box.cx, grid.y - 11, heading, 15, bold=True), floor_plan(grid, UNBUILT, UNBUILT, tap)


def _room(room: Room) -> Face:
    """It lies flat, with its name along its longest row."""
    plan = min(turns(room.plan), key=lambda turned: turned.count("/"))
    cells, points = footprint(plan)
    grid = Grid(0, 0, 4, 2, 48)
    down, row = max(enumerate(plan.split("/")), key=lambda each: len(each[1].strip(GAP)))
    label = grid.cell(len(row) - len(row.lstrip(GAP)), down, len(row.strip(GAP)))
    drawn = [
        path(outline(grid, map(square, cells_in(cells))), BLACK, 2, tint(COLOURS[room.shape], 35)),
        *[piece("", *middle(grid, cell), 13) for cell in cells_in(points)],
        text(label.cx, label.bottom - 7, room.name, 10, fit=label.width - 4),
    ]
    return Face("", picture=picture(grid.box.width, grid.box.height, room.name, drawn))
