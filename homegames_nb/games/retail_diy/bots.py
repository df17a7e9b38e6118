"""Retail: DIY's bots. All build an aisle at a time within reach, and stock the most profitable kinds first."""

from collections.abc import Callable, Iterator
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, Decision, Plan
from . import topics
from .components import DEPARTMENTS, KIND_OF, LUMBER, Department, Tactic
from .estimates import USUAL_PRICE, Margins, best_buys, earnings, expected_customers, outlook
from .grid import BITS, squares
from .layouts import Layout, capacity, extensions, made_valid
from .orders import REPEATED
from .prices import quote, stock_bill, stock_price
from .state import Retail
from .store import shelving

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


class Sensible(Strategy):
    """Builds what pays back soon, stocks for the customers that it expects, and bids a little for a good pick."""

    patience = 3  # The later years' profit that it sets against the cost of an aisle.
    opening_share: float | None = None  # Of its cash, to spend on the first store whatever the forecast.
    keenness = 0.5  # The share of a first pick's worth that it will sink in bids.
    hope = 0.7  # How far it counts on customers whom rivals may turn away.
    kinds = len(DEPARTMENTS)  # The most that it stocks.
    uses_desk = True

    def best_layout(
        self, view: Retail, seat: int, years: list[Margins], marker: int, guaranteed: bool
    ) -> tuple[Layout, float]:
        """The store to build with the marker there, and what it gains over building no more."""
        shop, legs, cash = view.shops[seat], view.legs, view.cash[seat]
        first = not shop.paid_for.tiles
        horizon = min(self.patience, view.years_left - 1)

        def worth(layout: Layout) -> float:
            left = cash - quote(view, shop.paid_for, layout.store, marker, guaranteed=guaranteed).total
            if first and self.opening_share:
                return cash - left if cash - left <= self.opening_share * cash else -1
            return earnings(years, capacity(layout.store, legs), left, horizon) if left >= 0 else -1

        best = made_valid(shop.store, legs, self.uses_desk and first)
        least = most = worth(best)
        misses = 0
        for layout in extensions(best, legs):
            if (value := worth(layout)) > most:
                best, most, misses = layout, value, 0
            elif (misses := misses + 1) == 2 or value < 0:  # A second aisle may share the first one's walls.
                break
        return best, most - least

    def build(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        return follow(plan, self._building)

    first_store = build

    def _building(self, view: Retail, seat: int) -> Iterator[Any]:
        guaranteed, held = view.holds(seat, Tactic.GUARANTEED_PRICE), None
        for piece, site in self.best_layout(view, seat, outlook(view), view.marker, guaranteed)[0].steps:
            if piece is not held:
                yield from (None, piece) if held else (piece,)
            yield site
            held = piece if piece in REPEATED else None

    def buy(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        return follow(plan, self._buying)

    def _buying(self, view: Retail, seat: int) -> Iterator[Any]:
        """Each kind goes first on empty tiles that held it before, and last on those that held another."""
        shop, fee = view.shops[seat], view.settings.restocking_fee
        store, refunded = shop.store, view.holds(seat, Tactic.CREATIVE_ACCOUNTING)
        wanted = expected_customers(view, seat, 1 if refunded else self.hope)
        tight = view.cash[seat] < USUAL_PRICE * min(sum(wanted), capacity(store, view.legs))
        near, legal, offer = view.reach(seat), shelving(store), view.on_offer(seat)
        cash = view.cash[seat] - sum(stock_bill(view, seat))
        buys = best_buys(view, seat, wanted, tight)[: self.kinds]
        promised = sum([shop.last_held[kind] for kind, _ in buys])
        for kind, cubes in buys:
            free, changing = legal[kind] & near[kind] & ~sum(shop.stocked), shop.changing(kind)
            cubes = min(cubes - offer[kind], store.cubes(free))
            price = stock_price(view, seat, kind, shop.cubes(kind) + cubes)
            if cubes * (price + fee) > cash:
                price = stock_price(view, seat, kind, 1)
            yard = store.outdoors if kind == LUMBER else 0
            chosen: list[str] = []
            for tier in (yard, ~changing, ~promised, -1):
                for group, holds in ((free & tier & store.aisles, 2), (free & tier & ~store.aisles, 1)):
                    for square in squares(group) if cubes > 0 and group else ():
                        due = fee * bool(BITS[square] & changing)
                        if (count := min(holds, cubes, (cash - due) // max(1, price))) <= 0:
                            break
                        chosen += [square] * count
                        cubes, cash = cubes - count, cash - due - count * price
                free &= ~tier
            if chosen:
                yield from (DEPARTMENTS[kind], *chosen, None)

    def worths(self, view: Retail) -> dict[Tactic, float]:
        """Roughly what each strategy would add, in dollars, if every rival ahead buys three pieces."""
        seat, years, later = view.seat, outlook(view), view.years_left > 1
        early = self.best_layout(view, seat, years, 0, False)[1]
        usual = sure = 0.0
        if early:
            marker = 3 * (len(view.seats) - 1) // 2 + 2
            usual = self.best_layout(view, seat, years, marker, False)[1]
            sure = self.best_layout(view, seat, years, marker, True)[1]
        cubes = min(capacity(view.shops[seat].store, view.legs), view.cash[seat] / USUAL_PRICE)
        return {
            Tactic.FIRST_BUILD: (early - usual) / 2,
            Tactic.GUARANTEED_PRICE: (sure - usual) / 2,
            Tactic.BLOWOUT_SALE: cubes * (0.2 + 0.3 * view.settings.blowout_discount),
            Tactic.CREATIVE_ACCOUNTING: 0.25 * cubes,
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
        gain = room * (0.1 + 0.2 * view.settings.blowout_discount) * len(view.auction.bidders) / 2
        nerve = view.random.uniform(0.5, 1.5)  # A rival who knew its limit could always bid just past it.
        return least if sunk <= self.keenness * nerve * gain else None

    def free_bid(self, view: Retail, decision: Choose[bool]) -> bool:
        return True

    def advertise(self, view: Retail, decision: Choose[Department | None]) -> Department | None:
        """Only where a short lap is likely, and one commendation would break a tie for it."""
        customers, shares, mine = view.market[0].customers, view.shares(), view.on_offer(view.seat)
        offers = [view.on_offer(seat) for seat in view.seats]
        for department in filter(None, decision.options):
            kind = KIND_OF[department]
            pool = customers[kind] - sum(min(offer[kind], shares[kind]) for offer in offers)
            scores = [
                view.shops[s].reputation[kind].score for s in view.seats if offers[s][kind] > shares[kind]
            ]
            own = view.shops[view.seat].reputation[kind]
            tied = mine[kind] > shares[kind] and own.score < 4 and scores.count(own.score) > 1
            if tied and 0 < pool < len(scores) and own.score == max(scores):
                return department
        return None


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
