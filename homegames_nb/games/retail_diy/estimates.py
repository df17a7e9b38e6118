"""What shelves, stock and positions are worth, as the bots reckon it."""

from .components import KINDS, Counts, Forecast
from .layouts import capacity
from .prices import payout
from .scoring import scores
from .state import Retail, equal_share
from .terms import terms

USUAL_PRICE = 4  # Of a cube that is worth stocking.
STRAYS = 1.15  # Customers for each one dealt, counting those whom rivals turn away.

Margins = list[tuple[float, float, int]]


def margins(view: Retail, year: Forecast, markups: Counts) -> Margins:
    """For each kind in that year, best first: the profit on a cube, how many should sell, and their price."""
    players, found = len(view.seats), []
    for customers, price, markup in zip(year.customers, year.prices, markups, strict=True):
        if (units := equal_share(view, customers)) > 0:
            margin = payout(view, units) / units - (price + markup)
            if margin > 0:
                found.append((margin, customers / players * STRAYS, max(1, price + markup)))
    return sorted(found, reverse=True)


def profit(year: Margins, room: float, cash: float) -> float:
    """From the best kinds first, as far as the shelves and the cash go."""
    total = 0.0
    for margin, units, price in year:
        if room <= units or cash / price <= units:
            return total + margin * min(room, cash / price)
        total, room, cash = total + margin * units, room - units, cash - price * units
    return total


def outlook(view: Retail, seat: int) -> list[Margins]:
    """The margins of the years in the Market that will be played."""
    markups = terms(view, seat).markups
    return [margins(view, year, markups) for year in view.market[: view.years_left]]


def earnings(years: list[Margins], room: int, cash: float, horizon: int) -> float:
    """Cash after this year and `horizon` more like those in the Market. Stock must be paid for before it sells."""
    for ahead in range(horizon + 1):
        cash += profit(years[ahead % len(years)], room, cash)
    return cash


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
        worths.append(worth - (seat in view.bought) * profit(years[0], room, cash))
    return worths
