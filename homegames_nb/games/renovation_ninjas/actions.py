"""The one action of a turn: which are open to a player, and what each does."""

from ...engine import BANK, Choose, Plan, carry_out
from . import topics
from .components import FACES, GRADES, Material, named
from .holdings import let_go, take_permit, take_plan
from .mishaps import day_to_day, fire, stop_work, upset
from .state import (
    FINISHED,
    FIRED,
    WORKING,
    Act,
    Move,
    Piece,
    Roll,
    Site,
    grade,
    move_for,
    target,
)
from .trading import has_goods


def moves(site: Site, seat: int) -> list[Move | None]:
    """G10, G15-G17, G23"""
    contractor = site.contractors[seat]
    working = contractor.status is WORKING
    options: list[Move | None] = [*builds(site, seat), *errands(site, seat)] if working else []
    rivals = [(rival, other) for rival, other in enumerate(site.contractors) if rival != seat]
    if not site.traded:
        selling = has_goods(contractor)
        options += [
            move_for(Act.TRADE, rival)
            for rival, other in rivals
            if other.status is not FIRED and (selling or has_goods(other))
        ]
    options += [
        move_for(Act.ASSIST, rival)
        for rival, other in rivals
        if other.status is WORKING and not other.assisted
    ]
    return [*options, None, move_for(Act.RESIGN)] if working else [*options, None]


def builds(site: Site, seat: int) -> list[Move]:
    """R11, R17, R18, G12, G22"""
    contractor = site.contractors[seat]
    if not contractor.worker:
        return []
    return [
        move_for(Act.BUILD, None, material, plan.name)
        for plan in contractor.suitable()
        if plan.permit in contractor.permits and target(site, seat, plan, contractor.worker) <= FACES
        for material, left in contractor.lacking(plan).items()
        if left and contractor.stock[material]
    ]


def errands(site: Site, seat: int) -> list[Move]:
    """G17, G23: each needs its price in cash, and a card to draw."""
    contractor, settings, cash = site.contractors[seat], site.settings, max(0, site.cash[seat])
    worker, acts = contractor.worker, []
    if site.plans and cash >= settings.plan_price:
        acts.append(Act.PLAN)
    if site.permits and cash >= settings.permit_price:
        acts.append(Act.PERMIT)
    if not site.workers.exhausted and (not worker or cash >= worker.salary):
        acts.append(Act.HIRE)
    if site.affordable(seat):
        acts.append(Act.DEPOT)
    if worker and contractor.happiness < worker.happiness and cash >= settings.treat_price:
        acts.append(Act.TREAT)
    return list(map(move_for, acts))


async def act(site: Site, seat: int, move: Move) -> None:
    match move:
        case Move(Act.BUILD, material=Material() as material):
            build(site, seat, move.plan, material)
        case Move(Act.PLAN):
            await draw_plan(site, seat)
        case Move(Act.PERMIT):
            await draw_permit(site, seat)
        case Move(Act.HIRE):
            hire(site, seat)
        case Move(Act.DEPOT):
            await visit_depot(site, seat)
        case Move(Act.TREAT):
            treat(site, seat)
        case Move(Act.ASSIST, int(rival)):
            assist(site, seat, rival)
        case Move(Act.RESIGN):
            fire(site, seat, "G17", "{:who} resigns, which counts as being fired.")


async def draw_plan(site: Site, seat: int) -> None:
    """R12, R13, G4"""
    site.pay(seat, BANK, site.settings.plan_price, "R12")
    plan, contractor = site.plans.draw(), site.contractors[seat]
    if contractor.first_plan is None:
        contractor.first_plan = plan.skill
    site.note("R12", "{:who} draws {}, a {} plan of skill {}.", seat, plan.name, plan.style.value, plan.skill)
    await take_plan(site, seat, plan)


async def draw_permit(site: Site, seat: int) -> None:
    """G5"""
    site.pay(seat, BANK, site.settings.permit_price, "G5")
    permit = site.permits.draw()
    site.note("G5", "{:who} draws a permit: {}.", seat, permit.value)
    await take_permit(site, seat, permit)


def hire(site: Site, seat: int) -> None:
    """R15, R16, G6, G23"""
    contractor = site.contractors[seat]
    let_go(site, seat, "R16", "{:who} dismisses {}, and pays {:cash}.")
    worker = contractor.worker = site.workers.draw()
    contractor.happiness = worker.happiness
    if contractor.first_worker is None:
        contractor.first_worker = worker.skill
    site.note(
        "R15", "{:who} hires {}: skill {}, salary {:cash}.", seat, worker.name, worker.skill, worker.salary
    )


async def visit_depot(site: Site, seat: int) -> None:
    """R20, R22, R23"""
    site.shopping = True
    basket = await Plan(seat, topics.SHOPPING, site, shop)
    site.shopping = False
    carry_out(shop, site, seat, basket)
    site.note("R22", "{:who} buys {}.", seat, topics.materials_in_words([one for one in basket if one]))
    await day_to_day(site, seat)


async def shop(site: Site, seat: int) -> None:
    """R22, G7: a card at a time, and at least one."""
    options: list[Material | None] = [*site.affordable(seat)]
    while material := await Choose(seat, topics.BUY, options):
        site.pay(seat, BANK, site.tables.prices[material], "R22")
        site.depot[material] -= 1
        site.contractors[seat].stock[material] += 1
        options = [*site.affordable(seat), None]


def build(site: Site, seat: int, plan: str, material: Material) -> None:
    """R25-R30, G4, G7, G13"""
    contractor = site.contractors[seat]
    assert contractor.worker
    job = contractor.job = named(plan, contractor.plans)
    needed, face = target(site, seat, job, contractor.worker), site.dice.roll()
    bead = grade(site, face - needed) if face >= needed else 0
    site.roll, contractor.luck, contractor.assisted = Roll(seat, face, needed, bead), 0, False
    contractor.stock[material] -= 1
    if not bead:
        site.depot[material] += 1
        site.note("R27", "{:who} needs {}, rolls {}, and ruins the {}.", seat, needed, face, material.value)
        if site.settings.failure_upsets:
            upset(site, seat)
        return
    contractor.built += (Piece(material, bead),)
    site.note(
        "R28", "{:who} needs {} and rolls {}: {} {}.", seat, needed, face, GRADES[bead - 1], material.value
    )
    if len(contractor.built) == job.pieces:
        stop_work(site, seat, FINISHED)
        site.note("R30", "{:who} has finished, and waits to be paid.", seat)


def treat(site: Site, seat: int) -> None:
    """G13"""
    site.pay(seat, BANK, site.settings.treat_price, "G13")
    site.contractors[seat].happiness += 1
    site.note(
        "G13", "{:who} treats the worker, whose happiness is now {}.", seat, site.contractors[seat].happiness
    )


def assist(site: Site, seat: int, rival: int) -> None:
    """R35, G16"""
    site.contractors[rival].assisted = True
    site.assists += 1
    site.note("G16", "{:who} assists {:who}, who gets +1 on the next roll.", seat, rival)
