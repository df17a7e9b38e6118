"""Lemon Lots' lab questions."""

from ..hypotheses import Question

QUESTIONS = (
    Question(
        hypothesis="Cash does not score, so nothing beats opening at the lowest bid allowed. Bidding wars "
        "vanish, and the customer's wallet never runs out.",
        test="One bot always opens at the lowest bid, among three that ask more when they think that they can "
        "get it. It should fall less than 5 points short of a fair share of wins. Bidding wars and "
        "endings are not counted.",
        bots=["lowballer", "sensible", "sensible", "sensible"],
        measure="edge:lowballer",
        side="above",
        threshold=-0.05,
        margin=0.03,
        rulings=[("lowest_bid", 100), ("points_per_1000", 100)],
        players=None,
        games=160,
    ),
    Question(
        hypothesis="Since owners may refuse to rent, the best opening is to buy both stamps of the most needed "
        "tool. That favours the first seat, and stalls many games.",
        test="One bot corners the most needed tool that it can and never rents it out, among three that corner "
        "a tool or refuse a rent only when it seems to pay. It should win more than its share. Other openings, "
        "seats and stalls are not measured.",
        bots=["hoarder", "sensible", "sensible", "sensible"],
        measure="edge:hoarder",
        side="above",
        margin=0.05,
        rulings=[("may_refuse", False), ("points_per_1000", 100)],
        players=None,
        games=160,
    ),
    Question(
        hypothesis="A leader can force the end with top-price bids on cars that nobody wants or has room for, "
        "and wins more often by doing so.",
        test="One bot opens at the top price whenever it leads, on the car that rivals least want. It should "
        "win more than its share. Its three rivals also end the game when ahead, but only if one bid is "
        "sure to do it, so this measures what draining the wallet early adds.",
        bots=["closer", "sensible", "sensible", "sensible"],
        measure="edge:closer",
        side="above",
        margin=0.05,
        rulings=[("bill_sheets", 1), ("top_bid_per_tool", 400)],
        players=None,
        games=160,
    ),
)
