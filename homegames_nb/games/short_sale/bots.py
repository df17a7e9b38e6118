"""Short Sale's bots: a careful investor, and others that test the lab's questions."""

from ...engine import Amount, Choose
from .components import BUY, Act
from .errands import Bargain, Errands
from .estimates import cash_next_year, rounds_left
from .hours import action_hours, travel_hours
from .loans import POINT
from .state import UNSOLD, Deal, Homewood, loan_limit, loan_rate


class Sensible(Errands):
    """Buys and lets the homes that score most for its cash and hours, and quits its job while there is room to grow."""

    working_cash = 250_000  # What it borrows so as to start next year with.
    dear_rate = 14  # Above this rate it keeps only its cushion for next year.
    bid_percent = 70  # Of a home's value, against rivals, before it adds some of its spare cash.
    bid_cash = 0.7  # The share of that cash which it spreads over a year's bids.
    homes_to_quit = 16  # How many the bank must have left.
    rival_homes = 10  # And how many more for each player who is already a manager.
    resolve: float = 0.85  # The chance that it then quits.

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        """The smallest that leaves it the deposits for this year and the next."""
        seat, (home, price) = view.seat, decision.about
        if not price:  # It came to the Bank to raise cash.
            return decision.options[-1]
        deposit = view.values[home] - loan_limit(view, home)
        purchases = view.hours[seat] // max(1, action_hours(view, seat, BUY)) + (seat in view.registered)
        left = view.cash[seat] - price - purchases * deposit
        growing = UNSOLD in view.owners and loan_rate(view, view.rate) <= self.dear_rate * POINT
        wanted = self.working_cash if growing else self.cushion
        coming = cash_next_year(view, seat) - view.cash[seat]
        for size in decision.options:
            if left + size >= max(0, wanted - coming + view.payment_on(size)):
                return size
        return decision.options[-1]

    def quit(self, view: Homewood, decision: Choose[bool]) -> bool:
        """Hours are worth a salary only while there are homes to buy, and few other managers to race for them."""
        room = view.owners.count(UNSOLD) - self.rival_homes * sum(view.managers)
        return room >= self.homes_to_quit and rounds_left(view) > 3 and view.random.random() < self.resolve

    def mortgage(self, view: Homewood, decision: Choose[int]) -> int:
        return max(
            decision.options,
            key=lambda home: (view.values[home] + self.deed_value) / max(1, view.loans[home].payment),
        )

    def asking_price(self, view: Homewood, decision: Amount) -> int | None:
        """It takes a home off the market once it no longer needs the money."""
        home = decision.about
        if not decision.amounts or not (premium := self.premium(view, view.seat)):
            return None
        return decision.nearest((premium + 0.1 * view.random.random()) * view.values[home])

    def offer(self, view: Homewood, decision: Amount) -> int:
        home = decision.about
        premium = self.premium(view, view.owners[home]) or 1
        return decision.nearest((premium + 0.1 * view.random.random()) * view.values[home])

    def reply(self, view: Homewood, decision: Choose[bool]) -> bool:
        """Cash scores nothing, so it sells only if it has a use for more."""
        deal: Deal = decision.about
        premium = self.premium(view, view.seat)
        return (
            bool(premium) and deal.price >= (premium + 0.08 * view.random.random()) * view.values[deal.home]
        )

    def sell(self, view: Homewood, decision: Choose[int | None]) -> int | None:
        """If no rival has bought, and it is still short."""
        return decision.options[0] if self.premium(view, view.seat) else None

    def first_chance(self, view: Homewood, decision: Choose[bool]) -> bool:
        deal: Deal = decision.about
        return len(view.registered) > 1 and self.can_carry(view, deal.home, deal.price, self.slack(view))

    def bid(self, view: Homewood, decision: Amount) -> int | None:
        """The least if it is alone. Otherwise more the richer it is, and varied so as not to be read."""
        home, slack, least = decision.about, self.slack(view), decision.amounts[0]
        wish = 0.0
        if len(view.registered) > 1:
            value, lots = view.values[home], len(view.foreclosures) - view.auctioned
            spare = max(0, min(slack, view.cash[view.seat])) * self.bid_cash / lots
            wish = value * (self.bid_percent + 15 * view.random.random()) / 100 + min(spare, value / 4)
        wishes = decision.nearest(wish), decision.nearest((wish + least) / 2), least
        return next((bid for bid in wishes if self.can_carry(view, home, bid, slack)), None)


class Jobholder(Sensible):
    """Plays as the careful investor does, but never quits its job."""

    advises = False
    resolve = 0


class Manager(Sensible):
    """Keeps its loans small until it can quit its job, and then quits at once."""

    working_cash = 0

    def quit(self, view: Homewood, decision: Choose[bool]) -> bool:
        return True

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        return decision.options[-1] if view.managers[view.seat] else super().loan(view, decision)


class Borrower(Sensible):
    """Takes the largest loan at any rate, buys the biggest homes and keeps no cushion."""

    deed_value = 0
    cushion = -100_000
    bid_percent = 90

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        return decision.options[-1]


class Renovator(Sensible):
    """Stops buying after every third home or so to renovate, which lifts rent and the district's rating."""

    renovation_share = 0.3


class Plunger(Borrower):
    """Borrows as the borrower does, but values homes and bids as the careful investor does."""

    advises = False
    deed_value = Sensible.deed_value
    bid_percent = Sensible.bid_percent


class Debtor(Jobholder):
    """Plays for money: only buys and lets the homes that yield most, and borrows what it lacks."""

    working_cash = 0

    def action(self, view: Homewood, decision: Choose[Act | None]) -> Act | None:
        options = decision.options
        return (
            self.let_here(options)
            or self.go_to_let(view, options, 1)
            or self.go_buying(view, options, self.slack(view))
        )

    def bargains(self, view: Homewood) -> list[Bargain]:
        travel, district_of = travel_hours(view, view.pawns[view.seat]), view.tables.district_of
        return [
            Bargain(
                view.net_rent(home) / (price + self.hour_cost * travel[district_of[home]] or 1), home, price
            )
            for _, home, price in super().bargains(view)
        ]

    def auction_merit(self, view: Homewood, slack: int) -> float:
        return 0

    def premium(self, view: Homewood, seat: int) -> float:
        return 0


class Saver(Debtor):
    """Plays for money as the debtor does, but never borrows."""

    def bargains(self, view: Homewood) -> list[Bargain]:
        return [bargain for bargain in super().bargains(view) if bargain.price <= view.cash[view.seat]]

    def loan(self, view: Homewood, decision: Choose[int]) -> int:
        return decision.options[0]


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Borrower(), Manager(), Renovator(), Jobholder(), Plunger(), Debtor(), Saver())
}
