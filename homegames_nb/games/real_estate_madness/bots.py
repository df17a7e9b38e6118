"""Real Estate Madness's bots: an all-rounder, and others that each test one of the lab's questions."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...bots import Strategy
from ...engine import Allocation, Amount, Choose, Form, Subset
from ...mechanisms.haggling import Reply
from .components import BUILDING, DAY_LABOR, HEADQUARTERS, RESOURCES, SELLS, Area, Lot
from .deals import Talks, best_offer, tokens_worth
from .designs import crew_for, draw_up, revision
from .estimates import Agenda, opening_price, outlook, workers_left
from .fees import payable
from .state import (
    NO_CHANGE,
    Bundle,
    Change,
    Estate,
    Offer,
    bids_again,
    hire_cost,
    lot_price,
    regular_workers,
    unfinished_penalty,
    wage,
)
from .trading import filled_in

KINDS = {area: RESOURCES.index(resource) for area, resource in SELLS.items()}
MOST_FREE_HIRES = 3  # In a turn. Where workers cost nothing, cash would never stop the hiring.


class Sensible(Strategy):
    """Plans all that it can afford, bids and haggles for tokens, and hires or drops a room when time runs out."""

    ambition = 1.02  # The share of all that it could earn which its plan may cost, in lots of average size.
    revises = True
    last_turns = 2  # With so few turns left, it gives up on rooms that it cannot finish.
    crowding = 0.4  # What a lot is worth where it must be fought for, against one that is free.
    patience = (
        0.55  # The share of a lot's worth over its resale price that it will not pay, with lots to come.
    )
    pace = (
        0.5  # While short of cash, it builds only once its steps would take this share of its later workers.
    )
    boldness = 0.4  # The most of the way to its limit that it jumps, in a crowded market.
    greed = 0.85  # The largest share of a trade's gain that it asks for.
    content = 0.6  # What it must gain, for each dollar that a rival does, not to haggle.

    # The plan.

    def plan(self, view: Estate, decision: Subset[str]) -> list[str]:
        return draw_up(view, self.ambition)

    def card(self, view: Estate, decision: Choose[str | None]) -> str | None:
        wanted, gain, *_ = revision(view, Agenda(view, view.seat))
        so_far = view.change or NO_CHANGE
        whole = Change(
            *(tuple(dict.fromkeys(done + more)) for done, more in zip(so_far, wanted, strict=True))
        )
        if gain > 0 and payable(view, view.seat, whole):
            return next((name for name in wanted.removed + wanted.added if name in decision.options), None)
        if so_far == NO_CHANGE or payable(view, view.seat, so_far):
            return None
        begun = (room.name for room, done in view.unfinished(view.seat) if done)  # Each saves an alteration.
        return next((name for name in begun if name in decision.options), None)

    def quick_fixes(self, view: Estate, decision: Choose[int]) -> int:
        return min(payable(view, view.seat, view.change or NO_CHANGE), key=lambda bill: bill.cash).quick_fixes

    def refund(self, view: Estate, decision: Allocation) -> dict[str, int]:
        picked, left = {}, decision.most
        for resource in sorted(decision.limits, key=lambda one: -view.resale[RESOURCES.index(one)]):
            picked[resource] = min(left, decision.limits[resource])
            left -= picked[resource]
        return picked

    # Workers.

    def place(self, view: Estate, decision: Choose[Area]) -> Area:
        return (
            _best_area(self.uses(view, Agenda(view, view.seat), 0), decision.options) or decision.options[0]
        )

    def hire(self, view: Estate, decision: Choose[Area | None]) -> Area | None:
        agenda, cost = Agenda(view, view.seat), hire_cost(view, view.seat)
        if not agenda.rooms:
            return None
        if cost <= 0 and view.hires[view.seat] >= MOST_FREE_HIRES:
            return None
        uses = self.uses(view, agenda, cost)
        best = _best_area(uses, decision.options)
        return best if best and uses[best] > cost else None

    def uses(self, view: Estate, agenda: Agenda, fee: int) -> dict[Area, float]:
        """What one more worker, who costs that fee, would be worth in each area that has a use for it."""
        seat, queues = view.seat, view.queues
        pay, builders, stock = wage(view, seat), queues[BUILDING].count(seat), view.stock(seat)
        uses: dict[Area, float] = {DAY_LABOR: pay}
        ready = agenda.ready(stock._replace(cash=stock.cash - fee) if fee else stock)
        later = regular_workers(view, seat) * view.turns_left
        if len(ready) > builders:
            pressed = agenda.steps - builders > later - (view.turns_left > 0) * (1 + sum(agenda.lacks) / 3)
            if pressed:
                worth = agenda.gain / agenda.steps  # Until the last turn, a later hire could do the step.
                uses[BUILDING] = max(
                    pay + 1, min(worth, hire_cost(view, seat) + 1) if view.turns_left else worth
                )
            elif agenda.cash >= 0 or agenda.steps - builders > self.pace * later:
                uses[BUILDING] = pay + 1
        cash = stock.cash - fee - sum([step.cash for _, step in ready[:builders]])
        if view.turns_left:
            self.add_markets(view, agenda, cash + pay * queues[DAY_LABOR].count(seat), uses)
        if view.turns_left == 1 and not fee and agenda.cash + pay * queues[DAY_LABOR].count(seat) < 0:
            uses[DAY_LABOR] = max(uses[DAY_LABOR], agenda.last_gain)  # The last turn's wages come too late.
        idle = agenda.spare > workers_left(view, seat) * 0.6
        if self.revises and not fee and (idle or view.turns_left <= self.last_turns):
            self.add_headquarters(view, agenda, cash, uses)
        return uses

    def add_headquarters(self, view: Estate, agenda: Agenda, cash: int, uses: dict[Area, float]) -> None:
        """A change that it cannot yet pay for is a reason to earn."""
        wish, seat = revision(view, agenda), view.seat
        crew = crew_for(view, wish.alterers)
        missing = crew - view.crew(seat)
        if wish.cash <= cash and 0 < missing <= view.unplaced[seat]:
            uses[HEADQUARTERS] = wish.gain / missing
        elif view.turns_left and cash + wage(view, seat) * view.queues[DAY_LABOR].count(seat) < wish.cash:
            uses[DAY_LABOR] = max(uses[DAY_LABOR], wish.gain / (crew + 1))

    def add_markets(self, view: Estate, agenda: Agenda, cash: int, uses: dict[Area, float]) -> None:
        """A lot that it wants but cannot pay for makes Day Labor, which pays before the markets, as good."""
        seat = view.seat
        for area in SELLS:
            if own := view.queues[area].count(seat):
                cash -= own * (
                    1 + max([opening_price(view, lot) for lot in view.markets[area].lots], default=0)
                )
        for area, kind in KINDS.items():
            queue, lots = view.queues[area], view.markets[area].lots
            own = queue.count(seat)
            if own >= len(lots):
                continue
            lack = agenda.lacks[kind] - (own and own * max([lot.quantity for lot in lots]))
            if lack <= 0:
                continue
            gains = []
            for lot in lots:
                price = opening_price(view, lot)
                gains.append((tokens_worth(view, agenda, kind, lot.quantity, lack) - price, price))
            gains.sort()
            gain, price = gains[max(0, len(lots) - 1 - len(queue))]
            if len(queue) >= len(lots):
                gain, price = gain * self.crowding ** (1 + len(queue) - len(lots)), price + 3
            if price <= cash:
                uses[area] = gain
            elif view.unplaced[seat] > 1:
                uses[DAY_LABOR] = max(uses[DAY_LABOR], gain - 1)

    def step(self, view: Estate, decision: Choose[str | None]) -> str | None:
        ready = Agenda(view, view.seat).ready(view.stock(view.seat))
        return next((name for name, _ in ready if name in decision.options), None)

    # Bidding.

    def limit(self, view: Estate, agenda: Agenda, lot: Lot) -> float:
        """The most that it would pay for a lot, given any that it already leads."""
        kind, market = KINDS[view.market], view.markets[view.market]
        led = [
            one.quantity
            for one, bid in zip(market.lots, market.bids, strict=True)
            if bid and bid.seat == view.seat
        ]
        worth = tokens_worth(view, agenda, kind, lot.quantity, agenda.lacks[kind] - sum(led))
        premium = worth - lot.quantity * view.resale[kind]
        return worth - premium * min(self.patience, self.patience * (view.turns_left - 1) / 4)

    def lot(self, view: Estate, decision: Choose[int | None]) -> int | None:
        agenda, lots = Agenda(view, view.seat), view.markets[view.market].lots
        gains = {
            place: self.limit(view, agenda, lots[place]) - lot_price(view, lots[place], bids[0])
            for place, bids in view.legal_bids(view.seat).items()
        }
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0 else None

    def bid(self, view: Estate, decision: Amount) -> int:
        """The least allowed, unless a fight is coming. Then it jumps, but never past what its rivals could pay."""
        least, queue, market = decision.amounts[0], view.queues[view.market], view.markets[view.market]
        bidders = view.auction.bidders if view.auction else []
        purses = [view.cash[queue[worker]] for worker in bidders if queue[worker] != view.seat]
        if max(purses, default=0) <= least:
            return least
        if bids_again(view, view.seat):
            share = view.random.uniform(0, self.boldness) if len(bidders) > len(market.lots) else 0
        else:
            others_free = sum(bid is None for place, bid in enumerate(market.bids) if place != decision.about)
            share = view.random.uniform(0.4, 0.8) if len(purses) > others_free else 0.2
        if not share:
            return least
        lot = market.lots[decision.about]
        margin = self.limit(view, Agenda(view, view.seat), lot) - lot_price(view, lot, least)
        return decision.nearest(min(least + share * margin, max(purses)))

    # Trading.

    def trade(self, view: Estate, decision: Choose[int | None]) -> int | None:
        rivals = [rival for rival in decision.options if rival is not None]
        offer = best_offer(view, rivals) if view.approaches <= view.trades else None
        return offer.to if offer else None

    def offer(self, view: Estate, decision: Form) -> Mapping[str, Any] | None:
        even = best_offer(view, [decision.about])
        return even and self.asking(view, decision, even.to, even.gives, even.gets)

    def counter(self, view: Estate, decision: Form) -> Mapping[str, Any] | None:
        offer: Offer = decision.about
        return self.asking(view, decision, offer.by, offer.gets, offer.gives)

    def asking(
        self, view: Estate, form: Form, rival: int, gives: Bundle, gets: Bundle
    ) -> Mapping[str, Any] | None:
        """The form for those goods, at a price that gives it half of the gain or somewhat more."""
        talks, share = Talks(view, rival), view.random.uniform(0.5, self.greed)
        offer = talks.priced(gives, gets, share) or talks.priced(gives, gets, 0.5)
        answer = offer and filled_in(offer.gives, offer.gets)
        return answer if form.allows(answer) else None

    def reply(self, view: Estate, decision: Choose[Reply]) -> Reply:
        """It haggles for an even split, and in the end takes less unless the rival is ahead of it."""
        offer: Offer = decision.about
        talks = Talks(view, offer.by)
        own, theirs = talks.gains(offer.gets, offer.gives)
        if own <= max(0, theirs * self.content) and Reply.COUNTER in decision.options:
            even = talks.priced(offer.gets, offer.gives, 0.5)
            if even and talks.gains(even.gives, even.gets)[0] > own:
                return Reply.COUNTER
        envy = self.content / (1 if outlook(view, offer.by) > outlook(view, view.seat) else 2)
        return Reply.ACCEPT if own > max(0, theirs * envy) else Reply.REFUSE


def _best_area(uses: Mapping[Area, float], options: Sequence[Area | None]) -> Area | None:
    return max([area for area in uses if area in options], key=uses.__getitem__, default=None)


class Laborer(Sensible):
    """Plans the three rooms with the least penalties, builds none, and sends everyone to Day Labor."""

    def plan(self, view: Estate, decision: Subset[str]) -> list[str]:
        rooms = view.tables.rooms
        return sorted(rooms, key=lambda name: unfinished_penalty(view, rooms[name], 0))[: decision.least]

    def place(self, view: Estate, decision: Choose[Area]) -> Area:
        return DAY_LABOR if DAY_LABOR in decision.options else decision.options[0]

    def hire(self, view: Estate, decision: Choose[Area | None]) -> None:
        return None

    def trade(self, view: Estate, decision: Choose[int | None]) -> None:
        return None

    def reply(self, view: Estate, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE


class Modest(Sensible):
    """Plans a small house that is sure to be finished, and adds to it if there is time."""

    ambition = 0.55


class Dreamer(Sensible):
    """Plans more than it can afford, and late on drops what it cannot finish."""

    ambition = 1.35
    last_turns = 4


class Stubborn(Sensible):
    """Plays like sensible, but never sets foot in Headquarters."""

    revises = False


BOTS = {bot.__name__: bot for bot in (Sensible(), Laborer(), Modest(), Dreamer(), Stubborn())}
