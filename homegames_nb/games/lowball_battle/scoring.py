"""How Lowball Battle ends, who wins, and what is plotted on the way."""

from collections import Counter
from itertools import chain

from ...engine import Ending, Measure, replaceable
from ...engine.wording import counted, dollars
from .state import Battle, failure_pay, respect_lost, respect_won, winning_respect

RESPECT = Ending("respect", "R26", "Someone reached the winning Respect, which ends the game.")
CAP = Ending("cap", "G16", "The last round allowed has been played, so the most Respect wins.", capped=True)

DOLLARS_A_POINT = 1200  # What cash goes on to win, in Respect,
USEFUL_CASH = 9000  # up to about this much.
WORKER_IN_POINTS = 0.3
USEFUL_WORKERS = 8


@replaceable
def scores(battle: Battle) -> list[int]:
    """R26: a builder's score is their Respect."""
    return [battle.respect[seat] for seat in battle.seats]


@replaceable
def ranks(battle: Battle) -> list[tuple[int, int]]:
    """R26, R27: the highest score wins, and a tie goes to the most cash."""
    return [(score, battle.cash[seat]) for seat, score in enumerate(scores(battle))]


def standings(battle: Battle) -> list[float]:
    """Respect with the contracts in hand settled, plus what cash and crew can win if the game goes on."""
    respect, cash = list(scores(battle)), [battle.cash[seat] for seat in battle.seats]
    for seat in battle.seats:
        crew = battle.crews[seat]
        reach = (
            [crew + seated for seated in battle.coffee_shop.values()] if seat in battle.recruits else [crew]
        )
        for contract in battle.unsettled(seat):
            if contract.lot == battle.building:
                respect[seat] += respect_won(battle, contract)
                cash[seat] += contract.earnings
            elif contract.base_cost <= cash[seat] and any(
                battle.cost(contract, workers) is not None for workers in reach
            ):
                respect[seat] += respect_won(battle, contract)
                cash[seat] += contract.earnings - contract.base_cost
            else:
                respect[seat] -= respect_lost(battle, contract)
                cash[seat] += failure_pay(battle, contract.earnings)
    future = float(max(respect) < winning_respect(battle))
    return [
        points
        + future * min(money, USEFUL_CASH) / DOLLARS_A_POINT
        + future * min(len(crew), USEFUL_WORKERS) * WORKER_IN_POINTS
        for points, money, crew in zip(respect, cash, battle.crews, strict=True)
    ]


def score_parts(battle: Battle) -> list[dict[str, object]]:
    done = Counter((report.builder, report.finished) for report in battle.reports)
    return [
        {
            "Respect": battle.respect[seat],
            "Cash": dollars(battle.cash[seat]),
            "Jobs finished": done[seat, True],
            "Jobs failed": done[seat, False],
        }
        for seat in battle.seats
    ]


def components(battle: Battle) -> Counter[object]:
    """Every card and every subcontractor."""
    decks = battle.properties, battle.properties.discards, battle.renovations, battle.renovations.discards
    office = [(contract.card, *contract.renovations) for contract in battle.office.values()]
    return Counter(chain(*decks, *office, battle.bag, *battle.coffee_shop.values(), *battle.crews))


def _prices(battle: Battle) -> dict[str, float]:
    latest = [report for report in battle.reports if report.round == battle.round]
    prices = {}
    for name, finished in (("finished", True), ("failed", False)):
        reports = [report for report in latest if report.finished == finished]
        if cost := sum(report.base_cost for report in reports):
            prices[name] = round(sum(report.earnings for report in reports) / cost, 2)
    return prices


def _failure_rates(battle: Battle) -> dict[str, float]:
    settled = Counter(report.card.renovations for report in battle.reports)
    failed = Counter(report.card.renovations for report in battle.reports if not report.finished)
    return {counted(size, "renovation"): round(failed[size] / settled[size], 2) for size in sorted(settled)}


SERIES = (
    Measure("respect", lambda battle: battle.respect, "Respect"),
    Measure("cash", lambda battle: battle.cash, "Cash ($)", private=True),
    Measure("price", _prices, "Earnings over base cost, for the round's contracts", market=True),
    Measure("failure rate", _failure_rates, "Share of contracts failed so far"),
    Measure("paid for failures", lambda battle: battle.failure_money, "Paid for failures so far ($)"),
    Measure("crew", lambda battle: [len(crew) for crew in battle.crews], "Subcontractors held over"),
)

FLOWS = {
    "R18": "Chits",
    "R20": "Permits",
    "R21": "Wages",
    "R22": "Finished contracts",
    "R23": "Materials",
    "R24": "Failures",
    "R25": "Paid for failures",
    "R29": "Holdover",
    "G6": "Temps",
    "G9": "Delayed earnings",
}
