"""What shelves, stock and positions are worth, as the bots reckon it."""

from ...engine import add_up
from .components import KINDS, Counts, Forecast
from .layouts import capacity
from .market import precedence
from .prices import payout, stock_price
from .scoring import scores
from .state import Retail, equal_share
from .terms import terms

USUAL_PRICE = 4  # Of a cube that is worth stocking.
STRAYS = 1.15  # Customers for each one dealt, counting those whom rivals turn away.

Margins = list[tuple[float, float]]


def margins(view: Retail, year: Forecast, markups: Counts) -> Margins:
    """For each kind in that year, best first: the profit on a cube, and how many should sell."""
    players, found = len(view.seats), []
    for customers, price, markup in zip(year.customers, year.prices, markups, strict=True):
        if (units := equal_share(view, customers)) > 0:
            margin = payout(view, units) / units - (price + markup)
            if margin > 0:
                found.append((margin, customers / players * STRAYS))
    return sorted(found, reverse=True)


def profit(year: Margins, cubes: float) -> float:
    """From selling so many cubes, the best kinds first."""
    total = 0.0
    for margin, units in year:
        if cubes <= units:
            return total + margin * cubes
        total, cubes = total + margin * units, cubes - units
    return total


def outlook(view: Retail, seat: int) -> list[Margins]:
    """The margins of the years in the Market that will be played."""
    markups = terms(view, seat).markups
    return [margins(view, year, markups) for year in view.market[: view.years_left]]


def earnings(years: list[Margins], room: int, cash: float, horizon: int) -> float:
    """Cash after this year and `horizon` more like those in the Market. Stock must be paid for before it sells."""
    for ahead in range(horizon + 1):
        cash += profit(years[ahead % len(years)], min(room, cash / USUAL_PRICE))
    return cash


def expected_customers(view: Retail, seat: int, hope: float) -> list[int]:
    """R36, R42: the seat's share, and its part of those whom rivals will have no room for.

    `hope` is how much of an unsure second deal to count on. The first in precedence among those with cubes to
    spare rounds up, since it wins an uneven deal (R43).
    """
    shares, rivals = view.shares(), [rival for rival in view.seats if rival != seat]
    known = [(rival, view.on_offer(rival)) for rival in view.bought]
    dealt, legs, lacking = sum(shares) or 1, view.legs, 0.0
    for rival in rivals:
        if rival not in view.bought:
            cubes = min(capacity(view.shops[rival].store, legs), view.cash[rival] / USUAL_PRICE)
            lacking += max(0, 1 - cubes / dealt)
    waiting, expected = len(rivals) - len(known), []
    for kind, customers in enumerate(view.market[0].customers):
        share = shares[kind]
        pool, spare = max(0, customers - share * len(view.seats)) + hope * lacking * share, []
        own, favoured = precedence(view, seat, kind), True
        for rival, offer in known:
            if offer[kind] < share:
                pool += share - offer[kind]
            elif offer[kind] > share:
                spare.append(offer[kind] - share)
                favoured &= own > precedence(view, rival, kind)
        fair = pool / (len(spare) + 1)
        left = pool - add_up([min(cubes, fair) for cubes in spare])
        expected.append(share + int(left / (1 + waiting * (1 - hope)) + favoured / 2))
    return expected


def standings(view: Retail) -> list[float]:
    """The score, what the stock in hand should fetch, and the profit that the shelves should yet bring."""
    points = scores(view)
    if view.over:
        return [points[seat] for seat in view.seats]
    years, shares, worths = outlook(view, view.order[0]), view.shares(), []
    for seat, shop in enumerate(view.shops):
        room, cash = capacity(shop.store, view.legs), view.cash[seat]
        if not shop.store.tiles:
            room, cash = cash // (2 * USUAL_PRICE), cash // 2
        if seat in view.bought:
            offer = view.on_offer(seat)
            cash += sum(payout(view, min(offer[kind], shares[kind] + 1)) for kind in KINDS)
        worth = earnings(years, room, cash, view.years_left // 2) + (points[seat] - view.cash[seat])
        worths.append(worth - (seat in view.bought) * profit(years[0], min(room, cash / USUAL_PRICE)))
    return worths


def best_buys(view: Retail, seat: int, wanted: list[int], tight: bool) -> list[tuple[int, int]]:
    """The kinds that make a profit, with how many to buy: best first for each cube or, if `tight`, dollar."""
    ranked = []
    for kind, cubes in enumerate(wanted):
        if cubes > 0:
            price = stock_price(view, seat, kind, cubes)
            if (lower := stock_price(view, seat, kind, cubes + 1)) * (cubes + 1) < price * cubes:
                cubes, price = cubes + 1, lower
            margin = payout(view, wanted[kind]) / cubes - price
            if margin > 0:
                ranked.append((-margin / max(1, price) if tight else -margin, kind, cubes))
    return [(kind, cubes) for _, kind, cubes in sorted(ranked)]
