"""Short Sale's bots: a careful investor, and others that test the lab's questions."""

from math import inf

from ...bots import Strategy
from ...engine import Amount, Choose
from .components import (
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
from .estimates import cash_next_year, rounds_left
from .hours import action_hours, has_hours, travel_hours
from .loans import POINT
from .state import UNSOLD, Deal, Homewood, bank_price, loan_limit, loan_rate, renovation
from .supposing import prospects

Options = tuple[Act | None, ...]


class Sensible(Strategy):
    """Buys and lets the homes that score most for their price, and borrows no more than it can carry."""

    deed_value = 150_000  # What one more deed counts for, beside a home's value.
    rent_years = 10  # How many years of rent it adds to that.
    hour_cost = 25_000  # What it takes an hour to cost, in dollars.
    haste = 0.3  # The share of its idle cash that it adds to that.
    stretch = 5  # As a manager, it looks at homes as if their deposits were this many points smaller.
    cushion = 40_000  # The cash that it wants left after the next upkeep.
    dear_rate: float = 14  # Above this rate it borrows only what it must.
    bid_percent = 80  # Of a home's value, against rivals.
    renovation_share = 0.0  # It renovates before buying until it has made this many for each home.
    bargain = 500_000  # The value of short sales that it must expect to win, to give up the hours.

    def action(self, view: Homewood, decision: Choose[Act | None]) -> Act | None:
        options, last = decision.options, rounds_left(view) == 1
        if not last:
            for option in options:
                if option is None or option.verb is GO:
                    break
                if option.verb is LET:
                    return option
        slack = 10**9 if last else self.slack(view)
        return (
            (self.raise_cash(view, options) if slack < -self.cushion else None)
            or (
                None if last else self.go_to_auction(view, options, slack) or self.go_to_let(view, options, 2)
            )
            or (self.improve(view, options, slack) if self.is_behind_on_works(view) else None)
            or self.go_buying(view, options, slack)
            or (None if last else self.go_to_let(view, options, 1))
            or self.improve(view, options, slack)
            or (None if last else self.refinance(view, options))
        )

    def slack(self, view: Homewood) -> int:
        """What it expects to have over its cushion after the next upkeep."""
        return cash_next_year(view, view.seat) - self.cushion

    def is_behind_on_works(self, view: Homewood) -> bool:
        homes = view.owned[view.seat]
        target = self.renovation_share * len(homes) - 1
        return target >= 0 and sum([len(view.works[home]) for home in homes]) <= target

    def can_carry(self, view: Homewood, home: int, price: int, slack: int) -> bool:
        """Whether it can pay now, and still meet next year's bills."""
        loan = min(price, loan_limit(view, home))
        outlay = price - loan + view.payment_on(loan) - view.net_rent(home)
        return outlay <= slack and price <= view.means(view.seat, home)

    def has_time(self, view: Homewood, place: int, hours: int) -> bool:
        """Whether it can get there with so many hours left."""
        return travel_hours(view, view.pawns[view.seat])[place] + hours <= view.hours[view.seat]

    def step_towards(self, view: Homewood, options: Options, place: int, wanted: Act) -> Act | None:
        """The act if it can be done here, and otherwise the journey to its place."""
        step = wanted if place == view.pawns[view.seat] else act(GO, place)
        return step if step in options else None

    def go_buying(self, view: Homewood, options: Options, slack: int) -> Act | None:
        if not has_hours(view, view.seat, BUY):
            return None
        for _, home in sorted(self.bargains(view), reverse=True)[:4]:
            private, value = view.owners[home] != UNSOLD, view.values[home]
            price = view.listings[home].price if private else bank_price(view, view.seat, home)
            if self.can_carry(view, home, price, slack) and not (private and price > 1.15 * value):
                wanted = act(OFFER if private and price > value else BUY, home)
                if step := self.step_towards(view, options, view.tables.district_of[home], wanted):
                    return step
        return None

    def bargains(self, view: Homewood) -> list[tuple[float, int]]:
        """The homes for sale within its hours and its means, each after its merit for a dollar."""
        seat, values, owners, listings = view.seat, view.values, view.owners, view.listings
        buying, travel = action_hours(view, seat, BUY), travel_hours(view, view.pawns[seat])
        chores = buying + action_hours(view, seat, LET) + 1  # With an hour to move on.
        cash, stretch = view.cash[seat], self.stretch * view.managers[seat]
        hour, found = self.hour_cost + self.haste * cash, []
        for district in DISTRICTS:
            if travel[district] + buying > view.hours[seat]:
                continue
            seen, trouble = None, hour * (chores + travel[district])
            for home, rent, markup, deposit in prospects(view, district, view.ratings[district]):
                if owners[home] == UNSOLD:
                    price = values[home] * markup
                elif home in listings and owners[home] != seat and (seat, home) not in view.spoken:
                    price = listings[home].price
                else:
                    continue
                # A twin of the last home needs no second look.
                if price != seen and price * (deposit - stretch if deposit > stretch else 1) <= 100 * cash:
                    seen, merit = price, self.deed_value + values[home] + self.rent_years * rent
                    found.append((merit / (price + trouble or 1), home))
        return found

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

    def go_to_auction(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Register if its share of the short sales repays the hours, or the bank has nothing left."""
        seat = view.seat
        if len(view.foreclosures) <= len(view.registered) or seat in view.registered:
            return None
        if not self.has_time(view, THE_AUCTION, action_hours(view, seat, REGISTER)):
            return None
        homes = [foreclosure.home for foreclosure in view.foreclosures if view.may_bid(seat, foreclosure)]
        within_reach = [
            home for home in homes if self.can_carry(view, home, view.bids(seat, home).start, slack)
        ]
        share = sum([view.values[home] for home in within_reach]) / (1 + len(view.registered)) ** 2
        if not share or (share < self.bargain and UNSOLD in view.owners):
            return None
        return self.step_towards(view, options, THE_AUCTION, act(REGISTER))

    def improve(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Put carried materials into its dearest home that can take them, or else fetch more."""
        seat = view.seat
        homes = sorted(view.owned[seat], key=view.bases.__getitem__, reverse=True)
        for work in view.materials[seat]:
            hours = renovation(view, work).hours
            for home in homes:
                district = view.tables.district_of[home]
                if self.has_time(view, district, hours) and view.can_take(home, work):
                    return self.step_towards(view, options, district, act(RENOVATE, home, work))
        if (
            view.materials[seat]
            or not homes
            or not self.has_time(view, THE_STORE, action_hours(view, seat, SHOP))
        ):
            return None
        budget = min(slack, view.cash[seat])
        works = [
            (terms.rent + terms.value, work)
            for work in range(len(view.tables.renovations))
            if (terms := renovation(view, work)).materials <= budget and view.can_take(homes[0], work)
        ]
        return self.step_towards(view, options, THE_STORE, act(SHOP, max(works)[1])) if works else None

    def refinance(self, view: Homewood, options: Options) -> Act | None:
        """With cash that it has found no use for, pay off its dearest loan."""
        seat, loans = view.seat, view.loans
        if not self.has_time(view, THE_BANK, action_hours(view, seat, REPAY)):
            return None
        budget = view.cash[seat] - self.cushion
        payable = [
            (loans[home].rate, home)
            for home in view.owned[seat]
            if home in loans and loans[home].balance <= budget
        ]
        return self.step_towards(view, options, THE_BANK, act(REPAY, max(payable)[1])) if payable else None

    def raise_cash(self, view: Homewood, options: Options) -> Act | None:
        """Facing default, put the home that drains it most on the market."""
        homes = view.owned[view.seat]
        if not homes or any(home in view.listings for home in homes):
            return None
        worst = min(
            homes,
            key=lambda home: view.net_rent(home) - (view.loans[home].payment if home in view.loans else 0),
        )
        return act(LIST, worst) if act(LIST, worst) in options else None

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        """The largest while money is cheap, and otherwise the smallest that leaves its cushion whole."""
        if loan_rate(view, view.rate) <= self.dear_rate * POINT or rounds_left(view) <= 2:
            return decision.options[-1]
        home, price = decision.about
        room = self.slack(view) + view.net_rent(home) - price
        return next(
            (size for size in decision.options if room + size >= view.payment_on(size)), decision.options[-1]
        )

    def quit(self, view: Homewood, decision: Choose[bool]) -> bool:
        return False

    def mortgage(self, view: Homewood, decision: Choose[int]) -> int:
        return max(
            decision.options,
            key=lambda home: (view.values[home] + self.deed_value) / max(1, view.loans[home].payment),
        )

    def asking_price(self, view: Homewood, decision: Amount) -> int | None:
        return decision.nearest(1.05 * view.values[decision.about]) if decision.amounts else None

    def offer(self, view: Homewood, decision: Amount) -> int:
        return decision.nearest(0.97 * view.values[decision.about])

    def reply(self, view: Homewood, decision: Choose[bool]) -> bool:
        """In need, it takes anything that beats the bank."""
        deal: Deal = decision.about
        return deal.price > (
            view.bank_offer(view.seat, deal.home) if self.slack(view) < 0 else view.values[deal.home]
        )

    def sell(self, view: Homewood, decision: Choose[int | None]) -> int | None:
        return decision.options[0] if rounds_left(view) > 1 and self.slack(view) < -self.cushion else None

    def first_chance(self, view: Homewood, decision: Choose[bool]) -> bool:
        deal: Deal = decision.about
        return len(view.registered) > 1 and self.can_carry(view, deal.home, deal.price, self.slack(view))

    def bid(self, view: Homewood, decision: Amount) -> int | None:
        """The least if it is alone, and otherwise up to its share of the value, varied so as not to be read."""
        home, slack = decision.about, self.slack(view)
        share = self.bid_percent - 10 * view.random.random() if len(view.registered) > 1 else 0
        wishes = decision.nearest(view.values[home] * share / 100), decision.amounts[0]
        return next((bid for bid in wishes if self.can_carry(view, home, bid, slack)), None)


class Borrower(Sensible):
    """Takes the largest loan at any rate, buys the biggest homes and keeps no cushion."""

    deed_value = 0
    cushion = -100_000
    dear_rate = inf
    bid_percent = 95

    def raise_cash(self, view: Homewood, options: Options) -> Act | None:
        return None


class Manager(Sensible):
    """Borrows only what a home's rent will carry until it can quit its job, and then quits at once."""

    rent_years = 30

    def quit(self, view: Homewood, decision: Choose[bool]) -> bool:
        return True

    def can_carry(self, view: Homewood, home: int, price: int, slack: int) -> bool:
        lacking = max(0, price - view.cash[view.seat])
        thrifty = view.managers[view.seat] or view.payment_on(lacking) <= view.net_rent(home)
        return thrifty and super().can_carry(view, home, price, slack)

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        return super().loan(view, decision) if view.managers[view.seat] else decision.options[0]


class Renovator(Sensible):
    """Stops buying after every third home or so to renovate, which lifts rent and the district's rating."""

    renovation_share = 0.3


class Jobholder(Sensible):
    """Picks and finances homes as the manager does after quitting, but keeps its job."""

    advises = False
    rent_years = Manager.rent_years


class Plunger(Borrower):
    """Borrows as the borrower does, but values homes and bids as the careful investor does."""

    advises = False
    deed_value = Sensible.deed_value
    bid_percent = Sensible.bid_percent


BOTS = {bot.__name__: bot for bot in (Sensible(), Borrower(), Manager(), Renovator(), Jobholder(), Plunger())}
