"""A property in Lowball Battle's office: its card, its renovations, its bids and how it turned out."""

from functools import lru_cache

from ...drawing.palette import GREEN, INK, MUTED, PAPER, RED, SKY, WHITE, seat_colour, tint
from ...drawing.pieces import caption, empty_place, token
from ...drawing.svg import Box, Parts, circle, group, joined, rect, spot, text, tooltip
from ...engine.wording import dollars, signed
from .art import GOLD, building, star, worker
from .components import GRADES, SLOTS, Grade, Renovation
from .state import Battle, Contract, material_bonus, respect_won

HEAD, SLOT_HEIGHT = 88, 67


def property_card(view: Battle, contract: Contract, box: Box) -> Parts:
    slots = Box(box.x + 6, box.y + HEAD + 4, box.width - 12, SLOTS * SLOT_HEIGHT - 4).rows(SLOTS, 4)
    grades = dict(enumerate(contract.grades))
    builder = contract.builder
    return [
        rect(box, radius=10)
        if builder is None
        else rect(box, PAPER, seat_colour(builder), 10, stroke_width=3),
        _head(contract, respect_won(view, contract) - contract.chits, box._replace(height=HEAD).inset(2)),
        [
            _renovation(job, _bonuses(view, job), f"{contract.lot}{slot}", slots[slot], grades.get(slot))
            for slot, job in enumerate(contract.renovations)
        ],
        [empty_place(slot) for slot in slots[len(contract.renovations) :]],
        _bids(view, contract, Box(box.x + 6, slots[-1].bottom + 4, box.width - 12, 48)),
        _status(contract, Box(box.x + 6, box.bottom - 29, box.width - 12, 23)),
    ]


def _head(contract: Contract, respect: int, box: Box) -> str:
    card, x = contract.card, box.x + 82
    chits = [
        circle(box.right - 17, box.y + 60, 13, PAPER, GOLD, stroke_width=3),
        text(box.right - 17, box.y + 60, f"+{contract.chits}", 14, bold=True, fit=22),
    ]
    return spot(
        f"lot-{contract.lot}",
        box,
        rect(box, tint(SKY, 24), None, radius=8),
        lot_badge(contract.lot, box.x + 17, box.y + 17),
        text(box.x + 34, box.y + 17, card.name, 18, anchor="start", bold=True, fit=box.width - 76),
        building(card.renovations, box.x + 41, box.bottom - 1),
        star(box.right - 22, box.y + 23, respect),
        text(x, box.y + 49, f"Cost {dollars(contract.base_cost)}", 16, anchor="start", bold=True, fit=108),
        text(x, box.y + 70, f"Budget {dollars(contract.budget)}", 15, anchor="start", fit=108),
        chits if contract.chits else "",
        hint="Cost is permits, wages and basic materials. No bid may pass the budget.",
    )


def lot_badge(lot: str, x: float, y: float) -> str:
    return rect(Box(x - 11, y - 11, 22, 22), INK, None, 5) + text(x, y, lot, 15, bold=True, fill=PAPER)


def _bonuses(view: Battle, job: Renovation) -> tuple[int, ...]:
    return tuple([material_bonus(view, job, grade) for grade in GRADES])


def _stars(bonus: int, x: float, y: float) -> Parts:
    """A star for each point, or one with the number on it if they would not fit."""
    if not 0 <= bonus <= 2:
        return star(x, y, bonus, 9)
    return [star(x, y + 10 * point - 5 * (bonus - 1), radius=5) for point in range(bonus)]


@lru_cache(maxsize=128)
def _renovation(job: Renovation, bonuses: tuple[int, ...], place: str, box: Box, chosen: Grade | None) -> str:
    cells = Box(box.x + 3, box.y + 39, box.width - 6, 22).columns(len(GRADES), 2)
    room = box.width - 14 - 30 * job.crew
    parts: list[Parts] = [
        rect(box, tint(GOLD, 9)),
        text(box.x + 7, box.y + 13, job.name, 16, anchor="start", bold=True, fit=room),
        text(box.x + 7, box.y + 29, f"permit {dollars(job.permit)}", 13, anchor="start", fill=MUTED),
        [worker(job.trade, box.right - 19 - 30 * head, box.y + 21, 33) for head in range(job.crew)],
    ]
    for grade, bonus, cell in zip(GRADES, bonuses, cells, strict=True):
        picked = grade is chosen
        face = [
            rect(cell, tint(GOLD, 35), INK, 4) if picked else rect(cell, radius=4),
            text(cell.x + 3, cell.cy, dollars(job.price(grade)), 14, anchor="start", bold=picked,
                 fit=cell.width - 15),
            _stars(bonus, cell.right - 7, cell.cy),
        ]  # fmt: skip
        faded = group(face, opacity=0.4 if chosen and not picked else None)
        parts.append(
            spot(f"{place}-{grade}", cell, faded, hint=f"{grade.capitalize()} materials: {bonus:+} Respect")
        )
    return joined(parts)


def _bids(view: Battle, contract: Contract, box: Box) -> Parts:
    """Each bidder's last bid, lowest first."""
    if not contract.bids:
        sealed = view.active is None and view.recruits and not any(one.bids for one in view.office.values())
        return caption(box.cx, box.cy, "Open for bids" if sealed else "No bids", anchor="middle")
    bids = contract.last_bids
    order = sorted(bids, key=lambda seat: (seat != contract.builder, bids[seat]))
    cells = [cell for row in box.rows(2) for cell in row.columns(2)]
    return [
        group(
            tooltip(f"{view.names[seat]} first bid {dollars(contract.bids[seat])}"),
            token(seat, cell.x + 15, cell.cy, 9),
            text(
                cell.x + 30,
                cell.cy,
                dollars(bids[seat]) + "↓" * (seat in contract.rebids),
                16,
                anchor="start",
                bold=seat == contract.builder,
                fill=None if contract.builder in (seat, None) else MUTED,
                fit=cell.width - 32,
            ),
        )
        for seat, cell in zip(order, cells, strict=False)
    ]


def _status(contract: Contract, box: Box) -> Parts:
    if contract.builder is None:
        return ""
    if contract.outcome is None:
        return [
            rect(box, tint(seat_colour(contract.builder), 22), None),
            text(box.cx, box.cy, f"Awarded for {dollars(contract.earnings)}", 15, bold=True),
        ]
    words = f"{'✓ Finished' if contract.finished else '✗ Failed'}: {signed(contract.outcome)} Respect"
    return [
        rect(box, GREEN if contract.finished else RED, None),
        text(box.cx, box.cy, words, 15, bold=True, fill=WHITE, fit=box.width - 8),
    ]
