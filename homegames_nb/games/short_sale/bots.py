"""Short Sale's bots: a careful investor, and others that test the lab's questions."""

from ...bots import Strategy
from ...engine import Amount, Choose
from .actions import act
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
)
from .estimates import cash_next_year, rounds_left
from .loans import POINT
from .state import HOURS, UNSOLD, Deal, Homewood, bank_price, loan_limit

Options = tuple[Act | None, ...]


class Sensible(Strategy):
    """Buys and lets the homes that score most for their price, and borrows no more than it can carry."""

    deed_value = 150_000  # What one more deed counts for, beside a home's value.
    rent_years = 10  # How many years of rent it adds to that.
    hour_cost = 25_000  # What it takes an hour to cost, in dollars.
    haste = 0.3  # The share of its idle cash that it adds to that.
    cushion = 40_000  # The cash that it wants left after the next upkeep.
    dear_rate = 14  # Above this rate it borrows only what it must.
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
            or (None if last else self.go_to_auction(view, options, slack) or self.go_to_let(view, 2))
            or (self.improve(view, options, slack) if self.is_behind_on_works(view) else None)
            or self.go_buying(view, options, slack)
            or (None if last else self.go_to_let(view, 1))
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
        return (
            price - loan <= view.cash[view.seat]
            and price - loan + view.payment_on(loan) - view.net_rent(home) <= slack
        )

    def step_towards(self, view: Homewood, options: Options, place: int, wanted: Act) -> Act | None:
        """The act if it can be done here, and otherwise the journey to its place."""
        step = wanted if place == view.pawns[view.seat] else act(GO, place)
        return step if step in options else None

    def go_buying(self, view: Homewood, options: Options, slack: int) -> Act | None:
        if view.hours[view.seat] < HOURS[BUY]:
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
        seat, tables, values, owners, listings = (
            view.seat,
            view.tables,
            view.values,
            view.owners,
            view.listings,
        )
        spare, travel = view.hours[seat] - HOURS[BUY], tables.travel[view.pawns[seat]]
        most = view.cash[seat] * 100 / max(1, 100 - view.settings.loan_percent - 5 * view.managers[seat])
        hour = self.hour_cost + self.haste * view.cash[seat]
        years, found = self.rent_years * view.settings.rent_multiplier, []
        for district in DISTRICTS:
            if travel[district] > spare:
                continue
            seen = 0
            for home in tables.lots[district]:
                if owners[home] == UNSOLD:
                    price = values[home]
                elif home in listings and owners[home] != seat and (seat, home) not in view.spoken:
                    price = listings[home].price
                else:
                    continue
                if price != seen and price <= most:  # A twin of the last home needs no second look.
                    seen, units = price, tables.units[home]
                    rent = tables.rents[view.column(district)][units] * units
                    merit = self.deed_value + values[home] + years * rent
                    found.append((merit / (price + hour * (4 + travel[district])), home))
        return found

    def go_to_let(self, view: Homewood, least: int) -> Act | None:
        """Set out for the nearest home with at least that many empty units."""
        seat, tables, renters = view.seat, view.tables, view.renters
        empty = [
            tables.district_of[home]
            for home in view.owned[seat]
            if tables.units[home] - renters[home] >= least
        ]
        if not empty:
            return None
        travel = tables.travel[view.pawns[seat]]
        nearest = min(empty, key=travel.__getitem__)
        return act(GO, nearest) if 0 < travel[nearest] < view.hours[seat] else None

    def go_to_auction(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Register if its share of the short sales repays the hours, or the bank has nothing left."""
        seat = view.seat
        if len(view.foreclosures) <= len(view.registered) or seat in view.registered:
            return None
        if view.tables.travel[view.pawns[seat]][THE_AUCTION] + HOURS[REGISTER] > view.hours[seat]:
            return None
        homes = [one.home for one in view.foreclosures if one.former != seat]
        within_reach = [
            home for home in homes if self.can_carry(view, home, view.bids(seat, home).start, slack)
        ]
        share = sum([view.values[home] for home in within_reach]) / (1 + len(view.registered)) ** 2
        if not share or (share < self.bargain and UNSOLD in view.owners):
            return None
        return self.step_towards(view, options, THE_AUCTION, act(REGISTER))

    def improve(self, view: Homewood, options: Options, slack: int) -> Act | None:
        """Put carried materials into its dearest home that can take them, or else fetch more."""
        seat, tables, hours = view.seat, view.tables, view.hours[view.seat]
        travel = tables.travel[view.pawns[seat]]
        homes = sorted(view.owned[seat], key=view.bases.__getitem__, reverse=True)
        for work in view.materials[seat]:
            for home in homes:
                district = tables.district_of[home]
                if travel[district] + tables.renovations[work].hours <= hours and view.can_take(home, work):
                    return self.step_towards(view, options, district, act(RENOVATE, home, work))
        if view.materials[seat] or not homes or travel[THE_STORE] >= hours:
            return None
        budget = min(slack, view.cash[seat])
        works = [
            (one.rent + one.value, work)
            for work, one in enumerate(tables.renovations)
            if one.materials <= budget and view.can_take(homes[0], work)
        ]
        return self.step_towards(view, options, THE_STORE, act(SHOP, max(works)[1])) if works else None

    def refinance(self, view: Homewood, options: Options) -> Act | None:
        """With cash that it has found no use for, pay off its dearest loan."""
        seat, loans = view.seat, view.loans
        if view.tables.travel[view.pawns[seat]][THE_BANK] >= view.hours[seat]:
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
        if view.rate <= self.dear_rate * POINT or rounds_left(view) <= 2:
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
            key=lambda home: (view.values[home] + self.deed_value) / view.loans[home].payment,
        )

    def asking_price(self, view: Homewood, decision: Amount) -> int:
        return decision.nearest(1.05 * view.values[decision.about])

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
    dear_rate = 100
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
