"""Renovation Ninjas from the set-up to pay day. Cards' effects are in mishaps.py, and sales in trading.py."""

from functools import cache

from ...engine import BANK, Choose, Dice, Ending, Next, Plan, SetUp, carry_out
from . import topics
from .components import FACES, GRADES, ROOMS, Material, named
from .holdings import let_go, take_permit, take_plan
from .mishaps import day_to_day, fire, stop_work, upset
from .scoring import ALL_DONE, ALL_FIRED, OUT_OF_TIME
from .state import (
    FINISHED,
    FIRED,
    WORKING,
    Act,
    Contractor,
    Move,
    Piece,
    Roll,
    Site,
    adjoin,
    fee,
    grade,
    paid,
    target,
)
from .trading import has_goods, talk

move_for = cache(Move)


def set_up(table: SetUp) -> Site:
    """R1-R4, R8"""
    cards, first = table.tables, highest_roller(table.dice("first player"), list(table.seats))
    return Site(
        cash=table.accounts(table.settings.starting_cash),
        contractors=[Contractor() for _ in table.seats],
        clients=table.deck("clients", cards.clients),
        plans=table.deck("plans", cards.plans),
        workers=table.deck("workers", [paid(worker, table.settings) for worker in cards.workers]),
        permits=table.deck("permits", cards.permits),
        depot=dict(cards.stacks),
        days=table.deck("days", cards.days),
        hazards=table.deck("hazards", cards.hazards),
        dice=table.dice(),
        turn=first,
        first=first,
    )


def highest_roller(dice: Dice, seats: list[int]) -> int:
    """R8, G1"""
    while len(seats) > 1:
        faces = [dice.roll() for _ in seats]
        seats = [seat for seat, face in zip(seats, faces, strict=True) if face == max(faces)]
    return seats[0]


async def moving_in(site: Site) -> Next:
    """R5, G1, G21"""
    rooms, taken = list(ROOMS), list[int]()
    for seat in site.clockwise(site.first):
        site.turn, contractor = seat, site.contractors[seat]
        room = contractor.room = await Choose(seat, topics.ROOM, rooms)
        free = [place for place in range(len(ROOMS)) if place not in taken]
        beside = [place for place in free if any(adjoin(place, other) for other in taken)]
        place = contractor.place = await Choose(seat, topics.PLACE, beside or free)
        rooms.remove(room)
        taken.append(place)
        site.note("R5", "{:who} takes the {}.", seat, room.value)
    meet_the_client(site)
    return new_round


def meet_the_client(site: Site) -> None:
    """R6, R7, G3"""
    client = site.client = site.clients.draw()
    site.note("R6", "The client is {}.", client.name)
    for seat, contractor in enumerate(site.contractors):
        order = contractor.order = next(one for one in client.orders if one.room is contractor.room)
        contractor.satisfaction = client.satisfaction + site.settings.extra_satisfaction
        site.note(
            "R7",
            "{:who} is to make a {} {}, for {:cash}.",
            seat,
            *map(str, (order.style, order.room)),
            order.fee,
        )


async def new_round(site: Site) -> Next:
    """R9, G16, G22"""
    site.begin_round()
    site.turn = site.first
    if site.late_cut:
        site.note("G16", "The work is late: every fee is now {:cash} lower.", site.late_cut)
    if site.round > 1:
        return turn
    for seat in site.clockwise(site.first):
        await draw_plan(site, seat)
    return new_round


async def turn(site: Site) -> Next:
    """R21, R26, R36, G10, G17: an optional trade, and then one action."""
    seat, site.traded = site.turn, False
    contractor = site.contractors[seat]
    if contractor.idle:
        contractor.idle -= 1
        site.note("G9", "{:who} loses this turn.", seat)
    elif contractor.status is not FIRED:
        move = await Choose(seat, topics.ACTION, moves(site, seat))
        if move and move.act is Act.TRADE and move.rival is not None:
            await talk(site, seat, move.rival)
            move = await Choose(seat, topics.ACTION, moves(site, seat))
        if move:
            await act(site, seat, move)
    if not site.working():
        return settle(site, ALL_DONE)
    site.turn = site.left_of(seat)
    if site.turn != site.first:
        return turn
    if site.round < site.settings.last_round:
        return new_round
    for late in site.working():
        fire(site, late, "G17", "{:who} has run out of time, and is fired.")
    return settle(site, OUT_OF_TIME)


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


def settle(site: Site, ending: Ending) -> Ending:
    """R35, G6, G18"""
    for seat, contractor in enumerate(site.contractors):
        if contractor.status is FINISHED and contractor.job:
            earned = fee(site, seat, contractor.job)
            site.pay(BANK, seat, earned, "R35")
            site.note("R35", "The client pays {:who} {:cash}.", seat, earned)
        if worker := contractor.worker:
            site.pay(seat, BANK, worker.salary, "G6")
            site.note("G6", "{:who} pays {} {:cash}.", seat, worker.name, worker.salary)
    site.settled = True
    nobody_left = all(contractor.status is FIRED for contractor in site.contractors)
    return ALL_FIRED if nobody_left and ending is ALL_DONE else ending
