"""Retail: DIY's bots. All build an aisle at a time within reach, and stock the most profitable kinds first."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, Decision, IllegalMove, Plan
from . import topics
from .components import DEPARTMENTS, KIND_OF, Department, Tactic
from .estimates import USUAL_PRICE, Margins, best_buys, earnings, expected_customers, outlook
from .layouts import Layout, capacity, extensions, made_valid, permitted
from .market import precedence, reputation_limit
from .orders import REPEATED
from .premises import desk_limit
from .prices import advert_price, payout, quote, restocking_fee, stock_bill, stock_price
from .reach import survey
from .state import Retail, Shop
from .store import Piece
from .terms import terms

Script = Callable[[Retail, int], Iterator[Any]]


def follow(plan: Plan, script: Script) -> tuple[Any, ...]:
    """Finish a plan with the script's answers, first putting down any piece or kind that a person holds."""
    answers: Iterator[Any] | None = None

    def choose(view: Retail, step: Decision[Any]) -> Any:
        nonlocal answers
        if answers is None:
            if step.topic in (topics.SITE, topics.SHELF):
                return None
            answers = script(view, plan.seat)
        return next(answers, None)

    return plan.walk(choose)


def shelf_order(shop: Shop, kind: int, free: Mapping[str, int], kinds: set[int]) -> list[str]:
    """Outdoors first, then tiles that owe no fee, and last those that another of these kinds could have for none."""
    outdoors, last_held = shop.store.outdoors.names, shop.last_held

    def rank(square: str) -> tuple[int, int]:
        before = last_held.get(square, kind)
        return 0 if square in outdoors else 1 if before == kind else 2 + (before in kinds), -free[square]

    return sorted(free, key=rank)


class Sensible(Strategy):
    """Builds what pays back soon, stocks for the customers that it expects, and bids a little for a good pick."""

    patience = 3  # The later years' profit that it sets against the cost of an aisle.
    opening_share: float | None = None  # Of its cash, to spend on the first store whatever the forecast.
    keenness = 0.5  # The share of a first pick's worth that it will sink in bids.
    hope = 0.7  # How far it counts on customers whom rivals may turn away.
    kinds = len(DEPARTMENTS)  # The most that it stocks.
    uses_desk = True

    def layouts(
        self, view: Retail, seat: int, years: list[Margins], marker: int, guaranteed: bool
    ) -> tuple[list[Layout], float]:
        """Ever better stores to build with the marker there, and what the last gains over building no more."""
        shop, legs, cash = view.shops[seat], view.legs, view.cash[seat]
        first = not shop.paid_for.tiles
        horizon = min(self.patience, view.years_left - 1)

        def worth(layout: Layout) -> float:
            left = cash - quote(view, shop.paid_for, layout.store, marker, guaranteed).total
            if first and self.opening_share:
                return cash - left if cash - left <= self.opening_share * cash else -1
            return earnings(years, capacity(layout.store, legs), left, horizon) if left >= 0 else -1

        desk = self.uses_desk and first and desk_limit(view, Piece.SERVICE_DESK) > 0
        better = [made_valid(shop.store, legs, desk)]
        least = most = worth(better[0])
        misses = 0
        for layout in extensions(better[0], legs):
            if (value := worth(layout)) > most:
                better.append(layout)
                most, misses = value, 0
            elif (misses := misses + 1) == 2 or value < 0:  # A second aisle may share the first one's walls.
                break
        return better, most - least

    def first_store(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        """Its usual plan or, where a variant forbids that or makes it too dear, any that is legal."""
        with suppress(IllegalMove):
            return plan.accept(self.build(view, plan))
        return plan.sample(view.random)

    def build(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        return follow(plan, self._building)

    def _building(self, view: Retail, seat: int) -> Iterator[Any]:
        guaranteed, held = view.holds(seat, Tactic.GUARANTEED_PRICE), None
        layouts, _ = self.layouts(view, seat, outlook(view, seat), view.marker, guaranteed)
        while len(layouts) > 1 and not permitted(view, view.shops[seat].store, layouts[-1]):
            layouts.pop()
        for piece, site in layouts[-1].steps:
            if piece is not held:
                yield from (None, piece) if held else (piece,)
            yield site
            held = piece if piece in REPEATED else None

    def buy(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        return follow(plan, self._buying)

    def _buying(self, view: Retail, seat: int) -> Iterator[Any]:
        shop, refunded = view.shops[seat], view.holds(seat, Tactic.CREATIVE_ACCOUNTING)
        wanted = expected_customers(view, seat, 1 if refunded else self.hope)
        plan, near, offer = survey(shop.store, view.legs), view.reach(seat), view.on_offer(seat)
        tight = view.cash[seat] < USUAL_PRICE * min(sum(wanted), plan.capacity)
        cash = view.cash[seat] - sum(stock_bill(view, seat))
        buys = best_buys(view, seat, wanted, tight)[: self.kinds]
        kinds, used = {kind for kind, _ in buys}, set().union(*shop.stocked)
        for kind, cubes in buys:
            shelves = plan.shelves[kind]
            free = {square: shelves[square] for square in near[kind].among(shelves) if square not in used}
            if (cubes := min(cubes - offer[kind], sum(free.values()))) <= 0:
                continue
            price, fee = (
                stock_price(view, seat, kind, shop.cubes(kind) + cubes),
                restocking_fee(view, seat, kind),
            )
            if cubes * (price + fee) > cash:
                price = max(price, stock_price(view, seat, kind, 1))
            chosen: list[str] = []
            for square in shelf_order(shop, kind, free, kinds):
                due = fee if shop.last_held.get(square, kind) != kind else 0
                if (count := min(free[square], cubes, (cash - due) // max(1, price))) > 0:
                    chosen += [square] * count
                    cubes, cash = cubes - count, cash - due - count * price
                    if not cubes:
                        break
            if chosen:
                used.update(chosen)
                yield from (DEPARTMENTS[kind], *chosen, None)

    def worths(self, view: Retail) -> dict[Tactic, float]:
        """Roughly what each strategy would add, in dollars, if every rival ahead buys three pieces."""
        seat, later = view.seat, view.years_left > 1
        years, stock = outlook(view, seat), terms(view, seat)
        early = self.layouts(view, seat, years, 0, False)[1]
        usual = sure = 0.0
        if early:
            marker = 3 * (len(view.seats) - 1) // 2 + 2
            usual = self.layouts(view, seat, years, marker, False)[1]
            sure = self.layouts(view, seat, years, marker, True)[1]
        cubes = min(capacity(view.shops[seat].store, view.legs), view.cash[seat] / USUAL_PRICE)
        return {
            Tactic.FIRST_BUILD: (early - usual) / 2,
            Tactic.GUARANTEED_PRICE: (sure - usual) / 2,
            Tactic.BLOWOUT_SALE: cubes * (0.2 + 0.3 * stock.blowout_discount),
            Tactic.CREATIVE_ACCOUNTING: 0.25 * cubes * stock.refunded,
            Tactic.YEARS_AHEAD: 0.4 * cubes * later,
            Tactic.FREE_BID: 2 * later,
            Tactic.ADVERTISING: 0.5,
        }

    def strategy(self, view: Retail, decision: Choose[Tactic]) -> Tactic:
        return max(decision.options, key=self.worths(view).__getitem__)

    def bid(self, view: Retail, decision: Amount) -> int | None:
        """The least raise, while all that it has paid stays within a share of what picking first gains."""
        assert view.auction
        least = decision.amounts[0]
        sunk = view.bids[view.seat] + least - decision.about
        room = capacity(view.shops[view.seat].store, view.legs)
        if view.first_picker == view.seat or view.cash[view.seat] - least < room:
            return None
        gain = room * (0.1 + 0.2 * terms(view, view.seat).blowout_discount) * len(view.auction.bidders) / 2
        nerve = view.random.uniform(0.5, 1.5)  # A rival who knew its limit could always bid just past it.
        return least if sunk <= self.keenness * nerve * gain else None

    def free_bid(self, view: Retail, decision: Choose[bool]) -> bool:
        return True

    def advertise(self, view: Retail, decision: Choose[Department | None]) -> Department | None:
        """Only where a short lap is likely, and one commendation would break a tie for it."""
        year, shares, seat = view.market[0], view.shares(), view.seat
        offers = [view.on_offer(owner) for owner in view.seats]
        for department in filter(None, decision.options):
            kind = KIND_OF[department]
            share, own = shares[kind], precedence(view, seat, kind)
            pool = year.customers[kind] - sum(min(offer[kind], share) for offer in offers)
            takers = [precedence(view, owner, kind) for owner in view.seats if offers[owner][kind] > share]
            tied = offers[seat][kind] > share and takers.count(own) > 1 and own == max(takers)
            if tied and 0 < pool < len(takers) and self.worth_advertising(view, kind, share):
                return department
        return None

    def worth_advertising(self, view: Retail, kind: int, share: int) -> bool:
        """Whether its name has room to rise, at a price no higher than a cube's or than one more sale."""
        most = max(view.market[0].prices[kind], payout(view, share + 1) - payout(view, share))
        score = view.shops[view.seat].reputation[kind].score
        return score + 1 < reputation_limit(view) and advert_price(view, view.seat, kind) <= most


class Decliner(Sensible):
    """Never pays for a bid."""

    keenness = 0.0


class Bidder(Sensible):
    """Stays in a bidding war until it has paid twice what going first is worth."""

    keenness = 2.0


class BigBox(Sensible):
    """Spends nearly everything on its first store, at base prices."""

    opening_share = 0.85

    def __init__(self) -> None:
        self.__name__ = "big_box"


class Grower(Sensible):
    """Opens a small store, and adds to it out of profits."""

    opening_share = 0.4


class Doorman(Sensible):
    """Uses no desk, and buys another entrance when it runs out of reach."""

    uses_desk = False


class Specialist(Sensible):
    """Stocks only the year's three best kinds, deeply, whatever the complaints."""

    kinds = 3
    hope = 1.0


class Advertiser(Sensible):
    """Picks Advertising whenever it can, and mends its best unlocked name."""

    def strategy(self, view: Retail, decision: Choose[Tactic]) -> Tactic:
        return (
            Tactic.ADVERTISING if Tactic.ADVERTISING in decision.options else super().strategy(view, decision)
        )

    def advertise(self, view: Retail, decision: Choose[Department | None]) -> Department | None:
        board = view.shops[view.seat].reputation
        unlocked = [one for one in decision.options if one and not board[KIND_OF[one]].locked]
        return max(unlocked, key=lambda one: board[KIND_OF[one]].score, default=None)


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Decliner(), Bidder(), BigBox(), Grower(), Doorman(), Specialist(), Advertiser())
}
