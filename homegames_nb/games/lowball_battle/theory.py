"""What auction theory expects of Lowball Battle's bids and prices, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis import auctions
from ...analysis.predictions import Point, Prediction
from ...engine import Game
from .models import auction_rule
from .state import client_budget

USUAL_COST = 2000  # Of the job whose budget stands for all of them.


def textbook_bids(game: Game) -> list[Point]:
    bid, view = game.formula("equilibrium_bid"), game.view("public")
    return [(cost, bid.at(c=cost, h=client_budget(view, cost))) for cost in (500, 5000)]


def bids_by_cost(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """These seats' first bids on each contract, once revealed."""
    earlier = set(_bids(game.at(since))) if since else ()
    return ((bid[0], bid[1]) for bid in _bids(game) if bid[2] in seats and bid not in earlier)


def _bids(game: Game) -> Iterator[tuple[int, int, int, int]]:
    """Each bid's job cost, amount, seat and round."""
    view = game.view("public")
    for report in view.reports:
        yield from ((report.base_cost, bid, seat, report.round) for seat, bid in report.bids)
    for contract in view.office.values():
        if contract.outcome is None:
            yield from ((contract.base_cost, bid, seat, view.round) for seat, bid in contract.bids.items())


def textbook_prices(game: Game) -> Iterator[Point]:
    """G2: the pay for a job that costs $100, if each bidder bids the equilibrium. A lone one gets the budget."""
    view = game.view("public")
    rule, budget = auction_rule(view), 100 * client_budget(view, USUAL_COST) / USUAL_COST
    yield 1, budget
    for bidders in range(2, game.players + 1):
        yield bidders, float(auctions.equilibrium_bid(rule, 100, bidders, high=budget))


def prices_by_bidders(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """The agreed pay for the settled jobs that these seats won."""
    reports = game.view("public").reports[len(game.at(since).view("public").reports) :]
    return (
        (len(report.bids), 100 * report.earnings / report.base_cost)
        for report in reports
        if report.builder in seats and report.base_cost
    )


BIDS = Prediction(
    title="Bids against the cost of the job",
    x="Cost of the job ($)",
    y="Bid ($)",
    formula=textbook_bids,
    observe=bids_by_cost,
    means=False,
)
PRICES = Prediction(
    title="Prices against the number of bidders",
    x="Bidders",
    y="Pay for each $100 of cost",
    formula=textbook_prices,
    observe=prices_by_bidders,
)
THEORY = {"bids": BIDS, "prices": PRICES}
