"""How MassaCar ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure, add_up, replaceable
from .chain import fate
from .estimates import PACE, prospects_of
from .state import Cause, Town

GARAGE_EMPTY = Ending("garage", "R32", "The garage has no VP left, so the most VP win.")
CAP = Ending("cap", "G15", "The last turn allowed has been played, so the most VP win.", capped=True)


@replaceable
def scores(town: Town) -> list[int]:
    """G1: a player's score is their VP."""
    return [town.points[seat] for seat in town.seats]


@replaceable
def ranks(town: Town) -> list[tuple[int, int]]:
    """G1: the highest score wins, and a tie is shared."""
    cars = Counter(wreck.seat for wreck in town.wrecks if town.settings.tie_break == "most cars")
    return [(score, cars[seat]) for seat, score in enumerate(scores(town))]


def standings(town: Town) -> list[float]:
    """VP, plus what each car is worth beyond the usual pace, as far as there is time for it to score."""
    worth = [float(points) for points in scores(town)]
    if town.left_to_win > 0:
        turns_left = 1 + town.left_to_win / (PACE * len(worth))
        for seat in town.cars:
            outlook = prospects_of(town, seat)
            ending = fate(outlook.chain, outlook.condition)
            worth[seat] += outlook.worth(ending) * min(1.0, turns_left / ending.turns)
    return worth


def score_parts(town: Town) -> list[dict[str, object]]:
    """Where each player's VP came from."""
    gained: Counter[tuple[object, str]] = Counter()
    for transfer in town.transfers():
        gained[transfer.target, transfer.rule] += transfer.amount
        gained[transfer.source, transfer.rule] -= transfer.amount
    sheet: list[dict[str, object]] = []
    for seat in town.seats:
        own = [wreck for wreck in town.wrecks if wreck.seat == seat]
        parts = {
            "Deaths": sum(wreck.points for wreck in own if wreck.cause is Cause.DEATH),
            "Bankruptcies": sum(wreck.points for wreck in own if wreck.cause is not Cause.DEATH),
            "Bids": gained[seat, "R27"],
        }
        if any(rule == "G10" for _, rule in gained):
            parts["Side payments"] = gained[seat, "G10"]
        sheet.append({"Start": town.points[seat] - sum(parts.values()), **parts})
    return sheet


def components(town: Town) -> tuple[Counter[object], int]:
    """R2: every card, and every VP."""
    cards: Counter[object] = Counter([*town.deck, *town.deck.discards, *town.turned_up])
    cards.update([*town.showroom, *town.showroom.discards])
    for car in town.cars.values():
        cards.update([car.model, *car.ailments, *car.accessories])
    return cards, sum(town.points.values())


def printed_value(town: Town) -> list[float]:
    """The luck of the draw: over each seat's cars so far, the mean of the death and bankruptcy VP printed."""
    drawn = [(wreck.seat, wreck.model) for wreck in town.wrecks]
    drawn += [(seat, car.model) for seat, car in town.cars.items()]
    values = [
        [(model.death + model.bankruptcy) / 2 for one, model in drawn if one == seat] for seat in town.seats
    ]
    return [round(add_up(own) / len(own), 2) if own else 0 for own in values]


def _by_cause(town: Town) -> dict[str, int]:
    return {cause.value: sum(one.points for one in town.wrecks if one.cause is cause) for cause in Cause}


def _agreed(town: Town) -> float:
    return town.divisions["agreed"] / max(1, sum(town.divisions.values()))


SERIES = (
    Measure("points", lambda town: town.points, "Victory points"),
    Measure("cash", lambda town: town.cash, "Drivers' cash ($)"),
    Measure("in the shop", lambda town: len(town.in_the_shop), "Cars left in the shop"),
    Measure("winning bid", lambda town: town.winning_bid, "Winning bid for a repair (VP)", market=True),
    Measure("cause", _by_cause, "VP scored so far: by death, and by each kind of bill"),
    Measure("divisions", lambda town: town.divisions, "Divisions so far, by how they were settled"),
    Measure("agreed", _agreed, "Share of divisions so far that were agreed"),
    Measure("printed value", printed_value, "Mean printed VP of the cars drawn"),
)

FLOWS = {
    "R24": "Deaths",
    "R25": "Deaths regretted",
    "R19": "Bankrupt by an accessory",
    "G5": "Bankrupt by a rental",
    "R30": "Bankrupt by a repair",
    "R27": "Winning bids",
    "G10": "Side payments",
    "R10": "New drivers",
    "R18": "Accessories",
    "R20": "Rentals",
    "R29": "Repairs",
    "G6": "Lost with the car",
}
