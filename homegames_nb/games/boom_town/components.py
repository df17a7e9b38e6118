"""Boom Town's development tiles, zones and vote tokens, as its tables list them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import signed
from ...tables import TableError

PLAYERS = range(2, 7)  # G1
MOST_PLAYERS = PLAYERS[-1]
FEWEST_TILES = 18  # Of each size: the largest hand that R5's setting allows, for a full table.
MOST_TOKENS = 8
DISCARD = "discard"  # R10: where a tile goes that is not built.

Name = Annotated[str, Limits(min_length=1, max_length=30)]


class Size(StrEnum):
    """R5"""

    LARGE = "large"
    SMALL = "small"


class Tile(NamedTuple):
    """R6, G6"""

    name: Name
    size: Size
    rating: Annotated[int, Limits(ge=-9, le=9)]

    def __str__(self) -> str:
        return f"{self.name} ({signed(self.rating)})"


class ZoneRow(NamedTuple):
    """R1, G2"""

    name: Name


class TokenRow(NamedTuple):
    """G3: at a table of that many players, each has these copies of a token."""

    players: Annotated[int, Limits(ge=PLAYERS[0], le=MOST_PLAYERS)]
    value: Annotated[int, Limits(ge=1, le=9)]
    copies: Annotated[int, Limits(ge=0, le=MOST_TOKENS)]


@dataclass(frozen=True, slots=True)
class Components:
    tiles: tuple[Tile, ...]
    zones: tuple[str, ...]
    tokens: dict[int, tuple[int, ...]]  # By the number of players.

    def __repr__(self) -> str:
        return f"<{len(self.tiles)} tiles, {len(self.zones)} zones>"


def assemble(tiles: tuple[Tile, ...], zones: tuple[ZoneRow, ...], tokens: tuple[TokenRow, ...]) -> Components:
    components = Components(
        tiles=tiles,
        zones=tuple(row.name for row in zones),
        tokens={
            players: tuple(row.value for row in tokens if row.players == players for _ in range(row.copies))
            for players in PLAYERS
        },
    )
    if faults := _faults(components):
        raise TableError("\n".join(faults))
    return components


def _faults(components: Components) -> list[str]:
    tiles, zones, faults = components.tiles, components.zones, []
    for table, names in (("tiles", [tile.name for tile in tiles]), ("zones", zones)):
        for name, count in Counter(names).items():
            if count > 1:
                faults.append(f"{table}.csv has {count} rows named {name}. Orders need a name for each.")
    for size in Size:
        if (count := sum(tile.size is size for tile in tiles)) < FEWEST_TILES:
            faults.append(f"tiles.csv has {count} {size} tiles. It needs {FEWEST_TILES}, to deal every hand.")
    if not any(tile.rating for tile in tiles):
        faults.append("tiles.csv has no rating but 0, so nobody could score.")
    if len(zones) < MOST_PLAYERS:
        faults.append(f"zones.csv has {len(zones)} zones. It needs one for each of {MOST_PLAYERS} players.")
    if DISCARD in zones:
        faults.append(f"zones.csv: no zone can be named {DISCARD}, which in an order throws the tile away.")
    for players, tokens in components.tokens.items():
        if not 1 <= len(tokens) <= MOST_TOKENS:
            faults.append(
                f"tokens.csv needs 1 to {MOST_TOKENS} tokens for {players} players, not {len(tokens)}."
            )
    return faults
