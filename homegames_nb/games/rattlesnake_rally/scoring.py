"""How Rattlesnake Rally ends, who wins, and what is plotted on the way."""

from collections import Counter
from math import ceil

from ...engine import Ending, Measure, replaceable
from .state import Rally, next_mechanic, shack_price

FLAGS = Ending(
    "flags", "R32", "Someone reached the winning score and the leg is over, so the most flags win."
)
CAP = Ending("cap", "G17", "The last leg allowed has been raced, so the most flags win.", capped=True)

PART_IN_FLAGS = 0.7  # What a Buggy card goes on to win, while there is time to use it.
DOLLAR_IN_FLAGS = 0.15
SHACK_IN_FLAGS = 4.0  # A turn as Mechanic.
FLAGS_IN_A_LEG = 4.0  # The leader's usual pace.


@replaceable
def scores(rally: Rally) -> list[int]:
    """R32: a player's score is the flags that they have won."""
    return [rally.flags[seat] for seat in rally.seats]


@replaceable
def ranks(rally: Rally) -> list[tuple[int, int, int]]:
    """R32, G16: the highest score wins, and ties go to more cash, then to the lower time in the last leg."""
    return [(score, rally.cash[seat], -rally.times[seat]) for seat, score in enumerate(scores(rally))]


def standings(rally: Rally) -> list[float]:
    """Flags, plus what parts, cash and turns as Mechanic can still win. Those fade as the finish nears."""
    worth = [float(flags) for flags in scores(rally)]
    if rally.finished:
        return worth
    this_leg = 1 - rally.branch / len(rally.leg)
    later_legs = max(0.0, rally.flags_to_go / FLAGS_IN_A_LEG - this_leg + 0.5)
    repairs = later_legs + (rally.customer is not None)
    part = PART_IN_FLAGS * min(1.0, (this_leg + later_legs) / 2)
    dollar = DOLLAR_IN_FLAGS * min(1.0, repairs / 2)
    for seat in rally.seats:
        worth[seat] += part * len(rally.buggies[seat]) + dollar * rally.cash[seat]
    queue = [*rally.customers(), rally.mechanic]
    served = queue.index(rally.customer) if rally.customer in queue else 0
    stride = next_mechanic(rally) - rally.mechanic  # The shack is taken to go on as it next passes.
    for turn in range(ceil(repairs)):
        left = 1 if turn else 1 - served / len(worth)
        mechanic = (rally.mechanic + turn * stride) % len(worth)
        worth[mechanic] += SHACK_IN_FLAGS * left * min(1.0, (repairs - turn) / 2)
    return worth


def score_parts(rally: Rally) -> list[dict[str, object]]:
    return [
        {
            "Flags": rally.flags[seat],
            "Cash": f"${rally.cash[seat]}",
            "Last leg's time": rally.times[seat],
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
    return {"shack": shack_price(rally, rally.shopper), **agreed}


SERIES = (
    Measure("flags", lambda rally: rally.flags, "Flags"),
    Measure("cash", lambda rally: rally.cash, "Cash ($)"),
    Measure("parts", lambda rally: [len(buggy) for buggy in rally.buggies], "Parts in the Buggy"),
    Measure("price", _prices, "Mean price of a card in cash deals so far, and at the shack ($)", market=True),
    Measure("pushes", lambda rally: rally.pushes, "Pushes so far"),
    Measure("flags lost", lambda rally: rally.flags_lost, "Flags lost to rounding so far"),
)

FLOWS = {
    "R21": "Time bonuses",
    "R27": "Deals",
    "R28": "Shack",
    "G9": "Mechanic's own parts",
    "G18": "Waiting money",
    "R16": "Alone on a route",
    "R17": "Most parts",
    "R18": "Ties",
}
