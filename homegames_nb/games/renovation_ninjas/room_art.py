"""One contractor's room: the floor with its slots and beads, and the cards that lie beside it."""

from ...drawing.palette import GREEN, INK, LINE, MUTED, ORANGE, PAPER, RED, WHITE, ink_on, seat_colour, tint
from ...drawing.pieces import caption, empty_place, pips, token
from ...drawing.svg import Box, Parts, group, rect, spot, text, tooltip
from ...engine.wording import amount
from .art import (
    HEART,
    MOST_HEARTS,
    STYLES,
    bead,
    bead_colour,
    hearts,
    material_sign,
    ninja,
    permit_sign,
    style_sign,
)
from .components import MATERIALS, MOST_PIECES, FloorPlan
from .scoring import performance, score_parts
from .state import (
    FINISHED,
    FIRED,
    WORKING,
    Contractor,
    Goods,
    Site,
    assist_bonus,
    beads,
    fee,
    starting_satisfaction,
    target,
)
from .terms import hand_limit, likeliest, suitable
from .topics import plan_in_words


def room(view: Site, seat: int, box: Box) -> Parts:
    contractor, colour = view.contractors[seat], seat_colour(seat)
    active = seat == view.active and not view.settled
    x, y, width = box.x + 12, box.y, box.width - 24
    contents = [
        _order(view, seat, Box(x, y + 40, width, 22)),
        _floor(view, seat, Box(x, y + 66, width, 94)),
        _plans(view, seat, Box(x, y + 165, width, 58)),
        _worker(contractor, seat, Box(x, y + 226, width, 32)),
        _shelf(view, seat, Box(x, y + 261, width, 28)),
    ]
    return [
        rect(box, tint(colour, 16) if active else PAPER, INK, radius=0, stroke_width=5),
        token(seat, x + 12, y + 23),
        text(x + 31, y + 23, view.names[seat], 18, anchor="start", bold=True, fit=width - 96),
        text(x + width - 4, y + 23, amount(view.cash[seat], "${:,}"), 21, anchor="end", bold=True),
        spot(f"rival-{seat}", Box(x - 3, y + 8, width + 6, 30)),
        group(contents, opacity=0.4) if contractor.status is FIRED else contents,
        _stamp(Box(box.cx - 70, y + 88, 140, 44)) if contractor.status is FIRED else "",
    ]


def _stamp(box: Box) -> str:
    words = text(box.cx, box.cy, "FIRED", 28, bold=True, fill=WHITE)
    return group(rect(box, RED, WHITE, stroke_width=2), words, transform=f"rotate(-8 {box.cx:g} {box.cy:g})")


def _order(view: Site, seat: int, box: Box) -> Parts:
    contractor = view.contractors[seat]
    order = contractor.order
    if not order or not view.client:
        return text(box.x, box.cy, str(contractor.room).capitalize(), 16, anchor="start")
    words = f"{order.style.capitalize()} {order.room}, ${order.fee}"
    total = starting_satisfaction(view, seat, view.client)
    return [
        style_sign(order.style, box.x + 11, box.cy),
        text(
            box.x + 26,
            box.cy,
            words,
            15,
            anchor="start",
            fit=box.width - 30 - HEART * min(total, MOST_HEARTS),
        ),
        hearts(box.right, box.cy, contractor.satisfaction, total),
    ]


def _floor(view: Site, seat: int, box: Box) -> Parts:
    """R29: a slot for each piece of the plan, over a line that says how the next roll would go."""
    contractor = view.contractors[seat]
    order, plan = contractor.order, likeliest(view, seat)
    parts: list[Parts] = [rect(box, tint(STYLES[order.style] if order else ORANGE, 20), None)]
    if not plan:
        looking = order and contractor.status is WORKING
        return [parts, caption(box.cx, box.cy, "No plan in this style yet" * bool(looking), anchor="middle")]
    pitch = (box.width - 8) / MOST_PIECES
    left = box.cx - pitch * plan.pieces / 2
    slots = (Box(left + pitch * place + 2, box.y + 6, pitch - 4, 52) for place in range(plan.pieces))
    for material, count in plan.needs.items():
        done = [piece.bead for piece in contractor.built if piece.material is material]
        for place, slot in zip(range(count), slots, strict=False):
            if place < len(done):
                sign = material_sign(material, slot.cx, slot.y + 18, 1.3)
                parts += [rect(slot, PAPER, MUTED), sign, bead(done[place], slot.cx, slot.bottom - 11)]
                continue
            in_stock = place - len(done) < contractor.stock[material]
            sign = group(material_sign(material, slot.cx, slot.cy, 1.3), opacity=1 if in_stock else 0.35)
            empty = rect(slot, "none", MUTED, stroke_dasharray="4 3") + sign
            parts.append(
                spot(f"build-{material}", slot, empty)
                if seat == view.active and place == len(done)
                else empty
            )
    return [parts, _outlook(view, seat, plan, Box(box.x + 8, box.y + 64, box.width - 16, 24))]


def _outlook(view: Site, seat: int, plan: FloorPlan, box: Box) -> Parts:
    contractor = view.contractors[seat]
    if contractor.status is FINISHED:
        points = " + ".join(map(str, score_parts(view)[seat].values()))
        prize = f"scores {points}" if view.settled else f"owed ${fee(view, seat, plan)}"
        return text(
            box.cx,
            box.cy,
            f"Performance {performance(view, seat):.3g}, {prize}",
            15,
            bold=True,
            fit=box.width,
        )
    if not contractor.worker or contractor.status is not WORKING:
        return ""
    needed = target(view, seat, plan, contractor.worker)
    change = contractor.luck + contractor.assisted * assist_bonus(view, seat)
    words = amount(needed, "{}") + (f" (die {'+' if change > 0 else '−'}{abs(change)})" if change else "")
    parts = [text(box.x, box.cy, f"Target {words}", 15, anchor="start", bold=True, fit=box.width - 150)]
    results = beads(view, needed)
    cells = Box(box.right - 146, box.y, 146, box.height).columns(len(results), 2)
    for face, (cell, value) in enumerate(zip(cells, results, strict=True), 1):
        colour = bead_colour(value) if value else None
        parts += [
            rect(cell, colour or "none", None if colour else LINE, radius=4),
            text(
                cell.cx,
                cell.cy,
                face if value else "×",
                15,
                bold=True,
                fill=ink_on(colour) if colour else MUTED,
            ),
        ]
    return group(tooltip("The bead that each face of the die would earn, before it is rolled"), parts)


def _places(view: Site, seat: int, goods: Goods, held: int) -> int:
    """One for each card held, and empty ones up to the limit, as far as there is space."""
    return max(1, held, min(3, hand_limit(view, seat, goods)))


def _plans(view: Site, seat: int, box: Box) -> Parts:
    contractor, useful = view.contractors[seat], suitable(view, seat)
    rows = box.rows(_places(view, seat, Goods.PLAN, len(contractor.plans)), 2)
    return [
        [empty_place(row) for row in rows[len(contractor.plans) :]],
        [
            spot(f"plan-{plan.name}", row, _slip(plan, row, plan in useful), hint=plan_in_words(plan))
            for plan, row in zip(contractor.plans, rows, strict=False)
        ],
    ]


def _slip(plan: FloorPlan, box: Box, useful: bool) -> str:
    pieces = [material for material, count in plan.needs.items() for _ in range(count)]
    ink = None if useful else MUTED
    return group(
        rect(box, PAPER, INK if useful else LINE, radius=4),
        style_sign(plan.style, box.x + 14, box.cy),
        text(box.x + 28, box.cy, plan.name, 14, anchor="start", bold=useful, fill=ink, fit=80),
        text(box.x + 136, box.cy, f"skill {plan.skill}", 14, fill=ink),
        permit_sign(plan.permit, box.x + 170, box.cy, 0.9),
        [material_sign(one, box.x + 187 + 11.5 * place, box.cy, 0.55) for place, one in enumerate(pieces)],
        text(box.right - 3, box.cy, f"+${plan.bonus}", 13, anchor="end", fill=ink),
    )


def _worker(contractor: Contractor, seat: int, box: Box) -> Parts:
    worker = contractor.worker
    if not worker:
        return [empty_place(box), caption(box.cx, box.cy, "No worker", anchor="middle")]
    name = f"{worker.name} (out)" if contractor.idle else worker.name
    mood = pips(
        box.right - 4 - 10.4 * worker.happiness, box.cy, contractor.happiness, worker.happiness, GREEN, 4
    )
    return spot(
        f"worker-{seat}",
        box,
        rect(box, radius=4),
        ninja(box.x + 16, box.cy, seat_colour(seat), 0.95),
        text(box.x + 39, box.cy, name, 14, anchor="start", fit=102),
        text(box.x + 146, box.cy, f"skill {worker.skill}", 15, anchor="start", bold=True),
        text(box.x + 214, box.cy, f"${worker.salary}", 14),
        mood,
        hint=f"{worker.name}: salary ${worker.salary}, happiness {contractor.happiness} of {worker.happiness}",
    )


def _shelf(view: Site, seat: int, box: Box) -> Parts:
    """Permits on the left, and unbuilt materials on the right."""
    contractor = view.contractors[seat]
    places = box._replace(width=92).columns(_places(view, seat, Goods.PERMIT, len(contractor.permits)), 3)
    parts: list[Parts] = [empty_place(place) for place in places[len(contractor.permits) :]]
    for permit, place in zip(contractor.permits, places, strict=False):
        card = rect(place, radius=4) + permit_sign(permit, place.cx, place.cy, 1.1)
        parts.append(spot(f"permit-{seat}-{permit}", place, card, hint=f"{permit} permit"))
    cells = Box(box.x + 100, box.y, box.width - 100, box.height).columns(len(MATERIALS), 2)
    for material, cell in zip(MATERIALS, cells, strict=True):
        held = contractor.stock[material]
        pile = group(
            material_sign(material, cell.x + 13, cell.cy, 0.95),
            text(cell.x + 27, cell.cy, held, 16, anchor="start", bold=True),
            opacity=1 if held else 0.35,
        )
        parts.append(spot(f"stock-{seat}-{material}", cell, pile, hint=f"{material} in stock"))
    return parts
