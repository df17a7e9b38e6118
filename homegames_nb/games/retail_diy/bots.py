"""Retail: DIY's bots. All build a tile at a time within reach, and stock the most profitable kinds first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import repeat
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, Decision, IllegalMove, Plan
from . import topics
from .components import DEPARTMENTS, KIND_OF, KINDS, LUMBER, Department, Tactic
from .estimates import USUAL_PRICE, Margins, earnings, outlook
from .layouts import Layout, capacity, extensions, made_valid, permitted
from .orders import REPEATED
from .premises import desk_limit
from .prices import advert_price, quote, restocking_fee, stock_bill, stock_price
from .reach import survey
from .rules import building_order
from .state import Retail, Shop
from .stocking import advert_gains, batches, expected_customers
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


def shelves_for(shop: Shop, kind: int, cubes: int, free: Mapping[str, int], kinds: set[int]) -> list[str]:
    """A square for each cube, as far as they go, leaving as little space unused as it can.

    Outdoors comes first, then tiles that owe no fee, and last those that another of these kinds could have for none.
    """
    outdoors, last_held = shop.store.outdoors.names, shop.last_held

    def rank(square: str) -> tuple[int, int, int]:
        before = last_held.get(square, kind)
        return square not in outdoors, -free[square], 0 if before == kind else 1 + (before in kinds)

    chosen: list[str] = []
    squares = sorted(free, key=rank)
    while squares and (left := cubes - len(chosen)):
        square = next((square for square in squares if free[square] <= left), squares[0])
        squares.remove(square)
        chosen += [square] * min(left, free[square])
    return chosen


class Sensible(Strategy):
    """Builds what pays back, stocks for the customers whom rivals leave it, and bids for a good pick."""

    patience = 2  # The later years' profit that it sets against the cost of an aisle.
    opening_share: float | None = None  # Of its cash, to spend on the first store whatever the forecast.
    stretch = 0.9  # How far it expects its first year's cash to go, against list prices,
    swing = 0.3  # give or take this share.
    yard = 3  # The most outdoor tiles in its first store,
    floors = 2  # and the most floor tiles for odd cubes.
    keenness = 4.0  # The most that it ever bids, as a multiple of what picking first gains.
    hope = 1.1  # How far it counts on customers whom rivals may turn away.
    thrift = 2.0  # The places on its shelves that a dollar is worth when cash is short.
    fame = 0.3  # What a commendation that wins a customer is worth again in each later year.
    kinds = len(DEPARTMENTS)  # The most that it stocks.
    uses_desk = True

    # Building.

    def layouts(
        self, view: Retail, seat: int, years: list[Margins], marker: int, guaranteed: bool
    ) -> tuple[list[Layout], float]:
        """Ever better stores to build with the marker there, and what the last gains over building no more."""
        shop, legs, cash = view.shops[seat], view.legs, view.cash[seat]
        first = not shop.paid_for.tiles
        horizon = min(self.patience, view.years_left - 1)
        stretch = self.stretch * (1 + self.swing * view.random.uniform(-1, 1)) if first else 1

        def worth(layout: Layout) -> float:
            left = cash - quote(view, shop.paid_for, layout.store, marker, guaranteed).total
            if first and self.opening_share:
                return cash - left if cash - left <= self.opening_share * cash else -1
            return earnings(years, capacity(layout.store, legs), stretch * left, horizon) if left >= 0 else -1

        def grown(better: list[Layout], tiles: Iterable[Piece]) -> list[Layout]:
            most, misses = worth(better[-1]), 0
            for layout in extensions(better[-1], legs, tiles):
                if (value := worth(layout)) > most:
                    better.append(layout)
                    most, misses = value, 0
                elif (
                    misses := misses + 1
                ) == 2 or value < 0:  # A second tile may share the first one's walls.
                    break
            return better

        desk = self.uses_desk and first and desk_limit(view, Piece.SERVICE_DESK) > 0
        better = grown([made_valid(shop.store, legs, desk)], repeat(Piece.AISLE))
        if first:
            small = self.small_tiles(view)
            better = grown(better[: max(1, len(better) - len(small) // 2)], small)
        return better, worth(better[-1]) - worth(better[0]) if len(better) > 1 else 0

    def small_tiles(self, view: Retail) -> list[Piece]:
        """What its first store has in place of its last aisles: a yard, if Lumber will sell, and some floor."""
        lumber = sorted(year.customers[LUMBER] // len(view.seats) for year in view.market)[
            len(view.market) // 2
        ]
        yard = view.random.randint(0, min(self.yard, lumber))
        return [Piece.FLOOR] * view.random.randint(0, self.floors) + [Piece.OUTDOOR] * yard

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

    # Stocking.

    def buy(self, view: Retail, plan: Plan) -> tuple[Any, ...]:
        return follow(plan, self._buying)

    def wanted(self, view: Retail, seat: int, room: int) -> dict[int, int]:
        """The cubes of each kind that would fill its shelves best, with the best kind first."""
        advertised = self.campaign(view, seat)[1] if view.holds(seat, Tactic.ADVERTISING) else None
        expected = expected_customers(view, seat, self.hope, advertised)
        thrift = self.thrift * (view.cash[seat] < USUAL_PRICE * room)
        wanted: dict[int, int] = {}
        for _, kind, cubes in batches(view, seat, expected, room, thrift):
            if kind in wanted:
                wanted[kind] += max(0, min(cubes, room))
            elif len(wanted) < self.kinds:
                wanted[kind] = cubes  # Even with no room left, in case a better kind cannot use some shelf.
            room -= cubes * (kind in wanted)
        return wanted

    def _buying(self, view: Retail, seat: int) -> Iterator[Any]:
        shop = view.shops[seat]
        plan, near, offer = survey(shop.store, view.legs), view.reach(seat), view.on_offer(seat)
        cash = view.cash[seat] - sum(stock_bill(view, seat))
        wanted, used = self.wanted(view, seat, plan.capacity), set().union(*shop.stocked)
        for kind, cubes in wanted.items():
            shelves, held = plan.shelves[kind], shop.cubes(kind)
            free = {square: shelves[square] for square in near[kind].among(shelves) if square not in used}
            chosen = shelves_for(shop, kind, max(0, cubes - offer[kind]), free, set(wanted))
            paid = held and held * stock_price(view, seat, kind, held)
            while chosen:
                cost = (held + len(chosen)) * stock_price(view, seat, kind, held + len(chosen)) - paid
                cost += len(shop.changing(kind, chosen)) * restocking_fee(view, seat, kind)
                if cost <= cash:
                    cash -= cost
                    used.update(chosen)
                    yield from (DEPARTMENTS[kind], *chosen, None)
                    break
                chosen.pop()

    # Advertising.

    def lasting(self, view: Retail) -> float:
        """What a commendation that wins a customer this year is worth in all, counted in such customers."""
        return 1 + self.fame * min(self.patience, view.years_left - 1)

    def campaign(self, view: Retail, seat: int) -> tuple[float, int]:
        """The most that Advertising would add, and in which kind, if every store has one cube over its share."""
        shares = view.shares()
        stocks = [[share + 1 for share in shares]] * len(view.seats)
        gains, prices = advert_gains(view, seat, stocks), view.market[0].prices
        return max(
            ((gains[kind] - prices[kind]) * self.lasting(view) - advert_price(view, seat, kind), kind)
            for kind in KINDS
        )

    def advertise(self, view: Retail, decision: Choose[Department | None]) -> Department | None:
        """Where one commendation wins a customer who is worth more than it costs."""
        gains = advert_gains(view, view.seat, [view.on_offer(owner) for owner in view.seats])

        def worth(department: Department | None) -> float:
            if department is None:
                return 0.01
            kind = KIND_OF[department]
            return gains[kind] * self.lasting(view) - advert_price(view, view.seat, kind)

        return max(decision.options, key=worth)

    # Strategies, and the bidding for them.

    def stock_worths(self, view: Retail) -> dict[Tactic, float]:
        """Roughly what each strategy would add, in dollars, but for the two that are about building."""
        seat, later, stock = view.seat, view.years_left > 1, terms(view, view.seat)
        room = capacity(view.shops[seat].store, view.legs)
        cubes, blowout = min(room, view.cash[seat] / USUAL_PRICE), 0.2 + 0.3 * stock.blowout_discount
        return {
            Tactic.BLOWOUT_SALE: cubes * blowout,
            Tactic.CREATIVE_ACCOUNTING: 0.15 * cubes * stock.refunded,
            Tactic.YEARS_AHEAD: 0.7 * blowout * cubes * later,
            Tactic.FREE_BID: 2 * later,
        }

    def building_worths(self, view: Retail) -> dict[Tactic, float]:
        """The same for those two, if every rival ahead buys three pieces."""
        seat, years = view.seat, outlook(view, view.seat)
        early = usual = sure = self.layouts(view, seat, years, 0, False)[1]
        if early:
            if marker := 3 * building_order(view).index(seat):
                usual = self.layouts(view, seat, years, marker, False)[1]
            sure = self.layouts(view, seat, years, marker, True)[1]
        return {Tactic.FIRST_BUILD: early - usual, Tactic.GUARANTEED_PRICE: sure - usual}

    def strategy(self, view: Retail, decision: Choose[Tactic]) -> Tactic:
        worths = self.stock_worths(view) | self.building_worths(view) | {Tactic.ADVERTISING: 0.0}
        can_spare = view.cash[view.seat] > USUAL_PRICE * sum(view.shares())
        if can_spare and Tactic.ADVERTISING in decision.options:
            worths[Tactic.ADVERTISING] = 0.7 * self.campaign(view, view.seat)[0]
        return max(decision.options, key=worths.__getitem__)

    def bid(self, view: Retail, decision: Amount) -> int | None:
        """The least raise, within a limit that it draws afresh so that no rival can bid just past it."""
        if view.first_picker == view.seat:
            return None
        worths = sorted(self.stock_worths(view).values(), reverse=True)
        prize = worths[view.first_picker is not None] - worths[-1] / 2
        least, sunk = decision.amounts[0], view.bids[view.seat]
        limit = self.keenness * prize * view.random.random()
        return least if least - decision.about + sunk / 2 <= limit else None

    def free_bid(self, view: Retail, decision: Choose[bool]) -> bool:
        return True


class Decliner(Sensible):
    """Never pays for a bid."""

    keenness = 0.0


class Bidder(Sensible):
    """Stays in a bidding war far beyond what going first is worth."""

    keenness = 16.0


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
    hope = 2.0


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
