"""How Mansion ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure, replaceable
from .components import MATERIALS, Card
from .state import Mansion, bedroom_bonus, floor_bonus

LAST_TURN = Ending("last turn", "R30", "The last turn is over, so the house with the most points wins.")


@replaceable
def card_points(mansion: Mansion) -> list[int]:
    """R31, R34: every card that is built scores its printed points, on a complete floor or not."""
    return [house.points for house in mansion.houses]


def bedroom_points(mansion: Mansion) -> list[int]:
    return [bedroom_bonus(mansion, house.bedrooms) for house in mansion.houses]


def floor_points(mansion: Mansion) -> list[int]:
    return [floor_bonus(mansion, mansion.floors(seat)) for seat in mansion.seats]


@replaceable
def scores(mansion: Mansion) -> list[int]:
    """R35, G15: the highest total of cards and bonuses wins, and what is left over scores nothing."""
    return [sum(parts.values()) for parts in score_parts(mansion)]


def score_parts(mansion: Mansion) -> list[dict[str, int]]:
    parts = zip(card_points(mansion), bedroom_points(mansion), floor_points(mansion), strict=True)
    return [{"Cards": cards, "Bedrooms": bedrooms, "Floors": floors} for cards, bedrooms, floors in parts]


def components(mansion: Mansion) -> Counter[Card]:
    """Every plan. Tokens are in the ledger."""
    built = [floor for house in mansion.houses for floor in house.floors]
    return Counter(
        card for place in (mansion.deck, mansion.display, *mansion.hands, *built) for card in place
    )


def prices(mansion: Mansion) -> dict[str, float]:
    """Coins bid for each token or plan got, in the last auction. An area that paid nothing has no price."""
    lots = {
        one: (sum(sale.bids), sum(sale.tokens)) for one, sale in zip(MATERIALS, mansion.sales, strict=False)
    }
    lots["plans"] = sum(mansion.plan_bids), sum(card is not None for card in mansion.picked)
    return {area: round(coins / got, 3) for area, (coins, got) in lots.items() if got}


SERIES = (
    Measure("score", scores, "Score"),
    Measure("price", prices, "Coins paid for a token or a plan", market=True),
    Measure("supply", lambda mansion: mansion.supplies(), "Materials in the supply"),
    Measure(
        "tokens lost", lambda mansion: sum(sale.lost for sale in mansion.sales), "Tokens won but not paid"
    ),
    Measure("coins", lambda mansion: mansion.coins, "Coins saved"),
    Measure("coins out", lambda mansion: mansion.coins_out, "Coins held after income, of the 30 in the box"),
    Measure("plans left", lambda mansion: len(mansion.deck) + len(mansion.display), "Plans left to pick"),
    Measure("card points", card_points, "Printed points"),
    Measure("bedroom bonus", bedroom_points, "Bedroom bonus"),
    Measure("floor bonus", floor_points, "Floor bonus"),
    Measure("trades", lambda mansion: mansion.trades, "Trades in the turn"),
)

FLOWS = {
    "R4": "Set-up",
    "R7": "Income",
    "R12": "Payouts",
    "R13": "Payouts",
    "R14": "Payouts",
    "R18": "Bids",
    "R21": "Building",
    "R28": "Trades",
}
