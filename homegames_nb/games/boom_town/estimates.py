"""Rough forecasts from what is public: whom to fear, how a vote will go, and who is really ahead."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, exp, tanh

from .components import Tile
from .state import Phase, Town, Zone, desirability

CLOSE = 20.0  # Points: a rival this far behind another is feared about a third as much.
DOUBT = 1.3  # Votes by which a forecast of a total is usually out.
OBJECTED = 0.6  # The chance that a large tile that the table is against draws an objection.


def fears(points: Sequence[float], seat: int) -> list[float]:
    """How much of the seat's attention each rival gets. The shares add up to 1, and the leader has most."""
    best = max([own for other, own in enumerate(points) if other != seat])
    weights = [0 if other == seat else exp((own - best) / CLOSE) for other, own in enumerate(points)]
    total = sum(weights)
    return [weight / total for weight in weights]


def edges(town: Town, seat: int) -> dict[str, float]:
    """By zone, the seat's houses less those of the rivals that it fears: its lead from one more desirability."""
    weights = [-fear for fear in fears(list(town.points.values()), seat)]
    weights[seat] = 1
    return {name: sum([weights[owner] for owner in zone.houses]) for name, zone in town.zones.items()}


def stays(total: float, doubt: float = DOUBT) -> float:
    """The chance that a development survives, when its votes are expected to add up to this."""
    return (1 + tanh((total - 0.5) / (2 * doubt))) / 2


def plain_ballot(town: Town, seat: int) -> dict[str, int]:
    """The ballot of a seat that puts its best tokens where it has most at stake."""
    edge, tokens = edges(town, seat), list(town.tokens[seat])
    stakes = {name: one.tile.rating * edge[one.zone] for name, one in town.objections.items()}
    paper = dict.fromkeys(stakes, 0)
    for name in sorted(stakes, key=lambda name: -abs(stakes[name])):
        votes = (vote for token in tokens for vote in town.votes_of(token) if vote * stakes[name] > 0)
        if vote := next(votes, 0):
            paper[name] = vote
            tokens.remove(town.token_for(vote))
    return paper


def support(tile: Tile, zone: Zone, table: Sequence[dict[str, float]]) -> float:
    """The total to expect from seats with these edges, before the other objections are known."""
    return sum([2.5 * tanh(tile.rating * edge[zone.name] / 12) for edge in table])


@lru_cache(maxsize=4096)
def crowd(rivals: int, chance: float) -> tuple[float, ...]:
    """The chance that 0, 1, 2... of the rivals come to a zone, if each does with this chance."""
    return tuple(comb(rivals, k) * chance**k * (1 - chance) ** (rivals - k) for k in range(rivals + 1))


def standings(town: Town) -> list[float]:
    """Points, with each development counted by its chance of surviving the committee."""
    worth = {name: float(desirability(town, zone)) for name, zone in town.zones.items()}
    if town.phase is Phase.VOTE:
        papers = [plain_ballot(town, seat) for seat in town.seats]
        for name, objection in town.objections.items():
            falls = 1 - stays(sum([paper[name] for paper in papers]))
            worth[objection.zone] -= objection.tile.rating * falls
    elif town.phase is not Phase.OVER and town.settings.objections:
        table = [edges(town, seat) for seat in town.seats]
        for tile, zone in town.developments().values():
            falls = OBJECTED * min(1, abs(tile.rating) / 6) * (1 - stays(support(tile, zone, table)))
            worth[zone.name] -= tile.rating * falls
    return [
        sum([worth[name] * zone.houses.count(seat) for name, zone in town.zones.items()])
        for seat in town.seats
    ]
