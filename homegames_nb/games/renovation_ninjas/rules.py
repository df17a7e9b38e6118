"""Renovation Ninjas from the set-up to pay day. Actions, mishaps and trading each have a module."""

from ...engine import BANK, Choose, Dice, Ending, Next, SetUp, replaceable
from . import events, topics
from .actions import act, draw_plan, moves
from .components import ROOMS
from .mishaps import fire
from .scoring import ALL_DONE, ALL_FIRED, CAP
from .state import FINISHED, FIRED, Act, Contractor, Site, adjoin, fee, last_round, starting_satisfaction
from .terms import as_dealt
from .trading import talk


@replaceable
def set_up(table: SetUp) -> Site:
    """R1-R4, G2: the decks are shuffled and laid out, and each player gets $50 from a bank that never runs out."""
    cards, first = table.tables, first_player(table)
    return Site(
        cash=table.accounts(table.settings.starting_cash),
        contractors=[Contractor() for _ in table.seats],
        clients=table.deck("clients", cards.clients),
        plans=table.deck("plans", cards.plans),
        workers=table.deck("workers", [as_dealt(table, worker) for worker in cards.workers]),
        permits=table.deck("permits", cards.permits),
        depot=dict(cards.stacks),
        days=table.deck("days", cards.days),
        hazards=table.deck("hazards", cards.hazards),
        dice=table.dice(),
        active=first,
        first=first,
    )


@replaceable
def first_player(table: SetUp) -> int:
    """R8, G1: the highest roll starts, and those who tie for it roll again."""
    return highest_roller(table.dice("first player"), list(table.seats))


def highest_roller(dice: Dice, seats: list[int]) -> int:
    while len(seats) > 1:
        faces = [dice.roll() for _ in seats]
        seats = [seat for seat, face in zip(seats, faces, strict=True) if face == max(faces)]
    return seats[0]


@replaceable
async def moving_in(site: Site) -> Next:
    """R5, G1: in turn, each player chooses a room and its place in the house."""
    rooms = list(ROOMS)
    for seat in site.clockwise(site.first):
        site.active, contractor = seat, site.contractors[seat]
        room = contractor.room = await Choose(seat, topics.ROOM, rooms)
        place = contractor.place = await Choose(seat, topics.PLACE, open_places(site))
        rooms.remove(room)
        site.record("R5", events.RoomTaken(seat, room, place))
    meet_the_client(site)
    return new_round


@replaceable
def open_places(site: Site) -> list[int]:
    """R5, G21: the house is two rooms by three, and each new room goes beside an earlier one."""
    taken = [contractor.place for contractor in site.contractors if contractor.place is not None]
    free = [place for place in range(len(ROOMS)) if place not in taken]
    return [place for place in free if any(adjoin(place, other) for other in taken)] or free


@replaceable
def meet_the_client(site: Site) -> None:
    """R6, R7, G3: one client is drawn for the table, who gives each room a style and a fee."""
    client = site.client = site.clients.draw()
    site.record("R6", events.ClientMet(client.name))
    for seat, contractor in enumerate(site.contractors):
        contractor.order = next(order for order in client.orders if order.room is contractor.room)
        contractor.satisfaction = starting_satisfaction(site, seat, client)
        site.record("R7", events.OrderGiven(seat, contractor.order))


@replaceable
async def new_round(site: Site) -> Next:
    """R9, G22: a round starts with the first player, and everyone's turn in round 1 is to draw a plan."""
    site.begin_round()
    site.active = site.first
    if cut := site.late_cut:
        site.record("G16", events.FeesCut(cut))
    if site.round > 1:
        return turn
    for seat in site.clockwise(site.first):
        await draw_plan(site, seat)
    return new_round


@replaceable
async def turn(site: Site) -> Next:
    """R21, G9, G10: a turn is an optional trade and then one action, unless a Hazard has cost it."""
    seat, site.traded = site.active, False
    contractor = site.contractors[seat]
    if contractor.idle:
        contractor.idle -= 1
        site.record("G9", events.TurnLost(seat))
    elif contractor.status is not FIRED:
        move = await Choose(seat, topics.ACTION, moves(site, seat))
        while move and move.act is Act.TRADE and move.rival is not None:
            await talk(site, seat, move.rival)
            move = await Choose(seat, topics.ACTION, moves(site, seat))
        if move:
            await act(site, seat, move)
        elif contractor.status is not FINISHED:
            site.record("G23", events.Passed(seat))
    return end_turn(site)


@replaceable
def end_turn(site: Site) -> Next:
    """R8, R36, G17: play goes clockwise until all have finished or been fired, or the last round is over."""
    if not site.working():
        return settle(site, ALL_DONE)
    site.active = site.left_of(site.active)
    if site.active != site.first:
        return turn
    if site.round < last_round(site):
        return new_round
    for late in site.working():
        fire(site, late, events.Firing.OUT_OF_TIME)
    return settle(site, CAP)


@replaceable
def settle(site: Site, ending: Ending) -> Ending:
    """R35, G6, G18: only at the end does the client pay the finishers, and everyone pay their worker."""
    for seat, contractor in enumerate(site.contractors):
        if contractor.status is FINISHED and contractor.job:
            earned = fee(site, seat, contractor.job)
            site.pay(BANK, seat, earned, "R35")
            site.record("R35", events.FeePaid(seat, contractor.job, earned))
        if worker := contractor.worker:
            site.pay(seat, BANK, worker.salary, "G6")
            site.record("G6", events.WorkerPaid(seat, worker, worker.salary, events.Parting.PAY_DAY))
    site.settled = True
    nobody_left = all(contractor.status is FIRED for contractor in site.contractors)
    return ALL_FIRED if nobody_left and ending is ALL_DONE else ending
