"""A position in Boom Town, and the rules of worth and of room that a variant may replace."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Hand, State, replaceable
from ...mechanisms.votes import Vote
from .components import Components, Size, Tile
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

    def rating_in(self, zone: Zone) -> int:
        """What this order would add to the zone's desirability."""
        return self.tile.rating if self.tile and self.site == zone.name else 0


@dataclass(slots=True)
class Zone:
    """R2"""

    name: str
    houses: tuple[int, ...] = ()  # The owner of each, in the order of building.
    developments: tuple[Tile, ...] = ()  # Those now standing.
    demolished: tuple[Tile, ...] = ()
    failed_houses: int = 0  # In the last orders carried out,
    failed_tiles: int = 0  # under R15 and G7.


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
    tokens: list[tuple[int, ...]]  # Highest first. They have signs of their own only under `fixed_signs`.
    failed_houses: list[int]  # So far, by seat.
    phase: Phase = Phase.CONSTRUCTION
    draft: Order | None = None  # An order while it is being written. Only its writer's copy has one.
    discards: tuple[Tile, ...] = ()
    objections: dict[str, Objection] = field(default_factory=dict)  # By the tile's name.
    points_before_vote: tuple[int, ...] = ()

    def hand(self, seat: int) -> list[Tile]:
        """The seat's tiles, as far as the viewer knows them."""
        return [tile for hands in self.hands.values() for tile in hands[seat].visible()]

    def vacant_sites(self, zone: Zone) -> int:
        return self.settings.house_sites - len(zone.houses)

    def vacant_development_sites(self, zone: Zone) -> int:
        return self.settings.development_sites - len(zone.developments)

    def developments(self) -> dict[str, tuple[Tile, Zone]]:
        """Every standing development and its zone, by the tile's name."""
        return {tile.name: (tile, zone) for zone in self.zones.values() for tile in zone.developments}

    def stake(self, seat: int, tile: Tile, zone: Zone) -> int:
        """R19: the points that the tile, standing in that zone, gives the seat."""
        return tile.rating * zone.houses.count(seat)

    def votes_of(self, token: int) -> tuple[int, ...]:
        """R32, G4: the ways in which a token can be cast."""
        return (token,) if self.settings.fixed_signs else (token, -token)

    def token_for(self, vote: int) -> int:
        return vote if self.settings.fixed_signs else abs(vote)

    def in_turn(self) -> list[int]:
        """G5: the order of play this turn, where there is one."""
        return self.clockwise((self.first + self.round - 1) % len(self.seats))


@replaceable
def desirability(town: Town, zone: Zone) -> int:
    """R18, G15"""
    return sum([tile.rating for tile in zone.developments])


@replaceable
def zone_points(town: Town, zone: Zone) -> list[int]:
    """R19: what the zone gives each seat."""
    worth = desirability(town, zone)
    return [zone.houses.count(seat) * worth for seat in town.seats]


@replaceable
def houses_built(town: Town, zone: Zone, ordered: tuple[int, ...]) -> tuple[int, ...]:
    """R15, G10: of the houses ordered for a zone, each given by its owner, those that go up."""
    return ordered if len(ordered) <= town.vacant_sites(zone) else ()


@replaceable
def developments_built(town: Town, zone: Zone, ordered: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """R12, R16, G7: of the tiles ordered for a zone, those that go up."""
    return ordered if len(ordered) <= town.vacant_development_sites(zone) else ()


@replaceable
def approved(town: Town, vote: Vote) -> bool:
    """R33, R34: whether a development survives this vote."""
    return vote.carried
