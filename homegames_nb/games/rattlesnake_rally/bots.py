"""Rattlesnake Rally's bots: an all-rounder, and three that each test one of the lab's questions."""

from math import ceil, inf
from typing import Any

from ...bots import Strategy
from ...engine import Choose, Form, Subset, add_up
from ...mechanisms.haggling import Reply
from .components import Part, Pick
from .crowds import MOST_CARDS, crowd, prize_for_speed, prospect, terms_of
from .estimates import RUNGS, Appraisal, appraise
from .shack import filled_in
from .state import Offer, Rally, mechanic_price, push_time, shack_price, trade_limit
from .topics import Shelf


class Sensible(Strategy):
    """Guesses where its rivals will drive, weighs flags against parts, and takes any deal that beats the shack."""

    thrift = 0.9  # The flags that it expects of a part kept for a later leg.
    dollar = 0.17  # And of a dollar that it has time to spend.
    budget = 9  # The dollars that it expects to spend after a leg.
    pace = 1.65  # The flags that it expects the leader to gain on a branch.
    patience = 0.7  # How much the rest of this leg counts against spending a part now.
    haste = 0.09  # The chance of the time bonus that it thinks one unit of time buys.
    whim = 0.7  # The most that chance adds to a route's value, so that rivals cannot read it.
    mood = 0.35  # Likewise, the most that chance moves the cost of a part, as a share.
    opening = (0.4, 0.9)  # The least and the most of the going rate that it first offers.
    greed = (0.9, 1.4)  # Likewise, what it asks as Mechanic. It accepts the least.
    wariness = 1.8  # What a flag for each customer would cost it, or twice that from a leader.

    # What things are worth.

    def legs_left(self, view: Rally) -> float:
        """How many legs it expects after the one that is laid out. The last is raced whole, which adds a little."""
        if (to_go := view.flags_to_go) <= 0:
            return 0.0
        return max(0.0, (to_go / self.pace - len(view.ahead) + 1) / len(view.leg))

    def future(self, view: Rally) -> float:
        """From 1 down to 0: how likely it is that there will be legs after this one."""
        return min(1.0, self.legs_left(view))

    def appraisal(self, view: Rally) -> Appraisal:
        return appraise(view.leg, self.thrift * self.future(view) + 0.02)

    def dollar_to(self, view: Rally, seat: int) -> float:
        """Cash is worth less to a driver who has more than they can spend before the finish."""
        needed = self.budget * self.legs_left(view) / max(1, view.cash[seat])
        return self.dollar * min(1.0, max(0.15, needed))

    def fallback(self, view: Rally, worth: Appraisal, seat: int, dollar: float) -> float:
        """What a customer gains at the shack if there is no deal."""
        price = shack_price(view, seat)
        means = view.affordable(seat, price, len(view.shack))
        return means and means * max(0.0, worth.unseen_card(view.buggies[seat]) - price * dollar)

    def surplus(self, view: Rally, worth: Appraisal, seat: int, offer: Offer) -> float:
        """What the deal gains a customer over the shack, from as much of their Buggy as this seat knows."""
        buggy, dollar = view.buggies[seat], self.dollar_to(view, seat)
        parts = add_up(worth.gains(buggy, offer.cards))
        if offer.trade:
            parts -= add_up(worth.losses([*buggy, *offer.cards], offer.trade))
        return parts - offer.price * dollar - self.fallback(view, worth, seat, dollar)

    def profit(self, view: Rally, worth: Appraisal, offer: Offer, surplus: float) -> float:
        """What a customer's offer gains the Mechanic: the payment, less the harm of a stronger rival."""
        payment = offer.price * self.dollar_to(view, view.seat)
        payment += add_up(worth.gains(view.buggies[view.seat], offer.trade))
        threat = self.wariness * (2 if view.flags[offer.by] == max(view.flags.values()) else 1)
        return payment - max(0.0, surplus) * min(1.0, threat / (len(view.seats) - 1))

    # Racing.

    def put_back(self, view: Rally, decision: Subset[Part]) -> list[Part]:
        losses = self.appraisal(view).losses(decision.items, decision.items)
        return [part for _, part in sorted(zip(losses, decision.items, strict=True))[: decision.least]]

    def route(self, view: Rally, decision: Choose[Pick | None]) -> Pick | None:
        card, options = decision.about, decision.options
        if len(options) == 1:
            return options[0]
        buggy, rivals, future = view.buggies[view.seat], len(view.seats) - 1, self.future(view)
        later = appraise(view.ahead[1:], self.thrift * future, self.patience).ladders
        hurry, chance = self.hurry(view, future), view.random.random
        best, choice = -hurry * push_time(view, card) if options[-1] is None else -inf, -1
        terms, reluctance = terms_of(view, card), 1 + self.mood * (2 * chance() - 1)
        crowds = crowd(view, card, terms, tuple([later[route.part] for route in card.routes]))
        for (part, _, _), pays, times, reaching in zip(card.routes, *terms, crowds, strict=True):
            if held := min(buggy.count(part), RUNGS):
                value = self.whim * chance()
                for cards in range(1, min(held, MOST_CARDS) + 1):
                    value -= reluctance * later[part][held - cards]
                    total = value + prospect(pays, rivals, reaching, cards) - hurry * times[cards - 1]
                    if total > best and (part, cards) in options:
                        best, choice = total, options.index((part, cards))
        return options[choice]

    def hurry(self, view: Rally, future: float) -> float:
        """The flags that it would give to save one unit of time: none if it is far behind."""
        in_reach = view.times[view.seat] - min(view.times) < 1.5 * (len(view.leg) - len(view.reveals) + 1)
        return self.haste * future * prize_for_speed(view) * self.dollar if in_reach else 0

    # Buying.

    def offer(self, view: Rally, decision: Form) -> dict[str, Any] | None:
        """Asks for every card, since the rest are thrown away. Short of cash, it adds parts it can spare."""
        worth, seat = self.appraisal(view), view.seat
        dollar = self.dollar_to(view, seat)
        top = self.surplus(view, worth, seat, Offer(seat, view.shown, 0)) / dollar
        if top <= 0:
            return None
        going_rate = min(top, len(view.shown) * shack_price(view, seat))
        price = max(0, round(view.random.uniform(*self.opening) * going_rate))
        cash = min(price, view.cash[seat])
        trade = self.spares(view, worth, min((price - cash) * self.dollar, (top - cash) * dollar))
        return filled_in(view, view.shown, cash, trade) if cash or trade else None

    def spares(self, view: Rally, worth: Appraisal, budget: float) -> list[Part]:
        """The parts that it would miss least after the deal, up to that value in all."""
        if budget <= 0:
            return []
        own = sorted(view.buggies[view.seat])
        spares: list[Part] = []
        for loss, part in sorted(zip(worth.losses([*own, *view.shown], own), own, strict=True)):
            if (budget := budget - loss) < 0 or len(spares) >= trade_limit(view, view.seat):
                break
            spares.append(part)
        return spares

    def blind(self, view: Rally, decision: Choose[int]) -> int:
        gain = self.fallback(view, self.appraisal(view), view.seat, self.dollar_to(view, view.seat))
        return decision.options[-1] if gain > 0 else 0

    # Selling.

    def reply(self, view: Rally, decision: Choose[Reply]) -> Reply:
        offer, worth = decision.about, self.appraisal(view)
        if view.seat != view.mechanic:
            return Reply.ACCEPT if self.surplus(view, worth, view.seat, offer) >= 0 else Reply.REFUSE
        wanted = self.terms(view, worth, offer, min(self.greed))
        if wanted == offer:
            return Reply.ACCEPT
        if wanted and Reply.COUNTER in decision.options:
            return Reply.COUNTER
        surplus = self.surplus(view, worth, offer.by, offer)
        return Reply.ACCEPT if self.profit(view, worth, offer, surplus) > 0 else Reply.REFUSE

    def terms(self, view: Rally, worth: Appraisal, offer: Offer, greed: float) -> Offer | None:
        """The deal that it wants: a higher price if it can get one, and fewer cards if it must."""
        customer, dollar = offer.by, self.dollar_to(view, offer.by)
        surplus = self.surplus(view, worth, customer, Offer(customer, offer.cards, 0, offer.trade))
        gains, rate = worth.gains(view.buggies[customer], offer.cards), greed * shack_price(view, customer)
        for count in range(len(offer.cards), 0, -1):
            asking = min(int(surplus / dollar), ceil(count * rate))
            price = min(view.cash[customer], max(offer.price, asking))
            deal = Offer(customer, offer.cards[:count], price, offer.trade)
            if self.profit(view, worth, deal, surplus - price * dollar) > 0:
                return deal
            surplus -= gains[count - 1]
        return None

    def counter(self, view: Rally, decision: Form) -> dict[str, Any] | None:
        deal = self.terms(view, self.appraisal(view), decision.about, view.random.uniform(*self.greed))
        return filled_in(view, deal.cards, deal.price, deal.trade) if deal else None

    # Serving itself.

    def bargains(self, view: Rally, cards: tuple[Part, ...], price: int) -> dict[int, float]:
        """The places of the cards that are worth their price and within its means, with the gain on each."""
        worth = self.appraisal(view)
        cost, gains = price * self.dollar_to(view, view.seat), worth.gains(view.buggies[view.seat], cards)
        best = sorted(range(len(cards)), key=gains.__getitem__, reverse=True)
        means = view.affordable(view.seat, price, len(cards))
        return {place: gains[place] - cost for place in best[:means] if gains[place] > cost}

    def self_service(self, view: Rally, decision: Choose[Shelf]) -> Shelf:
        stock = {
            Shelf.SHOWN: (view.shown, mechanic_price(view)),
            Shelf.SHACK: (tuple(view.shack), shack_price(view, view.seat)),
        }
        return max(decision.options, key=lambda shelf: add_up(self.bargains(view, *stock[shelf]).values()))

    def own_shown(self, view: Rally, decision: Subset[int]) -> list[int]:
        return list(self.bargains(view, view.shown, mechanic_price(view)))

    def own_shack(self, view: Rally, decision: Subset[Part]) -> list[Part]:
        bargains = self.bargains(view, decision.items, shack_price(view, view.seat))
        return [decision.items[place] for place in bargains]


class Speedster(Sensible):
    """Takes the fastest route for the time bonus, until it falls out of the running."""

    haste = 3.0


class Flagger(Sensible):
    """Ignores the clock, and goes for flags alone."""

    haste = 0.0


class Miser(Sensible):
    """Refuses every deal as Mechanic, to starve its rivals of parts."""

    def reply(self, view: Rally, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE if view.seat == view.mechanic else super().reply(view, decision)


BOTS = {bot.__name__: bot for bot in (Sensible(), Speedster(), Flagger(), Miser())}
