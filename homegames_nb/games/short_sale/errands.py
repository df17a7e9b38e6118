"""How Short Sale's bots spend their hours."""

from typing import NamedTuple

from ...bots import Strategy
from ...engine import Choose
from .components import (
    BORROW,
    BUY,
    DISTRICTS,
    GO,
    LET,
    LIST,
    OFFER,
    REGISTER,
    RENOVATE,
    REPAY,
    SHOP,
    THE_AUCTION,
    THE_BANK,
    THE_STORE,
    Act,
    act,
)
from .dealings import purchase_step
from .estimates import cash_next_year, rounds_left
from .hours import action_hours, travel_hours
from .state import UNSOLD, Homewood, bank_price, loan_limit, renovation
from .supposing import prospects

Options = tuple[Act | None, ...]
PLENTY = 10**9  # Of slack, when no upkeep is left to pay.


class Bargain(NamedTuple):
    """A home that a bot might buy."""

    merit: float  # For each dollar of its cost in cash and hours.
    home: int
    price: int


class Errands(Strategy):
    """Answers `action` with the first errand on its list that it has the cash and the hours for."""

    deed_value = 150_000  # What one more deed counts for, beside a home's value.
    rent_years = 10  # How many years of rent it adds to that.
    hour_cost = 10_000  # What it takes an hour to cost, in dollars.
    haste = 0.3  # The share of its idle cash that it adds to that.
    whim = 0.2  # How far chance sways its liking for a district.
    cushion = 10_000  # The cash that it wants left after the next upkeep.
    pinch = 50_000  # With less than this after the next upkeep, it is short of deposits.
    markup = 1.1  # What it then wants for a home, over its value.
    fire_sale = 0.95  # The same, when it could not pay its bills.
    worth_a_trip = 30_000  # The cash that a new loan must free, to go to the Bank for it.
    spite = 1.5  # A short sale counts so many times over, since a lone rival would have it cheaply.
    renovation_share = 0.0  # It renovates before buying until it has made this many for each home.

    def action(self, view: Homewood, decision: Choose[Act | None]) -> Act | None:
        options = decision.options
        if rounds_left(view) == 1:
            return self.go_buying(view, options, PLENTY) or self.improve(view, options, PLENTY)
        if letting := self.let_here(options):
            return letting
        slack = self.slack(view)
        return (
            self.raise_cash(view, options)
            or self.go_to_let(view, options, 2)
            or (self.improve(view, options, slack) if self.is_behind_on_works(view) else None)
            or self.go_buying(view, options, slack)
            or self.go_to_let(view, options, 1)
            or self.use_spare_hours(view, options, slack)
        )

    def let_here(self, options: Options) -> Act | None:
        for option in options:
            if option is None or option.verb is GO:  # What can be done on the spot comes before the journeys.
                break
            if option.verb is LET:
                return option
        return None

    def use_spare_hours(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """An hour or two is best spent on the road to next year's homes."""
        seat = view.seat
        if view.hours[seat] >= action_hours(view, seat, BUY) or UNSOLD not in view.owners:
            return self.improve(view, options, slack) or self.pay_off(view, options)
        stock = [home for home, owner in enumerate(view.owners) if owner == UNSOLD]
        for home in sorted(stock, key=view.values.__getitem__, reverse=True):
            district = view.tables.district_of[home]
            if self.has_time(view, district, 0):
                return act(GO, district) if act(GO, district) in options else None
        return None

    def slack(self, view: Homewood) -> int:
        """What it expects to have over its cushion after the next upkeep."""
        return cash_next_year(view, view.seat) - self.cushion

    def premium(self, view: Homewood, seat: int) -> float:
        """What that owner would want for a home, over its value; or 0 if cash is of no use to them."""
        cash = cash_next_year(view, seat)
        if cash >= self.pinch or rounds_left(view) == 1:
            return 0
        return self.fire_sale if cash < self.cushion else self.markup if UNSOLD in view.owners else 0

    def is_behind_on_works(self, view: Homewood) -> bool:
        homes = view.owned[view.seat]
        target = self.renovation_share * len(homes) - 1
        return target >= 0 and sum([len(view.works[home]) for home in homes]) <= target

    def can_carry(self, view: Homewood, home: int, price: int, slack: int, *, let: bool = True) -> bool:
        """Whether it can pay now, and still meet next year's bills."""
        loan = min(price, loan_limit(view, home))
        outlay = price - loan + view.payment_on(loan) - let * view.net_rent(home)
        return outlay <= slack and price <= view.means(view.seat, home)

    def has_time(self, view: Homewood, place: int, hours: int) -> bool:
        """Whether it can get there with so many hours left."""
        return travel_hours(view, view.pawns[view.seat])[place] + hours <= view.hours[view.seat]

    def step_towards(self, view: Homewood, options: Options, place: int, wanted: Act) -> Act | None:
        """The act if it can be done here, and otherwise the journey to its place."""
        step = wanted if place == view.pawns[view.seat] else act(GO, place)
        return step if step in options else None

    def hour(self, view: Homewood) -> float:
        """What an hour costs it, in dollars: more, the more cash lies idle."""
        return self.hour_cost + self.haste * view.cash[view.seat]

    def go_buying(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Set out for the best home that it can carry, or for the Auction House if that promises more."""
        seat, auction = view.seat, self.auction_merit(view, slack)
        chores = action_hours(view, seat, BUY) + action_hours(view, seat, LET)
        for merit, home, price in sorted(self.bargains(view), reverse=True)[:5]:
            if merit < auction:
                break
            district, private = view.tables.district_of[home], view.owners[home] != UNSOLD
            price = price if private else bank_price(view, seat, home)
            let = bool(view.renters[home]) or self.has_time(view, district, chores)
            if self.can_carry(view, home, price, slack, let=let):
                wanted = act(OFFER if private and home not in view.listings else BUY, home)
                if step := self.step_towards(view, options, district, wanted):
                    return step
        return self.step_towards(view, options, THE_AUCTION, act(REGISTER)) if auction else None

    def bargains(self, view: Homewood) -> list[Bargain]:
        """The homes within its hours and its means that are for sale, or whose owners might sell."""
        seat, values, owners, bases = view.seat, view.values, view.owners, view.bases
        buying, travel = action_hours(view, seat, BUY), travel_hours(view, view.pawns[seat])
        if buying > (hours := view.hours[seat]):
            return []
        letting, hour, rivals = action_hours(view, seat, LET), self.hour(view), len(view.seats) - 1
        premiums: dict[int, float] = {}  # By owner. Each is reckoned only if a home of theirs is in reach.
        found, random = [], view.random.random
        for district in DISTRICTS:
            if travel[district] + buying > hours:
                continue
            homes = prospects(view, district, view.ratings[district], view.managers[seat])
            stake = 0.0  # Its own homes there, less the average rival's.
            for home, *_ in homes:
                if owners[home] >= 0:
                    stake += bases[home] if owners[home] == seat else -bases[home] / rivals
            lift = stake * purchase_step(view, homes[0].home) / 100
            liking, seen = 1 + self.whim * random(), None
            for home, rent, markup, lent in homes:
                owner, value = owners[home], values[home]
                merit: float = self.deed_value + value + self.rent_years * rent
                work = buying + travel[district]
                if owner == UNSOLD:
                    if value == seen:  # A twin of the last home needs no second look.
                        continue
                    seen, price, merit = value, value * markup, merit + lift
                elif owner < 0 or owner == seat:
                    continue
                elif home in view.listings:
                    price = view.listings[home].price
                else:
                    if owner not in premiums:
                        premiums[owner] = self.premium(view, owner)
                    if not premiums[owner] or (seat, home) in view.spoken or not view.offers(seat, home):
                        continue
                    price = value * (premiums[owner] + 0.1)
                if (deposit := max(0, price - value * lent)) <= view.cash[seat] + 1:
                    cost = deposit + hour * (work + letting * (not view.renters[home]))
                    found.append(Bargain(liking * merit / (cost or 1), home, int(price)))
        return found

    def auction_merit(self, view: Homewood, slack: int) -> float:
        """That of its likely share of the short sales, which score only from next year. 0 if it is too small."""
        seat, registering = view.seat, action_hours(view, view.seat, REGISTER)
        if not view.foreclosures or seat in view.registered or slack == PLENTY:
            return 0
        if not self.has_time(view, THE_AUCTION, registering):
            return 0
        merits = [
            self.deed_value + view.values[home] + self.rent_years * view.net_rent(home)
            for foreclosure in view.foreclosures
            if view.may_bid(seat, foreclosure)
            and self.can_carry(view, home := foreclosure.home, view.bids(seat, home).start, slack)
        ]
        latecomers = 0.7 if len(view.waiting) > 1 else 0
        share = 1 / (1 + len(view.registered) + latecomers)
        lots = share * len(merits)
        if lots < 0.3:
            return 0
        hours = travel_hours(view, view.pawns[seat])[THE_AUCTION] + registering
        later = 1 + lots * (1 + action_hours(view, seat, LET))  # To come away, and to go and let each.
        return (
            self.spite
            * share
            * sum(merits)
            * (1 - 1 / rounds_left(view))
            / (self.hour(view) * (hours + later))
        )

    def go_to_let(self, view: Homewood, options: Options, least: int) -> Act | None:
        """Set out for the nearest home with at least that many empty units."""
        seat, tables, renters = view.seat, view.tables, view.renters
        empty = [
            tables.district_of[home]
            for home in view.owned[seat]
            if tables.units[home] - renters[home] >= least
        ]
        if not empty:
            return None
        nearest = min(empty, key=travel_hours(view, view.pawns[seat]).__getitem__)
        journey = act(GO, nearest)
        return (
            journey
            if journey in options and self.has_time(view, nearest, action_hours(view, seat, LET))
            else None
        )

    def improve(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Put carried materials where they add most for the hours, after buying as many as it has time to use."""
        seat = view.seat
        carried, here = view.materials[seat], view.pawns[seat]
        if (here == THE_STORE or not carried) and (step := self.go_shopping(view, options, slack)):
            return step
        travel, district_of = travel_hours(view, here), view.tables.district_of
        jobs = [
            (view.bases[home] * (terms.value + terms.rent) / hours, home, work)
            for work in carried
            for terms in [renovation(view, work)]
            for home in view.owned[seat]
            if (hours := terms.hours + travel[district_of[home]]) <= view.hours[seat]
            and view.can_take(home, work)
        ]
        if not jobs:
            return None
        _, home, work = max(jobs)
        return self.step_towards(view, options, district_of[home], act(RENOVATE, home, work))

    def go_shopping(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Fetch the materials that would add most for the hours, if it can afford them."""
        seat, shopping = view.seat, action_hours(view, view.seat, SHOP)
        if not view.owned[seat] or not self.has_time(view, THE_STORE, shopping):
            return None
        carried, budget = view.materials[seat], min(slack, view.cash[seat])
        hours = view.hours[seat] - travel_hours(view, view.pawns[seat])[THE_STORE] - shopping
        hours -= min(
            travel_hours(view, THE_STORE)[view.tables.district_of[home]] for home in view.owned[seat]
        )
        hours -= sum([renovation(view, work).hours for work in carried])
        if slack != PLENTY:
            hours += view.full_hours(seat) // 2  # The work can wait for next year.
        homes = sorted(view.owned[seat], key=view.bases.__getitem__, reverse=True)
        wishes = []
        for work in range(len(view.tables.renovations)):
            terms = renovation(view, work)
            if terms.materials <= budget and terms.hours <= hours:
                takers = [home for home in homes if view.can_take(home, work)][carried.count(work) :]
                if takers:
                    gain = view.bases[takers[0]] * (terms.value + terms.rent)
                    wishes.append((gain / (terms.hours + shopping + 1), work))
        return self.step_towards(view, options, THE_STORE, act(SHOP, max(wishes)[1])) if wishes else None

    def pay_off(self, view: Homewood, options: Options) -> Act | None:
        """With cash that it has found no use for, pay off its dearest loan."""
        seat, loans = view.seat, view.loans
        if not self.has_time(view, THE_BANK, action_hours(view, seat, REPAY)):
            return None
        budget = min(view.cash[seat], cash_next_year(view, seat) - self.pinch)
        payable = [
            (loans[home].rate, home)
            for home in view.owned[seat]
            if home in loans and loans[home].balance <= budget
        ]
        return self.step_towards(view, options, THE_BANK, act(REPAY, max(payable)[1])) if payable else None

    def raise_cash(self, view: Homewood, options: Options) -> Act | None:
        """When it is short, borrow against a home, or else list the one that frees most cash for what it scores."""
        seat, values = view.seat, view.values
        homes, premium = view.owned[seat], self.premium(view, seat)
        listed = [home for home in homes if home in view.listings]
        for home in listed:
            fair = premium * values[home] <= view.listings[home].price <= (premium + 0.2) * values[home]
            if not fair and act(LIST, home) in options:
                return act(LIST, home)
        if not premium or not homes:
            return None
        if self.has_time(view, THE_BANK, action_hours(view, seat, BORROW)):
            freed, home = max([(self.freed(view, home), home) for home in homes])
            if freed >= self.worth_a_trip:
                return self.step_towards(view, options, THE_BANK, act(BORROW, home))
        if listed:
            return None
        spare = max(
            homes,
            key=lambda home: (values[home] - view.balance(home)) / (self.deed_value + values[home] or 1),
        )
        return act(LIST, spare) if act(LIST, spare) in options else None

    def freed(self, view: Homewood, home: int) -> int:
        """The cash that the largest loan on a home would bring, less what it would add to the game's payments."""
        if not view.may_borrow(home):
            return 0
        most = loan_limit(view, home)
        dearer = view.payment_on(most) - (view.loans[home].payment if home in view.loans else 0)
        return most - view.balance(home) - dearer * (rounds_left(view) - 1)
