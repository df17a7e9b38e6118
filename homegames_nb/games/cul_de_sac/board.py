"""Cul de Sac's table: the street or a home's floors, the awards, and each player's stock and rooms."""

from functools import partial

from ...drawing.furniture import caption, chip, holding, icon, mat, token
from ...drawing.grids import Grid
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells
from ...drawing.palette import GREY, LINE, MUTED, ORANGE, PAPER, YELLOW, seat_colour, tint
from ...drawing.svg import TARGET, Box, Parts, Svg, circle, path, rect, spot
from ...engine import BANK, Unseen
from ...engine.wording import counted, listed
from . import art, layout
from .cells import ROW, cell_name, cells_in, has
from .components import Room, shape_of
from .scoring import CONNECTED, LONGEST, Award, awards, longest_pipe, room_score, score_parts, scores
from .state import Run, Street, lot_size, multiplier
from .topics import described, use_of

LOT, ROAD = 132, 30
SHELVES = {2: (17, 4, 2), 3: (13, 4, 1), 4: (10, 7, 2)}  # By players: cell size, row length, name lines.
COUNTING = {
    LONGEST: ("segment", "For the longest line of pipe, which may turn but uses no segment twice. "),
    CONNECTED: ("point", "For the most structure points joined by pipe, in each floor's largest network. "),
}


def draw(view: Street) -> Svg:
    builder, cards = layout.builder_shown(view), [_award(view, award) for award in awards(view)]
    pages = holding(BANK, _pages(view, builder)).sized(height=336)
    prizes = cells(cards, across=(len(cards) + 1) // 2)
    left = Column(_tabs(view), pages, _floor_tabs(view, builder).grow(), prizes)
    mats = [_mat(view, *line) for line in zip(view.seats, scores(view), score_parts(view), strict=True)]
    return board("Cul de Sac's table", Row(left.sized(330), cells(mats, across=1).grow()).grow())


def floor_plans(view: Street, seat: int) -> Svg:
    """One home, floor by floor."""
    rows = max(1, (view.homes[seat].height + 2) // 3)
    return board("A home, floor by floor", _home(view, seat, 3, lettered=True).grow(), height=40 + 220 * rows)


def _tabs(view: Street) -> Part:
    tabs = [Text("Street", align="middle").framed().tab("street", "All the homes, from above")]
    for seat, name in enumerate(view.names):
        face = Row(token(view, seat), "Home", gap=1, align="middle").framed(pad=2)
        tabs.append(face.tab(f"home-{seat}", f"{name}'s floors"))
    return cells(tabs, across=len(tabs))


def _pages(view: Street, builder: int) -> Part:
    """It opens at the street, or at the top floor for a player who is building."""
    top = max(1, view.homes[builder].height) if view.job else 0
    pages = [Art(0, 0, partial(_street, view), fills=True).page("street", shown=not top)]
    for seat, home in enumerate(view.homes):
        pages.append(_home(view, seat, 2 if home.height <= 4 else 3).page(f"home-{seat}"))
    for floor in _floors(view, builder):
        pages.append(_bench(view, builder, floor).page(f"floor-{floor}", shown=floor == top))
    return Stack(pages)


def _street(view: Street, box: Box) -> Parts:
    x, y, tarmac, reach = box.cx, box.bottom - LOT - ROAD / 2 - 3, tint(GREY, 55), (LOT + ROAD) / 2
    road = rect(Box(x - 11, y, 22, box.bottom - y), tarmac, None, radius=0) + circle(x, y, 30, tarmac)
    parts: list[Parts] = [road, path(f"M{x} {y + 36}V{box.bottom - 4}", PAPER, 2, stroke_dasharray="10 12")]
    for seat, (right, down) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
        grid = layout.grid_in(view, Box(x + right * reach - LOT / 2, y + down * reach - LOT / 2, LOT, LOT))
        if seat not in view.seats:
            parts.append(art.vacant_lot(grid.box))
            continue
        parts += [
            path("M{} {}L{:g} {:g}".format(x, y, *layout.middle(grid, view.homes[seat].tap)), art.WATER, 5),
            rect(grid.box.inset(-2), "none", seat_colour(seat), 3, stroke_width=3),
            art.from_above(grid, view.homes[seat]),
            token(view, seat).draw(Box(x + right * (LOT + 24) - 10, grid.box.cy - 10, 20, 20)),
        ]
    return [*parts, art.hydrant(x, y)]


def _floors(view: Street, seat: int) -> range:
    """Every floor that is built, and the next if a room is left for it."""
    return range(1, max(1, view.homes[seat].height + bool(view.face_up[seat] or view.face_down[seat])) + 1)


def _plan(view: Street, seat: int, floor: int, box: Box, *, lettered: bool = False) -> str:
    home, grid = view.homes[seat], layout.grid_in(view, box.inset(layout.MARGIN) if lettered else box)
    tap = home.tap if floor == 1 else None
    return art.floor_plan(grid, home.floor(floor), home.floor(floor - 1), tap, lettered=lettered)


def _heading(view: Street, seat: int, floor: int, *, brief: bool = False) -> Part:
    built, times = view.homes[seat].floor(floor), multiplier(view, floor)
    points = sum(room_score(view, floor, room) for room in built.rooms)
    longest = counted(longest_pipe(view, built.plumbing), "segment")
    facts = caption(f"{points} VP" if brief else f"rooms {points} VP, longest pipe {longest}")
    words = (
        f"Full rooms on floor {floor} score {times} times over: {points} VP. Its longest pipe has {longest}."
    )
    return Row(Text(f"Floor {floor} ×{times}", bold=True), facts, gap=10, align="middle").explained(words)


def _home(view: Street, seat: int, across: int, *, lettered: bool = False) -> Part:
    plans = []
    for floor in range(1, max(1, view.homes[seat].height) + 1):
        plan = Art(0, 0, partial(_plan, view, seat, floor, lettered=lettered), fills=True)
        plans.append(Column(_heading(view, seat, floor, brief=True), plan.grow(), gap=0))
    name = Row(token(view, seat), Text(f"{view.names[seat]}'s home", 13, bold=True))
    return Column(name, cells(plans, across=across).grow()).framed()


def _bench(view: Street, seat: int, floor: int) -> Part:
    """One floor, large enough to build on."""
    plan = _plan(view, seat, floor, layout.PLAN.inset(-layout.MARGIN), lettered=True)
    drawing = Art(0, 0, lambda _: [plan, _spots(view, seat, floor)]).grow()
    key = "× is a filled point below. " * (floor > 1) + "The longest pipe is yellow."
    return Column(_heading(view, seat, floor), drawing, Text(key, fill=MUTED, align="middle")).framed(pad=2)


def _spots(view: Street, seat: int, floor: int) -> Parts:
    """The structure points, every cell while rooms are being placed, and the open runs while pipe is being laid."""
    grid, home, sides = layout.grid_in(view), view.homes[seat], range(lot_size(view))
    words = {y * ROW + x: "" for y in sides for x in sides if view.job == "rooms"}
    words |= {home.tap: art.TAP} if floor == 1 else {}
    for built in home.floor(floor).rooms:
        for cell in cells_in(built.points):
            filling = f"filled with {built.material}" if has(built.filled, cell) else "still empty"
            words[cell] = f"{cell_name(cell)}: a structure point of the {built.room}, {filling}"
    spots = [
        spot(layout.cell_spot(floor, cell), grid.cell(cell % ROW, cell // ROW).inset(2), hint=hint)
        for cell, hint in words.items()
    ]
    runs = [run for run in view.runs(seat) if run.floor == floor] if view.job == "pipe" else []
    return spots, [_open_run(grid, run) for run in runs]


def _open_run(grid: Grid, run: Run) -> str:
    """A dotted line, under a target that stops short of the two ends."""
    (left, top), (right, bottom) = layout.middle(grid, run.start), layout.middle(grid, run.end)
    width, height = (max(0, length - grid.size) + TARGET for length in (right - left, bottom - top))
    box = Box((left + right - width) / 2, (top + bottom - height) / 2, width, height)
    line = (
        f"M{box.x + 4:g} {top:g}h{width - 8:g}"
        if top == bottom
        else f"M{left:g} {box.y + 4:g}v{height - 8:g}"
    )
    return spot(layout.run_spot(run), box, path(line, art.WATER, 4, stroke_dasharray="0 6"))


def _floor_tabs(view: Street, seat: int) -> Part:
    """A small picture of each floor. Those on which the builder has something to do are marked."""
    moves = view.builds if view.job == "rooms" else view.fills if view.job == "material" else view.runs
    busy = {move.floor for move in moves(seat)} if view.job else set()
    tabs = []
    for floor in _floors(view, seat):
        face = Column(
            Art(0, 30, partial(_plan, view, seat, floor), fills=True).grow(),
            Text(f"Floor {floor}", align="middle"),
            gap=0,
        )
        look = (tint(ORANGE, 35), ORANGE) if floor in busy else (PAPER, LINE)
        words = f"{view.names[seat]}'s floor {floor}" + ", where there is something to do" * (floor in busy)
        tabs.append(face.framed(*look, pad=1).tab(f"floor-{floor}", words))
    return Row(token(view, seat), cells(tabs, across=max(5, len(tabs)), gap=2).grow(), gap=2)


def _award(view: Street, award: Award) -> Part:
    unit, counting = COUNTING.get(award.name, ("point", ""))
    claims = listed(f"{name} has {claim}" for name, claim in zip(view.names, award.claims, strict=True))
    title = Text(f"Floor {award.floor}: {award.name.lower()}" if award.floor else award.name, bold=True)
    best = caption(counted(max(award.claims), unit) if award.holders else "unclaimed").grow()
    holders = Row([token(view, seat) for seat in award.holders], gap=-6)
    face = Column(title, Row(Text(f"{award.points} VP", bold=True), best, holders).sized(height=20), gap=0)
    words = f"{counting}A tie splits it, and a rival can take it away. {claims}."
    return face.framed(tint(YELLOW, 22) if award.holders else PAPER, pad=2).explained(words)


def _mat(view: Street, seat: int, score: int, parts: dict[str, int]) -> Part:
    sources = listed(f"{points} for {part.lower()}" for part, points in parts.items())
    total = Text(f"{score} VP", 15, bold=True).explained(f"Victory points: {sources}")
    first = seat == view.player_one and chip("first", "Offers, builds and buys first in this round")
    purse = [Text(f"${view.cash[seat]}", 15, bold=True, align="middle").sized(36).explained("Cash")]
    for good, held in view.stock(seat).items():
        pile = Row(icon(partial(art.piece, good, radius=8)), Text(held, 13, bold=True), caption(good), gap=3)
        words = f"{good.capitalize()}: {use_of(view, good)}"
        purse.append(Row(pile, align="middle").spot(layout.good_spot(seat, good), words).grow())
    return mat(view, seat, Row(purse), _rooms(view, seat), active=seat == view.active, note=[first, total])


def _rooms(view: Street, seat: int) -> Part:
    """Face-down rooms with any money on them, and then those that are face up."""
    size, across, lines = SHELVES[len(view.seats)]
    offers, slots = dict(enumerate(view.offers[seat])), []

    def slot(room: Room | Unseen, label: Part, *, face_up: bool) -> Part:
        shape = art.loose_room(room, size, face_up=face_up).sized(height=2 * size)
        return Column(shape, label.sized(height=22), gap=0).framed("none", None, pad=2)

    for place, room in enumerate(view.face_down[seat]):
        letter = Text(shape_of(room), fill=MUTED, align="middle")
        label = icon(partial(art.coin, offers[place]), 22) if offers.get(place) else letter
        name = "" if isinstance(room, Unseen) else f"{room}: "
        words = f"{name}{described(room)}. It can be built once a rival takes money from it."
        slots.append(slot(room, label, face_up=False).spot(layout.offer_spot(seat, place), words))
    for room in view.face_up[seat]:
        face = slot(room, Text(room, align="middle", lines=lines), face_up=True)
        slots.append(face.spot(layout.room_spot(room.name), f"{room}: {described(room)}, ready to build"))
    rows = [Row(slots[at : at + across], gap=2, align="middle") for at in range(0, len(slots), across)]
    return Column(rows or Text("No rooms left", fill=MUTED, align="middle"), gap=1, align="middle").grow()
