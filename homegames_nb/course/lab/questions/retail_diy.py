"""Retail: DIY's lab questions."""

from ....engine import Game
from ...gauges import Gauge
from ..hypotheses import Question


def assigned_by_reputation(game: Game) -> float | None:
    """Of all the game's customers, each of whom is either served or discarded."""
    yearly = {(one.measure, one.round, one.holder): one.value for one in game.all_readings()}

    def total(*series: str) -> float:
        return sum(value for (name, _, _), value in yearly.items() if name in series)

    customers = total("served", "discarded")
    return total("by reputation") / customers if customers else None


QUESTIONS = (
    Question(
        hypothesis="Bidding is nearly dead: since every bid is lost money, a player who always declines does "
        "at least as well as any bidder.",
        test="One bot never pays for a bid, among three that bid for an early pick. It may fall at most 5 points "
        "short of a fair share.",
        bots=["decliner", "sensible", "sensible", "sensible"],
        measure="edge:decliner",
        side="above",
        threshold=-0.05,
        margin=0.05,
        rulings=[("top_up_bids", True), ("starting_cash", 120)],
        players=3,
        games=480,
    ),
    Question(
        hypothesis="Set-up decides the game: spending almost everything on the first store, at base prices, "
        "beats growing later, and extra entrances beat desks.",
        test="One bot spends up to 85% of its cash on its first store, among three that spend up to 40%. It "
        "must win more than a fair share. Entrances against desks is left out.",
        bots=["big_box", "grower", "grower", "grower"],
        measure="edge:big_box",
        side="above",
        margin=0.05,
        rulings=[("starting_cash", 120), ("price_rise", 3)],
        players=3,
        games=96,
    ),
    Question(
        hypothesis="Reputation hardly matters: it assigns under 10% of customers, so it pays to specialise and "
        "ignore complaints, and Advertising is the worst pick.",
        test="The share of all a game's customers whom reputation sends to a store. Whether specialising "
        "wins, and what Advertising is worth, are left out.",
        bots=["sensible"] * 4,
        measure=Gauge("Customers assigned by reputation", assigned_by_reputation, "rate"),
        side="below",
        threshold=0.1,
        margin=0.02,
        rulings=[("extra_demand", -2), ("starting_cash", 120)],
        players=2,
        games=24,
    ),
)
