"""Cul de Sac from the set-up to the last round. Its sums and its building code are in state.py."""

from ...engine import BANK, Choose, Next, Plan, Privately, RulesError, SetUp, carry_out, replaceable
from . import events, topics
from .cells import WIDEST, footprints, tap_of
from .components import GOODS, PIPE, FaceDown, Undealt, shape_of
from .home import Home
from .offers import Offering
from .plumbing import stretch
from .scoring import OUT_OF_ROOMS, Award, award_share, awards, room_score
from .state import (
    ON_OFFER,
    Contract,
    Pick,
    Street,
    choosing_order,
    lot_size,
    may_build,
    next_player_one,
    open_offers,
    places,
    price,
    rooms_each,
    starting_cash,
    top_up,
)


@replaceable
def set_up(table: SetUp) -> Street:
    """R1-R6, R9-R11, G1, G3, G4, G20: each player gets a lot, cash and face-down rooms, and one is picked to start."""
    pool, size, first = table.deck("rooms", table.tables.rooms), lot_size(table), table.random_seat()
    if not 1 <= size <= WIDEST:
        raise RulesError(f"A property is from 1 to {WIDEST} cells wide, not {size}.")
    hands = [sorted(pool.deal(rooms_each(table)), key=shape_of) for _ in table.seats]
    return Street(
        cash=table.accounts(starting_cash(table), **{ON_OFFER: 0}),
        wood=table.accounts(),
        stone=table.accounts(),
        pipe=table.accounts(),
        face_down=[FaceDown(hand, pool.group, seat) for seat, hand in enumerate(hands)],
        undealt=Undealt(sorted(pool, key=shape_of), pool.group, pool.chance),
        face_up=[() for _ in table.seats],
        homes=[Home(tap_of(seat, size)) for seat in table.seats],
        offers=[() for _ in table.seats],
        offered=[0 for _ in table.seats],
        topped_up=[0 for _ in table.seats],
        player_one=first,
        straws=table.chance("straws"),
        first=first,
    )


@replaceable
async def new_round(street: Street) -> Next:
    """R12, R13: a round begins with the top-ups, and goes on to offers, acceptances, construction and buying."""
    street.begin_round()
    if street.round > 1:
        street.player_one = next_player_one(street)
    street.record("G4", events.RoundBegan(street.player_one))
    for seat in street.seats:
        street.offered[seat], street.topped_up[seat] = 0, top_up(street, seat)
        street.pay(BANK, seat, street.topped_up[seat], "R12")
        if street.topped_up[seat]:
            street.record("R12", events.ToppedUp(seat, street.topped_up[seat]))
    return offering


@replaceable
async def offering(street: Street) -> Next:
    """R14, G5: from the first player, each player who can must put money on some of their face-down rooms."""
    for seat in street.clockwise(street.player_one):
        street.active, decision = seat, Offering(street, seat)
        if not decision.totals:
            street.record("G5", events.NoOffer(seat))
            continue
        dollars = street.offers[seat] = tuple((await decision).values())
        street.offered[seat] = sum(dollars)
        street.pay(seat, ON_OFFER, sum(dollars), "R14")
        shapes = [room.shape for amount, room in zip(dollars, street.face_down[seat], strict=True) if amount]
        street.record("R14", events.OffersMade(seat, tuple(filter(None, dollars)), tuple(shapes)))
    return accepting


@replaceable
async def accepting(street: Street) -> Next:
    """R20, G6, G7: each player must take one offer if any is open, and the money that is left goes back."""
    for seat in choosing_order(street):
        street.active = seat
        if picks := open_offers(street, seat):
            take_offer(street, seat, await Choose(seat, topics.ACCEPT, picks))
        else:
            street.record("G8", events.Stranded(seat))
    for seat in street.seats:
        if untaken := sum(street.offers[seat]):
            street.pay(ON_OFFER, seat, untaken, "G6")
            street.record("G6", events.OffersReturned(seat, untaken))
        street.offers[seat] = ()
    return construction


@replaceable
def take_offer(street: Street, seat: int, pick: Pick) -> None:
    """R18, R19: the chooser takes the money on a room, which goes back to its owner face up."""
    owner, place = pick
    offers, room = street.offers[owner], street.face_down[owner].pop(place)
    street.pay(ON_OFFER, seat, offers[place], "R18")
    street.offers[owner] = offers[:place] + offers[place + 1 :]
    street.face_up[owner] += (room,)
    street.contracts += (Contract(street.round, owner, seat, offers[place]),)
    street.record("R18", events.OfferTaken(seat, owner, room, offers[place]))


@replaceable
async def construction(street: Street) -> Next:
    """R21, G19: from the first player, each player who can may construct, and in the last round the game then ends."""
    held = awards(street)
    for seat in street.clockwise(street.player_one):
        street.active = seat
        if street.fills(seat) or street.builds(seat) or street.runs(seat):
            carry_out(construct, street, seat, await Privately(_construction_plan, street, seat))
            held = _tell_of_awards(street, held)
    street.active = None
    return OUT_OF_ROOMS if street.last_round else buying


def _tell_of_awards(street: Street, before: list[Award]) -> list[Award]:
    """Record each share of an award that has changed, and give the awards as they are now."""
    after = awards(street)
    for old, new in zip(before, after, strict=False):
        for seat in street.seats if old != new else ():
            if change := award_share(street, new, seat) - award_share(street, old, seat):
                street.record("G18", events.AwardMoved(seat, new.name.lower(), new.floor, change))
    return after


def _construction_plan(street: Street, seat: int) -> Plan:
    return Plan(seat, topics.CONSTRUCT, street, construct, summary=topics.construction_summary)


@replaceable
async def construct(street: Street, seat: int) -> None:
    """G10: a player builds rooms, then fills points, and then lays pipe."""
    street.job = "rooms"
    await build_rooms(street, seat)
    street.job = "material"
    await fill_points(street, seat)
    street.job = "pipe"
    await lay_pipe(street, seat)
    street.job = ""


@replaceable
async def build_rooms(street: Street, seat: int) -> None:
    """R22, G9: a player builds face-up rooms one at a time, and may keep any for a later round."""
    built = 0
    while may_build(street, seat, built) and (builds := street.builds(seat)):
        if not (build := await Choose(seat, topics.ROOM, (*builds, None))):
            break
        home, room = street.homes[seat], street.waiting(seat, build.room)
        place = await Choose(seat, topics.PLACE, places(street, home, room, build.floor), build)
        street.homes[seat] = home.with_room(room, build.floor, footprints(room.plan, lot_size(street))[place])
        street.face_up[seat] = tuple([other for other in street.face_up[seat] if other != room])
        street.record("R22", events.RoomBuilt(seat, room, build.floor))
        built += 1


@replaceable
async def fill_points(street: Street, seat: int) -> None:
    """R25, G12: a player puts as many pieces of material as they like on structure points, for good."""
    while (fills := street.fills(seat)) and (fill := await Choose(seat, topics.FILL, (*fills, None))):
        street.pay(seat, BANK, 1, "R25", fill.material)
        street.homes[seat] = street.homes[seat].with_piece(*fill)
        built = street.homes[seat].room_at(fill.floor, fill.cell)
        if not built.empty:
            points = room_score(street, fill.floor, built)
            street.record("R33", events.RoomFinished(seat, built.room, fill.floor, fill.material, points))


@replaceable
async def lay_pipe(street: Street, seat: int) -> None:
    """R27, G14: a player lays as many whole runs as they like, using a segment of pipe for each step."""
    while (runs := street.runs(seat)) and (run := await Choose(seat, topics.PIPE, (*runs, None))):
        line = stretch(run.start, run.end)
        street.pay(seat, BANK, line.segments, "R27", PIPE)
        street.homes[seat] = street.homes[seat].with_run(run.floor, line)
        street.record("R27", events.PipeLaid(seat, *run, line.segments))


@replaceable
async def buying(street: Street) -> Next:
    """R30: from the first player, each player buys material and pipe for the next round."""
    for seat in street.clockwise(street.player_one):
        street.active, before = seat, street.cash[seat]
        if affordable(street, seat):
            basket = await Privately(Plan, seat, topics.BUY, street, shop)
            carry_out(shop, street, seat, basket)
            street.record("R30", events.Bought(seat, tuple(filter(None, basket)), before - street.cash[seat]))
    street.active = None
    return new_round


@replaceable
def affordable(street: Street, seat: int) -> list[str]:
    """R6, G20: a player may buy anything that they can pay for, since the supply never runs out."""
    cash = street.cash[seat]
    return [good for good in GOODS if price(street, good) <= cash]


@replaceable
async def shop(street: Street, seat: int) -> None:
    """R31, G20: goods are bought from the bank a piece at a time, and are never sold back."""
    while (goods := affordable(street, seat)) and (good := await Choose(seat, topics.GOOD, (*goods, None))):
        street.pay(seat, BANK, price(street, good), "R31")
        street.pay(BANK, seat, 1, "R31", good)
