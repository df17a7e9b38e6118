"""What happens in The Money Pit, and how the log says it."""

from ...engine import Event
from ...engine.wording import amount, counted, one_of
from .components import Disaster
from .house import FLOOR, ITEM, WORKERS, Layer, Tile, tile_name, where


class Planned(Event):
    says = "{seat:who} plans a {plan}."
    seat: int
    plan: str


class WattsReserved(Event):
    says = "The street has {quotient:,} watts, of which {free:,} are free."
    quotient: int
    free: int


class Idled(Event):
    """A turn with no tile."""

    seat: int
    passed: bool  # If not, the seat had to work and could not.

    @property
    def says(self) -> str:
        return "{seat:who} passes." if self.passed else "{seat:who} may not pass, but can lay nothing."


class Hired(Event):
    seat: int
    system: Layer
    price: int
    booked: bool

    @property
    def says(self) -> str:
        return "{seat:who} has the {worker} for " + ("a round." if self.booked else "this turn.")

    @property
    def worker(self) -> str:
        return WORKERS[self.system]


class LeftIdle(Event):
    says = "{seat:who} leaves the {worker} idle, so the next worst house may call."
    seat: int
    system: Layer

    @property
    def worker(self) -> str:
        return WORKERS[self.system]


class Worked(Event):
    """A tile is bought and laid, or else mended."""

    says = "{seat:who} {deed} for {price:cash}."
    seat: int
    tile: Tile
    place: int
    price: int

    @property
    def mended(self) -> bool:
        return self.tile.mends is not None

    @property
    def deed(self) -> str:
        name, place = tile_name(self.tile), where(self.tile.layer, self.place)
        return f"mends the {name} {place}" if self.mended else f"adds {one_of(name)} {place}"


class Powered(Event):
    says = "{seat:who}'s {item} takes {watts:,} watts."
    seat: int
    item: str
    watts: int


class PowerDenied(Event):
    says = "The street has no power left for {seat:who}'s {item}, so that plan must do without it."
    seat: int
    item: str


class Drew(Event):
    seat: int
    card: Disaster
    triggered: bool

    @property
    def says(self) -> str:
        if self.triggered:
            return "{seat:who} draws “{card.name}”."
        if self.card.trigger:
            return "{seat:who} draws “{card.name}”, which strikes only after {card.trigger} work."
        return "{seat:who} draws “{card.name}”, which does not strike."


class Billed(Event):
    says = "{seat:who} pays a bill of {amount:cash}."
    seat: int
    amount: int


class Damaged(Event):
    says = "{seat:who}'s {thing} is damaged."
    seat: int
    layer: Layer
    place: int
    item: str | None  # Its name, if it is an item.

    @property
    def thing(self) -> str:
        return f"{self.item or self.layer} {where(self.layer, self.place)}"


class Spared(Event):
    says = "{seat:who} has no {thing} that it could damage."
    seat: int
    layer: Layer

    @property
    def thing(self) -> str:
        return {FLOOR: "overloaded floor", ITEM: "sound appliance"}.get(self.layer, f"sound {self.layer}")


class ScoreFell(Event):
    says = "{cause} costs {seat:who} {loss}, leaving {left}."
    seat: int
    cause: str
    before: int
    after: int

    @property
    def loss(self) -> str:
        return counted(self.before - self.after, "point")

    @property
    def left(self) -> str:
        return amount(self.after)


class WorkForced(Event):
    says = "Everyone passed, so nobody may pass in the next round."


class Payday(Event):
    says = "Payday: {seat:who} gets {amount:cash}."
    seat: int
    amount: int


class LastTurns(Event):
    says = "The round is played out, so that everyone has had as many turns."


class Finished(Event):
    says = "{seat:who} finishes the {plan}, for a bonus of {bonus} points."
    seat: int
    plan: str
    bonus: int
