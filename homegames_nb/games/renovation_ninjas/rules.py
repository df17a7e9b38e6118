"""Renovation Ninjas from the set-up to pay day. Actions, mishaps and trading each have a module."""

from ...engine import BANK, Choose, Dice, Ending, Next, SetUp
from . import topics
from .actions import act, draw_plan, moves
from .components import ROOMS
from .mishaps import fire
from .scoring import ALL_DONE, ALL_FIRED, CAP
from .state import (
    FINISHED,
    FIRED,
    Act,
    Contractor,
    Site,
    adjoin,
    fee,
    paid,
)
from .trading import talk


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
        active=first,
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
        site.active, contractor = seat, site.contractors[seat]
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
    site.active = site.first
    if site.late_cut:
        site.note("G16", "The work is late: every fee is now {:cash} lower.", site.late_cut)
    if site.round > 1:
        return turn
    for seat in site.clockwise(site.first):
        await draw_plan(site, seat)
    return new_round


async def turn(site: Site) -> Next:
    """R21, R26, R36, G10, G17: an optional trade, and then one action."""
    seat, site.traded = site.active, False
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
    site.active = site.left_of(seat)
    if site.active != site.first:
        return turn
    if site.round < site.settings.round_cap:
        return new_round
    for late in site.working():
        fire(site, late, "G17", "{:who} has run out of time, and is fired.")
    return settle(site, CAP)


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
