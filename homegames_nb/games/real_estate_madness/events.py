"""What happens in Real Estate Madness, and how the log says it."""

from ...engine import Event
from ...engine.wording import listed
from .components import Area, Cost, Lot, in_words


class Planned(Event):
    says = "{seat:who} plans: {rooms}."
    seat: int
    rooms: tuple[str, ...]


class TurnBegan(Event):
    says = "Turn {turn} begins. {early_bird:who} is the early bird, and places first."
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
    seat: int
    price: int
    added: tuple[str, ...]
    removed: tuple[str, ...]

    @property
    def says(self) -> str:
        changes = ["add the {added}"] * bool(self.added) + ["remove the {removed}"] * bool(self.removed)
        return "{seat:who} pays {price:cash} to " + ", and to ".join(changes) + "."


class PlanKept(Event):
    says = "{seat:who} changes nothing at Headquarters."
    seat: int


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
            return "{seat:who} finishes the {room}. Its last step takes {cost_in_words}."
        return "{seat:who} builds step {steps_done} of the {room}, for {cost_in_words}."

    @property
    def cost_in_words(self) -> str:
        return in_words(self.cost)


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
    seat: int
    price: int
    leftovers: int
    penalty: int

    @property
    def says(self) -> str:
        sales = ["{price:cash} for finished rooms"] * bool(self.price)
        sales += ["{leftovers:cash} for leftovers"] * bool(self.leftovers)
        fine = ", and pays {penalty:cash} for unfinished rooms" if self.penalty else ""
        return "{seat:who} " + (f"gets {listed(sales)}" if sales else "has nothing to sell") + fine + "."


class AssociationRevealed(Event):
    seat: int
    association: str
    bonus: int
    penalty: int

    @property
    def says(self) -> str:
        bonus = "a bonus of {bonus:cash}" if self.bonus else "no bonus"
        penalty = "a penalty of {penalty:cash}" if self.penalty else "no penalty"
        return "{seat:who} reveals the Association {association}: " + f"{bonus} and {penalty}."
