"""One couple's house. It never changes: laying or flipping a tile gives a new one."""

from enum import StrEnum
from typing import NamedTuple

from .grid import cell_name, edge_name
from .lines import Network


class Layer(StrEnum):
    FLOOR = "floor"
    WALL = "wall"
    ITEM = "item"
    PIPE = "pipe"
    WIRE = "wire"


FLOOR, WALL, ITEM, PIPE, WIRE = LAYERS = tuple(Layer)
SYSTEMS = (PIPE, WIRE)
WORKERS = {PIPE: "plumber", WIRE: "electrician"}
TRADES = {PIPE: "plumbing", WIRE: "wiring"}
SOURCES = {PIPE: "boiler", WIRE: "generator"}


class Tile(NamedTuple):
    """Something to buy: a new tile, or the mending of the one at the place `mends`."""

    layer: Layer
    name: str  # Its material, its shape, or the item.
    mends: int | None = None


def tile_name(tile: Tile) -> str:
    return tile.name if tile.layer is ITEM else f"{tile.name} {tile.layer}"


def where(layer: Layer, place: int) -> str:
    return edge_name(place) if layer is WALL else f"at {cell_name(place)}"


class House(NamedTuple):
    """Floors, items, pipes and wires are placed by cell, and walls by edge. Damaged tiles stay in place."""

    floors: frozenset[int]
    walls: frozenset[int]
    items: tuple[tuple[int, str], ...]
    pipes: Network
    wires: Network
    damaged_floors: frozenset[int] = frozenset()
    damaged_walls: frozenset[int] = frozenset()
    damaged_items: frozenset[int] = frozenset()
    unpowered: frozenset[int] = frozenset()  # G22: new appliances that have not been given watts.
    plan: str = ""
    flooring: str = ""  # R30: the expansion's materials, once it is begun in them.
    walling: str = ""

    @property
    def begun(self) -> bool:
        return bool(self.flooring or self.walling)

    @property
    def damage(self) -> int:
        return sum(len(self.damaged(layer)) for layer in LAYERS)

    def network(self, system: Layer) -> Network:
        return self.pipes if system is PIPE else self.wires

    def with_network(self, system: Layer, network: Network) -> "House":
        return self._replace(pipes=network) if system is PIPE else self._replace(wires=network)

    def laid(self, layer: Layer) -> frozenset[int]:
        """The places of its tiles, sound or damaged."""
        if layer in SYSTEMS:
            return frozenset(dict(self.network(layer).tiles))
        if layer is ITEM:
            return frozenset(dict(self.items))
        return self.floors if layer is FLOOR else self.walls

    def damaged(self, layer: Layer) -> frozenset[int]:
        if layer in SYSTEMS:
            return self.network(layer).damaged
        if layer is ITEM:
            return self.damaged_items
        return self.damaged_floors if layer is FLOOR else self.damaged_walls

    def flipped(self, layer: Layer, place: int) -> "House":
        """R27, G15: with a sound tile damaged, or a damaged one mended."""
        damaged = self.damaged(layer) ^ {place}
        if layer in SYSTEMS:
            source, tiles, _ = self.network(layer)
            return self.with_network(layer, Network(source, tiles, damaged))
        if layer is ITEM:
            return self._replace(damaged_items=damaged)
        if layer is FLOOR:
            return self._replace(damaged_floors=damaged)
        return self._replace(damaged_walls=damaged)
