"""What happens in Renovation Ninjas, and how the log says it."""

from enum import StrEnum

from ...engine import Event
from ...engine.wording import signed
from .components import Day, FloorPlan, Hazard, Material, Order, Permit, Room, Worker, grade_name
from .state import Lot
from .topics import day_in_words, hazard_in_words, lot_in_words, materials_in_words


class RoomTaken(Event):
    says = "{seat:who} takes the {room}."
    seat: int
    room: Room
    place: int


class ClientMet(Event):
    says = "The client is {client}."
    client: str


class OrderGiven(Event):
    says = "{seat:who} is to make a {order.style} {order.room}, for {order.fee:cash}."
    seat: int
    order: Order


class FeesCut(Event):
    says = "The work is late: every fee is now {amount:cash} lower."
    amount: int


class TurnLost(Event):
    says = "{seat:who} loses this turn."
    seat: int


class Passed(Event):
    says = "{seat:who} passes."
    seat: int


class PlanDrawn(Event):
    says = "{seat:who} pays {price:cash} and draws {plan.name}, a {plan.style} plan of skill {plan.skill}."
    seat: int
    plan: FloorPlan
    price: int


class PlanDropped(Event):
    says = "{seat:who} puts {plan.name} under the deck."
    seat: int
    plan: FloorPlan


class PermitDrawn(Event):
    says = "{seat:who} pays {price:cash} and draws the {permit} permit."
    seat: int
    permit: Permit
    price: int


class PermitDropped(Event):
    says = "{seat:who} puts the {permit} permit under the deck."
    seat: int
    permit: Permit


class Hired(Event):
    says = "{seat:who} hires {worker.name}: skill {worker.skill}, salary {price:cash}."
    seat: int
    worker: Worker
    price: int  # The salary, which is paid later.


class Parting(StrEnum):
    DISMISSED = "dismissed"
    QUIT = "quit"
    PAY_DAY = "pay day"


class WorkerPaid(Event):
    seat: int
    worker: Worker
    amount: int
    why: Parting

    @property
    def says(self) -> str:
        return {
            Parting.DISMISSED: "{seat:who} dismisses {worker.name}, and pays {amount:cash}.",
            Parting.QUIT: "{seat:who}'s worker {worker.name} quits, and is paid {amount:cash}.",
            Parting.PAY_DAY: "{seat:who} pays {worker.name} {amount:cash}.",
        }[self.why]


class Bought(Event):
    says = "{seat:who} buys {in_words}, for {price:cash}."
    seat: int
    materials: tuple[Material, ...]
    price: int

    @property
    def in_words(self) -> str:
        return materials_in_words(self.materials)


class Rolled(Event):
    seat: int
    plan: FloorPlan
    material: Material
    target: int
    face: int
    bead: int  # 0 for a failure.

    @property
    def says(self) -> str:
        if self.bead and self.target <= 1:
            return "{seat:who} cannot fail, and rolls {face}: {grade} {material}."
        if self.bead:
            return "{seat:who} needs {target} and rolls {face}: {grade} {material}."
        return "{seat:who} needs {target}, rolls {face}, and ruins the {material}."

    @property
    def grade(self) -> str:
        return grade_name(self.bead)


class Finished(Event):
    says = "{seat:who} has finished, and waits to be paid."
    seat: int
    plan: FloorPlan


class Treated(Event):
    says = "{seat:who} spends {price:cash} on a treat for the worker, whose happiness is now {happiness}."
    seat: int
    price: int
    happiness: int


class Assisted(Event):
    says = "{seat:who} assists {rival:who}, who gets {in_words} on the next roll."
    seat: int
    rival: int
    bonus: int

    @property
    def in_words(self) -> str:
        return signed(self.bonus)


class Credited(Event):
    says = "The client admires the teamwork: {seat:who}'s satisfaction rises to {satisfaction}."
    seat: int
    satisfaction: int


class DayDrawn(Event):
    says = "{seat:who} draws {card.name}. {effect}"
    seat: int
    card: Day
    displeasure: int

    @property
    def effect(self) -> str:
        return day_in_words(self.card, self.displeasure)


class Sabotaged(Event):
    seat: int
    rival: int | None
    card: Day

    @property
    def says(self) -> str:
        return "There is nobody to sabotage." if self.rival is None else "{seat:who} sabotages {rival:who}."


class HazardDrawn(Event):
    says = "{seat:who}'s worker loses happiness, and brings a Hazard: {card.name}. {effect}"
    seat: int
    card: Hazard
    displeasure: int

    @property
    def effect(self) -> str:
        return hazard_in_words(self.card, self.displeasure)


class MaterialLost(Event):
    says = "{seat:who} loses {in_words}."
    seat: int
    material: Material

    @property
    def in_words(self) -> str:
        return materials_in_words([self.material])


class Firing(StrEnum):
    DISPLEASED = "displeased"
    RESIGNED = "resigned"
    OUT_OF_TIME = "out of time"


class Fired(Event):
    seat: int
    why: Firing

    @property
    def says(self) -> str:
        return {
            Firing.DISPLEASED: "The client has had enough: {seat:who} is fired.",
            Firing.RESIGNED: "{seat:who} resigns, which counts as being fired.",
            Firing.OUT_OF_TIME: "{seat:who} has run out of time, and is fired.",
        }[self.why]


class PriceNamed(Event):
    """An offer or a counter-offer."""

    seat: int
    lot: Lot
    price: int

    @property
    def says(self) -> str:
        if self.seat == self.lot.seller:
            return "{seat:who} offers to sell {in_words} to {lot.buyer:who} for {price:cash}."
        return "{seat:who} offers to buy {in_words} from {lot.seller:who} for {price:cash}."

    @property
    def in_words(self) -> str:
        return lot_in_words(self.lot)


class Sold(Event):
    """A deal is carried out. The log has said so already, in the offer and its answer."""

    seat: int
    buyer: int
    card: str
    cards: int
    price: int


class FeePaid(Event):
    says = "The client pays {seat:who} {amount:cash}."
    seat: int
    plan: FloorPlan
    amount: int
