"""Rough forecasts from what is public: whom to fear, how a vote will go, and who is really ahead."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb, exp, tanh

from ...engine import add_up
from .components import Tile
from .state import Phase, Town, Zone, desirability

CLOSE = 40.0  # Points: a rival this far behind another is feared about a third as much.
DOUBT = 1.3  # Votes by which a forecast of a total is usually out.
UPHELD = 0.7  # The usual chance that an objection succeeds.
OBJECTED = 0.6  # The chance that a large tile that the table is against draws an objection.


def outlook(town: Town) -> list[float]:
    """Each seat's points, allowing that most objections succeed: those lodged, or else the seat's own to come."""
    points = [float(town.points[seat]) for seat in town.seats]
    if town.phase is Phase.VOTE:
        for objection in town.objections.values():
            for owner in town.zones[objection.zone].houses:
                points[owner] -= UPHELD * objection.tile.rating
    else:
        blights = [
            (tile, zone) for zone in town.zones.values() for tile in zone.developments if tile.rating < 0
        ]
        for seat in town.seats:
            worst = sorted([town.stake(seat, tile, zone) for tile, zone in blights])[
                : town.settings.objections
            ]
            points[seat] -= UPHELD * sum(worst)
    return points


def fears(points: Sequence[float], seat: int) -> list[float]:
    """How much of the seat's attention each rival gets. The shares add up to 1, and the leader has most."""
    best = max([own for other, own in enumerate(points) if other != seat])
    weights = [0 if other == seat else exp((own - best) / CLOSE) for other, own in enumerate(points)]
    total = add_up(weights)
    return [weight / total for weight in weights]


def edges(town: Town, seat: int, points: Sequence[float]) -> dict[str, float]:
    """By zone, the seat's houses less those of the rivals that it fears: its lead from one more desirability."""
    weights = [-fear for fear in fears(points, seat)]
    weights[seat] = 1
    return {name: add_up([weights[owner] for owner in zone.houses]) for name, zone in town.zones.items()}


def stays(total: float, doubt: float = DOUBT) -> float:
    """The chance that a development survives, when its votes are expected to add up to this."""
    return (1 + tanh((total - 0.5) / (2 * doubt))) / 2


def plain_ballot(town: Town, seat: int, points: Sequence[float]) -> dict[str, int]:
    """The ballot of a seat that puts its best tokens where it has most at stake."""
    edge, tokens = edges(town, seat, points), list(town.tokens[seat])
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
    return add_up([2.5 * tanh(tile.rating * edge[zone.name] / 12) for edge in table])


def popularity(town: Town, worth: Mapping[str, float]) -> dict[str, float]:
    """The chance that a rival sends its houses to each zone. Better zones draw more, and full ones none."""
    best = max(worth.values())
    pull = {
        name: exp((worth[name] - best) / 3)
        for name, zone in town.zones.items()
        if town.vacant_sites(zone) > 0
    }
    total = add_up(pull.values()) or 1
    return {name: pull.get(name, 0) / total for name in town.zones}


def expected_leads(town: Town, zone: Zone, chance: float) -> tuple[float, ...]:
    """R15: the houses gained on the average rival by ordering 0, 1, 2... there, if each comes with this chance."""
    most, rivals = town.settings.houses_a_turn, len(town.seats) - 1 if town.settings.simultaneous else 0
    return _leads(most, town.vacant_sites(zone), rivals, round(chance, 1))


@lru_cache(maxsize=4096)
def _leads(most: int, room: int, rivals: int, chance: float) -> tuple[float, ...]:
    """An order that fails stops the rivals' too, which can be worth doing on purpose (G10)."""
    leads = [0.0] * (most + 1)
    for coming in range(rivals + 1):
        likelihood = comb(rivals, coming) * chance**coming * (1 - chance) ** (rivals - coming)
        theirs = coming * min(most, room)
        for own in range(most + 1):
            if own + theirs <= room:
                leads[own] += likelihood * (own - theirs / max(1, rivals))
    return tuple(lead - leads[0] for lead in leads)


def standings(town: Town) -> list[float]:
    """Points, with each development counted by its chance of surviving the committee."""
    worth = {name: float(desirability(town, zone)) for name, zone in town.zones.items()}
    points = outlook(town)
    if town.phase is Phase.VOTE:
        papers = [plain_ballot(town, seat, points) for seat in town.seats]
        for name, objection in town.objections.items():
            falls = 1 - stays(sum([paper[name] for paper in papers]))
            worth[objection.zone] -= objection.tile.rating * falls
    elif town.phase is not Phase.OVER and town.settings.objections:
        table = [edges(town, seat, points) for seat in town.seats]
        for tile, zone in town.developments().values():
            falls = OBJECTED * min(1, abs(tile.rating) / 6) * (1 - stays(support(tile, zone, table)))
            worth[zone.name] -= tile.rating * falls
    return [
        add_up([worth[name] * zone.houses.count(seat) for name, zone in town.zones.items()])
        for seat in town.seats
    ]
