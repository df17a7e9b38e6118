"""Short Sale's set-up and the six phases of its round (R16). The acts of phase 4 are in actions.py."""

from ...engine import BANK, Choose, Next, SetUp
from ...mechanisms.auctions import highest_bidder, sealed_bids
from . import topics
from .actions import ACTIONS, open_acts, travel
from .components import (
    DISTRICTS,
    GO,
    THE_BANK,
)
from .dealings import buy_from_bank, clear_loan, foreclose, move_rate, sell_to_bank
from .events import strike
from .loans import POINT
from .scoring import POOL, awards, categories
from .state import FORECLOSED, HOURS, IN_ESCROW, UNSOLD, Deal, Foreclosure, Homewood, rating_score

POOLS = {2: 48, 3: 72, 4: 81, 5: 90}  # G21
FIRST_SHORT_SALES = 2  # G18


def set_up(table: SetUp) -> Homewood:
    """R30, G3, G8, G10, G18, G21"""
    players, settings = len(table.seats), table.settings
    bases = tuple([price * settings.price_percent // 100 for price in table.tables.prices])
    seized = table.chance("short sales").sample(range(len(bases)), FIRST_SHORT_SALES)
    return Homewood(
        first=table.random_seat(),
        cash=table.accounts(),
        points=table.accounts(pool=POOLS[players] * settings.pool_percent // 100),
        rate=round(settings.start_rate * POINT),
        ratings=[district + 1 for district in DISTRICTS],
        bases=bases,
        values=list(bases),
        owners=[FORECLOSED if home in seized else UNSOLD for home in range(len(bases))],
        renters=[0] * len(bases),
        works=[()] * len(bases),
        loans={},
        listings={},
        foreclosures=[Foreclosure(home) for home in seized],
        escrow={},
        owned=[()] * players,
        pawns=[THE_BANK] * players,
        hours=[settings.hours] * players,
        managers=[False] * players,
        salaries_lost=[0] * players,
        arrears=[0] * players,
        materials=[()] * players,
        income=[0] * players,
        spillover=[[0] * players for _ in table.seats],
        events=table.deck("events", table.tables.events),
        fate=table.chance("fate"),
    )


async def ratings(city: Homewood) -> Next:
    """Phase 1. R17, G4: ties keep their order."""
    city.begin_round()
    city.loans_signed = city.loans_cleared = 0
    best_first = sorted(DISTRICTS, key=lambda one: (-rating_score(city, one), city.ratings[one]))
    city.ratings = [best_first.index(district) + 1 for district in DISTRICTS]
    city.note("R17", "From best to worst: {}.", tuple([city.tables.names[one] for one in best_first]))
    return income


async def income(city: Homewood) -> Next:
    """Phase 2. R4, R18, R19, G16, G17"""
    for seat in city.order:
        rents = city.rents(seat)
        if may_quit(city, seat, rents) and await Choose(seat, topics.QUIT, (False, True)):
            city.managers[seat] = True
            city.note("R4", "{:who} quits, and is now a property manager.", seat)
        salary = city.salary(seat)
        city.salaries_lost[seat] = max(0, city.salaries_lost[seat] - 1)
        city.income[seat] = salary + rents
        city.pay(BANK, seat, salary, "R19")
        city.pay(BANK, seat, rents, "R18")
        city.note("R19", "{:who} collects {:cash} in salary and {:cash} in rent.", seat, salary, rents)
        if owed := min(city.arrears[seat], city.cash[seat]):
            city.pay(seat, BANK, owed, "R36")
            city.arrears[seat] -= owed
            city.note("G17", "{:who} pays {:cash} in back tax.", seat, owed)
    return upkeep


def may_quit(city: Homewood, seat: int, rents: int) -> bool:
    """G16: an employee's rents must cover mortgages and tax, with a margin."""
    spare = rents - city.payments(seat) - city.settings.quit_margin
    return not city.managers[seat] and spare >= 0 and spare >= city.taxes(seat)


async def upkeep(city: Homewood) -> Next:
    """Phase 3. R20, G18: mortgages, then tax, and then the deeds of short sales arrive."""
    for seat in city.order:
        if city.owned[seat]:
            await pay_mortgages(city, seat)
            pay_tax(city, seat)
    for home, buyer in city.escrow.items():
        city.convey(home, buyer)
        city.note("G18", "{:who} gets the deed to {}.", buyer, city.address(home))
    city.escrow = {}
    city.hours = [city.full_hours(seat) for seat in city.seats]
    city.waiting, city.spoken = tuple(city.order), frozenset()
    return turn


async def pay_mortgages(city: Homewood, seat: int) -> None:
    """R13, G17: an owner who cannot pay them all chooses, and must go on paying while able."""
    loans, total = city.loans, city.payments(seat)
    unpaid = [home for home in city.owned[seat] if home in loans]
    if total <= city.cash[seat]:
        if total:
            city.note("R20", "{:who} pays {:cash} on mortgages.", seat, total)
        for home in unpaid:
            pay_mortgage(city, seat, home)
        return
    while payable := [home for home in unpaid if loans[home].payment <= city.cash[seat]]:
        home = await Choose(seat, topics.MORTGAGE, payable, tuple(unpaid))
        city.note("G17", "{:who} pays {:cash} to keep {}.", seat, loans[home].payment, city.address(home))
        pay_mortgage(city, seat, home)
        unpaid.remove(home)
    for home in unpaid:
        city.note("R13", "{:who} cannot pay for {}, and the bank forecloses.", seat, city.address(home))
        foreclose(city, home)


def pay_mortgage(city: Homewood, seat: int, home: int) -> None:
    city.loans[home] = loan = city.loans[home].after_a_payment()
    city.pay(seat, BANK, loan.payment, "R20")
    if loan.paid == loan.years:
        clear_loan(city, seat, home)


def pay_tax(city: Homewood, seat: int) -> None:
    """R36, G17"""
    due = city.taxes(seat)
    paid = min(due, city.cash[seat])
    city.pay(seat, BANK, paid, "R36")
    city.arrears[seat] += due - paid
    city.note(
        "R36",
        "{:who} pays {:cash} in tax." if paid == due else "{:who} pays {:cash} of {:cash} tax.",
        seat,
        paid,
        due,
    )


async def turn(city: Homewood) -> Next:
    """Phase 4. G9, G22: travel as far as you like, then do one thing. Passing is final."""
    seat = city.waiting[0]
    while chosen := await Choose(seat, topics.ACTION, open_acts(city, seat)):
        if chosen.verb is not GO:
            city.hours[seat] -= HOURS.get(chosen.verb, 0)
            await ACTIONS[chosen.verb](city, seat, chosen)
            break
        travel(city, seat, chosen.target)
        if not city.hours[seat]:
            break
    if chosen and city.hours[seat]:
        city.waiting = (*city.waiting[1:], seat)
    else:
        city.waiting, city.hours[seat] = city.waiting[1:], 0
        city.note("G22", "{:who} is done for the round.", seat)
    return turn if city.waiting else bank_sales


async def bank_sales(city: Homewood) -> Next:
    """G14: the bank buys homes listed in an earlier round."""
    for seat in city.order:
        while homes := [
            home
            for home, listing in city.listings.items()
            if city.owners[home] == seat
            and listing.since < city.round
            and city.bank_offer(seat, home) >= city.least_price(home)
        ]:
            home = await Choose(seat, topics.SELL, [*homes, None])
            if home is None:
                break
            sell_to_bank(city, seat, home)
    return auctions


async def auctions(city: Homewood) -> Next:
    """R14, G18, G23: the next short sale, oldest first."""
    if city.auctioned == len(city.foreclosures):
        city.auctioned, city.registered = 0, ()
        return event
    home, former, left = city.foreclosures[city.auctioned]
    city.lot = home
    bidders = [seat for seat in city.order if seat in city.registered and seat != former]
    if bidders and (sale := await short_sale(city, home, bidders)):
        buyer, price = sale
        await buy_from_bank(city, buyer, Deal(home, price), "R14")
        city.owners[home], city.escrow[home] = IN_ESCROW, buyer
        del city.foreclosures[city.auctioned]
    elif left > 1:
        city.foreclosures[city.auctioned] = Foreclosure(home, former, left - 1)
        city.auctioned += 1
    else:
        city.owners[home] = UNSOLD
        del city.foreclosures[city.auctioned]
        city.note("G18", "{} finds no buyer, and returns to the bank.", city.address(home))
    city.lot = None
    return auctions


async def short_sale(city: Homewood, home: int, bidders: list[int]) -> tuple[int, int] | None:
    """R5, G16, G18: the buyer and the price, if any. Managers have the first chance, and win ties."""
    managers = [seat for seat in bidders if city.managers[seat]]
    price = city.values[home] * city.settings.first_chance // 100
    city.note("R14", "{}, worth {:cash}, is up for short sale.", city.address(home), city.values[home])
    for seat in managers:
        if price <= city.means(seat, home) and await Choose(
            seat, topics.FIRST_CHANCE, (True, False), Deal(home, price)
        ):
            return seat, price
    able = [seat for seat in dict.fromkeys(managers + bidders) if city.bids(seat, home)]
    bids = await sealed_bids(
        city, able, topics.BID, amounts=lambda seat: city.bids(seat, home), may_pass=True, about=home
    )
    winner = highest_bidder(bids)
    return None if winner is None else (winner, bids[winner])


async def event(city: Homewood) -> Next:
    """R8, G11: a slow round lowers the rate. Then phase 5, R28."""
    if not city.loans_signed:
        move_rate(city, -city.settings.slow_step)
        city.note("R8", "Nobody borrowed, so the rate is now {:g}%.", city.rate / POINT)
    card = city.events.draw()
    city.events.discards.append(card)
    city.news = f"{card}: {strike(city, card)}."
    city.note("R28", "{}", city.news)
    return victory_points


async def victory_points(city: Homewood) -> Next:
    """Phase 6. R31, R32, G20, G21: the last round pays in full."""
    for category, amounts in categories(city).items():
        for seat, points in awards(city, amounts).items():
            pooled = min(points, city.points["pool"])
            city.pay("pool", seat, pooled, "R31", "points")
            city.pay(BANK, seat, points - pooled, "G21", "points")
            city.note("R31", "{:who} scores {:points} for {}.", seat, points, category)
    return ratings if city.points["pool"] else POOL
