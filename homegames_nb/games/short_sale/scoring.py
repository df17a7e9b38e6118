"""Who scores in Short Sale, who is ahead, and what is plotted on the way."""

from collections import Counter
from collections.abc import Callable, Sequence

from ...engine import Ending, Measure, replaceable
from ...engine.wording import dollars
from .components import DISTRICTS
from .loans import POINT
from .state import FORECLOSED, IN_ESCROW, UNSOLD, Homewood

POOL = Ending("pool", "R32", "The pool is empty, so the most victory points win. Net worth breaks a tie.")


@replaceable
def categories(city: Homewood) -> dict[str, list[int]]:
    """R31, G20: points go for the most homes, the highest income of the round, and the greatest assets before debt."""
    net = city.settings.assets_count != "gross"
    return {
        "homes": [len(homes) for homes in city.owned],
        "income": city.income,
        "assets": [city.assets(seat) - (city.debt(seat) if net else 0) for seat in city.seats],
    }


@replaceable
def awards(city: Homewood, amounts: Sequence[int]) -> dict[int, int]:
    """G20, G24: a category pays its leader 2 and a sole runner-up of three or more 1, or else tied leaders 1 each."""
    best, second, *rest = sorted(amounts, reverse=True)
    if best == second:
        return {seat: 1 for seat, amount in enumerate(amounts) if amount == best}
    points = {amounts.index(best): city.settings.leader_points}
    if rest and second > rest[0] and city.settings.runner_up_points:
        points[amounts.index(second)] = city.settings.runner_up_points
    return points


@replaceable
def is_over(city: Homewood) -> bool:
    """R32: the game ends with the round that empties the pool."""
    return city.points["pool"] <= 0


@replaceable
def scores(city: Homewood) -> list[int]:
    """R32: a player's score is the victory points that they have taken."""
    return [city.points[seat] for seat in city.seats]


@replaceable
def ranks(city: Homewood) -> list[tuple[int, int]]:
    """R32, G21: the highest score wins, and net worth breaks a tie."""
    return [(score, city.net_worth(seat)) for seat, score in enumerate(scores(city))]


def score_parts(city: Homewood) -> list[dict[str, object]]:
    return [
        {
            "VP": city.points[seat],
            "Homes": len(city.owned[seat]),
            "Income": dollars(city.income[seat]),
            "Assets": dollars(city.assets(seat)),
            "Net worth": dollars(city.net_worth(seat)),
        }
        for seat in city.seats
    ]


def components(city: Homewood) -> tuple[Counter[object], list[int]]:
    """Every event card, and every deed, counted where its owner keeps it."""
    deeds = [home for seat in city.seats for home in city.owned[seat] if city.owners[home] == seat]
    deeds += [one.home for one in city.foreclosures if city.owners[one.home] == FORECLOSED]
    deeds += [home for home in city.escrow if city.owners[home] == IN_ESCROW]
    deeds += [home for home, owner in enumerate(city.owners) if owner == UNSOLD]
    return Counter([*city.events, *city.events.discards]), sorted(deeds)


def _each(total: Callable[[Homewood, int], int]) -> Callable[[Homewood], list[int]]:
    return lambda city: [total(city, seat) for seat in city.seats]


def _district_values(city: Homewood) -> dict[str, float]:
    return {
        name: round(
            100 * sum(city.values[home] for home in lots) / max(1, sum(city.bases[home] for home in lots)), 1
        )
        for name, lots in zip(city.tables.names, city.tables.lots, strict=True)
        if lots
    }


def _earnings(city: Homewood) -> dict[str, int]:
    return {"salaries": sum(map(city.salary, city.seats)), "rents": sum(map(city.rents, city.seats))}


SERIES = (
    Measure("points", lambda city: city.points, "Victory points, and the pool"),
    Measure("market rate", lambda city: city.rate / POINT, "Market rate (%)", market=True, field="rate"),
    Measure(
        "loans",
        lambda city: {"signed": city.loans_signed, "paid off": city.loans_cleared},
        "Loans in the year",
    ),
    Measure("district values", _district_values, "Home values, in percent of base", market=True),
    Measure(
        "ratings",
        lambda city: {city.tables.names[one]: city.ratings[one] for one in DISTRICTS},
        "District ratings (1 is best)",
    ),
    Measure("homes", lambda city: [len(homes) for homes in city.owned], "Homes owned"),
    Measure("assets", _each(Homewood.assets), "Assets: the value of homes ($)"),
    Measure("debt", _each(Homewood.debt), "Mortgage debt ($)"),
    Measure("net worth", _each(Homewood.net_worth), "Net worth ($)"),
    Measure("cash flow", _each(Homewood.cash_flow), "Rent less mortgages and tax ($ a year)"),
    Measure("salary and rent", _earnings, "All salaries against all rents ($ a year)"),
    Measure("foreclosures", lambda city: len(city.foreclosures) + len(city.escrow), "Homes in short sale"),
    Measure("cash", lambda city: city.cash, "Cash ($)"),
)

FLOWS = {
    "R19": "Salaries",
    "R18": "Rent",
    "R6": "New loans",
    "R20": "Mortgage payments",
    "R8": "Payoffs",
    "R36": "Tax",
    "R23": "Bank homes",
    "R14": "Short sales",
    "G14": "Private sales",
    "R12": "Sales to the bank",
    "R24": "Materials",
    "R31": "Points from the pool",
    "G21": "Points beyond the pool",
}
