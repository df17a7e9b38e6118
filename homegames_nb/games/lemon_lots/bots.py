"""Lemon Lots' bots: an all-rounder, and seven that each overdo one thing."""

from math import ceil, inf
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, Form
from ...mechanisms.haggling import Reply
from .components import Action, Car, Move
from .estimates import DOLLAR, RIVALRY, STUCK, TURN, Appraisal
from .renting import barters
from .rules import bidding_order
from .scoring import ranks, scores
from .state import (
    Bill,
    Hire,
    Lots,
    Offer,
    bid_limits,
    rent_cap,
    stamp_copies,
    stamp_price,
)


class Sensible(Strategy):
    """Bids down to its costs, corners a tool when that pays, holds up a leader, and barters when both gain."""

    dollar = DOLLAR  # In points, while it has plenty.
    zeal = 1.0  # How much it makes of a stamp's future use.
    markup = 3.0  # The most, in points, that it opens at over its guess at a rival's price.
    nerve = 1.0  # The most that it bids under its costs, as a share of the way down to the leader's.
    grudge = 0.6  # How much a point counts against it when it puts a rival in the lead.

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
        if best and best.action is Action.BUY:  # The same purchase can be made at work, with rentals besides.
            for bill in view.bills[view.seat]:
                if (
                    best.name in bill.missing
                    and (work := Move(Action.WORK, bill.car.name)) in decision.options
                ):
                    return work
        return best

    def buying(self, view: Lots, worth: Appraisal, tool: str, besides: Car | None = None) -> float:
        cost = stamp_price(view, view.seat, tool) * worth.dollar[view.seat]
        gain = worth.gain(view.seat, tool, besides)
        if view.rack[tool] == 1 and tool not in view.stamps[view.seat]:  # A rival could corner it.
            gain += RIVALRY * worth.corner(view.seat, tool)
        return self.zeal * gain - cost

    def working(self, view: Lots, worth: Appraisal, bill: Bill) -> float:
        """The turn that the bill would take later, and the risk that there is no later."""
        gain = worth.profit(view.seat, bill)
        if gain < -STUCK * worth.time or not self.within_reach(view, bill):
            return 0
        queue = len(view.bills[view.seat]) - 1
        return TURN + 0.3 + 0.4 * queue + gain * (1.05 - worth.time)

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
        price, rival = self.competition(view, worth, car, self.rivals(view))
        job = worth.job(view.seat, car).at(max(lowest, min(price, highest, worth.spare)))
        return max(0.01, job, 0 if rival is None else worth.letting(view.seat, car, rival))

    def can_close(self, view: Lots, worth: Appraisal, car: Car) -> bool:
        """Whether it is winning, and can end the game on this car whatever the others do."""
        (lowest, highest), spare = bid_limits(view, car), worth.spare
        return highest > spare and (lowest > spare or not self.rivals(view)) and self.winning(view)

    def rivals(self, view: Lots) -> list[int]:
        """Those who may bid against it."""
        return [seat for seat in bidding_order(view, view.seat) if seat != view.seat]

    # Auctions.

    def competition(
        self, view: Lots, worth: Appraisal, car: Car, rivals: list[int]
    ) -> tuple[float, int | None]:
        """Its guess at the least that any of them would take, and who would."""
        return min([(worth.break_even(seat, car, view.seat), seat) for seat in rivals], default=(inf, None))

    def opening(self, view: Lots, decision: Amount) -> int:
        """High, since it can come down later, unless a rival would go straight to the lowest bid allowed."""
        car, worth = decision.about, self.appraise(view)
        if self.can_close(view, worth, car):
            return decision.amounts[-1]
        price, rival = self.competition(view, worth, car, self.rivals(view))
        price = max(price, worth.break_even(view.seat, car, rival))
        if price > decision.amounts[0]:
            price += self.markup * view.random.random() / worth.dollar[view.seat]
        return decision.nearest(min(price, decision.amounts[-1] if self.winning(view) else worth.spare))

    def underbid(self, view: Lots, decision: Amount) -> int | None:
        """Most of the way to where the bidding should stop. It may go under its costs, to squeeze a cheaper rival."""
        assert view.auction
        price, car, worth = view.auction.price, decision.about, self.appraise(view)
        lowest, step = decision.amounts[0], decision.amounts.step
        highest = min(decision.amounts[-1], worth.spare)
        leader = view.auction.leader
        assert leader is not None
        limit = worth.break_even(view.seat, car, leader)
        squeeze = max(0, limit - worth.break_even(leader, car, view.seat))
        limit = max(lowest, limit - self.nerve * view.random.random() * squeeze)
        if price > worth.spare:  # The game ends unless someone goes lower.
            if self.winning(view) or highest < lowest:
                return None
            limit = min(limit, highest)
        if limit > highest:
            return None
        rivals = [seat for seat in view.auction.bidders if seat != view.seat]
        target = max(limit, min(highest, self.competition(view, worth, car, rivals)[0]))
        room = highest - target
        return decision.nearest(target + (room * view.random.random() / 2 if room > 8 * step else 0))

    # Working on a bill.

    def tool(self, view: Lots, decision: Choose[Move | None]) -> Move | None:
        """It spends its one purchase where that does most good, and rents what it does not mean to buy next turn."""
        worth, seat = self.appraise(view), view.seat
        best, most = None, 0.0
        for move in decision.options:
            if move and move.action is Action.BUY:
                if view.rack[move.name] == stamp_copies(view, move.name):
                    gain = 100 + worth.future_use(seat, move.name)  # Nobody has one to rent out.
                else:
                    rent = worth.rent(move.name) * worth.dollar[seat]
                    gain = self.buying(view, worth, move.name, view.car) + rent
                if gain > most:
                    best, most = move, gain
        if best:
            return best
        for move in decision.options:
            if move and move.action is Action.RENT and not self.means_to_buy(view, worth, move.name):
                return move
        return None

    def means_to_buy(self, view: Lots, worth: Appraisal, tool: str) -> bool:
        return view.can_buy(view.seat, tool) and self.buying(view, worth, tool, view.car) > TURN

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
            if cash and barter and not barter.car and worth.caps[barter.tool] >= worth.caps[tool]:
                continue  # It never adds cash to a dearer stamp.
            if cash <= means and (barter or quote is None or cash < quote):
                gain = mine - RIVALRY * theirs - cash * my_dollar
                if gain > most:
                    best, most = Offer(owner, cash, barter), gain
        return most, best

    # Owning a tool.

    def quote(self, view: Lots, decision: Amount) -> int | None:
        """All that the rules allow, or near it, unless there is a second owner to undercut."""
        tool, cap = decision.about, decision.amounts[-1]
        if decision.may_pass and self.refuses(view, tool):
            return None
        rivals = [quote for quote in view.quotes.values() if quote is not None]
        if rivals:
            cap = min(rivals) - decision.amounts.step
        elif not view.quotes and len(view.owners(tool, view.active)) > 1:
            cap = int(cap * (0.85 + 0.35 * view.random.random()))
        return decision.nearest(min(cap, view.cash[view.active]))

    def refuses(self, view: Lots, tool: str) -> bool:
        """It holds a car up when that is worth more than the rent, unless the stamp can be had elsewhere."""
        worth = self.appraise(view)
        if worth.cornered.get(tool) != view.seat:
            return False
        return self.hold_up(view, worth, view.seat) > worth.caps[tool] * worth.dollar[view.seat]

    def hold_up(self, view: Lots, worth: Appraisal, owner: int) -> float:
        """What an owner gains by blocking the bill in hand, which is most if it would put the renter ahead."""
        renter, standing = view.active, scores(view)
        bill = view.car and view.bill_for(renter, view.car.name)
        assert bill
        gain = worth.profit(renter, bill)
        leads = standing[renter] + gain > max(standing)
        return (gain + STUCK * worth.time) * (self.grudge if leads else RIVALRY / 2)

    def holding_out(self, view: Lots, worth: Appraisal, owner: int, pride: float = 0.75) -> float:
        """What an owner wants for a counter-offer. One who was undercut wants a share, `pride`, of the lower quote."""
        quote, quotes = view.quotes[owner], [one for one in view.quotes.values() if one is not None]
        if not quotes:
            return self.hold_up(view, worth, owner)
        cheapest = quote == min(quotes) <= view.cash[view.active]
        return min(quotes) * worth.dollar[owner] * (1 if cheapest else pride)

    def reply(self, view: Lots, decision: Choose[Reply]) -> Reply:
        """Its pride varies, so that a renter cannot know how little it would take."""
        worth, pride = self.appraise(view), 0.5 + 0.35 * view.random.random()
        gain = worth.to_owner(view.wanted or "", decision.about) - self.holding_out(
            view, worth, view.seat, pride
        )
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


class Obliging(Sensible):
    """Never buys the twin of a stamp that it owns, and never refuses to rent."""

    advises = False

    def buying(self, view: Lots, worth: Appraisal, tool: str, besides: Car | None = None) -> float:
        return -inf if tool in view.stamps[view.seat] else super().buying(view, worth, tool, besides)

    def refuses(self, view: Lots, tool: str) -> bool:
        return False


class Closer(Sensible):
    """While it leads, opens at the top price on the car that rivals least want, to empty the wallet."""

    def bidding(self, view: Lots, worth: Appraisal, car: Car) -> float:
        if not self.winning(view) or self.can_close(view, worth, car):
            return super().bidding(view, worth, car)
        drain = min(bid_limits(view, car)[1], self.competition(view, worth, car, self.rivals(view))[0])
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
    for bot in (Sensible(), Lowballer(), Trader(), Hoarder(), Obliging(), Closer(), Renter(), Collector())
}
