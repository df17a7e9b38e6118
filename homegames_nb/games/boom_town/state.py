"""A position in Boom Town, and the rules that are sums: of room, of worth and of votes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Hand, SetUp, State, replaceable
from ...mechanisms.votes import Vote
from .components import DISCARD, Components, Size, Tile
from .settings import Settings


class Phase(StrEnum):
    """R3"""

    CONSTRUCTION = "construction"
    OBJECTIONS = "objections"
    VOTE = "vote"
    OVER = "over"


class Order(NamedTuple):
    """R4, R9: a tile and its `site`, which is a zone's name or DISCARD; then a zone's name for each house."""

    tile: Tile | None = None
    site: str | None = None
    houses: tuple[str, ...] = ()


@dataclass(slots=True)
class Zone:
    """R2"""

    name: str
    houses: tuple[int, ...] = ()  # The owner of each, in the order of building.
    developments: tuple[Tile, ...] = ()  # Those now standing.
    demolished: tuple[Tile, ...] = ()
    failed_houses: int = 0  # In the last orders carried out,
    failed_tiles: int = 0  # under R15 and G7.

    def with_houses(self, owners: tuple[int, ...]) -> Zone:
        """The zone as it would be. So are the next two."""
        return Zone(self.name, self.houses + owners, self.developments, self.demolished)

    def with_tile(self, tile: Tile) -> Zone:
        if tile in self.developments:
            return self
        return Zone(self.name, self.houses, (*self.developments, tile), self.demolished)

    def without(self, tile: Tile) -> Zone:
        tiles = tuple([other for other in self.developments if other != tile])
        return Zone(self.name, self.houses, tiles, self.demolished)


@dataclass(slots=True)
class Objection:
    """R23"""

    tile: Tile
    zone: str
    by: tuple[int, ...] = ()
    vote: Vote | None = None


@dataclass(slots=True)
class Town(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    points: Annotated[Accounts, Currency(opening="R21")]  # As last counted.
    zones: dict[str, Zone]
    stacks: dict[Size, Deck[Tile]]
    hands: dict[Size, list[Hand[Tile]]]
    tokens: list[tuple[int, ...]]  # Highest first. They have signs of their own only where those are fixed.
    failed_houses: list[int]  # So far, by seat.
    phase: Phase = Phase.CONSTRUCTION
    draft: Order | None = None  # An order while it is being written. Only its writer's copy has one.
    discards: tuple[Tile, ...] = ()
    objections: dict[str, Objection] = field(default_factory=dict)  # By the tile's name.
    points_before_vote: tuple[int, ...] = ()

    def hand(self, seat: int) -> list[Tile]:
        """The seat's tiles, as far as the viewer knows them."""
        tiles = []
        for hands in self.hands.values():
            tiles += hands[seat].visible()
        return tiles

    @replaceable
    def vacant_sites(self, zone: Zone) -> int:
        """R2: a zone has 24 sites for houses, less those that are built on."""
        return self.settings.house_sites - len(zone.houses)

    @replaceable
    def vacant_development_sites(self, zone: Zone) -> int:
        """R2, G7: a zone has 8 sites for developments, of which a tile of either size takes one."""
        return self.settings.development_sites - len(zone.developments)

    def developments(self) -> dict[str, tuple[Tile, Zone]]:
        """Every standing development and its zone, by the tile's name."""
        return {tile.name: (tile, zone) for zone in self.zones.values() for tile in zone.developments}

    def stakes(self, tile: Tile, zone: Zone) -> list[int]:
        """The points that the tile, standing in that zone, gives each seat."""
        points = zone_points(self, zone.with_tile(tile)), zone_points(self, zone.without(tile))
        return [standing - gone for standing, gone in zip(*points, strict=True)]

    def stake(self, seat: int, tile: Tile, zone: Zone) -> int:
        return self.stakes(tile, zone)[seat]


@replaceable
def construction_turns(town: Town) -> int:
    """R3: there are six turns of construction."""
    return town.settings.construction_turns


@replaceable
def turn_order(town: Town) -> list[Sequence[int]]:
    """G5: all build and object as one group in secret, or else each alone, from a first player who moves on a seat."""
    if town.settings.simultaneous:
        return [town.seats]
    return [(seat,) for seat in town.clockwise((town.first + town.round - 1) % len(town.seats))]


@replaceable
def tile_sites(town: Town, seat: int, tile: Tile) -> tuple[str, ...]:
    """R10: a tile may be ordered for any zone, or discarded."""
    return (*town.zones, DISCARD)


@replaceable
def houses_a_turn(town: Town, seat: int) -> int:
    """R13, G11: a player may order up to three houses a turn."""
    return town.settings.houses_a_turn


@replaceable
def house_zones(town: Town, seat: int) -> tuple[str, ...]:
    """R14, G10: each house may be ordered for any zone, even a full one."""
    return tuple(town.zones)


@replaceable
def houses_built(town: Town, zone: Zone, ordered: tuple[int, ...]) -> tuple[int, ...]:
    """R15, G10: the houses ordered for a zone, each given by its owner, all go up if there is room, or else none."""
    return ordered if len(ordered) <= town.vacant_sites(zone) else ()


@replaceable
def developments_built(town: Town, zone: Zone, ordered: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """R12, R16, G7: the tiles ordered for a zone all go up if there is room, or else none."""
    return ordered if len(ordered) <= town.vacant_development_sites(zone) else ()


@replaceable
def desirability(town: Town, zone: Zone) -> int:
    """R18, R23, G15: a zone's desirability is the sum of the ratings that stand in it, and may be below zero."""
    total = 0
    for tile in zone.developments:
        total += tile.rating
    return total


@replaceable
def zone_points(town: Town, zone: Zone) -> list[int]:
    """R19, G15: a zone gives each seat its houses there times the desirability, whoever built the tiles."""
    worth = desirability(town, zone)
    return [zone.houses.count(seat) * worth for seat in town.seats]


@replaceable
def objections_allowed(town: Town, seat: int) -> int:
    """R22, G12: a player may object to as many as two developments."""
    return town.settings.objections


@replaceable
def votes_of(town: Town | SetUp, token: int) -> tuple[int, ...]:
    """R32, G4: a token is cast as a plus to keep or a minus to demolish, unless its sign is fixed."""
    return (token,) if town.settings.fixed_signs else (token, -token)


@replaceable
def approved(town: Town, vote: Vote) -> bool:
    """R33, R34: a development survives only if its votes total more than zero."""
    return vote.carried


def signs_are_fixed(town: Town | SetUp) -> bool:
    return min(votes_of(town, 1), default=0) > 0


def token_for(town: Town, tokens: Sequence[int], vote: int) -> int | None:
    """The last of these tokens, and so the lowest, that can be cast as that vote."""
    for token in reversed(tokens):
        if vote in votes_of(town, token):
            return token
    return None
