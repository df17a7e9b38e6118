"""Cul de Sac's table: four lots round the hydrant, the players' rooms, the awards, and a home's floor plans."""

from ...drawing.grids import Grid
from ...drawing.palette import BLACK, GREY, MUTED, ORANGE, PAPER, YELLOW, seat_colour, tint
from ...drawing.pieces import caption, seat_panel, token, tokens
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    circle,
    group,
    page,
    page_tab,
    path,
    picture,
    rect,
    spot,
    text,
    tooltip,
)
from ...engine import Unseen
from ...engine.wording import counted
from . import art, layout
from .cells import ROW, square, tap_of
from .layout import PLANS
from .scoring import LONGEST, Award, awards, longest_pipe, room_score, scores
from .state import Run, Street, lot_size, multiplier
from .topics import described

WIDTH = 980
STREET = Box(280, 10, 420, 452)
HYDRANT = (490, 254)
LOT, ROAD = 180, 44
MATS = (Box(10, 10, 262, 222), Box(708, 10, 262, 222), Box(708, 240, 262, 222), Box(10, 240, 262, 222))
AWARDS = Box(10, 470, 960, 52)


def draw(view: Street) -> Svg:
    return picture(WIDTH, PLANS.bottom + 10, "Cul de Sac's table", *_table(view), _drawing_board(view))


def street(view: Street) -> Svg:
    """The table without the floor plans."""
    return picture(WIDTH, AWARDS.bottom + 10, "The homes round the hydrant", *_table(view))


def floor_plans(view: Street, seat: int) -> Svg:
    """One home, floor by floor."""
    area = PLANS._replace(y=10)
    name = text(area.x + 40, area.y + 20, view.names[seat], 17, anchor="start", bold=True, fit=600)
    heading = [rect(area, radius=10), token(seat, area.x + 22, area.y + 20, 10), name]
    return picture(WIDTH, area.bottom + 10, "A home, floor by floor", heading, _plans(view, seat, area))


def _table(view: Street) -> list[Parts]:
    cards, totals = awards(view), scores(view)
    return [
        _lots(view),
        *[_mat(view, seat, MATS[seat], totals[seat]) for seat in view.seats],
        [_award(award, box) for award, box in zip(cards, AWARDS.columns(len(cards) or 1, 8), strict=False)],
    ]


def _lots(view: Street) -> Parts:
    (x, y), size, tarmac = HYDRANT, lot_size(view), tint(GREY, 55)
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    grids = [
        Grid(
            x + (right * (LOT + ROAD) - LOT) / 2, y + (down * (LOT + ROAD) - LOT) / 2, size, size, LOT / size
        )
        for right, down in corners
    ]
    mains = "".join(
        "M{} {}L{:g} {:g}".format(x, y, *layout.middle(grids[seat], tap_of(seat, size)))
        for seat in view.seats
    )
    return [
        rect(Box(x - ROAD / 2 + 4, y, ROAD - 8, STREET.bottom - y), tarmac, None, radius=0),
        path(f"M{x} {y + 48}V{STREET.bottom - 4}", PAPER, 2, stroke_dasharray="10 12"),
        circle(x, y, 40, tarmac),
        path(mains, art.WATER, 5),
        [art.vacant_lot(grid.box) for grid in grids[len(view.seats) :]],
        [
            rect(grids[seat].box.inset(-2), "none", seat_colour(seat), 3, stroke_width=3)
            for seat in view.seats
        ],
        *[art.from_above(grid, home) for grid, home in zip(grids, view.homes, strict=False)],
        art.hydrant(x, y),
    ]


def _mat(view: Street, seat: int, box: Box, score: int) -> Parts:
    purse, *shelves = Box(box.x + 6, box.y + 36, box.width - 12, 30).columns(4, 2)
    yard = Box(box.x + 4, box.y + 70, box.width - 8, box.height - 74)
    slots = [slot for row in yard.rows(2) for slot in row.columns(4)]
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=box.width - 120),
        text(box.right - 10, box.y + 18, f"{score} VP", 19, anchor="end", bold=True),
        text(purse.cx, purse.cy, f"${view.cash[seat]}", 19, bold=True),
        [
            spot(
                layout.good_spot(seat, good),
                shelf,
                art.piece(good, shelf.x + 16, shelf.cy, 9),
                text(shelf.x + 31, shelf.cy, held, 18, anchor="start", bold=True),
                hint=good.capitalize(),
            )
            for (good, held), shelf in zip(view.stock(seat).items(), shelves, strict=True)
        ],
        _rooms(view, seat, slots),
        _player_one(slots[-1]) if seat == view.player_one else "",
    ]


def _rooms(view: Street, seat: int, slots: list[Box]) -> Parts:
    """Face-down rooms with any money on them, and then those that are face up."""
    parts: list[Parts] = []
    hand, offers = view.face_down[seat], view.offers[seat]
    for place, (room, slot) in enumerate(zip(hand, slots, strict=False)):
        money = art.coin(offers[place], slot.cx, slot.y + 17) if offers and offers[place] else ""
        hint = described(room) if isinstance(room, Unseen) else f"{room}: {described(room)}"
        drawing = art.loose_room(room, slot._replace(y=slot.y + 13), False)
        parts.append(spot(layout.offer_spot(seat, place), slot.inset(1), drawing, money, hint=hint))
    for room, slot in zip(view.face_up[seat], slots[len(hand) :], strict=False):
        drawing = art.loose_room(room, slot._replace(y=slot.y + 13), True)
        lines = room.name.split(maxsplit=1)
        name = [
            text(slot.cx, slot.y + 23 + 13 * (row - len(lines) / 2), line, 14, fit=slot.width - 6)
            for row, line in enumerate(lines)
        ]
        parts.append(spot(layout.room_spot(room.name), slot.inset(1), drawing, name, hint=described(room)))
    return parts


def _player_one(slot: Box) -> str:
    box = Box(slot.cx - 19, slot.bottom - 32, 38, 22)
    label = text(box.cx, box.cy, "1st", 15, bold=True, fill=BLACK)
    return group(
        tooltip("Player one: offers, builds and buys first"), rect(box, ORANGE, None, radius=11), label
    )


def _award(award: Award, box: Box) -> Parts:
    holders, best = award.holders, max(award.claims)
    title = f"{award.name}, floor {award.floor}" if award.floor else award.name
    claim = counted(best, "segment" if award.name == LONGEST else "point") if holders else "open"
    if box.width < 200:
        title, claim = title.split(maxsplit=1)[-1].capitalize(), str(best) if holders else claim
    seats = min(box.width / 3, 24 * len(holders))
    return [
        rect(box, tint(YELLOW, 22) if holders else PAPER, radius=10),
        text(box.x + 10, box.y + 15, title, 15, anchor="start", bold=True, fit=box.width - 16),
        text(
            box.x + 10,
            box.y + 37,
            f"{award.points} VP · {claim}",
            15,
            anchor="start",
            fit=box.width - seats - 18,
        ),
        tokens(holders, Box(box.right - seats - 6, box.y + 25, seats, 22), 10),
    ]


def _drawing_board(view: Street) -> Parts:
    """A page for each home. This is where a player builds."""
    first = view.seat if view.seat in view.seats else view.player_one if view.active is None else view.active
    tabs = Box(PLANS.x + 106, PLANS.y + 6, 46 * len(view.seats), 30).columns(len(view.seats), 4)
    key = "× marks a filled point on the floor below. The longest pipe is edged in yellow."
    parts: list[Parts] = [
        rect(PLANS, radius=10),
        caption(PLANS.x + 12, PLANS.y + 21, "Floor plans"),
        caption(PLANS.right - 12, PLANS.y + 21, key, anchor="end"),
    ]
    for seat, tab in enumerate(tabs):
        chosen = rect(tab, "none", seat_colour(seat), stroke_width=3, pointer_events="none")
        spots = _spots(view, seat) if seat == view.active else ""
        parts += [
            page_tab(
                f"home-{seat}", f"{view.names[seat]}'s home", rect(tab), token(seat, tab.cx, tab.cy, 10)
            ),
            page(f"home-{seat}", chosen, _plans(view, seat, PLANS), spots, shown=seat == first),
        ]
    return parts


def _plans(view: Street, seat: int, area: Box) -> Parts:
    home = view.homes[seat]
    parts: list[Parts] = []
    for number in range(1, layout.plans_shown(view, seat) + 1):
        grid, floor = layout.plan_grid(view, seat, number, area), home.floor(number)
        box, points = grid.box, sum(room_score(view, number, built) for built in floor.rooms)
        parts += [
            text(
                box.x,
                box.y - 14,
                f"Floor {number} ×{multiplier(view, number)}",
                15,
                anchor="start",
                bold=True,
            ),
            text(
                box.right, box.y - 14, f"{points} VP" if points and box.width > 130 else "", 15, anchor="end"
            ),
            art.floor_plan(grid, floor, home.floor(number - 1), home.tap if number == 1 else None),
        ]
        longest = longest_pipe(view, floor.plumbing)
        if longest:
            parts.append(text(box.cx, box.bottom + 36, f"longest pipe {longest}", 15, fill=MUTED))
    return parts


def _spots(view: Street, seat: int) -> Parts:
    """Cells and runs overlap, so only those for the job in hand are drawn."""
    if view.job == "pipe":
        return [spot(layout.run_spot(run), _along(view, seat, run)) for run in view.runs(seat)]
    if not view.job:
        return ""
    sides, floors = range(lot_size(view)), range(1, layout.plans_shown(view, seat) + 1)
    return [
        spot(layout.cell_spot(floor, y * ROW + x), grid.cell(x, y).inset(3))
        for floor in floors
        for grid in [layout.plan_grid(view, seat, floor)]
        for y in sides
        for x in sides
    ]


def _along(view: Street, seat: int, run: Run) -> Box:
    """A strip between a run's two ends."""
    grid = layout.plan_grid(view, seat, run.floor)
    (left, top), (right, bottom) = square(run.start), square(run.end)
    x, y, width, height = grid.cell(left, top, right - left + 1, bottom - top + 1)
    along, aside = grid.size * 0.72, grid.size * 0.3
    dx, dy = (along, aside) if top == bottom else (aside, along)
    return Box(x + dx, y + dy, width - 2 * dx, height - 2 * dy)
