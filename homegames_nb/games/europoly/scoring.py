"""How Europoly ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure, replaceable
from .components import DIE_CARD
from .limits import has_won
from .prices import market_price, worth
from .state import Europoly
from .topics import euros

HOTELS = Ending(
    "hotels", "R38", "Three hotels in one colour, or six in all, win outright, whatever the worth."
)
BANKRUPTCY = Ending(
    "bankruptcy", "R39", "A player went bankrupt, so the highest worth among the others wins."
)
CAP = Ending("cap", "G15", "The last table clearing has come, so the highest worth wins.", capped=True)


@replaceable
def scores(euro: Europoly) -> list[int]:
    """R39: each player's score is what they are worth."""
    return [worth(euro, seat) for seat in euro.seats]


@replaceable
def ranks(euro: Europoly) -> list[tuple[bool, int, int, int] | None]:
    """R38, R39, G14, G15: enough hotels win, or else worth, then most hotels, then cash, but never the bankrupt."""
    return [
        None if seat == euro.bankrupt else (has_won(euro, seat), score, euro.hotels(seat), euro.cash[seat])
        for seat, score in enumerate(scores(euro))
    ]


def score_parts(euro: Europoly) -> list[dict[str, object]]:
    return [
        {
            "Cash": euros(euro.cash[seat]) if seat != euro.bankrupt else "bankrupt",
            "+ Shares": euros(score - euro.cash[seat]),
            "= Worth": euros(score),
            "Hotels": euro.hotels(seat),
        }
        for seat, score in enumerate(scores(euro))
    ]


def components(euro: Europoly) -> tuple[Counter[object], list[int]]:
    """Every card, and every share."""
    held = [card for hand in euro.hands for card in hand] + [DIE_CARD] * sum(euro.extra_dice)
    shares = [
        euro.unsold(property) + sum(euro.holding(seat, property).shares for seat in euro.seats)
        for property in range(len(euro.sold))
    ]
    return Counter([*euro.pile, *euro.pile.discards, *euro.row, *held]), shares


def _mean_prices(euro: Europoly) -> dict[str, float]:
    prices: dict[str, list[int]] = {}
    for property, listed in enumerate(euro.tables.properties):
        prices.setdefault(f"number {listed.number}", []).append(market_price(euro, property))
    return {number: round(sum(each) / len(each)) for number, each in prices.items()}


SERIES = (
    Measure("worth", scores, "Worth: cash and shares (€)"),
    Measure("cash", lambda euro: euro.cash, "Cash (€)"),
    Measure("market price", _mean_prices, "Mean market price of a share (€)", market=True),
    Measure("shares", lambda euro: [euro.shares(seat) for seat in euro.seats], "Shares held"),
    Measure("hotels", lambda euro: [euro.hotels(seat) for seat in euro.seats], "Hotels"),
    Measure("risk", lambda euro: euro.risk, "Risk points"),
)

FLOWS = {
    "G1": "Dividends",
    "R35": "Hotels",
    "R13": "Houses",
    "R16": "First shares",
    "R20": "Buying in",
    "R21": "Broker's shares",
    "R22": "Further shares",
    "R24": "Income",
    "R26": "Train fares",
    "R27": "Airports",
    "R30": "Auctions",
    "R33": "Fines",
    "R19": "Rent",
    "R36": "Takeover premiums",
    "G2": "Takeovers",
    "G3": "Passing Start",
    "G14": "Forced sales",
}
