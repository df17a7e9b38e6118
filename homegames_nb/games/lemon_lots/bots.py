"""Lemon Lots' bots: an all-rounder, and six that each overdo one thing."""

from math import ceil, inf
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, Form
from ...mechanisms.haggling import Reply
from .components import Action, Car, Move
from .estimates import DOLLAR, RIVALRY, TURN, Appraisal, earnings
from .renting import barters
from .rules import bidding_order
from .scoring import ranks, scores
from .state import (
    Bill,
    Hire,
    Lots,
    Offer,
    bid_limits,
    pay_for,
    points_for,
    rent_cap,
    stamp_copies,
    stamp_price,
)


class Sensible(Strategy):
    """Prices jobs, stamps and turns in points, bids down to its costs, and barters when both sides gain."""

    dollar = DOLLAR  # In points, while it has plenty.
    zeal = 1.0  # How much it makes of a stamp's future use.
    markup = 0.6  # The most, in points, that it asks over its guess at a rival's price.

    def appraise(self, view: Lots) -> Appraisal:
        return Appraisal(view, self.dollar)

    def winning(self, view: Lots) -> bool:
        """Whether it would win if the game ended now."""
        order = ranks(view)
        return order[view.seat] == max(order) and scores(view)[view.seat] > 0

    # The turn.

    def turn(self, view: Lots, decision: Choose[Move | None]) -> Move | None:
        worth = self.appraise(view)
        best, most = None, 0.0
        for move in decision.options:
            if move is None:
                continue
            if move.action is Action.BUY:
                gain = self.buying(view, worth, move.name)
            elif bill := view.bill_for(view.seat, move.name):
                gain = self.working(view, worth, bill)
            else:
                gain = self.bidding(view, worth, view.tables.cars[move.name])
            if gain > most:
                best, most = move, gain
        return best

    def buying(self, view: Lots, worth: Appraisal, tool: str, besides: Car | None = None) -> float:
        cost = stamp_price(view, view.seat, tool) * worth.dollar[view.seat]
        return self.zeal * worth.gain(view.seat, tool, besides) - cost

    def working(self, view: Lots, worth: Appraisal, bill: Bill) -> float:
        """The turn that the bill would take later, and the risk that there is no later."""
        if not self.within_reach(view, bill):
            return 0
        queue = len(view.bills[view.seat]) - 1
        return TURN + 0.3 + 0.4 * queue + points_for(view, view.seat, bill) * (1.05 - worth.time)

    def within_reach(self, view: Lots, bill: Bill) -> bool:
        """Whether every stamp can be had and paid for. If owners have refused, it asks again now and then."""
        cost = 0
        for tool in bill.missing:
            if view.rack[tool]:
                cost += stamp_price(view, view.seat, tool)
            elif tool in bill.refused and view.round % 4:
                return False
            else:
                cost += rent_cap(view, tool)
        return cost <= view.cash[view.seat]

    def bidding(self, view: Lots, worth: Appraisal, car: Car) -> float:
        lowest, highest = bid_limits(view, car)
        if highest > worth.spare and self.can_close(view, worth, car):
            return inf
        if lowest > worth.spare:
            return 0
        pay = pay_for(view, view.seat, Bill(car, lowest, ()))
        return max(0.01, worth.job(view.seat, car) + pay * worth.dollar[view.seat])

    def can_close(self, view: Lots, worth: Appraisal, car: Car) -> bool:
        """Whether it is winning, and can end the game on this car whatever the others do."""
        (lowest, highest), spare = bid_limits(view, car), worth.spare
        return highest > spare and (lowest > spare or not self.rivals(view)) and self.winning(view)

    def rivals(self, view: Lots) -> list[int]:
        """Those who may bid against it."""
        return [seat for seat in bidding_order(view, view.seat) if seat != view.seat]

    # Auctions.

    def break_even(self, worth: Appraisal, seat: int, car: Car) -> float:
        """The bid at which the seat would as soon not have the job."""
        fixed, share = earnings(worth.lots, seat, car.name)
        return (-worth.job(seat, car) / worth.dollar[seat] - fixed) / share

    def opening(self, view: Lots, decision: Amount) -> int:
        """About the least that a rival would take, which for any good job is the lowest bid allowed."""
        car, worth = decision.about, self.appraise(view)
        if self.can_close(view, worth, car):
            return decision.amounts[-1]
        rivals = min([self.break_even(worth, seat, car) for seat in self.rivals(view)], default=inf)
        price = max(rivals, self.break_even(worth, view.seat, car))
        price += self.markup * view.random.random() / worth.dollar[view.seat]
        if price > worth.spare / 2:
            price = min(price, worth.spare if self.winning(view) else worth.spare / 2)
        return decision.nearest(price)

    def underbid(self, view: Lots, decision: Amount) -> int | None:
        assert view.auction
        price, car, worth = view.auction.price, decision.about, self.appraise(view)
        if price > worth.spare >= decision.amounts[0]:
            return None if self.winning(view) else decision.amounts[0]
        step = decision.amounts.step
        limit = max(self.break_even(worth, view.seat, car), decision.amounts[0])
        if limit > price - step or price > worth.spare:
            return None
        if price - limit <= 10 * step:
            return decision.nearest(limit + step - 1)
        return decision.nearest((price + limit) / 2)

    # Working on a bill.

    def tool(self, view: Lots, decision: Choose[Move | None]) -> Move | None:
        """It spends its one purchase where that does most good, and rents the rest."""
        worth, seat = self.appraise(view), view.seat
        best, most = None, 0.0
        for move in decision.options:
            if move and move.action is Action.BUY:
                if view.rack[move.name] == stamp_copies(view, move.name):
                    gain = 100 + worth.future_use(seat, move.name)  # Nobody has one to rent out.
                else:
                    rent = rent_cap(view, move.name) * worth.dollar[seat]
                    gain = self.buying(view, worth, move.name, view.car) + rent
                if gain > most:
                    best, most = move, gain
        return best or next((move for move in decision.options if move and move.action is Action.RENT), None)

    def hire(self, view: Lots, decision: Choose[Hire | None]) -> Hire | None:
        hires = [hire for hire in decision.options if hire]
        worth, takes = self.appraise(view), [hire for hire in hires if not hire.counter]
        best = min(takes, key=lambda hire: view.quotes[hire.owner] or 0, default=None)
        most = -inf if best is None else -(view.quotes[best.owner] or 0) * worth.dollar[view.seat]
        for hire in hires:
            if hire.counter and (gain := self.best_offer(view, worth, hire.owner)[0]) > most:
                best, most = hire, gain
        return best

    def counter(self, view: Lots, decision: Form) -> dict[str, Any] | None:
        _, offer = self.best_offer(view, self.appraise(view), decision.about)
        return {"barter": offer.barter, "cash": offer.cash} if offer else None

    def best_offer(self, view: Lots, worth: Appraisal, owner: int) -> tuple[float, Offer | None]:
        """Of the offers that the owner should just accept, the best for the renter, and what it gains."""
        tool, quote = view.wanted or "", view.quotes[owner]
        means, needed = min(view.cash[view.seat], rent_cap(view, tool)), self.holding_out(view, worth, owner)
        my_dollar, their_dollar = worth.dollar[view.seat], worth.dollar[owner]
        best, most, step = None, -inf, view.increment
        for barter in (None, *barters(view, view.seat, owner)):
            mine, theirs = worth.in_kind(owner, tool, barter)
            short = (needed - theirs + RIVALRY * mine) / their_dollar
            cash = max(0, step * ceil(short / step - 1e-6))
            if cash <= means and (barter or quote is None or cash < quote):
                gain = mine - RIVALRY * theirs - cash * my_dollar
                if gain > most:
                    best, most = Offer(owner, cash, barter), gain
        return most, best

    # Owning a tool.

    def quote(self, view: Lots, decision: Amount) -> int | None:
        """All that the rules allow, unless there is a second owner to undercut."""
        tool, cap = decision.about, decision.amounts[-1]
        if decision.may_pass and self.refuses(view, tool):
            return None
        rivals = [quote for quote in view.quotes.values() if quote is not None]
        if rivals:
            cap = min(rivals) - decision.amounts.step
        elif not view.quotes and len(view.owners(tool, view.active)) > 1:
            cap = int(cap * (0.7 + 0.35 * view.random.random()))
        return decision.nearest(min(cap, view.cash[view.active]))

    def refuses(self, view: Lots, tool: str) -> bool:
        """It blocks a car that would put the renter in the lead, unless the stamp can be had elsewhere."""
        if view.rack[tool] or any(quote is not None for quote in view.quotes.values()):
            return False
        standing = scores(view)
        return standing[view.active] + self.at_stake(view) > max(standing)

    def at_stake(self, view: Lots) -> int:
        """The points of the bill that is being worked on."""
        bill = view.car and view.bill_for(view.active, view.car.name)
        assert bill
        return points_for(view, view.active, bill)

    def holding_out(self, view: Lots, worth: Appraisal, owner: int) -> float:
        """What an owner expects from refusing a counter-offer."""
        quote, quotes = view.quotes[owner], [one for one in view.quotes.values() if one is not None]
        if not quotes:
            return RIVALRY * self.at_stake(view)
        cheapest = quote == min(quotes) <= view.cash[view.active]
        return min(quotes) * worth.dollar[owner] * (1 if cheapest else 0.75)

    def reply(self, view: Lots, decision: Choose[Reply]) -> Reply:
        worth = self.appraise(view)
        gain = worth.to_owner(view.wanted or "", decision.about) - self.holding_out(view, worth, view.seat)
        return Reply.ACCEPT if gain > -1e-6 else Reply.REFUSE


class Lowballer(Sensible):
    """Never asks more than the lowest bid allowed, since cash does not score."""

    def opening(self, view: Lots, decision: Amount) -> int:
        return decision.amounts[0]

    def underbid(self, view: Lots, decision: Amount) -> int | None:
        return None if super().underbid(view, decision) is None else decision.amounts[0]


class Trader(Sensible):
    """Runs its garage for profit: it opens at the tools' value and a margin, and counts $100 as a point."""

    dollar = 0.01

    def opening(self, view: Lots, decision: Amount) -> int:
        parts = sum(view.tables.tools[tool].value for tool in decision.about.tools)
        return max(super().opening(view, decision), decision.nearest(min(1.25 * parts, view.spare)))


class Hoarder(Sensible):
    """Opens by buying both stamps of the most needed tool, then charges all it can, or refuses if it may."""

    def buying(self, view: Lots, worth: Appraisal, tool: str, besides: Car | None = None) -> float:
        held = view.stamps[view.seat]
        if len(set(held)) == len(held) and view.rack[tool] + held.count(tool) == stamp_copies(view, tool):
            return 100 + len(view.tables.partners[tool])
        return super().buying(view, worth, tool, besides)

    def refuses(self, view: Lots, tool: str) -> bool:
        return self.has_cornered(view, tool) or super().refuses(view, tool)

    def reply(self, view: Lots, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE if self.has_cornered(view, view.wanted or "") else super().reply(view, decision)

    def has_cornered(self, view: Lots, tool: str) -> bool:
        return view.stamps[view.seat].count(tool) == stamp_copies(view, tool)


class Closer(Sensible):
    """While it leads, opens at the top price on the car that rivals least want, to empty the wallet."""

    def bidding(self, view: Lots, worth: Appraisal, car: Car) -> float:
        if not self.winning(view) or self.can_close(view, worth, car):
            return super().bidding(view, worth, car)
        undercuts = [self.break_even(worth, seat, car) for seat in self.rivals(view)]
        drain = min([bid_limits(view, car)[1], *undercuts])
        return super().bidding(view, worth, car) + 0.01 * max(0, drain)

    def opening(self, view: Lots, decision: Amount) -> int:
        return decision.amounts[-1] if self.winning(view) else super().opening(view, decision)


class Renter(Sensible):
    """Buys a stamp only when nobody has one to rent out."""

    def buying(self, view: Lots, worth: Appraisal, tool: str, besides: Car | None = None) -> float:
        return -inf


class Collector(Sensible):
    """Spends its early turns buying stamps, to repair cars the moment it wins them."""

    zeal = 6.0


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Lowballer(), Trader(), Hoarder(), Closer(), Renter(), Collector())
}
