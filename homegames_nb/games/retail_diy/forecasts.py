"""The row of year cards, and what each card and its events make of a year's prices and customers."""

from ...engine import Deck, SetUp, replaceable
from .components import Event, Forecast, Listing, Year
from .state import Retail


@replaceable
def market_size(table: SetUp) -> int:
    """R4, R35: the Market is a row of 4 year cards, of which the first is this year's."""
    return 4


def draw_year(deck: Deck[Year | Event]) -> tuple[Year, tuple[Event, ...]]:
    """The next year card, and the events that came before it."""
    news: tuple[Event, ...] = ()
    while isinstance(card := deck.draw(), Event):
        news += (card,)
    return card, news


@replaceable
def forecast(retail: Retail | SetUp, card: Year, news: tuple[Event, ...]) -> Forecast:
    """G4, G5: a year card gives each kind a price and its customers, and the events attached to it change them."""
    prices = tuple([list_price(retail, line, news) for line in card.listings])
    customers = tuple([max(0, demand(retail, line, news)) for line in card.listings])
    surcharge = sum([event.amount for event in news if event.change == "build prices"])
    return Forecast(card, news, prices, customers, surcharge)


@replaceable
def list_price(retail: Retail | SetUp, line: Listing, news: tuple[Event, ...]) -> int:
    """G4, G5: a kind's list price is the one on the card as events change it, and at least $1."""
    return max(1, line.price + _change("stock price", line, news))


@replaceable
def demand(retail: Retail | SetUp, line: Listing, news: tuple[Event, ...]) -> int:
    """G4, G5: a kind has the card's customers for each player as events change that, and a few extra."""
    each = line.per_player + retail.settings.extra_demand + _change("demand", line, news)
    return max(0, each * len(retail.seats) + line.extra)


def _change(what: str, line: Listing, news: tuple[Event, ...]) -> int:
    return sum(
        [
            event.amount
            for event in news
            if event.change == what and event.department in (None, line.department)
        ]
    )
