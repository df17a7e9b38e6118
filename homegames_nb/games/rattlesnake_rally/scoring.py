"""How Rattlesnake Rally ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure
from .components import BRANCHES
from .state import Rally

FLAGS = Ending(
    "flags", "R32", "Someone reached the winning score and the leg is over, so the most flags win."
)
CAP = Ending("cap", "G17", "The last leg allowed has been raced, so the most flags win.", capped=True)

PART_IN_FLAGS = 0.5  # What a Buggy card goes on to win, while there is time to use it.
DOLLAR_IN_FLAGS = 0.2


def scores(rally: Rally) -> list[int]:
    """R32"""
    return [rally.flags[seat] for seat in rally.seats]


def ranks(rally: Rally) -> list[tuple[int, int, int]]:
    """R32, G16"""
    return [(rally.flags[seat], rally.cash[seat], -rally.times[seat]) for seat in rally.seats]


def standings(rally: Rally) -> list[float]:
    """Flags, plus what parts and cash can still win. Those count for less as the finish nears."""
    if rally.finished:
        return [float(flags) for flags in scores(rally)]
    later = min(1.0, max(0.0, (rally.flags_to_go - 2) / 8))
    soon = max(later, 0.6 * (1 - rally.branch / BRANCHES))
    spendable = soon if rally.customer is not None else later
    parts = [float(len(buggy)) for buggy in rally.buggies]
    parts[rally.mechanic] += spendable * rally.settings.shown_cards * (rally.settings.mechanic_price == 0)
    return [
        rally.flags[seat]
        + soon * PART_IN_FLAGS * parts[seat]
        + spendable * DOLLAR_IN_FLAGS * rally.cash[seat]
        for seat in rally.seats
    ]


def score_parts(rally: Rally) -> list[dict[str, object]]:
    return [
        {
            "Flags": rally.flags[seat],
            "Cash": f"${rally.cash[seat]}",
            "Last time": rally.times[seat],
            "Pushes": rally.pushes[seat],
        }
        for seat in rally.seats
    ]


def components(rally: Rally) -> Counter[object]:
    """Every Parts card and every Track card."""
    parts = (rally.supplier, rally.supplier.discards, rally.shown, rally.shack, *rally.buggies)
    return Counter(card for place in (*parts, rally.track, rally.track.discards, rally.leg) for card in place)


def _prices(rally: Rally) -> dict[str, float]:
    agreed = {"agreed": round(rally.takings / rally.cards_sold, 2)} if rally.cards_sold else {}
    return {"shack": rally.settings.shack_price, **agreed}


SERIES = (
    Measure("flags", lambda rally: rally.flags, "Flags"),
    Measure("cash", lambda rally: rally.cash, "Cash ($)"),
    Measure("parts", lambda rally: [len(buggy) for buggy in rally.buggies], "Parts in the Buggy"),
    Measure("price", _prices, "Mean price of a card in cash deals so far, and at the shack ($)"),
    Measure("pushes", lambda rally: rally.pushes, "Pushes so far"),
    Measure("flags lost", lambda rally: rally.flags_lost, "Flags lost to rounding so far"),
)

FLOWS = {
    "R21": "Time bonuses",
    "R27": "Deals",
    "R28": "Shack",
    "G9": "Mechanic's own parts",
    "R16": "Alone on a route",
    "R17": "Most cards",
    "R18": "Ties",
}
