"""What happens in Lowball Battle, and how the log says it."""

from ...engine import Event
from .components import Crew, Grade, Property, Renovation, in_words


class BidRevealed(Event):
    """A first bid. Rebids are the `Bid` events that all auctions share."""

    says = "{seat:who} bids {amount:cash} on {card.name}."
    seat: int
    card: Property
    amount: int


class Tied(Event):
    says = "{card.name} is tied at {amount:cash}, so the bidding goes lower."
    card: Property
    amount: int


class Awarded(Event):
    seat: int
    card: Property
    price: int  # What the client will pay.
    tied: bool

    @property
    def says(self) -> str:
        winner = "{seat:who} wins the tie, and" if self.tied else "{seat:who}"
        return winner + " takes {card.name} for {price:cash}."


class LeftOver(Event):
    says = "Nobody bids on {card.name}, which gains a +1 chit."
    card: Property


class Recruited(Event):
    seat: int
    table: int | None
    crew: Crew

    @property
    def says(self) -> str:
        return "{seat:who} recruits " + ("table {table}: {crew_in_words}." if self.table else "nobody.")

    @property
    def crew_in_words(self) -> str:
        return in_words(self.crew)


class Renovated(Event):
    """The materials bought for one renovation. It has no line of its own, as `Finished` lists the grades."""

    seat: int
    card: Renovation
    grade: Grade
    price: int


class Finished(Event):
    says = (
        "{seat:who} finishes {card.name} with {grades} materials for {cost:cash}, "
        "earning {amount:cash} and {respect} Respect."
    )
    seat: int
    card: Property
    grades: tuple[Grade, ...]
    cost: int
    amount: int
    respect: int


class Failed(Event):
    says = "{seat:who} fails {card.name}, is paid {amount:cash} and loses {respect_lost} Respect."
    seat: int
    card: Property
    amount: int
    respect_lost: int


class HeldOver(Event):
    says = "{seat:who} keeps {kept} of {crew_size}, for {price:cash}."
    seat: int
    kept: int
    crew_size: int
    price: int
