"""What happens in Boom Town, and how the log says it. A zone is given by its name."""

from ...engine import Event
from ...engine.wording import counted, signed
from .components import Tile


class Discarded(Event):
    says = "{seat:who} discards {tile}."
    seat: int
    tile: Tile


class TileBuilt(Event):
    says = "{seat:who} builds {tile} in {zone}."
    seat: int
    tile: Tile
    zone: str


class TileFailed(Event):
    says = "{seat:who} keeps {tile}: too many tiles were ordered for {zone}."
    seat: int
    tile: Tile
    zone: str


class Revalued(Event):
    """Tiles have come or gone, which moves the points of everyone with houses there."""

    zone: str
    desirability: int

    @property
    def says(self) -> str:
        return f"{{zone}}'s desirability, for each house there, is now {signed(self.desirability)}."


class AboutHouses(Event):
    """The part that the events with a number of houses share."""

    zone: str
    houses: int

    @property
    def houses_in_words(self) -> str:
        return counted(self.houses, "house")


class Oversubscribed(AboutHouses):
    says = "{zone} is oversubscribed: {houses_in_words} ordered, with room for {room}."
    room: int


class HousesBuilt(AboutHouses):
    says = "{seat:who} builds {houses_in_words} in {zone}."
    seat: int


class HousesFailed(AboutHouses):
    says = "{seat:who} fails to build {houses_in_words} in {zone}."
    seat: int


class Objected(Event):
    says = "{seat:who} objects to {tile} in {zone}."
    seat: int
    tile: Tile
    zone: str


class NoObjection(Event):
    says = "{seat:who} objects to nothing."
    seat: int


class VoteCast(Event):
    seat: int
    tile: Tile
    vote: int

    @property
    def says(self) -> str:
        return f"{{seat:who}} votes {signed(self.vote)}, to {'keep' if self.vote > 0 else 'demolish'} {{tile.name}}."


class Decided(Event):
    tile: Tile
    zone: str
    total: int
    stays: bool

    @property
    def says(self) -> str:
        fate = "stays in {zone}" if self.stays else "in {zone} is demolished"
        return f"{{tile}} {fate}: the votes total {signed(self.total)}."
