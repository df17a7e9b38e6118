"""Short Sale's set-up and the six phases of its round (R16). The acts of phase 4 are in actions.py."""

from ...engine import BANK, Choose, Next, SetUp, replaceable
from ...mechanisms.auctions import highest_bidder, sealed_bids
from . import events, topics
from .actions import ACTIONS, open_acts, travel
from .components import DISTRICTS, GO, RENOVATE
from .dealings import buy_from_bank, clear_loan, foreclose, sell_to_bank
from .event_cards import strike
from .hours import action_hours
from .market import rate_after, slow_step
from .opening import (
    base_prices,
    late_bonus,
    opening_rate,
    opening_short_sales,
    pool_size,
    starting_cash,
    starting_place,
)
from .scoring import POOL, awards, categories, is_over
from .state import (
    FORECLOSED,
    IN_ESCROW,
    UNSOLD,
    Deal,
    Foreclosure,
    Homewood,
    auctions_allowed,
    employee_hours,
    rating_score,
)


@replaceable
def set_up(table: SetUp) -> Homewood:
    """R1, R2, R9, R10, G3, G5, G8, G10: everyone starts with a job and no home, in a city rated A to F."""
    players, first = len(table.seats), table.random_seat()
    bases, seized = tuple(base_prices(table)), opening_short_sales(table)
    return Homewood(
        first=first,
        cash={
            seat: starting_cash(table, seat) + late_bonus(table, (seat - first) % players)
            for seat in table.seats
        },
        points=table.accounts(pool=pool_size(table)),
        rate=opening_rate(table),
        ratings=[district + 1 for district in DISTRICTS],
        bases=bases,
        values=list(bases),
        owners=[FORECLOSED if home in seized else UNSOLD for home in range(len(bases))],
        renters=[0] * len(bases),
        works=[()] * len(bases),
        loans={},
        listings={},
        foreclosures=[Foreclosure(home, None, auctions_allowed(table)) for home in seized],
        escrow={},
        owned=[()] * players,
        pawns=[starting_place(table)] * players,
        hours=[employee_hours(table)] * players,
        managers=[False] * players,
        salaries_lost=[0] * players,
        arrears=[0] * players,
        materials=[()] * players,
        income=[0] * players,
        spillover=[[0] * players for _ in table.seats],
        events=table.deck("events", table.tables.events),
        fate=table.chance("fate"),
    )


@replaceable
async def ratings(city: Homewood) -> Next:
    """R16, R17: phase 1 begins the round, and rates the districts from 1 to 6."""
    city.begin_round()
    city.loans_signed = city.loans_cleared = 0
    restock_short_sales(city)
    best_first = rating_order(city)
    city.ratings = [best_first.index(district) + 1 for district in DISTRICTS]
    city.record("R17", events.Rated(tuple([city.tables.names[district] for district in best_first])))
    return income


@replaceable
def restock_short_sales(city: Homewood) -> None:
    """G18: random homes of the bank's are foreclosed, until three are in short sale or it has none left."""
    while len(city.foreclosures) < city.settings.short_sales and UNSOLD in city.owners:
        home = city.fate.choice([home for home, owner in enumerate(city.owners) if owner == UNSOLD])
        foreclose(city, home)
        city.record("G18", events.Repossessed(city.tables.homes[home]))


@replaceable
def rating_order(city: Homewood) -> list[int]:
    """G4: the district with the highest score comes first, and ties keep their order."""
    return sorted(DISTRICTS, key=lambda district: (-rating_score(city, district), city.ratings[district]))


@replaceable
async def income(city: Homewood) -> Next:
    """R4, R16, R18, R19, G17: in phase 2 a player who may quit chooses, and each collects and pays any back tax."""
    for seat in city.order:
        if may_quit(city, seat) and await Choose(seat, topics.QUIT, (False, True)):
            city.managers[seat] = True
            city.record("R4", events.Quit(seat))
        salary, rents = city.salary(seat), city.rents(seat)
        city.salaries_lost[seat] = max(0, city.salaries_lost[seat] - 1)
        city.income[seat] = salary + rents
        city.pay(BANK, seat, salary, "R19")
        city.pay(BANK, seat, rents, "R18")
        city.record("R19", events.Collected(seat, salary, rents))
        if owed := min(city.arrears[seat], city.cash[seat]):
            city.pay(seat, BANK, owed, "R36")
            city.arrears[seat] -= owed
            city.record("G17", events.BackTaxPaid(seat, owed))
    return upkeep


@replaceable
def may_quit(city: Homewood, seat: int) -> bool:
    """R4, G16: an employee may quit if their rents cover mortgages and tax with $10,000 to spare."""
    return not city.managers[seat] and city.cash_flow(seat) >= city.settings.quit_margin


@replaceable
async def upkeep(city: Homewood) -> Next:
    """R16, R20, G18: in phase 3 owners pay mortgages and then tax, and the deeds of short sales arrive."""
    for seat in city.order:
        if city.owned[seat]:
            await pay_mortgages(city, seat)
            pay_tax(city, seat)
    for home, buyer in city.escrow.items():
        city.convey(home, buyer)
        city.record("G18", events.DeedArrived(buyer, city.tables.homes[home]))
    city.escrow = {}
    city.hours = [city.full_hours(seat) for seat in city.seats]
    city.waiting, city.spoken = tuple(city.order), frozenset()
    return turn


@replaceable
async def pay_mortgages(city: Homewood, seat: int) -> None:
    """R13, G17: an owner who cannot pay every mortgage chooses, goes on paying while able, and loses the rest."""
    loans, total = city.loans, city.payments(seat)
    unpaid = [home for home in city.owned[seat] if home in loans]
    if total <= city.cash[seat]:
        if total:
            city.record("R20", events.MortgagesPaid(seat, total))
        for home in unpaid:
            pay_mortgage(city, seat, home)
        return
    while payable := [home for home in unpaid if loans[home].payment <= city.cash[seat]]:
        home = await Choose(seat, topics.MORTGAGE, payable, tuple(unpaid))
        city.record("G17", events.HomeKept(seat, city.tables.homes[home], loans[home].payment))
        pay_mortgage(city, seat, home)
        unpaid.remove(home)
    for home in unpaid:
        city.record("R13", events.Foreclosed(seat, city.tables.homes[home]))
        foreclose(city, home)


@replaceable
def pay_mortgage(city: Homewood, seat: int, home: int) -> None:
    """R20, G12: a payment brings the balance down to the exact schedule's, and the last one ends the loan."""
    city.loans[home] = loan = city.loans[home].after_a_payment()
    city.pay(seat, BANK, loan.payment, "R20")
    if loan.paid == loan.years:
        clear_loan(city, seat, home)


@replaceable
def pay_tax(city: Homewood, seat: int) -> None:
    """R20, R36, G17: an owner pays what tax they can, and owes the rest."""
    due = city.taxes(seat)
    paid = min(due, city.cash[seat])
    city.pay(seat, BANK, paid, "R36")
    city.arrears[seat] += due - paid
    city.record("R36", events.TaxPaid(seat, paid, due))


@replaceable
async def turn(city: Homewood) -> Next:
    """R16, R21, G9, G22: in phase 4 each in turn travels at will and does one thing, until all have passed for good."""
    seat = city.waiting[0]
    acts = open_acts(city, seat)
    while chosen := await Choose(seat, topics.ACTION, acts):
        if chosen.verb is not GO:
            if chosen.verb is not RENOVATE:  # Each renovation has hours of its own.
                city.hours[seat] -= action_hours(city, seat, chosen.verb)
            await ACTIONS[chosen.verb](city, seat, chosen)
            break
        hours = city.hours[seat]
        travel(city, seat, chosen.target)
        if city.hours[seat] <= 0:
            break
        acts = open_acts(city, seat)
        if city.hours[seat] >= hours:  # One free journey is enough, or a turn might never end.
            acts = [option for option in acts if option is None or option.verb is not GO]
    if chosen and city.hours[seat] > 0:
        city.waiting = (*city.waiting[1:], seat)
    else:
        city.waiting, city.hours[seat] = city.waiting[1:], 0
        city.record("G22", events.Finished(seat))
    return turn if city.waiting else bank_sales


@replaceable
async def bank_sales(city: Homewood) -> Next:
    """G14: when all have passed, each player may sell the bank any homes that it will buy."""
    for seat in city.order:
        while homes := bank_will_buy(city, seat):
            home = await Choose(seat, topics.SELL, [*homes, None])
            if home is None:
                break
            sell_to_bank(city, seat, home)
    return auctions


@replaceable
def bank_will_buy(city: Homewood, seat: int) -> list[int]:
    """G12, G14: the bank buys a home listed in an earlier round, if the sale can clear its mortgage."""
    return [
        home
        for home, listing in city.listings.items()
        if city.owners[home] == seat
        and listing.since < city.round
        and city.bank_offer(seat, home) >= city.least_price(home)
    ]


@replaceable
async def auctions(city: Homewood) -> Next:
    """R14, G18, G23: foreclosed homes are offered oldest first, and a buyer must wait for the deed."""
    if city.auctioned == len(city.foreclosures):
        city.auctioned, city.registered = 0, ()
        return event
    home, former, left = foreclosure = city.foreclosures[city.auctioned]
    city.lot = home
    bidders = [seat for seat in city.order if seat in city.registered and city.may_bid(seat, foreclosure)]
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
        city.record("G18", events.Unsold(city.tables.homes[home]))
    city.lot = None
    return auctions


@replaceable
async def short_sale(city: Homewood, home: int, bidders: list[int]) -> tuple[int, int] | None:
    """R5, G18, G23: unless someone takes their first chance, the buyer and the price are the highest sealed bid's."""
    first_comers = city.first_comers(bidders)
    city.record("R14", events.UpForShortSale(city.tables.homes[home], city.values[home]))
    for seat in filter(city.has_first_chance, first_comers):
        deal = Deal(home, first_chance_price(city, seat, home))
        if deal.price <= city.means(seat, home) and await Choose(
            seat, topics.FIRST_CHANCE, (True, False), deal
        ):
            return seat, deal.price
    able = [seat for seat in dict.fromkeys(first_comers + bidders) if city.bids(seat, home)]
    bids = await sealed_bids(
        city, able, topics.BID, amounts=lambda seat: city.bids(seat, home), may_pass=True, about=home
    )
    winner = highest_bidder(bids)
    return None if winner is None else (winner, bids[winner])


@replaceable
def first_chance_price(city: Homewood, seat: int, home: int) -> int:
    """R14, G18: a first chance at a short sale costs 70% of the home's value."""
    return city.values[home] * city.settings.first_chance // 100


@replaceable
async def event(city: Homewood) -> Next:
    """R8, R16, R28, G2, G11: a round with no new loan lowers the rate, and then phase 5 draws one event card."""
    if not city.loans_signed:
        city.rate = rate_after(city, -slow_step(city))
        city.record("R8", events.NobodyBorrowed(city.rate))
    card = city.events.draw()
    city.events.discards.append(card)
    drawn = strike(city, card)
    city.news = drawn.news
    city.record("R28", drawn)
    return victory_points


@replaceable
async def victory_points(city: Homewood) -> Next:
    """R16, R31, G2, G21: phase 6 pays each category's points from the pool, and in full even if that runs out."""
    for category, amounts in categories(city).items():
        for seat, points in awards(city, amounts).items():
            pooled = min(points, city.points["pool"])
            city.pay("pool", seat, pooled, "R31", "points")
            city.pay(BANK, seat, points - pooled, "G21", "points")
            city.record("R31", events.Scored(seat, points, category))
    return POOL if is_over(city) else ratings
