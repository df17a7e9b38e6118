"""One contractor's room: the floor with its slots and beads, and the cards that lie beside it."""

from functools import partial

from ...drawing.furniture import caption, card_row, mat
from ...drawing.layout import Art, Column, Part, Row, Text, cells, space
from ...drawing.palette import GREY, INK, LINE, MUTED, PAPER, RED, WHITE, seat_colour, tint
from ...drawing.svg import Box, Parts, group, placed, rect, text
from ...engine.wording import amount, counted, dollars, signed
from . import art
from .components import COLUMNS, MATERIALS, FloorPlan, Material, grade_name
from .scoring import performance
from .state import FINISHED, FIRED, Site, assist_bonus, beads, fee, starting_satisfaction, target
from .terms import likeliest, suitable
from .topics import plan_in_words, plan_materials


def room(view: Site, seat: int) -> Part:
    contractor = view.contractors[seat]
    cash = Text(dollars(view.cash[seat]), 15, bold=True).explained("Cash")
    cards = card_row([_plan(view, seat, plan) for plan in contractor.plans], max(2, len(contractor.plans)))
    content = [_floor(view, seat).grow(), cards.sized(height=36), _worker(view, seat), _shelf(view, seat)]
    if contractor.status is FINISHED:
        content.pop()  # Its permits and spare materials have gone back.
    elif contractor.status is FIRED:
        content = [Art(140, 44, _stamp).grow()]
    active = seat == view.active and not view.settled
    return mat(view, seat, _order(view, seat), content, active=active, note=cash, spot=f"rival-{seat}")


def _stamp(box: Box) -> str:
    words = text(box.cx, box.cy, "FIRED", 28, bold=True, fill=WHITE)
    return group(rect(box, RED, WHITE, stroke_width=2), words, transform=f"rotate(-8 {box.cx:g} {box.cy:g})")


def _order(view: Site, seat: int) -> Part:
    contractor = view.contractors[seat]
    if not (order := contractor.order) or not view.client:
        return Text(str(contractor.room).capitalize())
    wish = Row(art.style_sign(order.style), f"{order.room.capitalize()} for ${order.fee}").grow()
    most = starting_satisfaction(view, seat, view.client) + contractor.goodwill
    return Row(
        wish.explained(f"The client wants a {order.style} {order.room}, and pays ${order.fee} at the end"),
        art.hearts(contractor.satisfaction, most),
    )


def _floor(view: Site, seat: int) -> Part:
    """R29: a slot for each piece of the plan, over a line that says how the next roll would go."""
    contractor, slots = view.contractors[seat], []
    ground = tint(art.STYLES[contractor.order.style] if contractor.order else GREY, 20)
    if not (plan := likeliest(view, seat)):
        words = f"Needs a {contractor.order.style} plan" if contractor.order else "Waiting for the client"
        return Text(words, fill=MUTED, align="middle").framed(ground, None)
    for material, count in plan.needs.items():
        done = [piece.bead for piece in contractor.built if piece.material is material]
        for place in range(count):
            bead = done[place] if place < len(done) else 0
            ready = place - len(done) < contractor.stock[material]
            slot = Art(27, 30, partial(_slot, material, bead, ready), fills=True)
            state = f"built, {grade_name(bead)}" if bead else "ready to build" if ready else "still to buy"
            words = f"{material.capitalize()}: {state}"
            is_next = seat == view.active and place == len(done)
            slots.append(slot.spot(f"build-{material}", words) if is_next else slot.explained(words))
    is_tall = len({owner.place // COLUMNS for owner in view.contractors if owner.place is not None}) == 1
    grid = cells(slots, across=(len(slots) + is_tall) // (1 + is_tall), gap=2)
    return Column(grid.grow(), _outlook(view, seat, plan), gap=2).framed(ground, None, pad=2)


def _slot(material: Material, bead: int, ready: bool, box: Box) -> Parts:
    scale = min(box.width, box.height) / 32
    picture = placed(box.cx - 3 * bool(bead), box.cy - 3 * bool(bead), scale, art.material_picture(material))
    if bead:
        return rect(box, PAPER, MUTED), picture, art.bead(bead, box.right - 8, box.bottom - 8)
    return rect(box, "none", MUTED, stroke_dasharray="4 3"), group(picture, opacity=1 if ready else 0.3)


def _outlook(view: Site, seat: int, plan: FloorPlan) -> Part:
    contractor = view.contractors[seat]
    if contractor.status is FINISHED:
        pay = f"{'paid' if view.settled else 'owed'} ${fee(view, seat, plan)}"
        line = Text(f"Performance {performance(view, seat):.3g}, {pay}", bold=True, align="middle")
        return line.explained("The room is finished. Its beads make up its performance.")
    if not contractor.worker:
        return Text("Needs a worker", fill=MUTED, align="middle")
    needed = target(view, seat, plan, contractor.worker)
    change = contractor.luck + contractor.assisted * assist_bonus(view, seat)
    meaning = "The further a roll is over this, the better its bead. It is the plan's skill less the worker's"
    meaning += f", counting {signed(change)} on the next roll" * bool(change)
    if contractor.helper is not None:
        meaning += f". {view.names[contractor.helper]} is assisting"
    faces = [
        art.tile(face, art.BEADS[grade_name(bead)]).explained(f"A roll of {face} is {grade_name(bead)}")
        if bead
        else art.tile("×", GREY).explained(f"A roll of {face} ruins the material")
        for face, bead in enumerate(beads(view, needed), 1)
    ]
    label = Text(f"Target {amount(needed)}{'*' * bool(change)}", bold=True).explained(meaning)
    return Row(label, Part().sized(6), faces, gap=2, align="middle")


def _plan(view: Site, seat: int, plan: FloorPlan) -> Part:
    useful, roomy = plan in suitable(view, seat), len(view.contractors[seat].plans) < 3
    needs = (
        art.style_sign(plan.style),
        art.sign(art.permit_picture(plan.permit)),
        Row(art.SKILL, plan.skill, gap=0),
    )
    facts = Row(needs, roomy and [space(), f"+${plan.bonus}"], gap=2)
    face = Column(Text(plan.name, bold=useful, fill=None if useful else MUTED), facts, gap=0)
    words = f"{plan.name}: {plan_in_words(plan)}. It takes {plan_materials(plan)}."
    return face.framed(PAPER, INK if useful else LINE, pad=2.5).spot(f"plan-{plan.name}", words)


def _worker(view: Site, seat: int) -> Part:
    contractor = view.contractors[seat]
    if not (worker := contractor.worker):
        return Text("No worker", fill=MUTED, align="middle").sized(height=27)
    name = caption("Loses a turn") if contractor.idle else Text(worker.name)
    figures = Row(art.SKILL, worker.skill, gap=0), Row(art.SMILE, contractor.happiness, gap=1)
    words = (
        f"{worker.name}: skill {worker.skill}, happiness {contractor.happiness} of {worker.happiness}, "
        f"salary ${worker.salary}. At no happiness, a worker quits."
    )
    face = art.sign(art.ninja(seat_colour(seat)), 24)
    return Row(face, name.grow(), figures, f"${worker.salary}", gap=4).spot(f"worker-{seat}", words)


def _shelf(view: Site, seat: int) -> Part:
    """Permits on the left, and unbuilt materials on the right."""
    contractor = view.contractors[seat]
    permits = [
        art.sign(art.permit_picture(permit), 22).spot(f"permit-{seat}-{permit}", f"The {permit} permit")
        for permit in contractor.permits
    ]
    stock = [
        Row(art.sign(art.material_picture(material), 18), Text(held, bold=True), gap=1, align="middle").spot(
            f"stock-{seat}-{material}", f"{material.capitalize()}: {counted(held, 'card')} in stock"
        )
        for material in MATERIALS
        if (held := contractor.stock[material])
    ]
    return Row(permits or caption("No permit"), space(), stock or caption("No materials"), gap=1).sized(
        height=27
    )
