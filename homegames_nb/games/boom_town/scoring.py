"""How Boom Town's points are counted, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Sequence

from ...engine import BANK, Ending, Measure, replaceable
from ...engine.wording import amount, signed
from .components import Tile
from .state import Town, desirability, zone_points
from .supposing import table_room

VOTED = Ending("vote", "G16", "The committee has voted, so the most points win.")


@replaceable
def scores(town: Town) -> list[int]:
    """R20, G16: a player scores their points in all the zones, and nothing for tiles or tokens left over."""
    return list(map(sum, zip(*[zone_points(town, zone) for zone in town.zones.values()], strict=True)))


@replaceable
def ranks(town: Town) -> Sequence[object]:
    """G16: the highest score wins, and ties are shared."""
    return scores(town)


@replaceable
def count_points(town: Town, rule: str) -> None:
    """R21: points do not accumulate, so the ledger gets only the change, under the rule that caused it."""
    for seat, points in enumerate(scores(town)):
        change = points - town.points[seat]
        if change > 0:
            town.pay(BANK, seat, change, rule, "points")
        elif change < 0:
            town.pay(seat, BANK, -change, rule, "points")


def leaders(points: Sequence[int]) -> list[int]:
    return [seat for seat, own in enumerate(points) if own == max(points)]


def houses(town: Town) -> list[int]:
    return [sum(zone.houses.count(seat) for zone in town.zones.values()) for seat in town.seats]


def vote_swing(town: Town) -> list[int]:
    """What the vote has added to each seat's points."""
    before = town.points_before_vote or scores(town)
    return [now - then for now, then in zip(scores(town), before, strict=True)]


def upset(town: Town) -> float:
    """The share of the lead that is held by others than those who led before the vote."""
    now = leaders(scores(town))
    before = leaders(town.points_before_vote) if town.points_before_vote else now
    return sum(seat not in before for seat in now) / len(now)


def places(town: Town) -> list[int]:
    points = scores(town)
    return [1 + sum(other > own for other in points) for own in points]


def score_parts(town: Town) -> list[dict[str, object]]:
    return [
        {
            "Points": amount(points),
            "Before the vote": amount(points - swing),
            "The vote": signed(swing),
            "Houses": built,
        }
        for points, swing, built in zip(scores(town), vote_swing(town), houses(town), strict=True)
    ]


def components(town: Town) -> Counter[Tile]:
    """Every tile."""
    hands = [hand for hands in town.hands.values() for hand in hands]
    built = [zone.developments + zone.demolished for zone in town.zones.values()]
    return Counter(tile for place in (*town.stacks.values(), *hands, *built, town.discards) for tile in place)


SERIES = (
    Measure("points", scores, "Points, if the game ended now"),
    Measure("rank", places, "Rank (1 is the lead)"),
    Measure(
        "desirability",
        lambda town: {name: desirability(town, zone) for name, zone in town.zones.items()},
        "Desirability: what one house is worth",
    ),
    Measure(
        "vacant sites",
        lambda town: {name: table_room(town, zone) for name, zone in town.zones.items()},
        "Vacant sites for houses",
    ),
    Measure("failed houses", lambda town: town.failed_houses, "Houses ordered in vain so far"),
    Measure("discards", lambda town: len(town.discards), "Tiles discarded so far"),
    Measure("vote swing", vote_swing, "Points gained by the vote"),
    Measure("upset", upset, "1 if the vote has cost the leader the game"),
)

FLOWS = {"R10": "Developments", "R13": "Houses", "R34": "Demolitions"}
