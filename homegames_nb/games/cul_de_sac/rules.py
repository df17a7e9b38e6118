"""Cul de Sac from the set-up to the last round. The building code is in home.py and plumbing.py."""

from ...engine import BANK, Choose, Next, Plan, Privately, SetUp, carry_out
from . import topics
from .cells import cell_name, footprints, tap_of
from .components import GOODS, PIPE, FaceDown, Undealt, shape_of
from .home import Home
from .offers import Offering
from .plumbing import stretch
from .scoring import OUT_OF_ROOMS
from .state import ON_OFFER, Contract, Pick, Street, choosing_order, price, top_up


def set_up(table: SetUp) -> Street:
    """R9-R11, G1, G4, G20"""
    pool, settings, first = table.deck("rooms", table.tables.rooms), table.settings, table.random_seat()
    hands = [sorted(pool.deal(settings.rooms_each), key=shape_of) for _ in table.seats]
    return Street(
        cash=table.accounts(settings.starting_cash, **{ON_OFFER: 0}),
        wood=table.accounts(),
        stone=table.accounts(),
        pipe=table.accounts(),
        face_down=[FaceDown(hand, pool.group, seat) for seat, hand in enumerate(hands)],
        undealt=Undealt(sorted(pool, key=shape_of), pool.group, pool.chance),
        face_up=[() for _ in table.seats],
        homes=[Home(tap_of(seat, settings.lot_size)) for seat in table.seats],
        offers=[() for _ in table.seats],
        offered=[0 for _ in table.seats],
        topped_up=[0 for _ in table.seats],
        player_one=first,
        first=first,
    )


async def new_round(street: Street) -> Next:
    """R12, R13, G4"""
    street.begin_round()
    if street.round > 1:
        street.player_one = street.left_of(street.player_one)
    street.note("G4", "{:who} is player one, and goes first.", street.player_one)
    for seat in street.seats:
        street.offered[seat], street.topped_up[seat] = 0, top_up(street, seat)
        street.pay(BANK, seat, street.topped_up[seat], "R12")
    return offering


async def offering(street: Street) -> Next:
    """R14, R15, G5"""
    for seat in street.clockwise(street.player_one):
        street.active, decision = seat, Offering(street, seat)
        if not decision.totals:
            street.note("G5", "{:who} cannot afford a total that is still free.", seat)
            continue
        dollars = street.offers[seat] = tuple((await decision).values())
        street.offered[seat] = sum(dollars)
        street.pay(seat, ON_OFFER, sum(dollars), "R14")
        rooms = zip(dollars, street.face_down[seat], strict=True)
        offers = [f"${amount} on shape {room.shape}" for amount, room in rooms if amount]
        street.note("R14", "{:who} offers {}.", seat, tuple(offers))
    return accepting


async def accepting(street: Street) -> Next:
    """R16-R20, G6-G8"""
    for seat in choosing_order(street):
        street.active = seat
        picks = street.picks(street.clockwise(seat)[1:])
        if not picks and street.settings.own_offer:
            picks = street.picks([seat])
        if picks:
            take_offer(street, seat, await Choose(seat, topics.ACCEPT, picks))
        else:
            street.note("G8", "No rival's offer is left for {:who}.", seat)
    for seat in street.seats:
        street.pay(ON_OFFER, seat, sum(street.offers[seat]), "G6")
        street.offers[seat] = ()
    return construction


def take_offer(street: Street, seat: int, pick: Pick) -> None:
    """R18, R19"""
    owner, place = pick
    offers, room = street.offers[owner], street.face_down[owner].pop(place)
    street.pay(ON_OFFER, seat, offers[place], "R18")
    street.offers[owner] = offers[:place] + offers[place + 1 :]
    street.face_up[owner] += (room,)
    street.contracts += (Contract(street.round, owner, seat, offers[place]),)
    street.note(
        "R18", "{:who} takes {:cash}, and turns up {:who}'s {}.", seat, offers[place], owner, room.name
    )


async def construction(street: Street) -> Next:
    """R21, R32, G19. A player who could do nothing is not asked."""
    for seat in street.clockwise(street.player_one):
        street.active = seat
        if street.builds(seat) or street.fills(seat) or street.runs(seat):
            carry_out(construct, street, seat, await Privately(_construction_plan, street, seat))
    street.active = None
    return OUT_OF_ROOMS if street.last_round else buying


def _construction_plan(street: Street, seat: int) -> Plan:
    return Plan(seat, topics.CONSTRUCT, street, construct, summary=topics.construction_summary)


async def construct(street: Street, seat: int) -> None:
    """G10"""
    street.job = "rooms"
    await build_rooms(street, seat)
    street.job = "material"
    await fill_points(street, seat)
    street.job = "pipe"
    await lay_pipe(street, seat)
    street.job = ""


async def build_rooms(street: Street, seat: int) -> None:
    """R22-R24, G9"""
    settings = street.settings
    while (builds := street.builds(seat)) and (build := await Choose(seat, topics.ROOM, (*builds, None))):
        home, room = street.homes[seat], street.waiting(seat, build.room)
        place = await Choose(seat, topics.PLACE, home.places(room, build.floor, settings), build)
        street.homes[seat] = home.with_room(
            room, build.floor, footprints(room.plan, settings.lot_size)[place]
        )
        street.face_up[seat] = tuple([other for other in street.face_up[seat] if other != room])
        street.note("R22", "{:who} builds the {} on floor {}.", seat, room.name, build.floor)
        if settings.one_room:
            break


async def fill_points(street: Street, seat: int) -> None:
    """R25, R26"""
    while (fills := street.fills(seat)) and (fill := await Choose(seat, topics.FILL, (*fills, None))):
        street.pay(seat, BANK, 1, "R25", fill.material)
        street.homes[seat] = street.homes[seat].with_piece(*fill)
        built = street.homes[seat].room_at(fill.floor, fill.cell)
        if not built.empty:
            street.note("R33", "{:who} finishes the {} in {}.", seat, built.room.name, fill.material)


async def lay_pipe(street: Street, seat: int) -> None:
    """R27-R29"""
    while (runs := street.runs(seat)) and (run := await Choose(seat, topics.PIPE, (*runs, None))):
        line = stretch(run.start, run.end)
        street.pay(seat, BANK, line.segments, "R27", PIPE)
        street.homes[seat] = street.homes[seat].with_run(run.floor, line)
        ends = cell_name(run.start), cell_name(run.end)
        street.note("R27", "{:who} joins {} on floor {}.", seat, ends, run.floor)


async def buying(street: Street) -> Next:
    """R30"""
    for seat in street.clockwise(street.player_one):
        street.active = seat
        if _affordable(street, seat):
            bought = await Privately(Plan, seat, topics.BUY, street, shop)
            carry_out(shop, street, seat, bought)
            goods = tuple([f"{bought.count(good)} {good}" for good in GOODS if good in bought])
            street.note("R30", "{:who} buys {}.", seat, goods)
    street.active = None
    return new_round


def _affordable(street: Street, seat: int) -> list[str]:
    return [good for good in GOODS if price(street, good) <= street.cash[seat]]


async def shop(street: Street, seat: int) -> None:
    """R31, G20"""
    while (goods := _affordable(street, seat)) and (good := await Choose(seat, topics.GOOD, (*goods, None))):
        street.pay(seat, BANK, price(street, good), "R31")
        street.pay(BANK, seat, 1, "R31", good)
