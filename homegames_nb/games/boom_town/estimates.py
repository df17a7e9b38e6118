"""Rough forecasts from what is public: whom to fear, how a vote will go, and who is really ahead."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb, exp, tanh
from operator import mul

from ...engine import add_up
from .scoring import scores
from .state import (
    Phase,
    Town,
    desirability,
    objections_allowed,
    votes_of,
)
from .supposing import Gains, Prospect, house_weights, lifts, quota

CLOSE = 40.0  # Points: a rival this far behind another is feared about a third as much.
DOUBT = 1.3  # Votes by which a forecast of a total is usually out.
UPHELD = 0.7  # The usual chance that an objection succeeds.
OBJECTED = 0.6  # The chance that a large tile that the table is against draws an objection.


def outlook(town: Town) -> list[float]:
    """Each seat's points, allowing that most objections succeed: those lodged, or else the seat's own to come."""
    points, weights = [float(town.points[seat]) for seat in town.seats], house_weights(town)
    if town.phase is Phase.VOTE:
        for name, lift in at_stake(town).values():
            for owner in town.zones[name].houses:
                points[owner] -= UPHELD * lift * weights[name][owner]
        return points
    blights = [
        (lift, weights[name], zone.houses)
        for name, zone in town.zones.items()
        for tile in zone.developments
        if tile.rating < 0 and (lift := lifts(town, tile)[name]) < 0
    ]
    for seat in town.seats if blights else ():
        if (allowed := objections_allowed(town, seat)) > 0:
            stakes = sorted([lift * weight[seat] * houses.count(seat) for lift, weight, houses in blights])
            points[seat] -= UPHELD * add_up(stakes[:allowed])
    return points


def edges(town: Town, seat: int, points: Sequence[float]) -> dict[str, float]:
    """By zone, the seat's houses less those of the rivals that it fears: its lead from one more desirability.

    Its fears add up to 1, and it fears the leader most.
    """
    best = max((*points[:seat], *points[seat + 1 :]))
    fears = [exp((own - best) / CLOSE) if other != seat else 0 for other, own in enumerate(points)]
    total = add_up(fears)
    cares = [-fear / total for fear in fears]
    cares[seat] = 1
    leads, weights = {}, house_weights(town)
    for name, zone in town.zones.items():
        by_owner = list(map(mul, cares, weights[name]))
        leads[name] = add_up(map(by_owner.__getitem__, zone.houses))
    return leads


def stays(total: float, needed: int, doubt: float = DOUBT) -> float:
    """The chance that a development which needs so many votes survives, when they are expected to total this."""
    return (1 + tanh((total - (needed - 0.5)) / (2 * doubt))) / 2


def at_stake(town: Town) -> dict[str, tuple[str, int]]:
    """For each objection, its zone, and what the development adds to the desirability there."""
    return {
        name: (objection.zone, lifts(town, objection.tile)[objection.zone])
        for name, objection in town.objections.items()
    }


def plain_ballot(
    town: Town, seat: int, points: Sequence[float], agenda: Mapping[str, tuple[str, int]]
) -> dict[str, int]:
    """The ballot of a seat that puts its best tokens where it has most at stake."""
    edge = edges(town, seat, points)
    stakes = {name: lift * edge[zone] for name, (zone, lift) in agenda.items()}
    tokens = [votes_of(town, token) or (0,) for token in town.tokens[seat]]
    paper = dict.fromkeys(stakes, 0)
    for name in sorted(stakes, key=lambda name: -abs(stakes[name])):
        for votes in tokens:
            vote = max(votes) if stakes[name] > 0 else min(votes)
            if vote * stakes[name] > 0:
                paper[name] = vote
                tokens.remove(votes)
                break
    return paper


def support(lift: int, zone: str, table: Sequence[dict[str, float]]) -> float:
    """The total to expect for a tile from seats with these edges, before the other objections are known."""
    return add_up([2.5 * tanh(lift * edge[zone] / 12) for edge in table])


def popularity(worth: Mapping[str, float], prospects: Mapping[str, Prospect]) -> dict[str, float]:
    """The chance that a rival sends its houses to each zone. Better zones draw more, and full ones none."""
    best = max(worth.values())
    pull = {name: exp((worth[name] - best) / 3) for name in worth if prospects[name].room}
    total = add_up(pull.values()) or 1
    return {name: pull.get(name, 0) / total for name in worth}


@lru_cache(maxsize=512)
def expected_leads(gains: Gains, chance: float) -> tuple[float, ...]:
    """The houses gained on the average rival by ordering 0, 1, 2... for a zone, if each comes with this chance."""
    rivals, leads = len(gains) - 1, [0.0] * len(gains[0])
    for coming, by_order in enumerate(gains):
        likelihood = comb(rivals, coming) * chance**coming * (1 - chance) ** (rivals - coming)
        for own, gain in enumerate(by_order):
            leads[own] += likelihood * gain
    return tuple(lead - leads[0] for lead in leads)


def standings(town: Town) -> list[float]:
    """Points, with each development counted by its chance of surviving the committee."""
    now = {name: float(desirability(town, zone)) for name, zone in town.zones.items()}
    worth, points, needed = now.copy(), outlook(town), quota(town)
    if town.phase is Phase.VOTE:
        agenda = at_stake(town)
        papers = [plain_ballot(town, seat, points, agenda) for seat in town.seats]
        for name, (place, lift) in agenda.items():
            worth[place] -= lift * (1 - stays(sum([paper[name] for paper in papers]), needed))
    elif town.phase is not Phase.OVER and any(objections_allowed(town, seat) > 0 for seat in town.seats):
        table = [edges(town, seat, points) for seat in town.seats]
        for tile, zone in town.developments().values():
            lift = lifts(town, tile)[zone.name]
            falls = OBJECTED * min(1, abs(lift) / 6) * (1 - stays(support(lift, zone.name, table), needed))
            worth[zone.name] -= lift * falls
    return [
        score - _from_desirability(town, seat, now) + _from_desirability(town, seat, worth)
        for seat, score in enumerate(scores(town))
    ]


def _from_desirability(town: Town, seat: int, worth: Mapping[str, float]) -> float:
    """The part of the seat's points that would come of these desirabilities."""
    weights = house_weights(town)
    return add_up(
        [worth[name] * weights[name][seat] * zone.houses.count(seat) for name, zone in town.zones.items()]
    )
