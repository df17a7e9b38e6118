"""How Lemon Lots ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure, replaceable
from .events import CashScored
from .state import WALLET, Lots, cash_score

EMPTY_WALLET = Ending("wallet", "R28", "The wallet cannot cover the unpaid bills, so the most points win.")
NO_CARS = Ending("no cars", "G16", "Every car is repaired, so the most points win.")
STALL = Ending("stall", "G16", "Nobody got anything done for a whole round, so the most points win.")
CAP = Ending("cap", "G16", "The last round allowed has been played, so the most points win.", capped=True)


@replaceable
def out_of_cars(lots: Lots) -> bool:
    """G16: the cars have run out when none is on show and no job is open."""
    return not lots.lot and not any(lots.bills)


@replaceable
def passes_to_end(lots: Lots) -> int:
    """G16: four idle turns in a row end the game."""
    return len(lots.seats)


@replaceable
def last_round(lots: Lots) -> int:
    """G16: the game is stopped after round 60."""
    return lots.settings.round_cap


@replaceable
def scores(lots: Lots) -> list[int]:
    """R19, R29: every player counts their score, to which open jobs add nothing."""
    return [lots.score(seat) for seat in lots.seats]


@replaceable
def ranks(lots: Lots) -> list[tuple[int, int]]:
    """R29, G17: the highest score wins, and ties go to most cash and then are shared."""
    return [(score, lots.cash[seat]) for seat, score in enumerate(scores(lots))]


def tell_of_cash(lots: Lots) -> None:
    """As the game ends, record what each player's cash adds, if anything."""
    for seat in lots.seats:
        if points := cash_score(lots, seat):
            lots.record("G19", CashScored(seat, lots.cash[seat], points))


def score_parts(lots: Lots) -> list[dict[str, object]]:
    for_cash = [cash_score(lots, seat) for seat in lots.seats]
    return [
        {
            "Points": score,
            **({"For cars": lots.points[seat], "For cash": for_cash[seat]} if any(for_cash) else {}),
            "Cars": len(lots.repaired[seat]),
            "Unfinished": len(lots.bills[seat]),
            "Stamps": len(lots.stamps[seat]),
            "Cash": f"${lots.cash[seat]:,}",
        }
        for seat, score in enumerate(scores(lots))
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
        market=True,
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
        market=True,
    ),
    Measure("barters", lambda lots: lots.totals.barters, "Swaps and stamp-for-stamp deals so far"),
)

FLOWS = {
    "R12": "Stamps bought",
    "R22": "Rent",
    "R26": "Bills paid",
    "R27": "Cars repaired",
    "G19": "For moving later",
}
