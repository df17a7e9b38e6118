"""The one action of a turn: which are open to a player, and what each does."""

from ...engine import BANK, Choose, Plan, carry_out, replaceable
from . import events, topics
from .components import Material, named
from .holdings import let_go, take_permit, take_plan
from .mishaps import day_to_day, fire, stop_work, upset
from .state import (
    ASSISTS,
    DEPOT,
    FINISHED,
    FIRED,
    HIRE,
    PERMIT,
    PLAN,
    RESIGN,
    TRADES,
    TREAT,
    WORKING,
    Act,
    Move,
    Piece,
    Roll,
    Site,
    assist_bonus,
    bead_for,
    can_attempt,
    faces,
    failure_upsets,
    goodwill_left,
    impresses,
    target,
)
from .terms import (
    affordable,
    for_sale,
    material_price,
    permit_price,
    permitted,
    plan_price,
    spendable,
    suitable,
    treat_happiness,
    treat_price,
)


@replaceable
def moves(site: Site, seat: int) -> list[Move | None]:
    """G10, G16, G22, G23: a player at work may take any action, and a finisher may trade, assist or pass."""
    dealings = [*trades(site, seat), *assists(site, seat), None]
    if site.contractors[seat].status is not WORKING:
        return dealings
    return [*builds(site, seat), *errands(site, seat), *dealings, RESIGN]


@replaceable
def builds(site: Site, seat: int) -> list[Move]:
    """G22: building needs a suitable plan, its permit, a worker, and a material that the plan still lacks."""
    contractor = site.contractors[seat]
    if not contractor.worker:
        return []
    return [
        Move(Act.BUILD, None, material, plan.name)
        for plan in suitable(site, seat)
        if permitted(site, seat, plan) and can_attempt(site, target(site, seat, plan, contractor.worker))
        for material, left in contractor.lacking(plan).items()
        if left and contractor.stock[material]
    ]


@replaceable
def errands(site: Site, seat: int) -> list[Move]:
    """R20, G17, G23: each draw, trip or treat needs its price in cash, and something to be had."""
    contractor, cash = site.contractors[seat], spendable(site, seat)
    worker, possible = contractor.worker, []
    if site.plans and cash >= plan_price(site, seat):
        possible.append(PLAN)
    if site.permits and cash >= permit_price(site, seat):
        possible.append(PERMIT)
    if not site.workers.exhausted and (not worker or cash >= worker.salary):
        possible.append(HIRE)
    if affordable(site, seat):
        possible.append(DEPOT)
    if worker and contractor.happiness < worker.happiness and cash >= treat_price(site, seat):
        possible.append(TREAT)
    return possible


@replaceable
def trades(site: Site, seat: int) -> list[Move]:
    """G15: once a turn, a player may open talks with a rival who is not fired, if either has something to sell."""
    if site.traded:
        return []
    selling = any(for_sale(site, seat))
    return [
        TRADES[rival]
        for rival, other in enumerate(site.contractors)
        if rival != seat and other.status is not FIRED and (selling or any(for_sale(site, rival)))
    ]


@replaceable
def assists(site: Site, seat: int) -> list[Move]:
    """G16: any rival at work may be assisted, but assists do not add up."""
    return [
        ASSISTS[rival]
        for rival, other in enumerate(site.contractors)
        if rival != seat and other.status is WORKING and not other.assisted
    ]


@replaceable
async def act(site: Site, seat: int, move: Move) -> None:
    """G10: an action is to build, draw a plan, a permit or a worker, shop, treat, assist or resign."""
    match move.act:
        case Act.BUILD if move.material:
            build(site, seat, move.plan, move.material)
        case Act.PLAN:
            await draw_plan(site, seat)
        case Act.PERMIT:
            await draw_permit(site, seat)
        case Act.HIRE:
            hire(site, seat)
        case Act.DEPOT:
            await visit_depot(site, seat)
        case Act.TREAT:
            treat(site, seat)
        case Act.ASSIST if move.rival is not None:
            assist(site, seat, move.rival)
        case Act.RESIGN:
            fire(site, seat, events.Firing.RESIGNED)


@replaceable
async def draw_plan(site: Site, seat: int) -> None:
    """R12, R13, G4: a player pays for one plan, and draws it blind."""
    price, plan, contractor = plan_price(site, seat), site.plans.draw(), site.contractors[seat]
    site.pay(seat, BANK, price, "R12")
    if contractor.first_plan is None:
        contractor.first_plan = plan.skill
    site.record("R12", events.PlanDrawn(seat, plan, price))
    await take_plan(site, seat, plan)


@replaceable
async def draw_permit(site: Site, seat: int) -> None:
    """G5: a player pays for one permit, and draws it blind."""
    price, permit = permit_price(site, seat), site.permits.draw()
    site.pay(seat, BANK, price, "G5")
    site.record("G5", events.PermitDrawn(seat, permit, price))
    await take_permit(site, seat, permit)


@replaceable
def hire(site: Site, seat: int) -> None:
    """R15, R16, G6, G23: a player dismisses any worker that they have, and draws another for nothing."""
    contractor = site.contractors[seat]
    let_go(site, seat, events.Parting.DISMISSED)
    worker = contractor.worker = site.workers.draw()
    contractor.happiness = worker.happiness
    if contractor.first_worker is None:
        contractor.first_worker = worker.skill
    site.record("R15", events.Hired(seat, worker, worker.salary))


@replaceable
async def visit_depot(site: Site, seat: int) -> None:
    """R22, R23: a player buys all the materials that they like in one trip, and draws a Day-to-day card."""
    site.shopping = True
    basket = await Plan(seat, topics.SHOPPING, site, shop)
    site.shopping = False
    before = site.cash[seat]
    carry_out(shop, site, seat, basket)
    site.record("R22", events.Bought(seat, tuple(filter(None, basket)), before - site.cash[seat]))
    await day_to_day(site, seat)


@replaceable
async def shop(site: Site, seat: int) -> None:
    """R22, G7: materials are bought a card at a time, and a trip buys at least one."""
    options: list[Material | None] = [*affordable(site, seat)]
    while material := await Choose(seat, topics.BUY, options):
        site.pay(seat, BANK, material_price(site, seat, material), "R22")
        site.depot[material] -= 1
        site.contractors[seat].stock[material] += 1
        options = [*affordable(site, seat), None]


@replaceable
def build(site: Site, seat: int, plan: str, material: Material) -> None:
    """R26, R27, R29, R30: one material is rolled for, and is lost or else built, until the plan is done."""
    contractor = site.contractors[seat]
    assert contractor.worker
    job = contractor.job = named(plan, contractor.plans)
    needed, face = target(site, seat, job, contractor.worker), site.dice.roll(faces(site))
    bead = bead_for(site, needed, face)
    site.roll, contractor.luck, contractor.assisted = Roll(seat, face, needed, bead), 0, False
    contractor.stock[material] -= 1
    site.record("R28" if bead else "R27", events.Rolled(seat, job, material, needed, face, bead))
    if (helper := contractor.helper) is not None:
        contractor.helper = None
        credit_helper(site, helper, bead)
    if not bead:
        site.depot[material] += 1
        if failure_upsets(site, seat):
            upset(site, seat)
        return
    contractor.built += (Piece(material, bead),)
    if len(contractor.built) == job.pieces:
        stop_work(site, seat, FINISHED)
        site.record("R30", events.Finished(seat, job))


@replaceable
def credit_helper(site: Site, helper: int, bead: int) -> None:
    """R35, G24: an assisted roll that impresses the client earns its helper 1 satisfaction."""
    if impresses(site, bead) and goodwill_left(site, helper):
        contractor = site.contractors[helper]
        contractor.goodwill += 1
        contractor.satisfaction += 1
        site.record("G24", events.Credited(helper, contractor.satisfaction))


@replaceable
def treat(site: Site, seat: int) -> None:
    """G13: a player pays to make their worker happier, up to the printed level."""
    contractor, price = site.contractors[seat], treat_price(site, seat)
    assert contractor.worker
    site.pay(seat, BANK, price, "G13")
    happiness = contractor.happiness + treat_happiness(site, seat)
    contractor.happiness = min(contractor.worker.happiness, happiness)
    site.record("G13", events.Treated(seat, price, contractor.happiness))


@replaceable
def assist(site: Site, seat: int, rival: int) -> None:
    """R35, G16: a player spends their action to help a rival's next roll."""
    site.contractors[rival].assisted, site.contractors[rival].helper = True, seat
    site.assists += 1
    site.record("G16", events.Assisted(seat, rival, assist_bonus(site, rival)))
