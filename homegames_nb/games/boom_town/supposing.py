"""What the rules in force say of made-up cases. Bots, prompts and the board learn their numbers so."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple, TypeVar

from ...engine.rules import steady
from ...mechanisms.votes import Vote
from .components import Size, Tile
from .state import (
    Town,
    Zone,
    approved,
    desirability,
    developments_built,
    houses_a_turn,
    houses_built,
    turn_order,
    zone_points,
)

Answer = TypeVar("Answer")

MOST_HOUSES, MOST_TILES, MOST_VOTES = 48, 12, 40  # No case is tried with more than these.
ONE_BETTER = Tile("", Size.SMALL, 1)


def _most_that(fit: Callable[[int], bool], limit: int) -> int:
    return bisect_left(range(1, limit + 1), True, key=lambda count: not fit(count))


def room(town: Town, zone: Zone, seat: int) -> int:
    """How many houses the seat could build in the zone, if nobody else ordered any."""
    return _most_that(lambda count: len(houses_built(town, zone, (seat,) * count)) >= count, MOST_HOUSES)


def table_room(town: Town, zone: Zone) -> int:
    """The most `room` that anyone has there."""
    return _table_room(town, zone.name, len(zone.houses))


@steady
def _table_room(town: Town, name: str, standing: int) -> int:
    return max(room(town, town.zones[name], seat) for seat in town.seats)


def tile_room(town: Town, zone: Zone) -> int:
    """How many more small developments the zone would take."""
    return _most_that(
        lambda count: len(developments_built(town, zone, (ONE_BETTER,) * count)) >= count, MOST_TILES
    )


def takes_any(town: Town, zone: Zone, tiles: list[Tile]) -> bool:
    """Whether one of the tiles would go up there, if it were the only one ordered."""
    for tile in tiles:  # noqa: SIM110 (a generator costs the bots more than the rule does)
        if developments_built(town, zone, (tile,)):
            return True
    return False


def _by_zone(town: Town, ask: Callable[[Zone], Answer]) -> dict[str, Answer]:
    """Zones that are not in play get the first one's answer, in case a variant picks its zones by chance."""
    answers = {name: ask(zone) for name, zone in town.zones.items()}
    return dict.fromkeys(town.tables.zones, next(iter(answers.values()))) | answers


@steady
def lifts(town: Town, tile: Tile) -> dict[str, int]:
    """By zone, what the tile adds to desirability: where it stands, or if it were built."""
    return _by_zone(
        town, lambda zone: desirability(town, zone.with_tile(tile)) - desirability(town, zone.without(tile))
    )


def _slopes(town: Town, zone: Zone) -> list[float]:
    """The points that each seat gets from one more desirability in the zone."""
    better = zone.with_tile(ONE_BETTER)
    rise = desirability(town, better) - desirability(town, zone)
    points = zip(town.seats, zone_points(town, better), zone_points(town, zone), strict=True)
    return [(after - before) / rise if rise else zone.houses.count(seat) for seat, after, before in points]


@steady
def house_weights(town: Town) -> dict[str, list[float]]:
    """By zone and owner, the points that a house gets from one more desirability. As written, that is 1."""

    def weights(zone: Zone) -> list[float]:
        counts = map(zone.houses.count, town.seats)
        return [
            slope / count if count else 1.0 for slope, count in zip(_slopes(town, zone), counts, strict=True)
        ]

    return _by_zone(town, weights)


Gains = tuple[tuple[float, ...], ...]


class Prospect(NamedTuple):
    """A zone as a builder of houses sizes it up."""

    room: int
    times: float  # One more house scores so many times the desirability, which as written is 1,
    bonus: float  # and so many points besides, which as written is 0.
    gains: (
        Gains  # Houses gained on the average rival, by how many rivals come, and then by the houses ordered.
    )


@steady
def prospect(view: Town, name: str, standing: int) -> Prospect:
    """For the viewer, in a zone where so many houses are `standing` now."""
    zone, seat = view.zones[name], view.seat
    times = _slopes(view, zone.with_houses((seat,)))[seat] - _slopes(view, zone)[seat]
    bonus = house_points(view, zone, seat) - times * desirability(view, zone)
    return Prospect(room(view, zone, seat), times, bonus, _gains(view, zone, seat))


def _gains(town: Town, zone: Zone, seat: int) -> Gains:
    """A rival who comes orders all that would fit. An order that spoils theirs can be worth making (G10)."""
    rivals = [rival for group in turn_order(town) if seat in group for rival in group if rival != seat]
    theirs = [(rival,) * min(houses_a_turn(town, rival), room(town, zone, rival)) for rival in rivals]

    def gain(coming: int, own: int) -> float:
        ordered = tuple(sorted(chain((seat,) * own, *theirs[:coming])))
        built = houses_built(town, zone, ordered) if ordered else ()
        return built.count(seat) - (len(built) - built.count(seat)) / max(1, len(rivals))

    sizes = range(max(0, houses_a_turn(town, seat)) + 1)
    return tuple(tuple(gain(coming, own) for own in sizes) for coming in range(len(rivals) + 1))


def house_points(town: Town, zone: Zone, seat: int) -> int:
    """What one more house there adds to the seat's points."""
    return zone_points(town, zone.with_houses((seat,)))[seat] - zone_points(town, zone)[seat]


@steady
def quota(town: Town) -> int:
    """The least total of votes that keeps a development."""
    totals = range(-MOST_VOTES, MOST_VOTES)
    return totals.start + bisect_left(
        totals, True, key=lambda total: approved(town, Vote({0: total} if total else {}))
    )
