"""What happens in Real Estate Madness, and how the log says it."""

from ...engine import Event
from .components import Area, Cost, Lot, in_words


class Planned(Event):
    says = "{seat:who} plans: {rooms}."
    seat: int
    rooms: tuple[str, ...]


class TurnBegan(Event):
    says = "Turn {turn} begins. {early_bird:who} is the early bird."
    turn: int
    early_bird: int


class Placed(Event):
    says = "{seat:who} sends a worker to {area.place}."
    seat: int
    area: Area


class Hired(Event):
    says = "{seat:who} hires a worker for {price:cash}, and sends it to {area.place}."
    seat: int
    price: int
    area: Area


class PlanChanged(Event):
    says = "{seat:who} pays {price:cash} to add {added} and remove {removed}."
    seat: int
    price: int
    added: tuple[str, ...]
    removed: tuple[str, ...]


class Refunded(Event):
    says = "{seat:who} gets {tokens_in_words} back from the {room}."
    seat: int
    room: str
    tokens: Cost

    @property
    def tokens_in_words(self) -> str:
        return in_words(self.tokens)


class Built(Event):
    seat: int
    room: str
    steps_done: int
    cost: Cost  # Of this step.
    finished: bool

    @property
    def says(self) -> str:
        if self.finished:
            return "{seat:who} finishes the {room}."
        return "{seat:who} builds step {steps_done} of the {room}."


class BuildersIdle(Event):
    says = "{seat:who} can pay for no step, so the builders stand idle."
    seat: int


class Earned(Event):
    says = "{seat:who} earns {amount:cash} at Day Labor."
    seat: int
    amount: int


class BidOnLot(Event):
    says = "{seat:who} bids {amount:cash} for {lot}."
    seat: int
    lot: Lot
    amount: int


class LeftMarket(Event):
    says = "{seat:who} takes a worker out of {area.place}."
    seat: int
    area: Area


class Bought(Event):
    says = "{seat:who} buys {lot} for {price:cash}."
    seat: int
    lot: Lot
    price: int


class HouseSold(Event):
    says = (
        "{seat:who} gets {price:cash} for rooms and {leftovers:cash} for leftovers, "
        "and pays {penalty:cash} for unfinished rooms."
    )
    seat: int
    price: int
    leftovers: int
    penalty: int


class AssociationRevealed(Event):
    says = "{seat:who} reveals {association}: a bonus of {bonus:cash} and a penalty of {penalty:cash}."
    seat: int
    association: str
    bonus: int
    penalty: int
