"""What things cost in Renovation Ninjas, and what a contractor may hold, build with and sell."""

from collections.abc import Iterator

from ...engine import SetUp, replaceable
from .components import MATERIALS, FloorPlan, Material, Permit, Worker
from .state import WORKING, Goods, Site


@replaceable
def plan_price(site: Site, seat: int) -> int:
    """R12, G4: every plan that is drawn costs $3."""
    return site.settings.plan_price


@replaceable
def permit_price(site: Site, seat: int) -> int:
    """G5: every permit that is drawn costs $2."""
    return site.settings.permit_price


@replaceable
def salary(site: Site | SetUp, worker: Worker) -> int:
    """G6: each worker goes into the deck with the salary that is printed on the card."""
    return worker.salary * int(site.settings.salary_percent) // 100


def as_dealt(site: Site | SetUp, worker: Worker) -> Worker:
    """A printed worker, at this game's salary."""
    return Worker(worker.name, worker.skill, salary(site, worker), worker.happiness)


@replaceable
def material_price(site: Site, seat: int, material: Material) -> int:
    """G7: a card at the depot costs the price of its stack, from $1 to $4."""
    return site.tables.prices[material]


@replaceable
def treat_price(site: Site, seat: int) -> int:
    """G13: a treat for the worker costs $3."""
    return site.settings.treat_price


@replaceable
def treat_happiness(site: Site, seat: int) -> int:
    """G13: a treat gives the worker back 1 happiness."""
    return 1


@replaceable
def spendable(site: Site, seat: int) -> int:
    """G17: a purchase or a dismissal needs cash in hand, though a fine may become debt."""
    return max(0, site.cash[seat])


@replaceable
def affordable(site: Site, seat: int) -> list[Material]:
    """G7, G17: a player may buy any material that the depot still has and that they can pay for."""
    cash = spendable(site, seat)
    return [kind for kind in MATERIALS if site.depot[kind] and material_price(site, seat, kind) <= cash]


@replaceable
def hand_limit(site: Site, seat: int, goods: Goods) -> int:
    """G5: a player may hold two plans and two permits."""
    return 2


@replaceable
def suits(site: Site, seat: int, plan: FloorPlan) -> bool:
    """R11: a plan must be in the style that the client wants for the room."""
    order = site.contractors[seat].order
    return order is not None and plan.style is order.style


@replaceable
def suitable(site: Site, seat: int) -> list[FloorPlan]:
    """G4: a player may start any plan of theirs that suits the room, and the first roll fixes it."""
    contractor = site.contractors[seat]
    if contractor.job:
        return [contractor.job]
    return [plan for plan in contractor.plans if suits(site, seat, plan)]


@replaceable
def permitted(site: Site, seat: int, plan: FloorPlan) -> bool:
    """R10, R17, R18: building needs the permit that the plan shows."""
    return plan.permit in site.contractors[seat].permits


def likeliest(site: Site, seat: int) -> FloorPlan | None:
    """The plan to show on the floor: one with its permit if possible, and then the easiest."""
    return min(
        suitable(site, seat), key=lambda plan: (not permitted(site, seat, plan), plan.skill), default=None
    )


@replaceable
def loose_plans(site: Site, seat: int) -> list[FloorPlan]:
    """R14, G4: any plan may be sold or given up, except the one that is being built."""
    contractor = site.contractors[seat]
    return [plan for plan in contractor.plans if plan != contractor.job]


@replaceable
def loose_permits(site: Site, seat: int) -> list[Permit]:
    """R19, G5: any permit may be sold or given up, except the one that a job under way needs."""
    contractor = site.contractors[seat]
    held = contractor.permits
    needed = contractor.job.permit if contractor.job and contractor.status is WORKING else None
    return [permit for permit in dict.fromkeys(held) if permit is not needed or held.count(permit) > 1]


@replaceable
def for_sale(site: Site, seat: int) -> Iterator[tuple[Goods, str, int]]:
    """G15: a sale is of one plan, one permit, or any number of cards of one material."""
    for plan in loose_plans(site, seat):
        yield Goods.PLAN, plan.name, 1
    for permit in loose_permits(site, seat):
        yield Goods.PERMIT, permit.value, 1
    for material, held in site.contractors[seat].stock.items():
        for cards in range(1, held + 1):
            yield Goods.MATERIAL, material.value, cards
