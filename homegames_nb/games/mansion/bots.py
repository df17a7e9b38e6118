"""Mansion's bots: an all-rounder, and four that each test one of the lab's questions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil
from operator import mul, sub
from typing import Any

from ...bots import Strategy
from ...engine import Allocation, Choose, Form, add_up
from ...mechanisms.haggling import Reply
from .bidding import extra_tokens, pick_chances, split, tie_place
from .components import AREAS, GOODS, MATERIALS, ROOM, Card, named
from .estimates import COIN, Appraisal, Outlook, outlook_of, terms
from .state import Approach, Build, Bundle, Mansion, Offer, approaches_left, bonus_for, cost_of_losing
from .trading import filled_in

Move = Build | Approach | None


class Sensible(Strategy):
    """Bids for what its next plans need, saves for a bathroom, and takes any deal that is worth points."""

    extra_rooms = 0  # On each floor, beyond the fewest that the code allows.
    thrift = 4.0  # Over the coins in hand, the least that one must gain to be bid.
    whim = 0.5  # How far chance moves its bids, so that rivals cannot read them.
    margin = 0.25  # The points by which a deal must profit it.
    wanted = 8.0  # The points that a plan must be worth to its buyer, for talks to be opened.
    envy = 0.25  # The share of what a plan does for its buyer that the seller wants on top.
    tact = 2  # For so many turns it leaves alone a rival who has turned an offer down.

    def appraisal(self, view: Mansion) -> Appraisal:
        return Appraisal(view, view.seat, view.hands[view.seat], self.extra_rooms)

    def outlook(self, view: Mansion) -> Outlook:
        return outlook_of(view, view.seat, view.hands[view.seat], self.extra_rooms)

    # Bidding.

    def bid(self, view: Mansion, decision: Allocation) -> dict[str, int]:
        worth, coins = self.appraisal(view), decision.most
        gains = [self.material_gains(view, worth, material) for material in range(len(MATERIALS))]
        price = (1 + cost_of_losing(view, view.seat)) / 2  # Of a coin that is as likely to lose as to win.
        least = price * self.thrift / coins if view.auctions_left > 1 else 0
        return dict(zip(AREAS, split(coins, [*gains, self.plan_gains(view, worth)], least), strict=True))

    def material_gains(self, view: Mansion, worth: Appraisal, material: int) -> Iterator[float]:
        """The points that each further coin on a material is expected to bring."""
        held = worth.tokens[material]
        token = (worth.token(material, held + 1) + worth.token(material, held + 4)) / 2
        token *= 1 + self.whim * view.random.random()
        return map(partial(mul, token), extra_tokens(view, view.supply(MATERIALS[material])))

    def plan_gains(self, view: Mansion, worth: Appraisal) -> Iterator[float]:
        """The same for plans, supposing that whoever picks earlier takes the best."""
        values, before = sorted(map(worth.plan, view.display), reverse=True), 0.0
        for chances in pick_chances(len(view.seats), tie_place(view, view.seat)) if values else ():
            expected = add_up(map(mul, chances, values))
            yield expected - before
            before = expected

    def plan(self, view: Mansion, decision: Choose[str | None]) -> str:
        return max(view.display, key=self.appraisal(view).plan).name

    # Building.

    def build(self, view: Mansion, decision: Choose[Move]) -> Move:
        ahead, builds = self.outlook(view), [move for move in decision.options if isinstance(move, Build)]
        if builds and terms(view).penalties:
            builds = [move for move in builds if self.gain(view, move) >= 0]
        if builds and (move := self.next_build(view, ahead, builds)):
            return move
        return self.approach(view, decision)

    def gain(self, view: Mansion, move: Build) -> int:
        card = named(move.plan, view.hands[view.seat])
        return card.points + bonus_for(view, view.seat, card, move.floor)

    def next_build(self, view: Mansion, ahead: Outlook, builds: Sequence[Build]) -> Build | None:
        """The first plan for the floor in hand that it can pay for. In the last turn, anything."""
        frame = view.houses[view.seat].frame
        finished = frame.bathroom and frame.staircase and frame.rooms >= (frame.width or ahead.width)
        for card in ahead.queue[: ahead.ready]:
            for move in builds:
                if move.plan == card.name and move.floor == frame.floor + finished:
                    return move
        if view.auctions_left:
            return None
        return max(builds, key=lambda move: named(move.plan, view.hands[view.seat]).points)

    # Trading.

    def approach(self, view: Mansion, decision: Choose[Any]) -> Approach | None:
        offer = self.proposal(view) if approaches_left(view) > 0 else None
        return offer and next((move for move in decision.options if move == Approach(offer.to)), None)

    def trade(self, view: Mansion, decision: Choose[Approach | None]) -> Approach | None:
        return self.approach(view, decision)

    def offer(self, view: Mansion, decision: Form) -> dict[str, Any] | None:
        offer = self.proposal(view, [decision.about])
        return offer and filled_in(offer.gives, offer.gets)

    def proposal(self, view: Mansion, rivals: Sequence[int] = ()) -> Offer | None:
        """It deals in plans before the bids, when all have coins, and swaps tokens when it can build with them."""
        rivals = rivals or [
            seat
            for seat, turn in enumerate(view.refused)
            if seat != view.seat and not (turn and view.round - turn < self.tact)
        ]
        ahead = self.outlook(view)
        if view.revealed < view.round:
            return self.plan_deal(view, rivals) or self.sale(view, rivals)
        stuck = ahead.lacks is not ROOM and len(ahead.queue) <= 1
        return (self.plan_deal(view, rivals) if stuck else None) or self.token_swap(view, ahead, rivals)

    def plan_deal(self, view: Mansion, rivals: Sequence[int]) -> Offer | None:
        """Ask for a plan that would earn it a bonus, of a rival who seems to have one to spare."""
        mine = self.appraisal(view)
        for rival in rivals:
            seen = view.hands[rival].visible()
            for card in seen:
                if card.kind is ROOM or (worth := mine.plan(card)) < self.wanted:
                    continue
                theirs = Appraisal(
                    view, rival, [other for other in seen if other is not card], self.extra_rooms
                )
                price = theirs.plan(card) + self.envy * worth + self.margin
                if price < worth and (
                    payment := self.payment(view, theirs, card, price, worth - self.margin)
                ):
                    return Offer(view.seat, rival, payment, Bundle(plans=(card,)))
        return None

    def sale(self, view: Mansion, rivals: Sequence[int]) -> Offer | None:
        """Offer a plan that it can spare to a rival who seems to want it, at a price that splits the gain."""
        hand = view.hands[view.seat]
        for card in hand:
            if card.kind is ROOM or (loss := self.loss(view, hand, card)) > self.wanted / 2:
                continue
            for rival in rivals:
                worth = Appraisal(view, rival, view.hands[rival].visible(), self.extra_rooms).plan(card)
                coins = min(view.coins[rival], int((loss + worth) / 2 / COIN))
                if worth >= self.wanted and coins * COIN >= loss + self.envy * worth:
                    return Offer(view.seat, rival, Bundle(plans=(card,)), Bundle(coins=coins))
        return None

    def payment(
        self, view: Mansion, theirs: Appraisal, card: Card, price: float, limit: float
    ) -> Bundle | None:
        """The plan of its own, or none, and the coins that would meet the card's price most cheaply."""
        best, hand = None, view.hands[view.seat]
        for plans in ((), *[(own,) for own in hand if own.kind is not card.kind]):
            coins = max(0, ceil((price - add_up(map(theirs.plan, plans))) / COIN))
            if coins <= view.coins[view.seat] and (not coins or view.auctions_left):
                cost = coins * COIN + add_up([self.loss(view, hand, own) for own in plans])
                if cost < limit:
                    limit, best = cost, Bundle(coins=coins, plans=plans)
        return best

    def loss(self, view: Mansion, hand: Iterable[Card], card: Card) -> float:
        """What it loses by giving up a plan from that hand."""
        rest = [other for other in hand if other != card]
        return Appraisal(view, view.seat, rest, self.extra_rooms).plan(card)

    def token_swap(self, view: Mansion, ahead: Outlook, rivals: Sequence[int]) -> Offer | None:
        """When one material keeps it from building, swap another with a rival whose stock is the reverse."""
        if not ahead.queue:
            return None
        spare = list(map(sub, view.tokens(view.seat), ahead.needs[0]))
        if not min(spare) < 0 < max(spare):
            return None
        short, middle, long = sorted(range(len(spare)), key=spare.__getitem__)
        count = -spare[short]
        if count > spare[long] or spare[middle] < 0:
            return None
        for rival in rivals:
            stock = view.tokens(rival)
            if stock[short] - stock[long] > count + 1:
                gives, gets = (Bundle(**{MATERIALS[one]: count}, plans=()) for one in (long, short))
                return Offer(view.seat, rival, gives, gets)
        return None

    def profit(self, view: Mansion, offer: Offer, envy: float) -> float:
        """The points that an offer made to it is worth, less that share of what its plans would do for the rival."""
        worth, gets, gives = self.appraisal(view), offer.gives, offer.gets
        total = COIN * (gets.coins - gives.coins) if view.auctions_left else 0.0
        for material, (got, given) in enumerate(zip(gets.goods[:-1], gives.goods, strict=False)):
            total += worth.change(material, got - given) if got != given else 0
        if not (gets.plans or gives.plans):
            return total
        hand = list(view.hands[view.seat])
        buyer = Appraisal(view, offer.by, view.hands[offer.by].visible(), self.extra_rooms)
        for card in gives.plans:  # One at a time, since each changes what the next is worth.
            total -= self.loss(view, hand, card) + envy * buyer.plan(card)
            hand.remove(card)
        for card in gets.plans:
            total += Appraisal(view, view.seat, hand, self.extra_rooms).plan(card)
            hand.append(card)
        return total

    def sweetener(self, view: Mansion, offer: Offer, profit: float) -> Bundle | None:
        """The proposer's side with enough added to make the deal worth taking, if a little will do."""
        worth, gives = self.appraisal(view), offer.gives
        for extra in (1, 2, 3):
            for place, (held, given) in enumerate(zip(view.goods(offer.by), gives.goods, strict=True)):
                if given + extra > held or offer.gets.goods[place]:
                    continue
                if place < len(MATERIALS):
                    gain = worth.change(place, given + extra) - worth.change(place, given)
                else:
                    gain = COIN * extra * (view.auctions_left > 0)
                if profit + gain >= self.margin:
                    return gives._replace(**{GOODS[place]: given + extra}, plans=gives.plans)
        return None

    def reply(self, view: Mansion, decision: Choose[Reply]) -> Reply:
        last_word = Reply.COUNTER not in decision.options
        profit = self.profit(view, decision.about, 0 if last_word else self.envy)
        if profit >= self.margin:
            return Reply.ACCEPT
        if not last_word and self.sweetener(view, decision.about, profit):
            return Reply.COUNTER
        return Reply.REFUSE

    def counter(self, view: Mansion, decision: Form) -> dict[str, Any] | None:
        offer = decision.about
        asked = self.sweetener(view, offer, self.profit(view, offer, self.envy))
        return asked and filled_in(gives=offer.gets, gets=asked)


class Roomy(Sensible):
    """Builds four rooms to a floor."""

    extra_rooms = 1


class Sprawler(Sensible):
    """Builds five rooms to a floor."""

    extra_rooms = 2


class Penny(Sensible):
    """Bids one coin on each material, hoping for ties, and the rest on plans."""

    def bid(self, view: Mansion, decision: Allocation) -> dict[str, int]:
        bids = dict.fromkeys(MATERIALS[: decision.most - 1], 1)
        return bids | {"plans": decision.most - len(bids) if view.display else 0}


class Hoarder(Sensible):
    """Corners the plumbing that every bathroom needs, and never trades it away."""

    def material_gains(self, view: Mansion, worth: Appraisal, material: int) -> Iterator[float]:
        if MATERIALS[material] == "plumbing" and view.supply("plumbing"):
            return iter((9.0, 9.0))
        return super().material_gains(view, worth, material)

    def proposal(self, view: Mansion, rivals: Sequence[int] = ()) -> Offer | None:
        offer = super().proposal(view, rivals)
        return None if offer and offer.gives.plumbing else offer

    def reply(self, view: Mansion, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE if decision.about.gets.plumbing else super().reply(view, decision)


BOTS = {bot.__name__: bot for bot in (Sensible(), Roomy(), Sprawler(), Penny(), Hoarder())}
