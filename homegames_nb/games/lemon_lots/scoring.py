"""How Lemon Lots ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure
from .estimates import Appraisal
from .state import WALLET, Lots, wallet_is_short

EMPTY_WALLET = Ending("wallet", "R28", "The wallet cannot cover the unpaid bills, so the most points win.")
NO_CARS = Ending("no cars", "G16", "Every car is repaired, so the most points win.")
STALL = Ending("stall", "G16", "Nobody got anything done for a whole round, so the most points win.")
CAP = Ending("cap", "G16", "The last round allowed has been played, so the most points win.", capped=True)


def scores(lots: Lots) -> list[int]:
    """R29, G17"""
    return [lots.score(seat) for seat in lots.seats]


def ranks(lots: Lots) -> list[tuple[int, int]]:
    """R29, G17"""
    return [(lots.score(seat), lots.cash[seat]) for seat in lots.seats]


def standings(lots: Lots) -> list[float]:
    """The score, plus what open bills, stamps, cash and turn order can still add. Those fade near the end."""
    worth = [float(score) for score in scores(lots)]
    if wallet_is_short(lots) or not (lots.lot or any(lots.bills)):
        return worth
    appraisal = Appraisal(lots)
    for place, seat in enumerate(lots.clockwise(lots.active)):
        worth[seat] += appraisal.prospects(seat) + appraisal.place_in_line(seat, place)
    return worth


def score_parts(lots: Lots) -> list[dict[str, object]]:
    return [
        {
            "Points": lots.score(seat),
            "Cars": len(lots.repaired[seat]),
            "Unfinished": len(lots.bills[seat]),
            "Stamps": len(lots.stamps[seat]),
            "Cash": f"${lots.cash[seat]:,}",
        }
        for seat in lots.seats
    ]


def components(lots: Lots) -> Counter[object]:
    """Every car and every stamp."""
    jobs = [bill.car for bills in lots.bills for bill in bills]
    places = (lots.deck, lots.lot, jobs, *lots.repaired, Counter(lots.rack).elements(), *lots.stamps)
    return Counter(piece for place in places for piece in place)


def _ratio(name: str, part: int, whole: int) -> dict[str, float]:
    return {name: round(part / whole, 1)} if whole else {}


SERIES = (
    Measure("points", lambda lots: lots.points, "Points"),
    Measure(
        "wallet",
        lambda lots: {"in the wallet": lots.cash[WALLET], "unpaid bills": lots.promised},
        "The wallet and what it owes ($)",
    ),
    Measure("cash", lambda lots: [lots.cash[seat] for seat in lots.seats], "Cash ($)"),
    Measure("stamps", lambda lots: [len(stamps) for stamps in lots.stamps], "Stamps owned"),
    Measure(
        "bid per point",
        lambda lots: _ratio("winning bids", lots.totals.bids, lots.totals.bid_points),
        "Winning bids so far, for each point ($)",
    ),
    Measure(
        "undercut",
        lambda lots: _ratio("auctions", 100 * lots.totals.undercut, lots.totals.auctions),
        "Auctions so far in which someone went lower (%)",
    ),
    Measure(
        "rent",
        lambda lots: _ratio("cash rentals", 100 * lots.totals.rent, lots.totals.rented_value),
        "Rent so far, as a share of the stamps' value (%)",
    ),
    Measure("barters", lambda lots: lots.totals.barters, "Swaps and stamp-for-stamp deals so far"),
)

FLOWS = {"R12": "Stamps bought", "R22": "Rent", "R26": "Bills paid", "R27": "Cars repaired"}
